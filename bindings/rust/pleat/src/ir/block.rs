//! Reading blocks and regions. `change.rs` changes them.

use std::{fmt, iter};

use pleat_sys::{PlBlock, PlRegion};

use super::op::at_index;
use crate::ffi::read;
use crate::safety::{Handle, handle_methods};
use crate::{Context, Op, Use, Value};

/// A list of ops, with arguments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block<'c>(pub(crate) Handle<'c, PlBlock>);

handle_methods!(Block, PlBlock);

impl<'c> Block<'c> {
    /// One of its arguments. It panics if the index is out of range.
    #[track_caller]
    pub fn argument(self, index: usize) -> Value<'c> {
        at_index(read!(pl_block_argument(self, index)), "argument", index)
    }

    /// Its arguments.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..read!(pl_block_argument_count(self))).map(move |index| self.argument(index))
    }

    /// Its ops. The block may change meanwhile, as in [`Op::walk`].
    pub fn ops(self) -> impl DoubleEndedIterator<Item = Op<'c>> {
        Op::snapshot(self.first_op(), Op::next)
    }

    /// Its first op.
    pub fn first_op(self) -> Option<Op<'c>> {
        read!(pl_block_first_op(self))
    }

    /// Its last op, which is its terminator if it has one.
    pub fn last_op(self) -> Option<Op<'c>> {
        read!(pl_block_last_op(self))
    }

    /// The branches to it, with one use for each edge.
    pub fn uses(self) -> Vec<Use<'c>> {
        read!(pl_block_first_use(self))
    }

    /// The next block in its region.
    pub fn next(self) -> Option<Block<'c>> {
        read!(pl_block_next(self))
    }

    /// The region that it stands in. One that a conversion is about to erase has none.
    pub fn region(self) -> Option<Region<'c>> {
        read!(pl_block_region(self))
    }

    /// The op around it.
    pub fn parent(self) -> Option<Op<'c>> {
        self.region().map(Region::parent)
    }
}

impl fmt::Debug for Block<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_erased() {
            return f.write_str("Block(erased)");
        }
        f.debug_struct("Block").field("parent", &self.parent()).finish_non_exhaustive()
    }
}

/// A list of blocks inside an op.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region<'c>(pub(crate) Handle<'c, PlRegion>);

handle_methods!(Region, PlRegion);

impl<'c> Region<'c> {
    /// Its first block.
    pub fn entry(self) -> Option<Block<'c>> {
        read!(pl_region_first_block(self))
    }

    /// Its blocks. The region may change meanwhile, as in [`Op::walk`].
    pub fn blocks(self) -> impl DoubleEndedIterator<Item = Block<'c>> {
        let blocks: Vec<_> = iter::successors(self.entry(), |block| block.next()).collect();
        blocks.into_iter().filter(|block| !block.is_erased())
    }

    /// The op that it belongs to.
    pub fn parent(self) -> Op<'c> {
        read!(pl_region_op(self)).expect("a region has an op")
    }
}

impl fmt::Debug for Region<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_erased() {
            return f.write_str("Region(erased)");
        }
        f.debug_struct("Region").field("parent", &self.parent()).finish_non_exhaustive()
    }
}
