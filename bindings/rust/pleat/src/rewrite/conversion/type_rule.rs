//! The rules that convert types, and that replace the casts between them.

use std::ffi::c_void;
use std::ptr;
use std::sync::Arc;

use pleat_sys::{self as sys, PlBuilder, PlConversion, PlOp, PlType};

use crate::define::materialize::build_described;
use crate::ffi::{Answer, Hook, Keep, Lasting, call};
use crate::safety::Scope;
use crate::{Op, OpSpec, Result, Type, Value};

type Convert = Arc<dyn Fn(Type<'_>) -> Result<Option<Type<'_>>> + Send + Sync>;
type Split = Arc<dyn Fn(Type<'_>) -> Result<Option<Vec<Type<'_>>>> + Send + Sync>;
type DescribeCast = Arc<dyn Fn(Op<'_>) -> Result<Option<OpSpec<'_>>> + Send + Sync>;

#[derive(Clone)]
pub(super) enum TypeRule {
    Convert(Convert),
    Split(Split),
    Materialize(DescribeCast),
}

impl TypeRule {
    pub fn lower(&self, keep: &mut Keep) -> sys::PlTypeRule {
        let mut rule = sys::PlTypeRule { version: sys::PL_VERSION, ..Default::default() };
        match self {
            Self::Convert(hook) => {
                rule.convert = Some(convert);
                rule.user_data = keep.hook(hook.clone());
            }
            Self::Split(hook) => {
                rule.split = Some(split);
                rule.user_data = keep.hook(hook.clone());
            }
            Self::Materialize(hook) => {
                rule.materialize_source = Some(materialize_source);
                rule.materialize_target = Some(materialize_target);
                rule.user_data = keep.hook(hook.clone());
            }
        }
        rule
    }
}

/// # Safety
///
/// C must be calling a hook for a `Rule`, with this type.
unsafe fn ask_rule<Rule>(
    ty: *mut PlType,
    hook: *mut c_void,
    ask: impl for<'c> FnOnce(&Rule, Type<'c>) -> Result<Option<Type<'c>>>,
) -> *mut PlType {
    // SAFETY: the caller promises both.
    let answer = unsafe {
        Hook::entered(hook).run(|rule, view| {
            let ty = ty.into_rust(view).expect("Pleat gives a type");
            ask(rule, ty)?.map(|answer| answer.raw_in(view)).transpose()
        })
    };
    answer.flatten().unwrap_or(ptr::null_mut())
}

unsafe extern "C" fn convert(
    _: *mut PlConversion,
    ty: *mut PlType,
    hook: *mut c_void,
) -> *mut PlType {
    // SAFETY: `lower` has made the hook, and C gives the type.
    unsafe { ask_rule(ty, hook, |rule: &Convert, ty| rule(ty)) }
}

unsafe extern "C" fn split(
    _: *mut PlConversion,
    ty: *mut PlType,
    hook: *mut c_void,
) -> *mut PlType {
    // SAFETY: `lower` has made the hook, and C gives the type.
    unsafe { ask_rule(ty, hook, split_to_tuple) }
}

fn split_to_tuple<'c>(rule: &Split, ty: Type<'c>) -> Result<Option<Type<'c>>> {
    rule(ty)?.map(|parts| ty.context().tuple_type(&parts)).transpose()
}

/// The hook's view does not notice that the cast is erased, so the hook must end here.
fn replace_cast<'c>(
    builder: Lasting<'c, PlBuilder>,
    cast: Op<'c>,
    spec: &OpSpec<'c>,
) -> Result<()> {
    spec.operands.iter().try_for_each(|&operand| cast.check_sees(operand))?;
    let op = build_described(builder, spec)?;
    if !op.results().map(Value::ty).eq(cast.results().map(Value::ty)) {
        return Err(op.error("does not have the result types of the cast that it replaces"));
    }
    let results: Vec<_> = op.results().collect();
    call!(pl_op_replace(cast.context(), cast, &results[..]))
}

unsafe extern "C" fn materialize_source(
    builder: *mut PlBuilder,
    cast: *mut PlOp,
    hook: *mut c_void,
) -> bool {
    // SAFETY: `lower` has made the hook, and C lends the rest to it.
    let has_replaced = unsafe {
        Hook::<DescribeCast>::entered(hook).run_on(cast, Scope::Inspect, |describe, cast| {
            let Some(spec) = describe(cast)? else { return Ok(false) };
            replace_cast(Lasting::new(cast.context(), builder), cast, &spec).map(|()| true)
        })
    };
    has_replaced.unwrap_or(false)
}

unsafe extern "C" fn materialize_target(
    builder: *mut PlBuilder,
    cast: *mut PlOp,
    _original: *mut PlType,
    hook: *mut c_void,
) -> bool {
    // SAFETY: the two functions share one hook.
    unsafe { materialize_source(builder, cast, hook) }
}
