//! Keeping invalid ops away from Pleat's own folds and patterns, which trust the verifier.
//!
//! A driver verifies its root before it starts, but not after each pattern, and a builder verifies
//! the op that it folds, but not those that the fold looks at. So each change notes the ops that it
//! may have made invalid, and they are verified before such code can see them.

use std::collections::BTreeSet;
use std::mem;

use pleat_sys::{PlBlock, PlOp};

use super::Power;
use super::part_set::PartSet;
use crate::ffi::call;
use crate::{Block, Context, Op, Result, Value};

#[derive(Default)]
pub(crate) struct Touched {
    /// Ops that a fold may come to through an operand.
    producers: PartSet<PlOp>,
    /// In a pattern: ops that it has built, moved or changed.
    pub(super) changed: PartSet<PlOp>,
    /// In a greedy pattern: ops that have got another operand of the same type.
    pub(super) rewired: PartSet<PlOp>,
    /// In a greedy pattern: blocks whose last op has left.
    pub(super) shortened: PartSet<PlBlock>,
    /// In a greedy pattern: some of the edges that were there before it, from block to block.
    pub(super) old_edges: BTreeSet<(*mut PlBlock, *mut PlBlock)>,
    /// Whether the IR may have changed at all.
    has_changes: bool,
}

/// Noting changes, before or after they are made.
impl Context {
    fn is_pattern(&self) -> bool {
        matches!(self.access.power, Power::Convert | Power::Rewrite)
    }

    pub(super) fn is_greedy_pattern(&self) -> bool {
        self.access.power == Power::Rewrite
    }

    pub(crate) fn note_some_change(&self) {
        self.touched.borrow_mut().has_changes = true;
    }

    pub(crate) fn has_changes(&self) -> bool {
        self.touched.borrow().has_changes
    }

    pub(crate) fn note_operands(&self, operands: &[Value<'_>]) {
        for producer in operands.iter().filter_map(|operand| operand.defining_op()) {
            self.touched.borrow_mut().producers.add(producer.0);
        }
    }

    pub(crate) fn note_changed(&self, op: Op<'_>) {
        if op.results().any(Value::is_used) {
            self.touched.borrow_mut().producers.add(op.0);
        }
        if self.is_pattern() {
            self.touched.borrow_mut().changed.add(op.0);
        }
    }

    /// For a change to the block's arguments or its place.
    pub(crate) fn note_reshaped(&self, block: Block<'_>) {
        if let Some(parent) = block.parent() {
            self.note_changed(parent);
        }
    }

    /// For an op that is about to leave its block.
    pub(crate) fn note_leaving(&self, op: Op<'_>) {
        let (None, Some(block)) = (op.next(), op.block()) else { return };
        if self.is_greedy_pattern() {
            self.note_old_edges(op);
            self.touched.borrow_mut().shortened.add(block.0);
        } else {
            self.note_reshaped(block);
        }
    }

    /// For an op that is about to change or leave, and may be a branch.
    pub(crate) fn note_old_edges(&self, op: Op<'_>) {
        if self.is_greedy_pattern() && !self.touched.borrow().changed.contains(op.0) {
            for (from, to) in op.successors().filter_map(|to| Some((op.block()?, to))) {
                self.touched.borrow_mut().old_edges.insert((from.raw(), to.raw()));
            }
        }
    }

    pub(crate) fn note_replacement(&self, value: Value<'_>, replacement: Value<'_>) {
        self.note_operands(&[replacement]);
        self.note_users(value, value.ty() == replacement.ty());
    }

    /// For a value that is about to be replaced or moved. A conversion sees to the users itself.
    pub(crate) fn note_users(&self, value: Value<'_>, keeps_type: bool) {
        if keeps_type && self.is_greedy_pattern() {
            value.uses().iter().for_each(|used| self.touched.borrow_mut().rewired.add(used.op.0));
        } else if !keeps_type && self.access.power != Power::Convert {
            value.uses().iter().for_each(|used| self.note_changed(used.op));
        }
    }
}

impl Context {
    /// Before a builder folds. An invalid op goes on failing this until it is mended or erased.
    pub(crate) fn verify_producers(&self) -> Result<()> {
        let producers = mem::take(&mut self.touched.borrow_mut().producers);
        let result = producers.alive_in(self).map(Op).try_for_each(Op::verify_alone);
        if result.is_err() {
            self.touched.borrow_mut().producers = producers;
        }
        result
    }
}

impl Op<'_> {
    /// Verifies it, but neither the ops in it nor the symbols that it refers to.
    pub(crate) fn verify_alone(self) -> Result<()> {
        call!(pl_op_verify_alone(self.context(), self))
    }
}
