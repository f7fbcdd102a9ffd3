//! Verifying what a pattern has touched, and as little else as is safe.

use pleat_sys::PlOp;

use super::Touched;
use super::part_set::PartSet;
use crate::{Block, Context, Op, Result, Traits};

impl Context {
    pub(crate) fn verify_after_pattern(&self) -> Result<()> {
        let touched = self.touched.take();
        if self.is_greedy_pattern() {
            touched.ops_to_verify(self).alive_in(self).map(Op).try_for_each(Op::verify)?;
            return touched.verify_operands(self);
        }
        // In a conversion, terminators and the ops around them need not agree yet.
        let changed = touched.changed.alive_in(self).map(Op);
        changed.filter(|&op| !is_terminator(op)).try_for_each(Op::verify_alone)
    }

    fn is_root(&self, op: Op<'_>) -> bool {
        op.raw() == self.access.root
    }
}

fn is_terminator(op: Op<'_>) -> bool {
    op.traits().contains(Traits::TERMINATOR)
}

impl Touched {
    fn ops_to_verify(&self, context: &Context) -> PartSet<PlOp> {
        let mut ops = PartSet::default();
        let mut ends: Vec<_> = self.shortened.alive_in(context).map(Block).collect();
        for op in self.changed.alive_in(context).map(Op) {
            ops.add(op.0);
            if context.is_root(op) {
                continue;
            }
            if let Some(buried) = op.previous().filter(|&previous| is_terminator(previous)) {
                ops.add(buried.0);
            }
            ends.extend(op.block().filter(|_| op.next().is_none()));
        }
        let unsettled = ends.into_iter().filter(|&block| !self.ends_harmlessly(block));
        unsettled.filter_map(Block::parent).for_each(|parent| ops.add(parent.0));
        ops
    }

    /// Whether the op around the block need not be verified again, which for a function or a module
    /// takes long. Their terminators verify themselves, and only a new edge can break dominance.
    fn ends_harmlessly(&self, block: Block<'_>) -> bool {
        let (Some(parent), Some(last)) = (block.parent(), block.last_op()) else { return false };
        let is_old_edge = |to: Block<'_>| self.old_edges.contains(&(block.raw(), to.raw()));
        parent.traits().contains(Traits::ISOLATED)
            && (is_terminator(last) || parent.traits().contains(Traits::NO_TERMINATOR))
            && last.successors().all(is_old_edge)
    }

    fn verify_operands(&self, context: &Context) -> Result<()> {
        let users = self.changed.alive_in(context).chain(self.rewired.alive_in(context));
        let mut users = users.map(Op).filter(|&op| !context.is_root(op));
        users.try_for_each(|op| op.operands().try_for_each(|operand| op.check_sees(operand)))
    }
}
