//! The declarations of libpleat, generated from its headers, whose comments are the reference. The
//! `pleat` crate is the safe way to use them.
//!
//! The build links the first of these that it finds:
//!
//! 1. the library in the folder that `PLEAT_LIB_DIR` names;
//! 2. an installed Pleat that `pkg-config` knows and that is no older than this crate;
//! 3. one that it builds with CMake from the checkout that this crate is in.

#![no_std]
#![allow(non_camel_case_types)]

use core::ffi;

include!("generated.rs");

// bindgen does not evaluate these two macros. `generate` checks their values.

/// A size that is not known: `?`.
pub const PL_DYNAMIC: i64 = i64::MIN;
/// The location that names no place.
pub const PL_UNKNOWN_LOCATION: PlLocation = 0;
