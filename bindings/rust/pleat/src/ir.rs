//! Reading, building, changing and printing IR.

pub(crate) mod attribute;
pub(crate) mod block;
pub(crate) mod builder;
mod change;
pub(crate) mod dense;
mod evaluate;
pub(crate) mod location;
pub(crate) mod op;
pub(crate) mod op_spec;
pub(crate) mod text;
pub(crate) mod types;
mod uniqued;
pub(crate) mod value;
