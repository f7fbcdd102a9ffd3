//! What passes may assume about an op.

use std::ops::BitOr;

use pleat_sys as sys;

/// A set of things that passes may assume about an op. Join them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Traits(pub(crate) u32);

impl Traits {
    /// The op may do anything, so passes leave it alone.
    pub const NONE: Self = Self(0);
    /// It reads and writes nothing.
    pub const NO_EFFECTS: Self = Self(sys::PL_NO_EFFECTS);
    /// It ends, without undefined behaviour, on any operands.
    pub const SPECULATABLE: Self = Self(sys::PL_SPECULATABLE);
    /// Both of those.
    pub const PURE: Self = Self(sys::PL_PURE);
    /// It has the effects of the ops in its regions.
    pub const RECURSIVE_EFFECTS: Self = Self(sys::PL_RECURSIVE_EFFECTS);
    /// It is speculatable if the ops in its regions are.
    pub const RECURSIVELY_SPECULATABLE: Self = Self(sys::PL_RECURSIVELY_SPECULATABLE);
    /// It ends a block.
    pub const TERMINATOR: Self = Self(sys::PL_TERMINATOR);
    /// It is a terminator that hands its operands to the op around it, or to that op's caller.
    pub const RETURN_LIKE: Self = Self(sys::PL_RETURN_LIKE);
    /// It has no operands and one result, whose value is its first property.
    pub const CONSTANT_LIKE: Self = Self(sys::PL_CONSTANT_LIKE);
    /// Its vector or tensor operands and results have one shape, and it works on each element.
    pub const ELEMENTWISE: Self = Self(sys::PL_ELEMENTWISE);
    /// The order of its operands does not matter, so constants move to the right.
    pub const COMMUTATIVE: Self = Self(sys::PL_COMMUTATIVE);
    /// f(f(x)) = f(x), or f(x, x) = x.
    pub const IDEMPOTENT: Self = Self(sys::PL_IDEMPOTENT);
    /// f(f(x)) = x.
    pub const INVOLUTION: Self = Self(sys::PL_INVOLUTION);
    /// It gives its operands back when their types are its results' types.
    pub const CAST: Self = Self(sys::PL_CAST);
    /// Its regions use no value from outside, so passes may run on it in parallel.
    pub const ISOLATED: Self = Self(sys::PL_ISOLATED);
    /// In its regions a value may be used before it is defined.
    pub const GRAPH_REGIONS: Self = Self(sys::PL_GRAPH_REGIONS);
    /// The blocks of its regions need no terminator.
    pub const NO_TERMINATOR: Self = Self(sys::PL_NO_TERMINATOR);
    /// Its regions take no arguments.
    pub const NO_REGION_ARGUMENTS: Self = Self(sys::PL_NO_REGION_ARGUMENTS);
    /// It is named by its `sym_name` property.
    pub const SYMBOL: Self = Self(sys::PL_SYMBOL);
    /// The symbols in its one block have distinct names, and references resolve there.
    pub const SYMBOL_TABLE: Self = Self(sys::PL_SYMBOL_TABLE);
    /// It is a symbol that calls enter through its first region.
    pub const CALLABLE: Self = Self(sys::PL_CALLABLE);
    /// Its regions may run many times, and invariant ops may move out of them.
    pub const LOOP: Self = Self(sys::PL_LOOP);
    /// Stack memory that is allocated in its regions is freed when they end.
    pub const ALLOCATION_SCOPE: Self = Self(sys::PL_ALLOCATION_SCOPE);
    /// The values at the top of its regions are affine symbols.
    pub const AFFINE_SCOPE: Self = Self(sys::PL_AFFINE_SCOPE);
    /// Its variadic operands have equal sizes, so it has no `operandSegmentSizes`.
    pub const EQUAL_SEGMENTS: Self = Self(sys::PL_EQUAL_SEGMENTS);
    /// Its result is stack memory, which lasts until the nearest allocation scope ends.
    pub const STACK_ALLOCATION: Self = Self(sys::PL_STACK_ALLOCATION);
    /// Its regions run one at a time, so all their runs may share a stack slot.
    pub const SEQUENTIAL: Self = Self(sys::PL_SEQUENTIAL);
    /// Its meaning depends on the op that it stands in, so it stays in its region.
    pub const BOUND_TO_PARENT: Self = Self(sys::PL_BOUND_TO_PARENT);
    /// The ops directly in its regions are all bound to it.
    pub const BINDS_CHILDREN: Self = Self(sys::PL_BINDS_CHILDREN);
    /// A cycle of values through such ops alone has no meaning, so no pattern is tried on one.
    pub const ACYCLIC: Self = Self(sys::PL_ACYCLIC);

    /// Whether it has all of the others.
    pub const fn contains(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }
}

impl BitOr for Traits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
