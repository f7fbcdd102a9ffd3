//! Patterns, and the greedy driver.

use std::ffi::c_void;
use std::sync::Arc;

use pleat_sys::{self as sys, PlBuilder, PlOp};

use crate::define::debug_by_field;
use crate::ffi::{Hook, Keep};
use crate::safety::{Power, Scope};
use crate::{Builder, Op, Result};

type Rewrite = Arc<dyn for<'c> Fn(&Builder<'c>, Op<'c>) -> Result<bool> + Send + Sync>;

/// A rewrite that may create, change and erase ops.
///
/// ```
/// use pleat::{Context, OpSpec, Pattern};
///
/// // x + x = x << 1.
/// let double = Pattern::new("arith.addi", |builder, op| {
///     let x = op.operand(0);
///     if x != op.operand(1) {
///         return Ok(false);
///     }
///     let one = builder.constant(builder.context().integer_attr(x.ty(), 1)?)?;
///     op.replace(&[builder.build_value(OpSpec::new("arith.shli").operands([x, one]))?])?;
///     Ok(true)
/// });
///
/// let context = Context::new();
/// let module = context.parse(
///     "func.func @f(%x: i32) -> i32 {
///        %sum = arith.addi %x, %x : i32
///        return %sum : i32
///      }",
/// )?;
/// module.apply_patterns(&[double])?;
/// assert!(module.to_string().contains("arith.shli"));
/// # Ok::<(), pleat::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Pattern {
    name: String,
    root: Option<String>,
    benefit: i32,
    may_recurse: bool,
    rewrite: Rewrite,
}

debug_by_field!(Pattern, name);

impl Pattern {
    /// A pattern for the ops that are named `root`, or for all if that is empty.
    ///
    /// `rewrite` gets a builder that inserts before the op, and returns whether it has applied. The
    /// ops that it touches are then verified, and it is an error if one is invalid. In a
    /// conversion, a pattern that does not apply may stop half-way, and its changes are undone.
    ///
    /// If a greedy pattern adds an edge between blocks, or changes blocks themselves, the whole op
    /// around them is verified. For many such changes in one function, use a conversion or a pass.
    pub fn new<F>(root: &str, rewrite: F) -> Self
    where
        F: for<'c> Fn(&Builder<'c>, Op<'c>) -> Result<bool> + Send + Sync + 'static,
    {
        Self {
            name: if root.is_empty() { "any op" } else { root }.into(),
            root: (!root.is_empty()).then(|| root.into()),
            benefit: 0,
            may_recurse: false,
            rewrite: Arc::new(rewrite),
        }
    }

    /// Names the rule in remarks and errors. It starts with the name of its root.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = name.into();
        self
    }

    /// A pattern with a higher benefit is tried earlier. It starts at 0.
    pub fn benefit(mut self, benefit: i32) -> Self {
        self.benefit = benefit;
        self
    }

    /// In a conversion, lets it apply again to the ops that it builds. It must come to an end.
    pub fn recursive(mut self) -> Self {
        self.may_recurse = true;
        self
    }

    pub(crate) fn lower_all(
        patterns: &[Self],
        scope: Scope,
        keep: &mut Keep,
    ) -> Result<*const *const sys::PlPattern> {
        keep.list(patterns, |pattern, keep| {
            Ok(sys::PlPattern {
                version: sys::PL_VERSION,
                name: keep.text(&pattern.name)?,
                root: keep.optional_text(&pattern.root)?,
                benefit: pattern.benefit,
                may_recurse: pattern.may_recurse,
                rewrite: Some(rewrite),
                user_data: keep.hook((pattern.clone(), scope)),
            })
        })
    }

    fn apply<'c>(&self, builder: &Builder<'c>, op: Op<'c>) -> Result<bool> {
        let view = builder.context();
        let says_it_applied = (self.rewrite)(builder, op)?;
        // The greedy driver undoes nothing, and would offer the op to the next pattern.
        let has_applied =
            says_it_applied || (view.access.power == Power::Rewrite && view.has_changes());
        if has_applied {
            let note = format!("after the pattern '{}'", self.name);
            view.verify_after_pattern().map_err(|error| error.with_note(None, note))?;
        }
        Ok(has_applied)
    }
}

unsafe extern "C" fn rewrite(builder: *mut PlBuilder, op: *mut PlOp, hook: *mut c_void) -> bool {
    // SAFETY: `lower_all` has made the hook, with the scope of its driver, and C gives the rest.
    unsafe {
        let hook = Hook::<(Pattern, Scope)>::entered(hook);
        let (pattern, scope) = &hook.data;
        hook.run_on(op, *scope, |_, op| pattern.apply(&Builder::lent(op.context(), builder), op))
            // After an error the op may be gone, and only this keeps the greedy driver's other
            // patterns from it.
            .unwrap_or(scope.power() == Power::Rewrite)
    }
}

impl Op<'_> {
    /// Folds the ops inside this one, applies the patterns and erases dead code, until nothing
    /// changes. This op must be isolated, and is verified first.
    pub fn apply_patterns(self, patterns: &[Pattern]) -> Result<()> {
        let scope = Scope::of_driver(self, Power::Rewrite)?;
        let (root, mut keep) = (self.raw(), self.context().keep_briefly());
        let patterns = Pattern::lower_all(patterns, scope, &mut keep)?;
        // SAFETY: the root is alive, and C is done with the patterns when it returns.
        self.context().run(|context| unsafe { sys::pl_apply_patterns(context, root, patterns) })
    }
}
