//! Folds that are the arithmetic for one element, which C lifts over constants of any shape.

use std::any::Any;
use std::array;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};

use pleat_sys::{self as sys, PlNumber, PlOp};

use crate::{Fold, Folding, Op, TypeKind, Value};

/// Folding element by element.
impl Fold {
    /// A fold for an op with `N` constant operands and one result, whose elements are all integers
    /// of at most 64 bits.
    ///
    /// `compute` gets an element of each operand, sign-extended unless its type is unsigned. Its
    /// answer is wrapped to the result's type. `None`, for any element, leaves the op alone. Poison
    /// in an operand makes the result poison.
    pub fn integers<const N: usize>(
        compute: impl Fn([i64; N]) -> Option<i64> + Send + Sync + 'static,
    ) -> Self {
        Self::elementwise(&[TypeKind::Integer, TypeKind::Index], move |operands| {
            // SAFETY: both fields of a number take any bits.
            compute(operands.map(|number| unsafe { number.integer }))
                .map(|integer| PlNumber { integer })
        })
    }

    /// The same for floats. The answer is rounded to the result's type.
    pub fn floats<const N: usize>(
        compute: impl Fn([f64; N]) -> Option<f64> + Send + Sync + 'static,
    ) -> Self {
        Self::elementwise(&[TypeKind::Float], move |operands| {
            // SAFETY: both fields of a number take any bits.
            compute(operands.map(|number| unsafe { number.real })).map(|real| PlNumber { real })
        })
    }

    fn elementwise<const N: usize>(
        kinds: &'static [TypeKind],
        compute: impl Fn([PlNumber; N]) -> Option<PlNumber> + Send + Sync + 'static,
    ) -> Self {
        Self::per_result(move |fold| {
            if has_form(fold.op(), N, kinds) {
                lift(fold, &compute);
            }
            Ok(())
        })
    }
}

/// Whether it has so many operands and one result, whose elements are all of these kinds.
fn has_form(op: Op<'_>, operand_count: usize, kinds: &[TypeKind]) -> bool {
    let fits = |value: Value| kinds.contains(&value.ty().element().unwrap_or(value.ty()).kind());
    (op.operands().len(), op.results().len()) == (operand_count, 1)
        && op.operands().chain(op.results()).all(fits)
}

struct Job<'a, const N: usize> {
    compute: &'a dyn Fn([PlNumber; N]) -> Option<PlNumber>,
    /// It waits here until C has returned.
    panic: Option<Box<dyn Any + Send>>,
}

/// The op must have `N` operands and one result.
fn lift<const N: usize>(fold: Folding<'_>, compute: &dyn Fn([PlNumber; N]) -> Option<PlNumber>) {
    let mut job = Job { compute, panic: None };
    let mut arithmetic = sys::PlElementwise {
        compute: Some(compute_element::<N>),
        keeps_poison: false,
        user_data: (&raw mut job).cast(),
    };
    // SAFETY: C is done with the arithmetic and the job when it returns.
    unsafe { sys::pl_fold_elementwise(fold.raw(), fold.op().raw(), (&raw mut arithmetic).cast()) };
    if let Some(payload) = job.panic {
        panic::resume_unwind(payload);
    }
}

unsafe extern "C" fn compute_element<const N: usize>(
    _: *mut PlOp,
    operands: *const PlNumber,
    result: *mut PlNumber,
    job: *mut c_void,
) -> bool {
    // SAFETY: C calls this on the thread of `lift`, with its job and a number for each operand.
    let (job, operands) =
        unsafe { (&mut *job.cast::<Job<N>>(), array::from_fn(|index| *operands.add(index))) };
    let answer = panic::catch_unwind(AssertUnwindSafe(|| (job.compute)(operands)));
    let answer = answer.unwrap_or_else(|payload| {
        job.panic = Some(payload);
        None
    });
    // SAFETY: C gives room for the op's one result.
    answer.map(|number| unsafe { result.write(number) }).is_some()
}
