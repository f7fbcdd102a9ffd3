//! Diagnostics, and the errors that are made of them.

use std::ffi::{c_char, c_void};
use std::fmt;

use pleat_sys as sys;

use crate::Place;
use crate::ffi::{c_message, string_from};

/// The result of a call that can fail, or of a hook.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How grave a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Severity {
    Error,
    Warning,
    Remark,
    /// It belongs to the diagnostic before it.
    Note,
}

impl Severity {
    fn from_raw(raw: sys::PlSeverity) -> Self {
        match raw {
            sys::PL_SEVERITY_WARNING => Self::Warning,
            sys::PL_SEVERITY_REMARK => Self::Remark,
            sys::PL_SEVERITY_NOTE => Self::Note,
            _ => Self::Error,
        }
    }

    pub(crate) fn raw(self) -> sys::PlSeverity {
        match self {
            Self::Error => sys::PL_SEVERITY_ERROR,
            Self::Warning => sys::PL_SEVERITY_WARNING,
            Self::Remark => sys::PL_SEVERITY_REMARK,
            Self::Note => sys::PL_SEVERITY_NOTE,
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

/// One message about the IR. It is displayed as `file:line:column: error: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// How grave it is.
    pub severity: Severity,
    /// Where it points, if that is in a file.
    pub place: Option<Place>,
    /// What it says.
    pub message: String,
}

impl Diagnostic {
    /// # Safety
    ///
    /// The arguments must be those that the context gives to a `PlDiagnosticFn`.
    pub(crate) unsafe fn from_raw(
        context: *mut sys::PlContext,
        severity: sys::PlSeverity,
        location: sys::PlLocation,
        message: *const c_char,
    ) -> Self {
        // SAFETY: the caller promises it.
        let (place, message) = unsafe { (Place::of(context, location), string_from(message)) };
        Self { severity: Severity::from_raw(severity), place, message }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        write!(f, "{}: {}", self.severity, self.message)
    }
}

/// Why a call has failed: one or more errors, each followed by its notes.
///
/// ```
/// let context = pleat::Context::new();
/// let error = context.parse_named("in.mlir", "\n  nonsense").unwrap_err();
/// assert_eq!(error.place().unwrap().to_string(), "in.mlir:2:3");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    /// Never empty.
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    /// An error with no place. If a hook returns it, it gets that of the hook's op.
    pub fn new(message: impl Into<String>) -> Self {
        Self::at(None, message.into())
    }

    pub(crate) fn at(place: Option<Place>, message: String) -> Self {
        Self { diagnostics: vec![Diagnostic { severity: Severity::Error, place, message }] }
    }

    /// Adds a note.
    pub fn with_note(mut self, place: Option<Place>, message: impl Into<String>) -> Self {
        let message = message.into();
        self.diagnostics.push(Diagnostic { severity: Severity::Note, place, message });
        self
    }

    /// What the first error says.
    pub fn message(&self) -> &str {
        &self.diagnostics[0].message
    }

    /// Where the first error points.
    pub fn place(&self) -> Option<&Place> {
        self.diagnostics[0].place.as_ref()
    }

    /// All the errors and notes, in order.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Takes the errors of the last call, if it had any.
    ///
    /// # Safety
    ///
    /// This thread must be free to use the context.
    pub(crate) unsafe fn take(context: *mut sys::PlContext) -> Option<Self> {
        type Inbox = (*mut sys::PlContext, Vec<Diagnostic>);

        unsafe extern "C" fn receive(
            severity: sys::PlSeverity,
            location: sys::PlLocation,
            message: *const c_char,
            inbox: *mut c_void,
        ) {
            // SAFETY: the inbox is the one below, and C gives the rest.
            unsafe {
                let (context, diagnostics) = &mut *inbox.cast::<Inbox>();
                diagnostics.push(Diagnostic::from_raw(*context, severity, location, message));
            }
        }

        let mut inbox: Inbox = (context, Vec::new());
        // SAFETY: C is done with the inbox when it returns.
        unsafe { sys::pl_context_take_error(context, Some(receive), (&raw mut inbox).cast()) };
        let (_, diagnostics) = inbox;
        (!diagnostics.is_empty()).then_some(Self { diagnostics })
    }

    /// Fails the call that a hook runs under.
    ///
    /// # Safety
    ///
    /// This thread must be in a hook of the context, which `fallback` must belong to.
    pub(crate) unsafe fn report(&self, context: *mut sys::PlContext, fallback: sys::PlLocation) {
        for Diagnostic { severity, place, message } in &self.diagnostics {
            // SAFETY: the caller promises that the context may be used, and C copies the message.
            unsafe {
                let location = place.as_ref().map_or(fallback, |place| place.location_in(context));
                sys::pl_report(context, severity.raw(), location, c_message(message).as_ptr());
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.diagnostics.iter().map(Diagnostic::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// The same as `Display`, since this is what `unwrap` and a failing `main` show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::new(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::new(message)
    }
}

/// For a C call that must have an answer unless it has reported an error.
pub(crate) fn or_failure<T>(answer: Option<T>) -> Result<T> {
    answer.ok_or_else(|| "the call failed without a message".into())
}

/// For a method that returns no `Result`, and so panics if it is misused.
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{}", error.message()),
    }
}
