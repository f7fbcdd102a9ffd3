//! Zero-terminated strings.

use std::ffi::{CStr, CString, c_char};

use crate::{Error, Result};

pub(crate) fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| Error::new(format!("{text:?} has a zero byte in it")))
}

/// For a message, which should get through whatever it holds.
pub(crate) fn c_message(text: &str) -> CString {
    CString::new(text.replace('\0', "\\00")).expect("no zero byte is left")
}

/// # Safety
///
/// The text must be zero-terminated.
pub(crate) unsafe fn string_from(text: *const c_char) -> String {
    // SAFETY: the caller promises it.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
}
