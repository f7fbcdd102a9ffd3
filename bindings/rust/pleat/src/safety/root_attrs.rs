//! Keeping the attributes of a hook's root fit to be read.
//!
//! When a pass fails on one function it still runs on the others, whose verifiers and folds read
//! that function's attributes. So a hook that leaves its root invalid has those changes undone.

use std::ptr;

use pleat_sys::PlAttr;

use super::Power;
use crate::ffi::{Answer, call};
use crate::{Attribute, Context, Op, Result};

/// The values that a hook has overwritten, oldest first. Null stands for none.
#[derive(Default)]
pub(crate) struct OldRootAttrs(Vec<(String, *mut PlAttr)>);

impl Context {
    /// For an attribute that is about to be set. A conversion undoes its own changes.
    pub(crate) fn note_overwriting(&self, op: Op<'_>, name: &str) {
        if op.raw() == self.access.root && self.access.power != Power::Convert {
            let old = op.attr(name).map_or(ptr::null_mut(), Attribute::raw);
            self.old_root_attrs.borrow_mut().0.push((name.into(), old));
        }
    }

    /// At the end of a hook, however it has ended.
    pub(crate) fn verify_root_attrs(&self) -> Result<()> {
        let OldRootAttrs(old_attrs) = self.old_root_attrs.take();
        if old_attrs.is_empty() {
            return Ok(());
        }
        self.raw()?;
        // SAFETY: a hook cannot erase its root.
        let root = unsafe { self.access.root.into_rust(self) }.expect("it has been changed");
        let Err(error) = root.verify_alone() else { return Ok(()) };
        for (name, old) in old_attrs.into_iter().rev() {
            // SAFETY: C has given it to this hook, so it lasts until the hook returns.
            let old = unsafe { old.into_rust(self) };
            // If the name is refused, so was the change.
            _ = call!(pl_op_set_attr(self, root, name.as_str(), old));
        }
        Err(error)
    }
}
