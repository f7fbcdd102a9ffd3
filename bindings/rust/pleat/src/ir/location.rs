//! Source locations.

use std::{fmt, ptr};

use pleat_sys as sys;

use crate::error::or_panic;
use crate::ffi::{c_message, call, string_from};
use crate::{Context, Error, Result, Severity};

/// A place in a file. Unlike a [`Location`], it needs no context.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The name of the file.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1.
    pub column: u32,
}

impl Place {
    /// # Safety
    ///
    /// This thread must be free to use the context, which the location must belong to.
    pub(crate) unsafe fn of(
        context: *mut sys::PlContext,
        location: sys::PlLocation,
    ) -> Option<Self> {
        let (mut file, mut line, mut column) = (ptr::null(), 0, 0);
        // SAFETY: the caller promises the arguments, and C has set the name if it gives true.
        unsafe {
            sys::pl_location_place(context, location, &mut file, &mut line, &mut column)
                .then(|| Self { file: string_from(file), line, column })
        }
    }

    /// # Safety
    ///
    /// This thread must be free to use the context.
    pub(crate) unsafe fn location_in(&self, context: *mut sys::PlContext) -> sys::PlLocation {
        let file = c_message(&self.file);
        // SAFETY: the caller promises the context, and C copies the name.
        unsafe { sys::pl_location_in_file(context, file.as_ptr(), self.line, self.column) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// Where an op or a value comes from.
#[derive(Clone, Copy)]
pub struct Location<'c> {
    pub(crate) context: &'c Context,
    pub(crate) raw: sys::PlLocation,
}

impl Context {
    /// `"file":line:column`.
    pub fn location(&self, file: &str, line: u32, column: u32) -> Location<'_> {
        let place = Place { file: file.into(), line, column };
        // SAFETY: `raw` has checked that this thread may use the context.
        Location { context: self, raw: unsafe { place.location_in(or_panic(self.raw())) } }
    }

    /// The location that names no place.
    pub fn unknown_location(&self) -> Location<'_> {
        Location { context: self, raw: sys::PL_UNKNOWN_LOCATION }
    }
}

impl Location<'_> {
    /// The first place in a file that it holds, at any depth.
    pub fn place(self) -> Option<Place> {
        // SAFETY: `raw` has checked that this thread may use the context.
        unsafe { Place::of(or_panic(self.context.raw()), self.raw) }
    }

    /// An error that points here.
    pub fn error(self, message: impl Into<String>) -> Error {
        Error::at(self.place(), message.into())
    }

    /// Gives a warning that points here to the [handler](Context::on_diagnostic).
    pub fn warn(self, message: &str) -> Result<()> {
        self.report(Severity::Warning, message)
    }

    /// The same for a remark.
    pub fn remark(self, message: &str) -> Result<()> {
        self.report(Severity::Remark, message)
    }

    fn report(self, severity: Severity, message: &str) -> Result<()> {
        let message = c_message(message);
        call!(pl_report(self.context, severity.raw(), self, &message))
    }

    pub(crate) fn get_in(self, context: &Context) -> Result<sys::PlLocation> {
        context.check_owns(self.context, "location").map(|()| self.raw)
    }
}

impl PartialEq for Location<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.context, other.context) && self.raw == other.raw
    }
}

impl Eq for Location<'_> {}

impl fmt::Debug for Location<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Location").field(&self.place()).finish()
    }
}
