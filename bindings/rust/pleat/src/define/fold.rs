//! Defining folds.

use std::ffi::c_void;
use std::sync::Arc;

use pleat_sys::{self as sys, PlFold, PlOp};

use super::debug_by_field;
use crate::ffi::{Hook, Keep, c_string};
use crate::safety::{Power, Scope};
use crate::{Context, Folded, Folding, Result};

type Rule = Arc<dyn Fn(Folding<'_>) -> Result<()> + Send + Sync>;

/// Simplifies one op without creating ops. `canonicalize`, `sccp`, conversions, evaluation and
/// builders all use it.
///
/// ```
/// use pleat::Fold;
///
/// // Arithmetic for one element serves for scalars, vectors and tensors.
/// let average = Fold::floats(|[a, b]| Some((a + b) / 2.0));
///
/// // x + 0 = x.
/// let add_zero = Fold::new(|fold| (fold.integer(1)? == 0).then(|| fold.op().operand(0).into()));
///
/// // A partial fold: x % 1 = 0, and the quotient is kept.
/// let remainder_by_one = Fold::per_result(|fold| match fold.integer(1) {
///     Some(1) => fold.replace(1, 0),
///     _ => Ok(()),
/// });
/// ```
#[derive(Clone)]
#[must_use]
pub struct Fold {
    name: Option<String>,
    rule: Rule,
}

debug_by_field!(Fold, name);

impl Fold {
    /// A fold that gives what replaces the op's result, or `None` to keep it. It is not asked about
    /// an op that has no result, or several.
    pub fn new(rule: impl Fn(Folding<'_>) -> Option<Folded<'_>> + Send + Sync + 'static) -> Self {
        Self::per_result(move |fold| {
            let has_one_result = fold.op().results().len() == 1;
            match has_one_result.then(|| rule(fold)).flatten() {
                Some(replacement) => fold.replace(0, replacement),
                None => Ok(()),
            }
        })
    }

    /// A fold that answers through its [`Folding`]. It may replace any of the results, change the
    /// op in place, or fail.
    pub fn per_result(rule: impl Fn(Folding<'_>) -> Result<()> + Send + Sync + 'static) -> Self {
        Self { name: None, rule: Arc::new(rule) }
    }

    /// Names the rule in remarks and errors.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    pub(crate) fn lower(&self, keep: &mut Keep) -> Result<sys::PlFoldHook> {
        Ok(sys::PlFoldHook {
            version: sys::PL_VERSION,
            name: keep.optional_text(&self.name)?,
            per_result: Some(per_result),
            user_data: keep.hook(self.rule.clone()),
            ..Default::default()
        })
    }
}

unsafe extern "C" fn per_result(fold: *mut PlFold, op: *mut PlOp, hook: *mut c_void) {
    // SAFETY: `lower` has made the hook, and C gives the rest.
    unsafe {
        let hook = Hook::<Rule>::entered(hook);
        hook.run_on(op, Scope::Around(Power::Read), |rule, op| rule(Folding::new(fold, op)));
    }
}

impl Context {
    /// Adds a fold that is asked last, for each op whose name starts with these whole dot-separated
    /// parts. Nobody need have defined the ops, and the empty prefix matches all.
    ///
    /// ```
    /// use pleat::{Context, Fold, Setting};
    ///
    /// let context = Context::new();
    /// context.set(Setting::AllowUnregistered(true))?;
    /// let total = Fold::new(|fold| {
    ///     let elements = fold.constant(0)?.elements::<i64>()?;
    ///     Some(elements.iter().sum::<i64>().into())
    /// });
    /// context.add_fallback("other.total", &total)?;
    ///
    /// let module = context.parse(
    ///     r#"func.func @f() -> i64 {
    ///          %list = arith.constant dense<[1, 2, 3]> : tensor<3xi64>
    ///          %total = "other.total"(%list) : (tensor<3xi64>) -> i64
    ///          return %total : i64
    ///        }"#,
    /// )?;
    /// module.run_pipeline("canonicalize")?;
    /// assert!(module.to_string().contains("arith.constant 6 : i64"));
    /// # Ok::<(), pleat::Error>(())
    /// ```
    pub fn add_fallback(&self, prefix: &str, fold: &Fold) -> Result<()> {
        let (prefix, hook) = (c_string(prefix)?, self.keep(|keep| fold.lower(keep))?);
        // SAFETY: C copies the prefix and the struct, whose contents last as long as the context.
        self.run(|context| unsafe { sys::pl_context_add_fallback(context, prefix.as_ptr(), &hook) })
    }
}
