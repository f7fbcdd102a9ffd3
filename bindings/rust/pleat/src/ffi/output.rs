//! Collecting what C writes. No user's writer is called from C, since it could hold handles.

use std::ffi::{c_char, c_void};

use pleat_sys as sys;

use crate::Result;
use crate::ffi::{Argument, Frame, slice_from};

/// Makes a call whose last two arguments are a `PlWriteFn` and its data, and gives what it writes.
macro_rules! written_by {
    ($function:ident($($argument:expr),+)) => {{
        use $crate::ffi::output::{Append, To};
        let mut bytes = Vec::new();
        $crate::ffi::call!($function($($argument),+, Append, To(&mut bytes))).map(|()| bytes)
    }};
}

pub(crate) use written_by;

pub(crate) struct Append;

impl Argument for Append {
    type Raw = sys::PlWriteFn;

    fn lend(self, _: &mut Frame<'_>) -> Result<Self::Raw> {
        Ok(Some(append))
    }
}

pub(crate) struct To<'a>(pub &'a mut Vec<u8>);

impl Argument for To<'_> {
    type Raw = *mut c_void;

    fn lend(self, _: &mut Frame<'_>) -> Result<Self::Raw> {
        Ok((&raw mut *self.0).cast())
    }
}

unsafe extern "C" fn append(data: *const c_char, length: usize, to: *mut c_void) -> bool {
    // SAFETY: `written_by!` pairs this function with a vector, and C gives the bytes.
    unsafe { (*to.cast::<Vec<u8>>()).extend_from_slice(slice_from(data.cast(), length)) };
    true
}
