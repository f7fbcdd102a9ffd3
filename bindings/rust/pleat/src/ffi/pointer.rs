//! Pointers to what is not a part of the IR, and so cannot be erased.

use std::hash::{Hash, Hasher};

use pleat_sys as sys;

use crate::error::or_panic;
use crate::{Context, Result};

/// A pointer that is good for as long as its context is borrowed: a type, an attribute, or what C
/// has lent to a hook.
pub(crate) struct Lasting<'c, T> {
    context: &'c Context,
    raw: *mut T,
}

impl<'c, T> Lasting<'c, T> {
    /// # Safety
    ///
    /// It must come from this context, and last for `'c`.
    pub unsafe fn new(context: &'c Context, raw: *mut T) -> Self {
        Self { context, raw }
    }

    pub fn context(self) -> &'c Context {
        self.context
    }

    #[track_caller]
    pub fn raw(self) -> *mut T {
        or_panic(self.context.raw());
        self.raw
    }

    /// The pointer, for a call on `context`.
    pub fn get_in(self, context: &Context, noun: &str) -> Result<*mut T> {
        context.check_owns(self.context, noun).map(|()| self.raw)
    }
}

impl<T> Clone for Lasting<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<'_, T> {}

impl<T> PartialEq for Lasting<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<T> Eq for Lasting<'_, T> {}

impl<T> Hash for Lasting<'_, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.raw.hash(state);
    }
}

/// What C creates for its caller to destroy.
pub(crate) trait Destroy {
    const DESTROY: unsafe extern "C" fn(*mut Self);
}

impl Destroy for sys::PlBuilder {
    const DESTROY: unsafe extern "C" fn(*mut Self) = sys::pl_builder_destroy;
}

impl Destroy for sys::PlPipeline {
    const DESTROY: unsafe extern "C" fn(*mut Self) = sys::pl_pipeline_destroy;
}

impl Destroy for sys::PlConversion {
    const DESTROY: unsafe extern "C" fn(*mut Self) = sys::pl_conversion_destroy;
}

/// A pointer that is destroyed when it is dropped.
pub(crate) struct Owned<'c, T: Destroy>(Lasting<'c, T>);

impl<'c, T: Destroy> Owned<'c, T> {
    /// # Safety
    ///
    /// It must be null or come from this context, and nobody else may destroy it.
    pub unsafe fn new(context: &'c Context, raw: *mut T) -> Option<Self> {
        (!raw.is_null()).then(|| Self(Lasting { context, raw }))
    }

    pub fn context(&self) -> &'c Context {
        self.0.context
    }

    #[track_caller]
    pub fn raw(&self) -> *mut T {
        self.0.raw()
    }
}

impl<T: Destroy> Drop for Owned<'_, T> {
    fn drop(&mut self) {
        // If the context cannot be used now, it frees this in the end.
        if self.context().raw().is_ok() {
            // SAFETY: this is its only owner.
            unsafe { T::DESTROY(self.0.raw) };
        }
    }
}
