//! Defining dialects: their ops, types, attributes, folds and interfaces.
//!
//! A definition is a plain Rust value. Its `lower` makes the struct that C takes, whose strings
//! and hooks are then held by a [`Keep`](crate::ffi::Keep).

pub(crate) mod dialect;
mod elementwise;
pub(crate) mod fold;
pub(crate) mod folding;
pub(crate) mod interface;
pub(crate) mod kind_def;
pub(crate) mod materialize;
pub(crate) mod op_def;
pub(crate) mod op_hooks;
pub(crate) mod run;
pub(crate) mod traits;

/// `Debug` for a definition, whose closures cannot be shown.
macro_rules! debug_by_field {
    ($Definition:ident, $field:ident) => {
        impl std::fmt::Debug for $Definition {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($Definition))
                    .field(stringify!($field), &self.$field)
                    .finish_non_exhaustive()
            }
        }
    };
}

pub(crate) use debug_by_field;
