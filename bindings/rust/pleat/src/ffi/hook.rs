//! The guard around each call from C to a user's closure.

use std::any::Any;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pleat_sys::{self as sys, PlLocation, PlOp};

use crate::ffi::Answer;
use crate::safety::{Access, Scope};
use crate::{Context, Error, Op, Result};

/// What a context shares with its hooks, on any thread.
pub(crate) struct Shared {
    pub context: *mut sys::PlContext,
    is_parallel: AtomicBool,
    /// The first panic of a hook, which waits here until C has returned.
    panic: Mutex<Option<Box<dyn Any + Send>>>,
    /// Whether one waits. Unlike the lock, it costs nothing to read.
    has_panic: AtomicBool,
}

// SAFETY: the pointer is used only by the context's owner, and by the threads that C runs hooks on.
unsafe impl Send for Shared {}
// SAFETY: the same, and the other fields are `Sync`.
unsafe impl Sync for Shared {}

impl Shared {
    pub fn new(context: *mut sys::PlContext) -> Self {
        Self { context, is_parallel: false.into(), panic: None.into(), has_panic: false.into() }
    }

    /// No hook runs meanwhile, and C orders this before those that run later.
    pub fn set_parallel(&self, is_parallel: bool) {
        self.is_parallel.store(is_parallel, Ordering::Relaxed);
    }

    fn waiting_panic(&self) -> MutexGuard<'_, Option<Box<dyn Any + Send>>> {
        self.panic.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// After one panic no more hooks run, as if it had unwound through C.
    pub fn catch_panic<T>(&self, body: impl FnOnce() -> T) -> Option<T> {
        if self.has_panic.load(Ordering::Relaxed) {
            return None;
        }
        // The panic is resumed, so nobody is led to think that all went well.
        panic::catch_unwind(AssertUnwindSafe(body))
            .map_err(|payload| {
                self.waiting_panic().get_or_insert(payload);
                self.has_panic.store(true, Ordering::Relaxed);
            })
            .ok()
    }

    /// For the owner of the context, once C has returned.
    pub fn resume_panic(&self) {
        if self.has_panic.load(Ordering::Relaxed) {
            self.has_panic.store(false, Ordering::Relaxed);
            let payload = self.waiting_panic().take().expect("a panic waits");
            panic::resume_unwind(payload);
        }
    }
}

/// What a `user_data` points to.
pub(crate) struct Hook<T> {
    pub shared: Arc<Shared>,
    pub data: T,
}

impl<T> Hook<T> {
    /// # Safety
    ///
    /// C must be calling a hook, and the pointer must be to a hook for this `T` in a
    /// [`Keep`](super::Keep). The result may be used only in that call.
    pub unsafe fn entered<'a>(user_data: *const c_void) -> &'a Self {
        // SAFETY: a `Keep` outlives C's use of what it holds.
        unsafe { &*user_data.cast() }
    }

    /// Runs a hook that is given no op, value or block. After an error or a panic, it fails the
    /// call that the hook runs under, and gives `None`.
    pub fn run<R>(&self, body: impl FnOnce(&T, &Context) -> Result<R>) -> Option<R> {
        self.guard(Access::NO_IR, sys::PL_UNKNOWN_LOCATION, body)
    }

    /// The same for a hook that is given an op. An error with no place gets that of the op.
    ///
    /// # Safety
    ///
    /// C must have given the op to this hook, and the scope must be what C allows such a hook.
    pub unsafe fn run_on<R>(
        &self,
        op: *mut PlOp,
        scope: Scope,
        body: impl FnOnce(&T, Op<'_>) -> Result<R>,
    ) -> Option<R> {
        let is_parallel = self.shared.is_parallel.load(Ordering::Relaxed);
        // SAFETY: the op is alive, and belongs to the context that the view is of.
        unsafe {
            self.guard(scope.access(op, is_parallel), sys::pl_op_location(op), |data, view| {
                body(data, op.into_rust(view).expect("Pleat gives an op"))
            })
        }
    }

    fn guard<R>(
        &self,
        access: Access,
        location: PlLocation,
        body: impl FnOnce(&T, &Context) -> Result<R>,
    ) -> Option<R> {
        let view = Context::with_access(self.shared.clone(), access);
        let result = self.shared.catch_panic(|| body(&self.data, &view));
        let result = result.unwrap_or_else(|| Err(Error::new("a hook has panicked")));
        let root_check = view.verify_root_attrs();
        let result = result.and_then(|answer| root_check.map(|()| answer));
        // SAFETY: only `entered` gives out a hook, so this thread is inside a call on the context.
        result.map_err(|error| unsafe { error.report(self.shared.context, location) }).ok()
    }
}
