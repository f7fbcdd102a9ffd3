//! What ops, regions, blocks and values have in common.

use pleat_sys::{self as sys, PlBlock, PlContext, PlOp, PlRegion, PlValue, PlWeak};

/// A part of the IR, which can be erased.
pub(crate) trait Part {
    const NOUN: &str;

    /// # Safety
    ///
    /// The part must be alive in the context.
    unsafe fn weak(context: *mut PlContext, part: *mut Self) -> *mut PlWeak;

    /// The op itself, or the op that it is a part of. It is null for a block that a conversion is
    /// about to erase.
    ///
    /// # Safety
    ///
    /// The part must be alive.
    unsafe fn op(part: *mut Self) -> *mut PlOp;
}

macro_rules! parts {
    ($($Raw:ty, $noun:literal: |$context:ident, $part:ident| $weak:expr, $op:expr;)+) => {$(
        impl Part for $Raw {
            const NOUN: &str = $noun;

            unsafe fn weak($context: *mut PlContext, $part: *mut Self) -> *mut PlWeak {
                // SAFETY: the caller promises that the part is alive.
                unsafe { $weak }
            }

            #[allow(unused_unsafe, reason = "an op needs no call")]
            unsafe fn op($part: *mut Self) -> *mut PlOp {
                // SAFETY: the same, and C's readers take null.
                unsafe { $op }
            }
        }
    )+};
}

parts! {
    PlOp, "op": |context, op| sys::pl_op_weak(context, op), op;

    PlRegion, "region": |context, region|
        sys::pl_op_weak(context, Self::op(region)),
        sys::pl_region_op(region);

    PlBlock, "block": |context, block|
        sys::pl_block_weak(context, block),
        sys::pl_region_op(sys::pl_block_region(block));

    PlValue, "value": |context, value|
        sys::pl_value_weak(context, value),
        match sys::pl_value_op(value) {
            op if op.is_null() => PlBlock::op(sys::pl_value_block(value)),
            op => op,
        };
}
