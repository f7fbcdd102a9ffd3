//! C's values on their way to Rust.

use std::ffi::{CStr, c_char};
use std::ops::Range;
use std::{iter, slice};

use pleat_sys as sys;

use crate::ffi::{Lasting, Owned};
use crate::safety::Handle;
use crate::{Attribute, Block, Context, Op, Region, Type, Use, Value};

/// What C can give.
pub(crate) trait Answer<'c> {
    type Rust;

    /// # Safety
    ///
    /// C must just have given it, from a call on this context or to the hook whose view this is.
    unsafe fn into_rust(self, context: &'c Context) -> Self::Rust;
}

macro_rules! answers {
    ($($Raw:ty => $Rust:ty: |$raw:ident, $context:pat_param| $wrap:expr;)+) => {$(
        impl<'c> Answer<'c> for $Raw {
            type Rust = $Rust;

            #[allow(unused_unsafe, reason = "numbers need none")]
            unsafe fn into_rust(self, $context: &'c Context) -> $Rust {
                let $raw = self;
                // SAFETY: what C gives is null or alive. Parts of the IR are watched from here on,
                // and `pleat.h` promises that all else lasts as long as the context or the hook.
                unsafe { $wrap }
            }
        }
    )+};
}

answers! {
    () => (): |nothing, _| nothing;
    bool => bool: |truth, _| truth;
    u32 => u32: |number, _| number;
    u64 => u64: |number, _| number;
    i64 => i64: |number, _| number;
    usize => usize: |number, _| number;
    sys::PlRange => Range<usize>: |range, _| {
        range.start as usize..range.start as usize + range.count as usize
    };

    *const c_char => Option<&'c str>: |name, _| {
        (!name.is_null()).then(|| CStr::from_ptr(name).to_str().unwrap_or("\u{FFFD}"))
    };
    sys::PlString => &'c [u8]: |text, _| slice_from(text.data.cast(), text.length);
    sys::PlInts => &'c [i64]: |list, _| slice_from(list.items, list.count);
    sys::PlTypeParts => Option<&'c str>: |parts, context| parts.name.into_rust(context);
    *const sys::PlOpDef => Option<&'c sys::PlOpDef>: |def, _| def.as_ref();

    *mut sys::PlOp => Option<Op<'c>>: |op, context| Handle::new(context, op).map(Op);
    *mut sys::PlRegion => Option<Region<'c>>: |raw, context| Handle::new(context, raw).map(Region);
    *mut sys::PlBlock => Option<Block<'c>>: |raw, context| Handle::new(context, raw).map(Block);
    *mut sys::PlValue => Option<Value<'c>>: |raw, context| Handle::new(context, raw).map(Value);
    *mut sys::PlType => Option<Type<'c>>: |ty, context| {
        (!ty.is_null()).then(|| Type(Lasting::new(context, ty)))
    };
    *mut sys::PlAttr => Option<Attribute<'c>>: |attr, context| {
        (!attr.is_null()).then(|| Attribute(Lasting::new(context, attr)))
    };

    sys::PlTypes => Vec<Type<'c>>: |list, context| all(list.items, list.count, context);
    sys::PlAttrs => Vec<Attribute<'c>>: |list, context| all(list.items, list.count, context);
    sys::PlValues => Vec<Value<'c>>: |list, context| all(list.items, list.count, context);

    // A change may invalidate a use, so the first one stands for a copy of the whole list.
    *mut sys::PlUse => Vec<Use<'c>>: |first, context| {
        let uses = iter::successors(Some(first), |&raw| Some(sys::pl_use_next(raw)));
        let copy = |raw| {
            Some(Use { op: sys::pl_use_op(raw).into_rust(context)?, index: sys::pl_use_index(raw) })
        };
        uses.map_while(copy).collect()
    };

    // Only the functions that create these return them.
    *mut sys::PlBuilder => Option<Owned<'c, sys::PlBuilder>>: |raw, c| Owned::new(c, raw);
    *mut sys::PlPipeline => Option<Owned<'c, sys::PlPipeline>>: |raw, c| Owned::new(c, raw);
    *mut sys::PlConversion => Option<Owned<'c, sys::PlConversion>>: |raw, c| Owned::new(c, raw);
}

/// # Safety
///
/// The items must last for `'a`. The pointer may be anything if there are none.
pub(crate) unsafe fn slice_from<'a, T>(items: *const T, count: usize) -> &'a [T] {
    if count == 0 {
        return &[];
    }
    // SAFETY: the caller promises it.
    unsafe { slice::from_raw_parts(items, count) }
}

/// # Safety
///
/// As for [`Answer::into_rust`].
unsafe fn all<'c, Raw, Rust>(items: *const Raw, count: usize, context: &'c Context) -> Vec<Rust>
where
    Raw: Copy + Answer<'c, Rust = Option<Rust>>,
{
    // SAFETY: the items of a list that C gives are as good as the list.
    unsafe { slice_from(items, count).iter().filter_map(|raw| raw.into_rust(context)).collect() }
}

/// An answer that may stand for a failure.
pub(crate) trait Outcome<'c> {
    type Success;

    /// # Safety
    ///
    /// As for [`Answer::into_rust`].
    unsafe fn success(self, context: &'c Context) -> Option<Self::Success>;
}

impl Outcome<'_> for sys::PlStatus {
    type Success = ();

    unsafe fn success(self, _: &Context) -> Option<()> {
        (self == sys::PL_OK).then_some(())
    }
}

impl Outcome<'_> for bool {
    type Success = ();

    unsafe fn success(self, _: &Context) -> Option<()> {
        self.then_some(())
    }
}

impl<'c, T, Success> Outcome<'c> for *mut T
where
    Self: Answer<'c, Rust = Option<Success>>,
{
    type Success = Success;

    unsafe fn success(self, context: &'c Context) -> Option<Success> {
        // SAFETY: the caller promises the same.
        unsafe { self.into_rust(context) }
    }
}
