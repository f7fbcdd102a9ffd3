//! Pointers into the IR that know whether they may be used.
//!
//! A pointer that a handle gives out is alive, and belongs to a context that this thread may use,
//! until the next call that changes the IR.

use std::hash::{Hash, Hasher};
use std::ptr;

use super::access::{Ancestors, BEYOND_FENCE, Power};
use super::part::Part;
use super::watches::Serial;
use crate::error::or_panic;
use crate::{Context, Result};

/// The serial of a part that cannot be erased while its handle exists.
const UNWATCHED: Serial = 0;

pub(crate) struct Handle<'c, T> {
    pub context: &'c Context,
    pub(super) address: *mut T,
    pub(super) serial: Serial,
}

impl<'c, T: Part> Handle<'c, T> {
    /// # Safety
    ///
    /// The part must be null, or be alive in this context.
    pub unsafe fn new(context: &'c Context, part: *mut T) -> Option<Self> {
        if part.is_null() {
            return None;
        }
        let mut handle = Self { context, address: part, serial: UNWATCHED };
        if context.access.power != Power::Read && handle.is_inside_fence() {
            handle.serial = handle.watch();
        }
        Some(handle)
    }

    fn watch(self) -> Serial {
        let (context, part) = (or_panic(self.context.raw()), self.raw());
        let mut watches = self.context.watches.borrow_mut();
        watches.serial_at(part.addr()).unwrap_or_else(|| {
            // SAFETY: the part is alive in the context that holds these watches.
            unsafe { watches.add(part.addr(), T::weak(context, part)) }
        })
    }

    /// Whether no other thread works on the part or in it.
    pub fn is_inside_fence(self) -> bool {
        let fence = self.context.access.fence;
        fence.is_null() || self.ancestors().include(fence)
    }

    /// The op that it is a part of, and those around that. Use them before the IR changes.
    pub(super) fn ancestors(self) -> Ancestors {
        // SAFETY: `raw` has checked that the part is alive.
        unsafe { Ancestors::of(T::op(self.raw())) }
    }

    #[track_caller]
    pub fn is_erased(self) -> bool {
        or_panic(self.context.raw());
        self.serial != UNWATCHED
            && self.context.watches.borrow().serial_at(self.address.addr()) != Some(self.serial)
    }

    /// The pointer, for reading the part itself.
    pub fn get(self) -> Result<*mut T> {
        self.context.raw()?;
        if self.is_erased() {
            return Err(format!("the {} has been erased", T::NOUN).into());
        }
        Ok(self.address)
    }

    /// The same for a method that returns no `Result`.
    #[track_caller]
    pub fn raw(self) -> *mut T {
        or_panic(self.get())
    }

    /// The pointer, for any other call on `context`. Such a call may look inside the part, fill
    /// its caches, or add a use of it.
    pub fn get_in(self, context: &Context) -> Result<*mut T> {
        context.check_owns(self.context, T::NOUN)?;
        let part = self.get()?;
        if self.serial == UNWATCHED && !self.is_inside_fence() {
            return Err(BEYOND_FENCE.into());
        }
        Ok(part)
    }
}

impl<T> Clone for Handle<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<'_, T> {}

impl<T> PartialEq for Handle<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.context, other.context)
            && (self.address, self.serial) == (other.address, other.serial)
    }
}

impl<T> Eq for Handle<'_, T> {}

impl<T> Hash for Handle<'_, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address.hash(state);
    }
}

/// The methods that every public wrapper of a [`Handle`] has.
macro_rules! handle_methods {
    ($Wrapper:ident, $Raw:ty) => {
        impl<'c> $Wrapper<'c> {
            /// The context that it belongs to.
            pub fn context(self) -> &'c Context {
                self.0.context
            }

            /// Whether it has been erased, alone or with something around it.
            pub fn is_erased(self) -> bool {
                self.0.is_erased()
            }

            #[track_caller]
            pub(crate) fn raw(self) -> *mut $Raw {
                self.0.raw()
            }

            /// After this check, the methods that read it do not panic.
            pub(crate) fn check_usable_in(self, context: &Context) -> $crate::Result<()> {
                self.0.get_in(context).map(drop)
            }
        }
    };
}

pub(crate) use handle_methods;
