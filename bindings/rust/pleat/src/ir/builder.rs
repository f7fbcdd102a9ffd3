//! Building ops.

use std::mem::ManuallyDrop;
use std::{fmt, iter, ptr};

use pleat_sys::PlBuilder;

use crate::ffi::{Answer, Owned, call, change, read};
use crate::safety::Power;
use crate::{Attribute, Block, Context, Location, Op, OpSpec, Result, Value};

/// An insertion point, and a location for new ops.
///
/// The point follows the IR: it goes along with an op that moves, and passes on when one is erased.
///
/// ```
/// use pleat::{Builder, Context, OpSpec};
///
/// let context = Context::new();
/// let i32 = context.integer_type(32)?;
/// let module = context.module()?;
/// let builder = Builder::at_end(module.body().unwrap())?;
/// let function = builder.build(
///     OpSpec::new("func.func")
///         .attr("sym_name", context.string_attr("five")?)
///         .attr("function_type", context.type_attr(context.function_type(&[], &[i32])?)?),
/// )?;
///
/// builder.move_to_end(function.region(0).add_block(&[])?)?;
/// let two = builder.constant(context.integer_attr(i32, 2)?)?;
/// let three = builder.constant(context.integer_attr(i32, 3)?)?;
/// let sum = builder.build_value(OpSpec::new("arith.addi").operands([two, three]))?;
/// builder.build(OpSpec::new("func.return").operands([sum]))?;
///
/// module.verify()?;
/// assert_eq!(sum.constant().unwrap().as_integer(), Some(5));
/// # Ok::<(), pleat::Error>(())
/// ```
pub struct Builder<'c>(Owned<'c, PlBuilder>);

impl<'c> Builder<'c> {
    /// A builder with no insertion point. Its ops stand in no block, as a module does. A hook must
    /// give it a point before it builds.
    pub fn new(context: &'c Context) -> Result<Self> {
        context.check_power(Power::Convert, "build ops")?;
        call!(pl_builder_create(context)).map(Self)
    }

    /// A builder that inserts at the end of the block.
    pub fn at_end(block: Block<'c>) -> Result<Self> {
        let builder = Self::new(block.context())?;
        builder.move_to_end(block)?;
        Ok(builder)
    }

    /// A builder that inserts just before the op, with its location.
    pub fn before(op: Op<'c>) -> Result<Self> {
        let builder = Self::new(op.context())?;
        builder.move_before(op)?;
        builder.set_location(op.location())?;
        Ok(builder)
    }

    /// # Safety
    ///
    /// The builder must be the one that C has given to the hook whose view this is.
    pub(crate) unsafe fn lent(view: &'c Context, raw: *mut PlBuilder) -> ManuallyDrop<Self> {
        // SAFETY: it lasts as long as the hook, and is not dropped here.
        let builder = unsafe { Owned::new(view, raw) };
        ManuallyDrop::new(Self(builder.expect("Pleat gives a builder")))
    }

    /// The context that it belongs to.
    pub fn context(&self) -> &'c Context {
        self.0.context()
    }

    /// The block of the insertion point, unless that has been erased.
    pub fn block(&self) -> Option<Block<'c>> {
        read!(pl_builder_block(&self.0))
    }

    /// Puts the insertion point at the end of the block.
    pub fn move_to_end(&self, block: Block<'c>) -> Result<()> {
        call!(pl_builder_move(&self.0, block, None::<Op>))
    }

    /// Puts the insertion point just before the op.
    pub fn move_before(&self, op: Op<'c>) -> Result<()> {
        op.check_changeable_in(self.context())?;
        call!(pl_builder_move(&self.0, op.block(), op))
    }

    /// Sets the location of new ops.
    pub fn set_location(&self, location: Location<'c>) -> Result<()> {
        location.get_in(self.context())?;
        read!(pl_builder_set_location(&self.0, location));
        Ok(())
    }

    /// Checks that the caller may insert at the point.
    fn check_point(&self) -> Result<()> {
        self.context().raw()?;
        self.context().check_changes_inside(self.block().and_then(Block::parent))
    }

    /// Builds an op. It is not verified yet, so its regions can be filled afterwards.
    pub fn build(&self, spec: OpSpec<'c>) -> Result<Op<'c>> {
        self.check_point()?;
        let op = change!(pl_build(&self.0, &spec))?;
        self.context().note_operands(&spec.operands);
        self.context().note_changed(op);
        Ok(op)
    }

    /// Builds an op that has `N` results and no regions, unless it folds away, and gives the values
    /// that stand for the results. The op and those that its operands come from must be valid.
    pub fn build_or_fold<const N: usize>(&self, spec: OpSpec<'c>) -> Result<[Value<'c>; N]> {
        let context = self.context();
        self.check_point()?;
        context.check_values(&spec.operands)?;
        context.note_operands(&spec.operands);
        context.verify_producers()?;

        let (previous, mut results) = (self.op_before_point(), [ptr::null_mut(); N]);
        change!(pl_build_or_fold(&self.0, &spec, &mut results[..], N))?;
        self.note_built_since(previous);
        // SAFETY: C has just given them.
        Ok(results
            .map(|result| unsafe { result.into_rust(context) }.expect("a result has a value")))
    }

    fn op_before_point(&self) -> Option<Op<'c>> {
        match read!(pl_builder_next_op(&self.0)) {
            Some(next) => next.previous(),
            None => self.block()?.last_op(),
        }
    }

    /// Notes the ops between `previous` and the point.
    fn note_built_since(&self, previous: Option<Op<'c>>) {
        let ops = iter::successors(self.op_before_point(), |op| op.previous());
        ops.take_while(|&op| Some(op) != previous).for_each(|op| self.context().note_changed(op));
    }

    /// The same for an op with one result.
    pub fn build_value(&self, spec: OpSpec<'c>) -> Result<Value<'c>> {
        self.build_or_fold(spec).map(|[value]| value)
    }

    /// Builds an `arith.constant`.
    pub fn constant(&self, value: Attribute<'c>) -> Result<Value<'c>> {
        self.build_value(OpSpec::new("arith.constant").attr("value", value))
    }

    /// Builds a copy of the op and of all that it contains.
    pub fn copy(&self, op: Op<'c>) -> Result<Op<'c>> {
        let context = self.context();
        self.check_point()?;
        op.check_usable_in(context)?;
        // The copy uses what the original does.
        op.operands().try_for_each(|operand| operand.check_usable_in(context))?;
        op.successors().try_for_each(|block| block.check_changeable_in(context))?;
        change!(pl_build_copy(&self.0, op)).inspect(|&copy| context.note_changed(copy))
    }

    /// Checks that the op may move to the point, and notes that it will.
    fn prepare_move(&self, op: Op<'c>) -> Result<()> {
        let context = self.context();
        self.check_point()?;
        op.check_changeable_in(context)?;
        context.note_leaving(op);
        context.note_changed(op);
        op.results().for_each(|result| context.note_users(result, true));
        Ok(())
    }

    /// Moves an op to the insertion point.
    pub fn insert(&self, op: Op<'c>) -> Result<()> {
        self.prepare_move(op)?;
        change!(pl_builder_insert(&self.0, op))
    }

    /// Moves a symbol to the insertion point, and gives a reference to it. If another symbol there
    /// has its name, it first gets a free one, such as `@f_0`. It may just have been built there.
    pub fn insert_symbol(&self, symbol: Op<'c>) -> Result<Attribute<'c>> {
        self.prepare_move(symbol)?;
        change!(pl_builder_insert_symbol(&self.0, symbol))
    }

    /// Replaces the block's arguments, moves its ops to the insertion point, and erases it. Nothing
    /// may branch to it.
    pub fn inline_block(&self, block: Block<'c>, arguments: &[Value<'c>]) -> Result<()> {
        let context = self.context();
        self.check_point()?;
        block.check_changeable_in(context)?;
        context.check_values(arguments)?;
        block.ops().try_for_each(|op| self.prepare_move(op))?;
        block.arguments().zip(arguments).for_each(|(from, &to)| context.note_replacement(from, to));
        context.note_reshaped(block);
        change!(pl_builder_inline(&self.0, block, arguments))
    }
}

impl fmt::Debug for Builder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").finish_non_exhaustive()
    }
}
