//! Changing IR that exists. Each method checks that its caller may, and notes what it touches.

use crate::ffi::change;
use crate::{Attribute, Block, Location, Op, Region, Result, Type, Value};

/// Changing ops. [The crate's page](crate#hooks) says which a hook may change.
impl<'c> Op<'c> {
    /// Sets a property or another attribute. `None` removes it.
    pub fn set_attr(self, name: &str, value: impl Into<Option<Attribute<'c>>>) -> Result<()> {
        self.check_annotatable()?;
        self.context().note_overwriting(self, name);
        change!(pl_op_set_attr(self.context(), self, name, value.into()))?;
        self.context().note_changed(self);
        Ok(())
    }

    /// Sets its location.
    pub fn set_location(self, location: Location<'c>) -> Result<()> {
        self.check_annotatable()?;
        change!(pl_op_set_location(self.context(), self, location))
    }

    /// Replaces one operand.
    pub fn set_operand(self, index: usize, value: Value<'c>) -> Result<()> {
        self.change_operands(&[value], || {
            change!(pl_op_set_operand(self.context(), self, index, value))
        })
    }

    /// Replaces all its operands. The caller keeps `operandSegmentSizes` right.
    pub fn set_operands(self, values: &[Value<'c>]) -> Result<()> {
        self.change_operands(values, || change!(pl_op_set_operands(self.context(), self, values)))
    }

    /// Replaces the operands that have this name in its signature, and updates
    /// `operandSegmentSizes`.
    pub fn set_operand_group(self, name: &str, values: &[Value<'c>]) -> Result<()> {
        self.change_operands(values, || {
            change!(pl_op_set_operand_group(self.context(), self, name, values))
        })
    }

    fn change_operands(self, new: &[Value<'c>], change: impl FnOnce() -> Result<()>) -> Result<()> {
        self.check_changeable_in(self.context())?;
        self.context().note_old_edges(self);
        change()?;
        self.context().note_operands(new);
        self.context().note_changed(self);
        Ok(())
    }

    /// Replaces one successor. The operands that it passes there stay as they are.
    pub fn set_successor(self, index: usize, block: Block<'c>) -> Result<()> {
        let context = self.context();
        self.check_changeable_in(context)?;
        block.check_changeable_in(context)?;
        change!(pl_op_set_successor(context, self, index, block))?;
        context.note_changed(self);
        Ok(())
    }

    /// Erases it with all that it contains. Nothing outside it may use its values. Erase a module
    /// that you are done with, and its memory is used again.
    pub fn erase(self) -> Result<()> {
        let context = self.context();
        self.check_changeable_in(context)?;
        context.note_leaving(self);
        change!(pl_op_erase(context, self))
    }

    /// Replaces the uses of each result, and erases it.
    pub fn replace(self, values: &[Value<'c>]) -> Result<()> {
        let context = self.context();
        self.check_changeable_in(context)?;
        context.check_values(values)?;
        context.note_leaving(self);
        self.results().zip(values).for_each(|(from, &to)| context.note_replacement(from, to));
        change!(pl_op_replace(context, self, values))
    }
}

/// Changing values.
impl<'c> Value<'c> {
    /// Makes each of its uses a use of another value.
    pub fn replace_uses(self, replacement: Value<'c>) -> Result<()> {
        let context = self.context();
        self.check_changeable()?;
        replacement.check_usable_in(context)?;
        context.note_replacement(self, replacement);
        change!(pl_value_replace_uses(context, self, replacement))
    }

    /// Changes its type in place. The caller keeps its op and its users valid.
    pub fn set_type(self, ty: Type<'c>) -> Result<()> {
        let context = self.context();
        self.check_changeable()?;
        change!(pl_value_set_type(context, self, ty))?;
        if let Some(owner) = self.defining_op().or_else(|| self.block()?.parent()) {
            context.note_changed(owner);
        }
        context.note_users(self, false);
        Ok(())
    }
}

/// Changing blocks. The caller keeps the branches to a block in step with its arguments.
impl<'c> Block<'c> {
    fn prepare_reshape(self) -> Result<()> {
        self.check_changeable_in(self.context())?;
        self.context().note_reshaped(self);
        Ok(())
    }

    /// Adds a last argument.
    pub fn add_argument(self, ty: Type<'c>) -> Result<Value<'c>> {
        self.prepare_reshape()?;
        change!(pl_block_add_argument(self.context(), self, ty))
    }

    /// Erases an argument, which must have no uses.
    pub fn erase_argument(self, index: usize) -> Result<()> {
        self.prepare_reshape()?;
        change!(pl_block_erase_argument(self.context(), self, index))
    }

    /// Moves `first` and the ops after it to a new block just after this one, and gives that block.
    pub fn split_before(self, first: Op<'c>) -> Result<Block<'c>> {
        first.check_usable_in(self.context())?;
        if first.block() != Some(self) {
            return Err(first.error("does not stand in the block that is to be split"));
        }
        self.prepare_reshape()?;
        change!(pl_block_split(self.context(), first))
    }

    /// Erases it with all that it contains. No op outside it may use it or its values.
    pub fn erase(self) -> Result<()> {
        self.prepare_reshape()?;
        change!(pl_block_erase(self.context(), self))
    }
}

/// Changing regions.
impl<'c> Region<'c> {
    fn prepare_reshape(self) -> Result<()> {
        self.check_usable_in(self.context())?;
        self.parent().check_changeable_inside()?;
        self.context().note_changed(self.parent());
        Ok(())
    }

    /// Adds a last block, with arguments of these types.
    pub fn add_block(self, arguments: &[Type<'c>]) -> Result<Block<'c>> {
        self.prepare_reshape()?;
        change!(pl_region_add_block(self.context(), self, arguments))
    }

    /// Moves all its blocks to the end of another region.
    pub fn move_blocks_to(self, target: Region<'c>) -> Result<()> {
        self.prepare_reshape()?;
        target.prepare_reshape()?;
        change!(pl_region_move_blocks(self.context(), self, target))
    }
}
