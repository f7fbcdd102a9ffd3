//! Calling C, and being called by it.
//!
//! Most of the crate has no `unsafe`. It calls C through the macros of [`call`], which check each
//! argument and wrap each answer. What remains is to register hooks and to enter them.

mod answer;
mod argument;
mod call;
mod hook;
mod keep;
pub(crate) mod output;
mod pointer;
mod strings;

pub(crate) use answer::{Answer, Outcome, slice_from};
pub(crate) use argument::{Argument, Frame, Shallow};
pub(crate) use call::{ask, call, change, read};
pub(crate) use hook::{Hook, Shared};
pub(crate) use keep::Keep;
pub(crate) use output::written_by;
pub(crate) use pointer::{Lasting, Owned};
pub(crate) use strings::{c_message, c_string, string_from};
