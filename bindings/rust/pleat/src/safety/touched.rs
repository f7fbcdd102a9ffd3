//! Keeping invalid ops away from Pleat's own folds and patterns, which trust the verifier.
//!
//! A driver verifies its root before it starts, but not after each pattern, and a builder verifies
//! the op that it folds, but not those that the fold looks at. So each change notes the ops that it
//! may have made invalid, and they are verified before such code can see them.

use std::mem;

use pleat_sys::PlOp;

use super::address_map::AddressMap;
use super::watches::Serial;
use super::{Handle, Power};
use crate::ffi::call;
use crate::{Block, Context, Op, Result, Traits, Value};

/// Ops in the order in which they were added.
#[derive(Default)]
struct OpSet {
    ops: Vec<(*mut PlOp, Serial)>,
    /// An address that is used again takes over its place, so erased ops do not pile up.
    places: AddressMap<usize>,
}

impl OpSet {
    fn add(&mut self, Op(Handle { address, serial, .. }): Op<'_>) {
        let place = *self.places.entry(address.addr()).or_insert(self.ops.len());
        match self.ops.get_mut(place) {
            Some(entry) => *entry = (address, serial),
            None => self.ops.push((address, serial)),
        }
    }

    /// Those that are still there. The ops must have come from this context.
    fn ops_in<'c>(&self, context: &'c Context) -> impl Iterator<Item = Op<'c>> {
        let ops =
            self.ops.iter().map(move |&(address, serial)| Handle { context, address, serial });
        ops.map(Op).filter(|op| !op.is_erased())
    }
}

#[derive(Default)]
pub(crate) struct Touched {
    /// Ops that a fold may come to through an operand.
    producers: OpSet,
    /// In a pattern: ops that it has built, moved or changed.
    changed: OpSet,
    /// In a greedy pattern: ops that have got another operand of the same type.
    rewired: OpSet,
    /// Whether the IR may have changed at all.
    has_changes: bool,
}

/// Noting changes, before or after they are made.
impl Context {
    fn is_pattern(&self) -> bool {
        matches!(self.access.power, Power::Convert | Power::Rewrite)
    }

    fn is_greedy_pattern(&self) -> bool {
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
            self.touched.borrow_mut().producers.add(producer);
        }
    }

    pub(crate) fn note_changed(&self, op: Op<'_>) {
        if op.results().any(Value::is_used) {
            self.touched.borrow_mut().producers.add(op);
        }
        if self.is_pattern() {
            self.touched.borrow_mut().changed.add(op);
        }
    }

    /// For a change to the block's arguments, its end or its place.
    pub(crate) fn note_reshaped(&self, block: Block<'_>) {
        if let Some(parent) = block.parent() {
            self.note_changed(parent);
        }
    }

    /// For an op that is about to leave its block.
    pub(crate) fn note_leaving(&self, op: Op<'_>) {
        if let (None, Some(block)) = (op.next(), op.block()) {
            self.note_reshaped(block);
        }
    }

    pub(crate) fn note_replacement(&self, value: Value<'_>, replacement: Value<'_>) {
        self.note_operands(&[replacement]);
        self.note_users(value, value.ty() == replacement.ty());
    }

    /// For a value that is about to be replaced or moved. A conversion sees to the users itself.
    pub(crate) fn note_users(&self, value: Value<'_>, keeps_type: bool) {
        if keeps_type && self.is_greedy_pattern() {
            value.uses().iter().for_each(|used| self.touched.borrow_mut().rewired.add(used.op));
        } else if !keeps_type && self.access.power != Power::Convert {
            value.uses().iter().for_each(|used| self.note_changed(used.op));
        }
    }
}

/// Verifying what has been noted.
impl Context {
    /// Before a builder folds. An invalid op goes on failing this until it is mended or erased.
    pub(crate) fn verify_producers(&self) -> Result<()> {
        let producers = mem::take(&mut self.touched.borrow_mut().producers);
        let result = producers.ops_in(self).try_for_each(Op::verify_alone);
        if result.is_err() {
            self.touched.borrow_mut().producers = producers;
        }
        result
    }

    /// After a pattern.
    pub(crate) fn verify_rewrite(&self) -> Result<()> {
        let Touched { changed, rewired, .. } = self.touched.take();
        if self.is_greedy_pattern() {
            self.verify_with_surroundings(&changed)?;
            return self.verify_operands(&changed).and_then(|()| self.verify_operands(&rewired));
        }
        // In a conversion, terminators and the ops around them need not agree yet.
        let ops = changed.ops_in(self);
        ops.filter(|op| !op.traits().contains(Traits::TERMINATOR)).try_for_each(Op::verify_alone)
    }

    fn is_root(&self, op: Op<'_>) -> bool {
        op.raw() == self.access.root
    }

    /// The last op of a block is verified together with its parent.
    fn verify_with_surroundings(&self, ops: &OpSet) -> Result<()> {
        let mut wholes = OpSet::default();
        for op in ops.ops_in(self) {
            let ends_block = op.next().is_none() && !self.is_root(op);
            wholes.add(op.parent().filter(|_| ends_block).unwrap_or(op));
        }
        wholes.ops_in(self).try_for_each(Op::verify)
    }

    fn verify_operands(&self, ops: &OpSet) -> Result<()> {
        let mut users = ops.ops_in(self).filter(|&op| !self.is_root(op));
        users.try_for_each(|op| op.operands().try_for_each(|operand| op.check_sees(operand)))
    }
}

impl Op<'_> {
    /// Verifies it, but neither the ops in it nor the symbols that it refers to.
    pub(crate) fn verify_alone(self) -> Result<()> {
        call!(pl_op_verify_alone(self.context(), self))
    }
}
