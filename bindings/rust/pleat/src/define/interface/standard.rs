//! The interfaces that Pleat's own passes ask for.

use std::ffi::{CStr, c_void};
use std::ops::{Range, RangeInclusive};
use std::ptr;
use std::sync::Arc;

use pleat_sys::{self as sys, PlAttr, PlConversion, PlIntRange, PlOp, PlRun, PlValue};

use crate::ffi::{Answer, Hook, Keep, slice_from};
use crate::rewrite::conversion::Setup;
use crate::safety::{Power, Scope};
use crate::{Attribute, Conversion, Interface, Op, Result, Run, Value};

type Bounds = RangeInclusive<i64>;

type Evaluate = Arc<dyn Fn(Run<'_>) -> Result<bool> + Send + Sync>;
type InferRange =
    Arc<dyn for<'c> Fn(Op<'c>, Value<'c>, &[Option<Bounds>]) -> Option<Bounds> + Send + Sync>;
type Inits = Arc<dyn Fn(Op<'_>) -> Range<u32> + Send + Sync>;
type IndexingMaps = Arc<dyn Fn(Op<'_>) -> Result<Attribute<'_>> + Send + Sync>;

/// For C's methods that get no `user_data`. They find the hook behind them through their op.
#[repr(C)]
struct Extended<Methods, F> {
    methods: Methods,
    hook: Hook<F>,
}

impl<Methods, F> Extended<Methods, F> {
    /// # Safety
    ///
    /// C must be calling, for this op, a method that is part of such a struct.
    unsafe fn inspect<R>(
        op: *mut PlOp,
        interface: &[u8],
        body: impl FnOnce(&F, Op<'_>) -> Result<R>,
    ) -> Option<R> {
        // SAFETY: C has found the method by the same look-up, and the methods come first.
        unsafe {
            let extended = sys::pl_op_interface(op, interface.as_ptr().cast()).cast::<Self>();
            let hook = Hook::entered((&raw const (*extended).hook).cast());
            hook.run_on(op, Scope::Inspect, body)
        }
    }
}

/// Pleat's own interfaces. The verifier checks what their hooks answer.
impl Interface {
    fn standard<Methods: 'static>(
        name: &[u8],
        methods: impl Fn(&mut Keep) -> Result<Methods> + Send + Sync + 'static,
    ) -> Self {
        let name = CStr::from_bytes_with_nul(name).expect("a name from the headers");
        let lower = move |keep: &mut Keep| methods(keep).map(|methods| keep.put(methods).cast());
        Self { name: name.to_string_lossy().into(), methods: Arc::new(lower) }
    }

    /// For a dialect: its part in `convert-to-llvm`. The conversion's marks, type rules and
    /// patterns are added to that pass's. Such a pattern works in the function around its op, so a
    /// lowering that adds symbols to the module needs a pass with [`Conversion::llvm_lowering`].
    pub fn llvm_lowering(conversion: Conversion) -> Self {
        Self::standard(sys::PL_LLVM_LOWERING, move |keep| {
            let setups = conversion.lower(Scope::Around(Power::Convert), keep)?;
            let user_data = keep.put(setups).cast_mut().cast();
            Ok(sys::PlLlvmLowering { populate: Some(populate), user_data })
        })
    }

    /// For an op that folds cannot evaluate, such as a counted loop: how it runs on constants. The
    /// hook returns whether it could, and true promises that this run has no side effect.
    pub fn evaluation<F>(run: F) -> Self
    where
        F: Fn(Run<'_>) -> Result<bool> + Send + Sync + 'static,
    {
        let run: Evaluate = Arc::new(run);
        Self::standard(sys::PL_EVALUATION, move |keep| {
            let user_data = keep.hook(run.clone());
            Ok(sys::PlEvaluation { run: Some(evaluate), fold_part: None, user_data })
        })
    }

    /// For an op: signed bounds on a result, or on an argument of one of its regions, for
    /// `int-range-optimizations`. The hook gets the bounds of each operand that is an integer of at
    /// most 64 bits, and gives `None` to say nothing.
    pub fn int_ranges<F>(infer: F) -> Self
    where
        F: for<'c> Fn(Op<'c>, Value<'c>, &[Option<Bounds>]) -> Option<Bounds>,
        F: Send + Sync + 'static,
    {
        let infer: InferRange = Arc::new(infer);
        Self::standard(sys::PL_INT_RANGES, move |keep| {
            Ok(sys::PlIntRanges { infer: Some(infer_range), user_data: keep.hook(infer.clone()) })
        })
    }

    /// For an op that writes into some of its operands: which those are. If they are tensors, it
    /// writes into copies, and gives those as its results.
    pub fn destination_style<F>(inits: F) -> Self
    where
        F: Fn(Op<'_>) -> Range<u32> + Send + Sync + 'static,
    {
        let inits: Inits = Arc::new(inits);
        Self::standard(sys::PL_DESTINATION_STYLE, move |keep| {
            let methods = sys::PlDestinationStyle { inits: Some(find_inits) };
            Ok(Extended { methods, hook: keep.bind(inits.clone()) })
        })
    }

    /// For an op that means what a `linalg.generic` with its operands and its body means: an array
    /// with an affine map for each operand. It is then evaluated, bufferized and made into loops as
    /// linalg's ops are. It also needs [`Interface::destination_style`].
    pub fn structured<F>(indexing_maps: F) -> Self
    where
        F: Fn(Op<'_>) -> Result<Attribute<'_>> + Send + Sync + 'static,
    {
        let indexing_maps: IndexingMaps = Arc::new(indexing_maps);
        Self::standard(sys::PL_STRUCTURED, move |keep| {
            let methods = sys::PlStructured { indexing_maps: Some(find_indexing_maps) };
            Ok(Extended { methods, hook: keep.bind(indexing_maps.clone()) })
        })
    }
}

unsafe extern "C" fn populate(conversion: *mut PlConversion, setups: *mut c_void) -> bool {
    // SAFETY: `llvm_lowering` has made the setups, which last as long as the context.
    unsafe {
        (*setups.cast::<Vec<Setup>>()).iter().all(|setup| setup.add_to(conversion) == sys::PL_OK)
    }
}

unsafe extern "C" fn evaluate(run: *mut PlRun, op: *mut PlOp, hook: *mut c_void) -> bool {
    // SAFETY: `evaluation` has made the hook, and C gives the rest.
    let has_run = unsafe {
        let hook = Hook::<Evaluate>::entered(hook);
        hook.run_on(op, Scope::Inspect, |evaluate, op| evaluate(Run::new(run, op)))
    };
    has_run.unwrap_or(false)
}

fn bounds_of(range: &PlIntRange) -> Option<Bounds> {
    (range.width > 0).then_some(range.signed_min..=range.signed_max)
}

unsafe extern "C" fn infer_range(
    op: *mut PlOp,
    value: *mut PlValue,
    operands: *const PlIntRange,
    range: *mut PlIntRange,
    hook: *mut c_void,
) -> bool {
    // SAFETY: `int_ranges` has made the hook, and C gives the rest, with a range for each operand.
    unsafe {
        let bounds = Hook::<InferRange>::entered(hook).run_on(op, Scope::Inspect, |infer, op| {
            let operands = slice_from(operands, op.operands().len());
            let operands: Vec<_> = operands.iter().map(bounds_of).collect();
            Ok(value.into_rust(op.context()).and_then(|value| infer(op, value, &operands)))
        });
        let Some(bounds) = bounds.flatten() else { return false };
        ((*range).signed_min, (*range).signed_max) = bounds.into_inner();
    }
    true
}

unsafe extern "C" fn find_inits(op: *mut PlOp) -> sys::PlRange {
    type Methods = Extended<sys::PlDestinationStyle, Inits>;
    // SAFETY: `destination_style` has made such methods.
    let inits = unsafe { Methods::inspect(op, sys::PL_DESTINATION_STYLE, |find, op| Ok(find(op))) };
    let Range { start, end } = inits.unwrap_or_default();
    sys::PlRange { start, count: end.saturating_sub(start) }
}

unsafe extern "C" fn find_indexing_maps(op: *mut PlOp) -> *mut PlAttr {
    type Methods = Extended<sys::PlStructured, IndexingMaps>;
    let find = |find: &IndexingMaps, op: Op<'_>| find(op)?.raw_in(op.context());
    // SAFETY: `structured` has made such methods.
    unsafe { Methods::inspect(op, sys::PL_STRUCTURED, find) }.unwrap_or(ptr::null_mut())
}
