//! Values and their uses.

use std::fmt;

use pleat_sys::PlValue;

use crate::error::or_panic;
use crate::ffi::{Shallow, ask, read};
use crate::safety::{Handle, handle_methods};
use crate::{Attribute, Block, Context, Location, Op, Type};

/// An op's result, or a block's argument.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value<'c>(pub(crate) Handle<'c, PlValue>);

handle_methods!(Value, PlValue);

/// A value as one operand of one op, or a block as one successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Use<'c> {
    /// The op that uses it.
    pub op: Op<'c>,
    /// Which of the op's operands or successors it is.
    pub index: usize,
}

impl<'c> Value<'c> {
    /// Its type.
    pub fn ty(self) -> Type<'c> {
        read!(pl_value_type(self)).expect("a value has a type")
    }

    /// The op whose result it is. A block's argument has none.
    pub fn defining_op(self) -> Option<Op<'c>> {
        read!(pl_value_op(self))
    }

    /// The block that defines it, through an argument or an op.
    pub fn block(self) -> Option<Block<'c>> {
        read!(pl_value_block(self))
    }

    /// Its place among its op's results or its block's arguments.
    pub fn index(self) -> usize {
        read!(pl_value_index(self))
    }

    /// The location of the argument, or of the op whose result it is.
    pub fn location(self) -> Location<'c> {
        Location { context: self.context(), raw: read!(pl_value_location(self)) }
    }

    /// The constant behind it. A fold asks [`Folding::constant`](crate::Folding::constant), which
    /// knows more.
    pub fn constant(self) -> Option<Attribute<'c>> {
        or_panic(ask!(pl_value_constant(Shallow(self.0))))
    }

    /// Whether any op uses it.
    pub fn is_used(self) -> bool {
        // Unlike `uses`, this takes constant time.
        // SAFETY: the value is alive.
        !unsafe { pleat_sys::pl_value_first_use(self.raw()) }.is_null()
    }

    /// Its uses, the newest first.
    pub fn uses(self) -> Vec<Use<'c>> {
        read!(pl_value_first_use(self))
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_erased() {
            return f.write_str("Value(erased)");
        }
        let (index, ty) = (self.index(), self.ty());
        match self.defining_op() {
            Some(op) => write!(f, "Value(result #{index} of {} : {ty})", op.name()),
            None => write!(f, "Value(argument #{index} : {ty})"),
        }
    }
}
