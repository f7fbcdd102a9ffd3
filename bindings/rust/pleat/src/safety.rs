//! The rules that C only states, and that this crate checks.
//!
//! | rule | kept by |
//! |---|---|
//! | nothing uses an erased op, block or value | [`handle`], [`watches`] |
//! | a hook leaves alone what its driver or another thread holds | [`access`] |
//! | Pleat's folds and patterns see only valid ops | [`touched`], [`after_pattern`], [`root_attrs`] |

mod access;
mod address_map;
mod after_pattern;
mod handle;
mod part;
mod part_set;
mod root_attrs;
mod touched;
mod watches;

pub(crate) use access::{Access, BEYOND_FENCE, Power, Scope};
pub(crate) use handle::{Handle, handle_methods};
pub(crate) use part::Part;
pub(crate) use root_attrs::OldRootAttrs;
pub(crate) use touched::Touched;
pub(crate) use watches::Watches;
