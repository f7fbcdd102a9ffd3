//! What the hooks of a conversion ask of it. Anywhere else, each of these is an error.

use pleat_sys::PlValues;

use crate::ffi::{Answer, ask, c_message, call, change};
use crate::safety::Power;
use crate::{Block, Builder, Context, Op, Result, Type, Value};

impl Context {
    /// C checks this too, but would also let in a fold that a pattern has asked for.
    fn check_in_conversion_pattern(&self) -> Result<()> {
        if self.access.power != Power::Convert {
            return Err("this can only be done in a pattern of a conversion".into());
        }
        Ok(())
    }
}

/// In any hook of a [`Conversion`](crate::Conversion).
impl<'c> Type<'c> {
    /// All the types that it becomes, or `None` if it cannot be converted.
    pub fn converted_parts(self) -> Result<Option<Vec<Type<'c>>>> {
        Ok(ask!(pl_converted_tuple(self.context(), self))?.map(Type::inputs))
    }

    /// The type that it becomes. It is an error unless there is exactly one.
    pub fn converted(self) -> Result<Type<'c>> {
        match self.converted_parts()?.as_deref() {
            Some(&[ty]) => Ok(ty),
            _ => Err(format!("{self} does not become exactly one type").into()),
        }
    }
}

/// In a pattern of a [`Conversion`](crate::Conversion).
impl<'c> Value<'c> {
    /// The values that stand for it by now, in its converted types.
    pub fn converted_parts(self) -> Result<Vec<Value<'c>>> {
        let (context, mut parts) = (self.context(), PlValues::default());
        context.check_in_conversion_pattern()?;
        call!(pl_converted_parts(context, self, &mut parts))?;
        // SAFETY: C has just given them.
        Ok(unsafe { parts.into_rust(context) })
    }

    /// The value that stands for it by now. It is an error unless there is exactly one.
    pub fn converted(self) -> Result<Value<'c>> {
        match self.converted_parts()?[..] {
            [value] => Ok(value),
            _ => Err(format!("a value of type {} does not become exactly one", self.ty()).into()),
        }
    }

    /// Replaces it with any number of values.
    pub fn replace_with_parts(self, parts: &[Value<'c>]) -> Result<()> {
        self.check_changeable()?;
        change!(pl_value_replace_with_parts(self.context(), self, parts))
    }
}

/// In a [`Conversion`](crate::Conversion).
impl<'c> Op<'c> {
    /// In a pattern: the [`Value::converted`] of each operand.
    pub fn converted_operands(self) -> Result<Vec<Value<'c>>> {
        self.check_usable_in(self.context())?;
        self.operands().map(Value::converted).collect()
    }

    /// In any hook: whether the type of each operand and result becomes itself.
    pub fn has_converted_types(self) -> Result<bool> {
        Ok(ask!(pl_op_types_are_converted(self.context(), self))?.is_some())
    }
}

/// In a pattern of a [`Conversion`](crate::Conversion).
impl Block<'_> {
    /// Replaces each argument with arguments of its converted types. It gives false if one cannot
    /// be converted.
    pub fn convert_arguments(self) -> Result<bool> {
        self.check_changeable_in(self.context())?;
        Ok(ask!(pl_block_convert(self.context(), self))?.is_some())
    }
}

/// In a pattern of a [`Conversion`](crate::Conversion).
impl Builder<'_> {
    /// Says why the pattern does not apply, for the notes of a conversion that fails. It gives
    /// false, for the pattern to return.
    pub fn decline(&self, reason: &str) -> Result<bool> {
        let reason = c_message(reason);
        ask!(pl_decline(self.context(), &reason)).map(|_| false)
    }
}
