//! What an op's evaluation hook is asked, and how it answers.

use std::{fmt, ptr};

use pleat_sys::PlRun;

use crate::ffi::{Answer, Lasting, ask, c_message};
use crate::{Attribute, Context, Op, Result};

/// One run of one op, for [`Interface::evaluation`](crate::Interface::evaluation). `None` stands
/// for a constant that is not known.
#[derive(Clone, Copy)]
pub struct Run<'c> {
    run: Lasting<'c, PlRun>,
    op: Op<'c>,
}

impl<'c> Run<'c> {
    /// # Safety
    ///
    /// These must be what C has given to the hook whose view the op belongs to.
    pub(crate) unsafe fn new(raw: *mut PlRun, op: Op<'c>) -> Self {
        // SAFETY: it lasts as long as the hook.
        Self { run: unsafe { Lasting::new(op.context(), raw) }, op }
    }

    /// The op that runs.
    pub fn op(self) -> Op<'c> {
        self.op
    }

    /// The context, for making constants.
    pub fn context(self) -> &'c Context {
        self.op.context()
    }

    /// The constant behind an operand.
    pub fn operand(self, index: usize) -> Result<Option<Attribute<'c>>> {
        ask!(pl_run_operand(self.run, index))
    }

    /// Gives a result. One that is left out is not known. If this gives false, the op cannot be
    /// evaluated, and the hook must give false too.
    pub fn set_result(self, index: usize, constant: Option<Attribute<'c>>) -> Result<bool> {
        Ok(ask!(pl_run_set_result(self.run, index, constant))?.is_some())
    }

    /// Runs one of the op's regions until control leaves it, and gives the `count` operands of the
    /// terminator. If this gives `None`, the region cannot be evaluated, and the hook must give
    /// false.
    pub fn region(
        self,
        index: usize,
        arguments: &[Option<Attribute<'c>>],
        count: usize,
    ) -> Result<Option<Vec<Option<Attribute<'c>>>>> {
        let mut yielded = vec![ptr::null_mut(); count];
        let has_run = ask!(pl_run_region(self.run, index, arguments, &mut yielded[..], count))?;
        // SAFETY: C has just given them.
        let constants = yielded.into_iter().map(|raw| unsafe { raw.into_rust(self.context()) });
        Ok(has_run.map(|()| constants.collect()))
    }

    /// Says why the op has no result, such as "divides by zero". It gives false, for the hook to
    /// return.
    pub fn fail(self, cause: &str) -> Result<bool> {
        let cause = c_message(cause);
        ask!(pl_run_fail(self.run, &cause)).map(|_| false)
    }
}

impl fmt::Debug for Run<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("op", &self.op).finish_non_exhaustive()
    }
}
