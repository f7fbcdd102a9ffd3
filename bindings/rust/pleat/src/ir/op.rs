//! Reading ops. `change.rs` changes them.

use std::{fmt, iter};

use pleat_sys::PlOp;

use crate::error::or_panic;
use crate::ffi::{Shallow, ask, c_string, call, read};
use crate::safety::{BEYOND_FENCE, Handle, Power, handle_methods};
use crate::{Attribute, Block, Context, Error, Location, Region, Result, Traits, Value};

/// An operation. `Display` writes it as MLIR text.
///
/// ```
/// let context = pleat::Context::new();
/// let module = context.parse(
///     "func.func @square(%x: i32) -> i32 {
///        %product = arith.muli %x, %x : i32
///        return %product : i32
///      }",
/// )?;
/// let names: Vec<_> = module.walk().map(|op| op.name()).collect();
/// assert_eq!(names, ["builtin.module", "func.func", "arith.muli", "func.return"]);
/// # Ok::<(), pleat::Error>(())
/// ```
///
/// A method that takes an index panics if that is out of range.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Op<'c>(pub(crate) Handle<'c, PlOp>);

handle_methods!(Op, PlOp);

#[track_caller]
pub(super) fn at_index<T>(item: Option<T>, noun: &str, index: usize) -> T {
    match item {
        Some(item) => item,
        None => panic!("there is no {noun} #{index}"),
    }
}

impl<'c> Op<'c> {
    /// With its dialect: `"arith.addi"`. A name that is not UTF-8 reads as U+FFFD.
    #[track_caller]
    pub fn name(self) -> &'c str {
        read!(pl_op_name(self)).expect("an op has a name")
    }

    /// What its definition declares. An op that is not registered has none.
    pub fn traits(self) -> Traits {
        read!(pl_op_def(self)).map_or(Traits::NONE, |def| Traits(def.traits))
    }

    /// Where it comes from.
    pub fn location(self) -> Location<'c> {
        Location { context: self.context(), raw: read!(pl_op_location(self)) }
    }

    /// An error that points to it: `'toy.max' op message`.
    pub fn error(self, message: impl fmt::Display) -> Error {
        self.location().error(format!("'{}' op {message}", self.name()))
    }

    /// One of its operands, of all groups.
    #[track_caller]
    pub fn operand(self, index: usize) -> Value<'c> {
        at_index(read!(pl_op_operand(self, index)), "operand", index)
    }

    /// Its operands, of all groups.
    pub fn operands(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..read!(pl_op_operand_count(self))).map(move |index| self.operand(index))
    }

    /// The operands that have this name in its signature, if any.
    pub fn operand_group(self, name: &str) -> Vec<Value<'c>> {
        let name = c_string(name).unwrap_or_default();
        read!(pl_op_operand_group(self, &name)).map(|index| self.operand(index)).collect()
    }

    /// One of its results.
    #[track_caller]
    pub fn result(self, index: usize) -> Value<'c> {
        at_index(read!(pl_op_result(self, index)), "result", index)
    }

    /// Its results.
    pub fn results(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..read!(pl_op_result_count(self))).map(move |index| self.result(index))
    }

    /// The results that have this name in its signature, if any.
    pub fn result_group(self, name: &str) -> Vec<Value<'c>> {
        let name = c_string(name).unwrap_or_default();
        read!(pl_op_result_group(self, &name)).map(|index| self.result(index)).collect()
    }

    /// One of its regions.
    #[track_caller]
    pub fn region(self, index: usize) -> Region<'c> {
        assert!(self.has_readable_regions(), "{BEYOND_FENCE}");
        at_index(read!(pl_op_region(self, index)), "region", index)
    }

    /// Its regions.
    pub fn regions(self) -> impl ExactSizeIterator<Item = Region<'c>> {
        (0..read!(pl_op_region_count(self))).map(move |index| self.region(index))
    }

    /// The entry block of its first region, as in a module or a function.
    pub fn body(self) -> Option<Block<'c>> {
        self.regions().next()?.entry()
    }

    /// The blocks that it may branch to.
    pub fn successors(self) -> impl ExactSizeIterator<Item = Block<'c>> {
        (0..read!(pl_op_successor_count(self)))
            .map(move |index| at_index(read!(pl_op_successor(self, index)), "successor", index))
    }

    /// A property or another attribute.
    pub fn attr(self, name: &str) -> Option<Attribute<'c>> {
        let name = c_string(name).ok()?;
        read!(pl_op_attr(self, &name))
    }

    /// A dictionary of all its properties and other attributes.
    pub fn attrs(self) -> Result<Attribute<'c>> {
        call!(pl_op_attrs(self.context(), Shallow(self.0)))
    }

    /// The block that it stands in.
    pub fn block(self) -> Option<Block<'c>> {
        read!(pl_op_block(self))
    }

    /// The op around it.
    pub fn parent(self) -> Option<Op<'c>> {
        read!(pl_op_parent(self))
    }

    /// The op after it in its block.
    pub fn next(self) -> Option<Op<'c>> {
        read!(pl_op_next(self))
    }

    /// The op before it in its block.
    pub fn previous(self) -> Option<Op<'c>> {
        read!(pl_op_previous(self))
    }

    /// The op and all the ops inside it, parents first. The IR may change during the walk, which
    /// then passes over the ops that have been erased, and does not come to new ones.
    #[track_caller]
    pub fn walk(self) -> impl DoubleEndedIterator<Item = Op<'c>> {
        or_panic(self.check_usable_in(self.context()));
        Self::snapshot(Some(self), move |op| read!(pl_op_next_nested(op, self)))
    }

    /// Lists ops at once, so that the IR may change while the list is read.
    pub(super) fn snapshot(
        first: Option<Self>,
        next: impl Fn(Self) -> Option<Self>,
    ) -> impl DoubleEndedIterator<Item = Self> {
        let ops: Vec<_> = iter::successors(first, |&op| next(op)).collect();
        ops.into_iter().filter(|op| !op.is_erased())
    }

    /// The op that a symbol reference names, as seen from this one.
    pub fn find_symbol(self, reference: Attribute<'c>) -> Result<Option<Op<'c>>> {
        reference.raw_in(self.context())?;
        let is_nested = read!(pl_attr_part_count(reference)) > 1;
        if is_nested && self.context().access.has_fence() {
            return Err(BEYOND_FENCE.into());
        }
        ask!(pl_op_find_symbol(self.context(), self, reference))
    }

    /// Whether it contains `other`, or comes before it on every path.
    pub fn dominates(self, other: Op<'c>) -> Result<bool> {
        Ok(ask!(pl_op_dominates(self.context(), self, other))?.is_some())
    }

    /// Verifies it and all that it contains. Of the hooks, only passes and patterns may.
    pub fn verify(self) -> Result<()> {
        self.context().check_power(Power::Convert, "verify an op")?;
        call!(pl_op_verify(self.context(), self))
    }
}

impl fmt::Debug for Op<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Op({})", if self.is_erased() { "erased" } else { self.name() })
    }
}
