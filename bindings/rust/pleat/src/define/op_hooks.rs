//! The hooks of an op's definition, as C calls them.

use std::sync::Arc;
use std::{fmt, ptr};

use pleat_sys::{self as sys, PlMixed, PlOp, PlOpState};

use crate::ffi::{Hook, Keep, Lasting, c_string, call, read};
use crate::safety::Scope;
use crate::{Attribute, Context, Op, Result, Type, Value};

type Verify = Arc<dyn Fn(Op<'_>) -> Result<()> + Send + Sync>;
type Infer = Arc<dyn Fn(Inference<'_>) -> Result<Vec<Type<'_>>> + Send + Sync>;

/// What the definition's `user_data` holds.
#[derive(Clone, Default)]
pub(super) struct OpHooks {
    pub verify: Option<Verify>,
    pub verify_symbol_uses: Option<Verify>,
    pub infer_types: Option<Infer>,
    pub callee_property: Option<String>,
}

impl OpHooks {
    /// A definition that has nothing but these hooks.
    pub fn lower(&self, keep: &mut Keep) -> sys::PlOpDef {
        sys::PlOpDef {
            verify: self.verify.as_ref().and(Some(verify)),
            verify_regions: self.verify.as_ref().and(Some(verify_regions)),
            verify_symbol_uses: self.verify_symbol_uses.as_ref().and(Some(verify_symbol_uses)),
            infer_types: self.infer_types.as_ref().and(Some(infer_types)),
            callee: self.callee_property.as_ref().and(Some(callee)),
            user_data: keep.hook(self.clone()),
            ..Default::default()
        }
    }
}

/// # Safety
///
/// C must be calling one of the hooks below, for this op.
unsafe fn inspect<R>(op: *mut PlOp, body: impl FnOnce(&OpHooks, Op<'_>) -> Result<R>) -> Option<R> {
    // SAFETY: a definition that has these hooks comes from `OpHooks::lower`.
    unsafe { Hook::entered((*sys::pl_op_def(op)).user_data).run_on(op, Scope::Inspect, body) }
}

fn run_if(is_due: bool, verify: &Option<Verify>, op: Op<'_>) -> Result<()> {
    verify.as_ref().filter(|_| is_due).map_or(Ok(()), |verify| verify(op))
}

/// A user's verifier could ask about the ops in the regions, so it waits until C has verified them.
unsafe extern "C" fn verify(op: *mut PlOp) -> bool {
    // SAFETY: C gives the op.
    unsafe { inspect(op, |hooks, op| run_if(op.regions().len() == 0, &hooks.verify, op)) }.is_some()
}

unsafe extern "C" fn verify_regions(op: *mut PlOp) -> bool {
    // SAFETY: C gives the op.
    unsafe { inspect(op, |hooks, op| run_if(op.regions().len() > 0, &hooks.verify, op)) }.is_some()
}

unsafe extern "C" fn verify_symbol_uses(op: *mut PlOp) -> bool {
    // SAFETY: C gives the op.
    unsafe { inspect(op, |hooks, op| run_if(true, &hooks.verify_symbol_uses, op)) }.is_some()
}

unsafe extern "C" fn callee(op: *mut PlOp) -> *mut PlMixed {
    let find = |hooks: &OpHooks, op: Op<'_>| {
        Ok(hooks.callee_property.as_ref().and_then(|name| op.attr(name)).map(Attribute::raw))
    };
    // SAFETY: C gives the op, which holds the attribute.
    unsafe { sys::pl_mixed_attr(inspect(op, find).flatten().unwrap_or(ptr::null_mut())) }
}

unsafe extern "C" fn infer_types(state: *mut PlOpState) -> bool {
    // SAFETY: C lends the state to this hook, and its definition comes from `OpHooks::lower`.
    let outcome = unsafe {
        let hook = Hook::<OpHooks>::entered((*sys::pl_state_def(state)).user_data);
        hook.run(|hooks, view| Inference(Lasting::new(view, state)).answer(&hooks.infer_types))
    };
    outcome.is_some()
}

/// What [`OpDef::infer_types`](crate::OpDef::infer_types) knows of an op that is being parsed or
/// built. The op has not been verified.
#[derive(Clone, Copy)]
pub struct Inference<'c>(Lasting<'c, PlOpState>);

impl<'c> Inference<'c> {
    /// The context, for making types.
    pub fn context(self) -> &'c Context {
        self.0.context()
    }

    /// The types of its operands.
    pub fn operand_types(self) -> Vec<Type<'c>> {
        read!(pl_state_operands(self.0)).into_iter().map(Value::ty).collect()
    }

    /// A property or another attribute.
    pub fn attr(self, name: &str) -> Option<Attribute<'c>> {
        let name = c_string(name).ok()?;
        read!(pl_state_attr(self.0, &name))
    }

    fn answer(self, infer: &Option<Infer>) -> Result<()> {
        let types = infer.as_ref().map_or(Ok(Vec::new()), |infer| infer(self))?;
        types.into_iter().try_for_each(|ty| call!(pl_state_add_type(self.0, ty)))
    }
}

impl fmt::Debug for Inference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inference").field("operand_types", &self.operand_types()).finish()
    }
}
