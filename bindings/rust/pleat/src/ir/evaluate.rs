//! Running IR on constants.

use std::ptr;

use crate::ffi::{Answer, call};
use crate::safety::Power;
use crate::{Attribute, Op, Result};

impl<'c> Op<'c> {
    /// Calls this function on constants, and gives its results. The IR does not change. It is an
    /// error if that takes more than `max_steps`, or if an op cannot be evaluated.
    ///
    /// ```
    /// let context = pleat::Context::new();
    /// let module = context.parse(
    ///     "func.func @square(%x: i32) -> i32 {
    ///        %product = arith.muli %x, %x : i32
    ///        return %product : i32
    ///      }",
    /// )?;
    /// let square = module.body().unwrap().first_op().unwrap();
    /// let results = square.evaluate(&[context.parse_attr("7 : i32")?], None)?;
    /// assert_eq!(results[0].as_integer(), Some(49));
    /// # Ok::<(), pleat::Error>(())
    /// ```
    pub fn evaluate(
        self,
        arguments: &[Attribute<'c>],
        max_steps: Option<u64>,
    ) -> Result<Vec<Attribute<'c>>> {
        let context = self.context();
        context.check_power(Power::Own, "evaluate a function")?;
        self.check_usable_in(context)?;
        let ty = self.attr("function_type").and_then(Attribute::as_type);
        let count = ty.ok_or_else(|| self.error("has no 'function_type'"))?.results().len();
        let steps: i64 = max_steps.and_then(|steps| steps.try_into().ok()).unwrap_or(-1);

        let mut results = vec![ptr::null_mut(); count];
        call!(pl_evaluate(context, self, arguments, steps, &mut results[..], count))?;
        // SAFETY: C has just given them.
        Ok(results.into_iter().filter_map(|result| unsafe { result.into_rust(context) }).collect())
    }
}
