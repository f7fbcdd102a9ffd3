//! Patterns, passes and conversions, and the drivers that run them.

pub(crate) mod conversion;
pub(crate) mod pass;
pub(crate) mod pattern;
