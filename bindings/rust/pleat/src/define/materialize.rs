//! Turning folded constants into ops. A hook only describes the op, so it cannot change other IR.

use std::ffi::c_void;
use std::ptr;
use std::sync::Arc;

use pleat_sys::{self as sys, PlAttr, PlBuilder, PlOp, PlType};

use crate::ffi::{Answer, Hook, Lasting, c_string, call};
use crate::{Attribute, Context, Op, OpSpec, Result, Type};

pub(super) type Materializer =
    Arc<dyn for<'c> Fn(Attribute<'c>, Type<'c>) -> Result<Option<OpSpec<'c>>> + Send + Sync>;

/// Builds and verifies the op that a hook has described. The hook must have returned.
pub(crate) fn build_described<'c>(
    builder: Lasting<'c, PlBuilder>,
    spec: &OpSpec<'c>,
) -> Result<Op<'c>> {
    let op = call!(pl_build(builder, spec))?;
    if let Err(error) = op.verify_alone() {
        // This view does not notice erasures, but `op` is the only handle of the new op.
        call!(pl_op_erase(op.context(), op))?;
        return Err(error);
    }
    Ok(op)
}

/// The `user_data` is a hook for a [`Materializer`].
pub(super) unsafe extern "C" fn materialize(
    builder: *mut PlBuilder,
    constant: *mut PlAttr,
    ty: *mut PlType,
    hook: *mut c_void,
) -> *mut PlOp {
    let build = |describe: &Materializer, view: &Context| {
        // SAFETY: C gives these to the hook.
        let (builder, constant, ty) =
            unsafe { (Lasting::new(view, builder), constant.into_rust(view), ty.into_rust(view)) };
        let (constant, ty) = constant.zip(ty).expect("Pleat gives a constant and a type");
        describe(constant, ty)?.map(|spec| build_described(builder, &spec).map(Op::raw)).transpose()
    };
    // SAFETY: this function is only ever paired with such a hook.
    unsafe { Hook::entered(hook) }.run(build).flatten().unwrap_or(ptr::null_mut())
}

impl Context {
    /// Says how the ops whose names start with these whole dot-separated parts build their folded
    /// constants, as [`Dialect::materializer`](crate::Dialect::materializer) does. The longest
    /// prefix counts, and the empty one replaces the default, which builds `arith.constant`.
    pub fn add_materializer<F>(&self, prefix: &str, describe: F) -> Result<()>
    where
        F: for<'c> Fn(Attribute<'c>, Type<'c>) -> Result<Option<OpSpec<'c>>>,
        F: Send + Sync + 'static,
    {
        let prefix = c_string(prefix)?;
        let hook = self.keep(|keep| Ok(keep.hook::<Materializer>(Arc::new(describe))))?;
        // SAFETY: the hook lasts as long as the context, and C copies the prefix.
        self.run(|context| unsafe {
            sys::pl_context_add_materializer(context, prefix.as_ptr(), Some(materialize), hook)
        })
    }
}
