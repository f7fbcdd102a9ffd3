//! The context, and the one way in which a call that can fail is made.

use std::cell::{Cell, RefCell};
use std::ffi::{c_char, c_void};
use std::sync::Arc;
use std::{fmt, ptr};

use pleat_sys as sys;

use crate::error::or_failure;
use crate::ffi::{Hook, Keep, Outcome, Shared, call};
use crate::safety::{Access, OldRootAttrs, Power, Touched, Watches};
use crate::{Diagnostic, Error, Result};

/// Owns ops, types, attributes and definitions, and frees them all when it is dropped.
///
/// A context can move to another thread, but cannot be shared with one. A hook reaches a view of
/// it through any of its handles, and that view can do only [what the hook may](crate#hooks).
pub struct Context {
    shared: Arc<Shared>,
    pub(crate) access: Access,
    state: Cell<State>,
    pub(crate) watches: RefCell<Watches>,
    pub(crate) touched: RefCell<Touched>,
    pub(crate) old_root_attrs: RefCell<OldRootAttrs>,
    /// The definitions that C points to. As a field, it is dropped after the C context.
    definitions: RefCell<Keep>,
}

// SAFETY: C lets one thread at a time use a context, and all that the definitions hold is `Send`.
// Handles borrow the context, so none is left when it moves. A hook's view is only ever lent.
unsafe impl Send for Context {}

#[derive(Clone, Copy)]
enum State {
    Idle,
    /// C is running. A hook could otherwise come back to this context through a thread-local
    /// variable, and do more than its own view allows.
    Busy,
    OutOfMemory,
}

/// What [`Context::set`] sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// Accepts ops, types and attributes of dialects that are not registered. It starts off.
    AllowUnregistered(bool),
    /// How many threads may work at once, the caller's included. It starts at 1.
    Threads(usize),
    /// Gives a remark for each fold and pattern that is applied or dropped.
    ExplainFolds(bool),
    /// Makes it an error for a fold never to stop changing its op.
    CheckFolds(bool),
    /// The most bytes in a constant that a fold builds, splats aside. It starts at 256 MiB.
    FoldLimit(u64),
    /// From now on, only so many folds and patterns apply, in a fixed order.
    MaxRewrites(u64),
}

impl Context {
    /// A context with all of Pleat's dialects and passes.
    pub fn new() -> Self {
        // SAFETY: null asks for the default allocator.
        let raw = unsafe { sys::pl_context_create(ptr::null()) };
        assert!(!raw.is_null(), "there is no memory for a context");
        Self::with_access(Arc::new(Shared::new(raw)), Access::OWNER)
    }

    pub(crate) fn with_access(shared: Arc<Shared>, access: Access) -> Self {
        Self {
            definitions: RefCell::new(Keep::new(shared.clone())),
            shared,
            access,
            state: Cell::new(State::Idle),
            watches: RefCell::default(),
            touched: RefCell::default(),
            old_root_attrs: RefCell::default(),
        }
    }

    /// Changes a setting. A hook may not.
    pub fn set(&self, setting: Setting) -> Result<()> {
        let (name, value) = match setting {
            Setting::AllowUnregistered(is_on) => (sys::PL_ALLOW_UNREGISTERED, is_on.into()),
            Setting::Threads(count) => (sys::PL_THREADS, count as u64),
            Setting::ExplainFolds(is_on) => (sys::PL_EXPLAIN_FOLDS, is_on.into()),
            Setting::CheckFolds(is_on) => (sys::PL_CHECK_FOLDS, is_on.into()),
            Setting::FoldLimit(bytes) => (sys::PL_FOLD_LIMIT, bytes),
            Setting::MaxRewrites(count) => (sys::PL_MAX_REWRITES, count),
        };
        self.check_power(Power::Own, "change a setting")?;
        call!(pl_context_set(self, name, value))?;
        if let Setting::Threads(count) = setting {
            self.shared.set_parallel(count > 1);
        }
        Ok(())
    }

    /// Sets the handler that hears each diagnostic. Without one, warnings and remarks are dropped.
    /// Errors are also returned, with or without it.
    pub fn on_diagnostic<F>(&self, handler: F) -> Result<()>
    where
        F: Fn(Diagnostic) + Send + Sync + 'static,
    {
        let hook = self.keep(|keep| Ok(keep.hook(handler)))?;
        // SAFETY: the hook holds an `F`, and lasts as long as the context.
        unsafe { sys::pl_context_set_handler(self.raw()?, Some(hear::<F>), hook) };
        Ok(())
    }

    /// The C context, if this thread may use it now.
    pub(crate) fn raw(&self) -> Result<*mut sys::PlContext> {
        match self.state.get() {
            State::Idle => Ok(self.shared.context),
            State::Busy => Err("a hook may use only the handles that it is given".into()),
            State::OutOfMemory => Err("the context has run out of memory".into()),
        }
    }

    /// Checks that a handle with the context `owner` may be used in a call on this one.
    pub(crate) fn check_owns(&self, owner: &Context, noun: &str) -> Result<()> {
        if !ptr::eq(self, owner) {
            return Err(format!("the {noun} belongs to another context").into());
        }
        self.raw().map(drop)
    }

    /// The first argument of a C call gives its context, and may be the context itself.
    pub(crate) fn context(&self) -> &Self {
        self
    }

    /// Makes a C call that may run hooks, and for which null or false need not be an error.
    ///
    /// # Safety
    ///
    /// `call` must return what a C function has answered for this context.
    pub(crate) unsafe fn ask<'c, T: Outcome<'c>>(
        &'c self,
        call: impl FnOnce(*mut sys::PlContext) -> T,
    ) -> Result<Option<T::Success>> {
        let context = self.raw()?;
        self.state.set(State::Busy);
        let answer = call(context);
        self.state.set(State::Idle);
        // SAFETY: the caller promises it.
        let success = unsafe { answer.success(self) };
        let error = if success.is_none() { self.last_error() } else { None };
        if self.access.power == Power::Own {
            self.shared.resume_panic();
        }
        error.map_or(Ok(success), Err)
    }

    /// Makes a C call that gives a status. It is for the calls that [`call!`] cannot check.
    pub(crate) fn run(
        &self,
        call: impl FnOnce(*mut sys::PlContext) -> sys::PlStatus,
    ) -> Result<()> {
        // SAFETY: a status points to nothing.
        unsafe { self.ask(call) }.and_then(or_failure)
    }

    fn last_error(&self) -> Option<Error> {
        let context = self.shared.context;
        // SAFETY: this thread has just made a call on the context.
        let (error, status) = unsafe { (Error::take(context), sys::pl_context_status(context)) };
        if status == sys::PL_OK {
            return error;
        }
        self.state.set(State::OutOfMemory);
        self.raw().err()
    }

    /// Makes C's form of a definition, which then lasts as long as the context.
    pub(crate) fn keep<T>(&self, lower: impl FnOnce(&mut Keep) -> Result<T>) -> Result<T> {
        self.check_power(Power::Own, "register anything")?;
        lower(&mut self.definitions.borrow_mut())
    }

    /// A store for definitions that only one call needs.
    pub(crate) fn keep_briefly(&self) -> Keep {
        Keep::new(self.shared.clone())
    }
}

unsafe extern "C" fn hear<F: Fn(Diagnostic)>(
    severity: sys::PlSeverity,
    location: sys::PlLocation,
    message: *const c_char,
    hook: *mut c_void,
) {
    // SAFETY: `on_diagnostic` has made the hook, and C gives the rest.
    unsafe {
        let Hook { shared, data: handler } = Hook::<F>::entered(hook);
        let diagnostic = Diagnostic::from_raw(shared.context, severity, location, message);
        shared.catch_panic(|| handler(diagnostic));
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        drop(self.watches.take());
        if self.access.power == Power::Own {
            // SAFETY: handles borrow the context, so none is left.
            unsafe { sys::pl_context_destroy(self.shared.context) };
        }
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}
