//! The tests of the public API. They are one program, so that the library is linked once.

#![forbid(unsafe_code)]

mod building;
mod constants;
mod conversions;
mod dialects;
mod folds;
mod handles;
mod interfaces;
mod panics;
mod passes;
mod patterns;
mod random_calls;
mod reading;
mod support;
mod threads;
