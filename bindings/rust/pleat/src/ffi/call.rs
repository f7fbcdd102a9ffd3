//! The macros through which safe code calls C. The first argument of a call gives its context.
//!
//! They are for the functions that keep no argument beyond the call, and free nothing but IR. Such
//! a function needs only that its pointers are alive and belong to its context, which [`Argument`]
//! checks. It checks indices, kinds and sizes itself, as `pleat.h` promises.
//!
//! [`Argument`]: super::Argument

/// Calls a function that cannot fail and runs no hook, as one that only reads. It panics if a
/// handle may not be used.
macro_rules! read {
    ($function:ident($subject:expr $(, $argument:expr)*)) => {{
        let (context, subject) = ($subject.context(), $subject.raw());
        let _frame = &mut $crate::ffi::Frame::new(context);
        // SAFETY: the arguments are checked, and the answer comes from this context.
        unsafe {
            let answer = pleat_sys::$function(
                subject
                $(, $crate::error::or_panic($crate::ffi::Argument::lend($argument, _frame)))*
            );
            $crate::ffi::Answer::into_rust(answer, context)
        }
    }};
}

/// Calls a function for which null or false need not be an error. It gives a `Result<Option<_>>`.
macro_rules! ask {
    ($function:ident($subject:expr $(, $argument:expr)*)) => {
        $crate::ffi::Frame::open($subject.context(), |frame| {
            $crate::ffi::ask!(@lend frame $function [] $subject $(, $argument)*)
        })
    };
    // Every argument is checked before the call makes the context busy.
    (@lend $frame:ident $function:ident [$($lent:ident)*] $next:expr $(, $rest:expr)*) => {{
        // With a `let` of its own, an argument cannot borrow from a temporary that is gone.
        let argument = $next;
        let raw = $crate::ffi::Argument::lend(argument, $frame)?;
        $crate::ffi::ask!(@lend $frame $function [$($lent)* raw] $($rest),*)
    }};
    (@lend $frame:ident $function:ident [$($lent:ident)*]) => {{
        // SAFETY: the arguments are checked, and the answer comes from this context.
        unsafe { $frame.context.ask(|_| pleat_sys::$function($($lent),*)) }
    }};
}

/// Calls a function that gives a status, or else null or false after an error.
macro_rules! call {
    ($function:ident($($argument:expr),+)) => {
        $crate::ffi::ask!($function($($argument),+)).and_then($crate::error::or_failure)
    };
}

/// The same for a function that changes the IR, once the caller has checked that it may.
macro_rules! change {
    ($function:ident($subject:expr $(, $argument:expr)*)) => {
        $crate::ffi::call!($function($subject $(, $argument)*))
            .inspect(|_| $subject.context().note_some_change())
    };
}

pub(crate) use {ask, call, change, read};
