//! What each kind of hook may read and change.
//!
//! A driver holds pointers to its root and to what is around it, so a hook changes only what is
//! inside. Pleat's threads each work inside another isolated op, so a hook that may be on one of
//! them does not look into any other.

use std::ptr;

use pleat_sys::{self as sys, PlOp};

use crate::ffi::ask;
use crate::{Block, Context, Op, Result, Value};

pub(crate) const BEYOND_FENCE: &str =
    "other threads may be changing the IR outside the isolated op that this hook runs in";

/// Each may do all that those before it may.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Power {
    Read,
    /// A pattern in a conversion.
    Convert,
    /// A pattern in the greedy driver.
    Rewrite,
    Pass,
    /// No hook, but the owner of the context.
    Own,
}

#[derive(Clone, Copy)]
pub(crate) struct Access {
    pub power: Power,
    /// The op inside which a hook may make changes.
    pub(super) root: *mut PlOp,
    /// The op beside which other threads may be working, or null.
    pub(super) fence: *mut PlOp,
}

impl Access {
    pub const OWNER: Self = Self::rootless(Power::Own);
    /// For a hook that is given no op, value or block.
    pub const NO_IR: Self = Self::rootless(Power::Read);

    const fn rootless(power: Power) -> Self {
        Self { power, root: ptr::null_mut(), fence: ptr::null_mut() }
    }

    /// For a hook whose thread has the nearest isolated op among these to itself.
    fn within(ancestors: Ancestors, power: Power, is_parallel: bool) -> Self {
        if power == Power::Read && !is_parallel {
            return Self::rootless(power);
        }
        let mut outwards = ancestors.nearest_isolated();
        let root = outwards.next().unwrap_or(ptr::null_mut());
        let has_neighbours = is_parallel && outwards.next().is_some();
        Self { power, root, fence: if has_neighbours { root } else { ptr::null_mut() } }
    }

    pub fn has_fence(&self) -> bool {
        !self.fence.is_null()
    }
}

/// How a hook's [`Access`] follows from the op that it is given.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    /// The hook reads an op, which may be all that its thread has, as when a function is verified.
    Inspect,
    /// One of Pleat's drivers may replace the op, and so has the isolated op around it.
    Around(Power),
    /// The hook is a pass on the op.
    Pass,
    /// The driver is one that Rust has started, on the thread that the hook then runs on.
    Known(Access),
}

impl Scope {
    /// For the patterns of a driver that is about to start on `root`.
    pub fn of_driver(root: Op<'_>, power: Power) -> Result<Self> {
        root.check_drivable()?;
        Ok(Self::Known(Access { power, root: root.raw(), fence: root.context().access.fence }))
    }

    pub fn power(self) -> Power {
        match self {
            Self::Inspect => Power::Read,
            Self::Around(power) | Self::Known(Access { power, .. }) => power,
            Self::Pass => Power::Pass,
        }
    }

    /// # Safety
    ///
    /// The op must be alive.
    pub unsafe fn access(self, op: *mut PlOp, is_parallel: bool) -> Access {
        // SAFETY: the caller promises it, and nothing changes here.
        let ancestors = unsafe { Ancestors::of(op) };
        let within = |ancestors| Access::within(ancestors, self.power(), is_parallel);
        match self {
            Self::Inspect => within(ancestors),
            Self::Around(_) => within(ancestors.without_first()),
            Self::Pass => Access { root: op, ..within(ancestors) },
            Self::Known(access) => access,
        }
    }
}

/// An op, and then those around it. Unlike handles, these cost no watches.
#[derive(Clone, Copy)]
pub(super) struct Ancestors(*mut PlOp);

impl Ancestors {
    /// # Safety
    ///
    /// The op must be null, or stay alive while the result is used.
    pub unsafe fn of(op: *mut PlOp) -> Self {
        Self(op)
    }

    pub fn include(mut self, outer: *mut PlOp) -> bool {
        self.any(|op| op == outer)
    }

    fn without_first(self) -> Self {
        // SAFETY: the op is alive or null.
        Self(unsafe { sys::pl_op_parent(self.0) })
    }

    /// Those from the nearest isolated op outwards.
    fn nearest_isolated(mut self) -> Self {
        while !self.0.is_null() && !self.starts_isolated() {
            self = self.without_first();
        }
        self
    }

    fn starts_isolated(self) -> bool {
        // SAFETY: the op is alive, and its definition outlives it.
        let def = unsafe { sys::pl_op_def(self.0).as_ref() };
        def.is_some_and(|def| def.traits & sys::PL_ISOLATED != 0)
    }
}

impl Iterator for Ancestors {
    type Item = *mut PlOp;

    fn next(&mut self) -> Option<*mut PlOp> {
        let op = self.0;
        *self = self.without_first();
        (!op.is_null()).then_some(op)
    }
}

impl Context {
    /// `deed` completes "this hook may not ...".
    pub(crate) fn check_power(&self, least: Power, deed: &str) -> Result<()> {
        self.raw()?;
        if self.access.power < least {
            return Err(format!("this hook may not {deed}").into());
        }
        Ok(())
    }

    pub(crate) fn check_values(&self, values: &[Value<'_>]) -> Result<()> {
        values.iter().try_for_each(|value| value.check_usable_in(self))
    }

    /// Checks that the regions of `parent` may be changed. `None` stands for the outside of all
    /// ops, where modules are.
    pub(crate) fn check_changes_inside(&self, parent: Option<Op<'_>>) -> Result<()> {
        self.check_power(Power::Convert, "change the IR")?;
        let is_inside_root = |parent: Op<'_>| parent.0.ancestors().include(self.access.root);
        if self.access.power != Power::Own && !parent.is_some_and(is_inside_root) {
            return Err("a hook may change only what is inside the op that it works in".into());
        }
        Ok(())
    }
}

impl Op<'_> {
    /// Checks that `context` may change, move or erase the op.
    pub(crate) fn check_changeable_in(self, context: &Context) -> Result<()> {
        self.check_usable_in(context)?;
        context.check_changes_inside(self.parent())
    }

    pub(crate) fn check_changeable_inside(self) -> Result<()> {
        self.check_usable_in(self.context())?;
        self.context().check_changes_inside(Some(self))
    }

    /// A hook may also change the attributes and the location of the op that it works in, unless
    /// other threads may be reading them.
    pub(crate) fn check_annotatable(self) -> Result<()> {
        self.check_changeable_inside()?;
        if self.raw() == self.context().access.fence {
            return Err(self.error(
                "may be read by other threads, so only a pass on the op around it may change it",
            ));
        }
        Ok(())
    }

    /// Checks that a driver may work inside the op.
    pub(crate) fn check_drivable(self) -> Result<()> {
        self.context().check_power(Power::Pass, "run passes, patterns or conversions")?;
        self.check_changeable_inside()
    }

    /// Whether the lists of its blocks and their ops hold still. Those of the ops around the fence
    /// do.
    pub(crate) fn has_readable_regions(self) -> bool {
        // SAFETY: the fence outlives the hook.
        let around_fence = unsafe { Ancestors::of(self.context().access.fence) };
        self.0.is_inside_fence() || around_fence.include(self.raw())
    }

    /// Checks that the op may use the value where it stands.
    pub(crate) fn check_sees(self, value: Value<'_>) -> Result<()> {
        let dominates = ask!(pl_value_dominates(self.context(), value, self))?.is_some();
        let isolation = |block: Option<Block<'_>>| block?.0.ancestors().nearest_isolated().next();
        if !dominates || isolation(value.block()) != isolation(self.block()) {
            return Err(self.error("is given a value that is not defined where it stands"));
        }
        Ok(())
    }
}

impl Block<'_> {
    pub(crate) fn check_changeable_in(self, context: &Context) -> Result<()> {
        self.check_usable_in(context)?;
        context.check_changes_inside(self.parent())
    }
}

impl Value<'_> {
    pub(crate) fn check_changeable(self) -> Result<()> {
        self.check_usable_in(self.context())?;
        self.context().check_changes_inside(self.block().and_then(Block::parent))
    }
}
