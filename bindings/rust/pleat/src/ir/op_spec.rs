//! Describing an op that is to be built.

use pleat_sys as sys;

use crate::ffi::{Argument, Frame};
use crate::{Attribute, Block, Result, Type, Value};

/// All that a new op is made from. A [`Builder`](crate::Builder) builds it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct OpSpec<'c> {
    name: String,
    pub(crate) operands: Vec<Value<'c>>,
    results: Vec<Type<'c>>,
    attrs: Vec<(String, Attribute<'c>)>,
    successors: Vec<Block<'c>>,
    region_count: usize,
}

impl<'c> OpSpec<'c> {
    /// The name has its dialect: `"arith.addi"`.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Adds operands. An op with several groups that vary in size also needs the attribute
    /// `operandSegmentSizes`.
    pub fn operands(mut self, values: impl IntoIterator<Item = Value<'c>>) -> Self {
        self.operands.extend(values);
        self
    }

    /// Adds the types of results. If there are none, they are inferred.
    pub fn results(mut self, types: impl IntoIterator<Item = Type<'c>>) -> Self {
        self.results.extend(types);
        self
    }

    /// Adds a property or another attribute. A property that is left out gets its default.
    pub fn attr(mut self, name: impl Into<String>, value: Attribute<'c>) -> Self {
        self.attrs.push((name.into(), value));
        self
    }

    /// Adds blocks that it may branch to. What it passes to them is among its operands.
    pub fn successors(mut self, blocks: impl IntoIterator<Item = Block<'c>>) -> Self {
        self.successors.extend(blocks);
        self
    }

    /// Gives it more regions than its signature fixes. Regions start empty.
    pub fn region_count(mut self, count: usize) -> Self {
        self.region_count = count;
        self
    }
}

impl Argument for &OpSpec<'_> {
    type Raw = *const sys::PlOpSpec;

    fn lend(self, frame: &mut Frame<'_>) -> Result<Self::Raw> {
        self.successors.iter().try_for_each(|block| block.check_changeable_in(frame.context))?;
        let spec = sys::PlOpSpec {
            version: sys::PL_VERSION,
            name: self.name.as_str().lend(frame)?,
            operands: self.operands.as_slice().lend(frame)?,
            types: self.results.as_slice().lend(frame)?,
            attrs: self.attrs.as_slice().lend(frame)?,
            successors: self.successors.as_slice().lend(frame)?,
            region_count: self.region_count,
        };
        Ok(frame.hold_one(spec))
    }
}
