//! What a fold is asked, and how it answers.

use std::fmt;

use pleat_sys::{self as sys, PlFold, PlMixed};

use crate::ffi::{Argument, Frame, Lasting, call, read};
use crate::{Attribute, Context, Op, Result, Type, Value};

/// What replaces a result. Each of these converts with `into`, and so does a `bool`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Folded<'c> {
    /// A value of the result's type that exists already.
    Value(Value<'c>),
    /// A constant, which a materializer turns into an op.
    Constant(Attribute<'c>),
    /// A constant of the result's type, as [`Context::integer_attr`] makes it.
    Integer(i64),
    /// A constant of the result's type, as [`Context::float_attr`] makes it.
    Float(f64),
}

impl<'c> From<Value<'c>> for Folded<'c> {
    fn from(value: Value<'c>) -> Self {
        Self::Value(value)
    }
}

impl<'c> From<Attribute<'c>> for Folded<'c> {
    fn from(constant: Attribute<'c>) -> Self {
        Self::Constant(constant)
    }
}

impl From<i64> for Folded<'_> {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Folded<'_> {
    fn from(truth: bool) -> Self {
        Self::Integer(truth.into())
    }
}

impl From<f64> for Folded<'_> {
    fn from(number: f64) -> Self {
        Self::Float(number)
    }
}

/// What replaces a result of this type.
struct Replacement<'c>(Folded<'c>, Type<'c>);

impl Argument for Replacement<'_> {
    type Raw = *mut PlMixed;

    fn lend(self, frame: &mut Frame<'_>) -> Result<Self::Raw> {
        let Self(folded, ty) = self;
        let constant = match folded {
            // SAFETY: this only tags a pointer that has been checked.
            Folded::Value(value) => return Ok(unsafe { sys::pl_mixed_value(value.lend(frame)?) }),
            Folded::Constant(constant) => constant,
            Folded::Integer(number) => ty.context().integer_attr(ty, number)?,
            Folded::Float(number) => ty.context().float_attr(ty, number)?,
        };
        // SAFETY: the same.
        Ok(unsafe { sys::pl_mixed_attr(constant.lend(frame)?) })
    }
}

/// One question to a [`Fold`](crate::Fold), and its answer.
#[derive(Clone, Copy)]
pub struct Folding<'c> {
    fold: Lasting<'c, PlFold>,
    op: Op<'c>,
}

impl<'c> Folding<'c> {
    /// # Safety
    ///
    /// These must be what C has given to the hook whose view the op belongs to.
    pub(crate) unsafe fn new(raw: *mut PlFold, op: Op<'c>) -> Self {
        // SAFETY: it lasts as long as the hook.
        Self { fold: unsafe { Lasting::new(op.context(), raw) }, op }
    }

    pub(super) fn raw(self) -> *mut PlFold {
        self.fold.raw()
    }

    /// The op that is being folded.
    pub fn op(self) -> Op<'c> {
        self.op
    }

    /// The context, for making constants.
    pub fn context(self) -> &'c Context {
        self.op.context()
    }

    /// The constant behind an operand. Under `sccp` this knows more than the IR shows.
    pub fn constant(self, operand: usize) -> Option<Attribute<'c>> {
        read!(pl_fold_constant(self.fold, operand))
    }

    /// That constant, if it is an integer. See [`Attribute::as_integer`].
    pub fn integer(self, operand: usize) -> Option<i64> {
        self.constant(operand)?.as_integer()
    }

    /// That constant, if it is a float.
    pub fn float(self, operand: usize) -> Option<f64> {
        self.constant(operand)?.as_float()
    }

    /// Whether the greedy driver is asking. An answer that pays only if more rewriting follows can
    /// wait for it.
    pub fn is_greedy(self) -> bool {
        read!(pl_fold_is_greedy(self.fold))
    }

    /// Says what replaces a result. Replacing all of them lets the op go, with its side effects.
    pub fn replace(self, result: usize, replacement: impl Into<Folded<'c>>) -> Result<()> {
        let Some(replaced) = self.op.results().nth(result) else {
            return Err(self.op.error(format_args!("has no result #{result}")));
        };
        let replacement = replacement.into();
        match replacement {
            Folded::Value(value) if self.op.results().all(|own| own != value) => {
                self.check_usable(value)?
            }
            _ => {}
        }
        call!(pl_fold_set_result(self.fold, result, Replacement(replacement, replaced.ty())))
    }

    /// Checks that the op could use the value.
    fn check_usable(self, value: Value<'c>) -> Result<()> {
        let is_operand = self.op.operands().any(|operand| operand == value);
        if is_operand { Ok(()) } else { self.op.check_sees(value) }
    }

    /// Keeps the op even if every result is replaced.
    pub fn stay(self) {
        read!(pl_fold_stay(self.fold));
    }

    /// Changes the op's operands in place.
    pub fn set_operands(self, values: &[Value<'c>]) -> Result<()> {
        values.iter().try_for_each(|&value| self.check_usable(value))?;
        call!(pl_fold_set_operands(self.fold, values))
    }

    /// Changes a property or another attribute in place. `None` removes it.
    pub fn set_attr(self, name: &str, value: impl Into<Option<Attribute<'c>>>) -> Result<()> {
        call!(pl_fold_set_attr(self.fold, name, value.into()))
    }

    /// Swaps two of the op's regions in place.
    pub fn swap_regions(self, first: usize, second: usize) -> Result<()> {
        call!(pl_fold_swap_regions(self.fold, first, second))
    }
}

impl fmt::Debug for Folding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Folding").field("op", &self.op).finish_non_exhaustive()
    }
}
