//! Defining passes, and running pipelines.

use std::ffi::c_void;
use std::fmt;
use std::sync::Arc;

use pleat_sys::{self as sys, PlOp, PlPass};

use crate::define::debug_by_field;
use crate::ffi::{Hook, Keep, Lasting, c_string, call, read};
use crate::safety::Scope;
use crate::{Context, Op, Result};

type Run = Arc<dyn for<'c> Fn(Op<'c>, PassOptions<'c>) -> Result<()> + Send + Sync>;

/// A pass, which pipelines can name once it is [added](Context::add_pass).
///
/// ```
/// use pleat::{Context, Pass};
///
/// let erase = Pass::new("erase", |root, options| {
///     let name = options.text("op").unwrap();
///     root.walk().skip(1).filter(|op| op.name() == name).try_for_each(|op| op.erase())
/// });
///
/// let context = Context::new();
/// context.add_pass(&erase.option("op", "text", ""))?;
/// let module = context.parse(
///     r#"func.func @f(%ok: i1) {
///          cf.assert %ok, "failed"
///          return
///        }"#,
/// )?;
/// module.run_pipeline("func.func(erase{op=cf.assert})")?;
/// assert!(!module.to_string().contains("cf.assert"));
/// # Ok::<(), pleat::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Pass {
    name: String,
    anchor: Option<String>,
    options: Vec<OptionDef>,
    is_local: bool,
    run: Run,
}

debug_by_field!(Pass, name);

#[derive(Clone)]
struct OptionDef {
    name: String,
    kind: String,
    default: String,
}

impl OptionDef {
    fn lower(&self, keep: &mut Keep) -> Result<sys::PlPassOption> {
        Ok(sys::PlPassOption {
            name: keep.text(&self.name)?,
            summary: c"".as_ptr(),
            kind: keep.text(&self.kind)?,
            default_value: keep.text(&self.default)?,
        })
    }
}

impl Pass {
    /// `run` works on what is inside the op that it gets, which is verified before and after.
    pub fn new<F>(name: impl Into<String>, run: F) -> Self
    where
        F: for<'c> Fn(Op<'c>, PassOptions<'c>) -> Result<()> + Send + Sync + 'static,
    {
        let run = Arc::new(run);
        Self { name: name.into(), anchor: None, options: Vec::new(), is_local: false, run }
    }

    /// Names the only op that it can run on.
    pub fn anchor(mut self, op: impl Into<String>) -> Self {
        self.anchor = Some(op.into());
        self
    }

    /// Adds an option, which a pipeline sets as `pass{name=value}`. Its kind is `"bool"`, `"int"`,
    /// `"text"`, `"list"`, or the choices with `|` between them.
    pub fn option(mut self, name: &str, kind: &str, default: &str) -> Self {
        self.options.push(OptionDef {
            name: name.into(),
            kind: kind.into(),
            default: default.into(),
        });
        self
    }

    /// Says that running it on a module of functions is the same as running it on each function.
    /// Pleat may then do that, in parallel.
    pub fn local(mut self) -> Self {
        self.is_local = true;
        self
    }

    fn lower(&self, keep: &mut Keep) -> Result<*const sys::PlPassDef> {
        let options = self.options.iter().map(|option| option.lower(keep));
        let mut options = options.collect::<Result<Vec<_>>>()?;
        options.push(sys::PlPassOption::default());
        let def = sys::PlPassDef {
            version: sys::PL_VERSION,
            name: keep.text(&self.name)?,
            summary: c"".as_ptr(),
            anchor: keep.optional_text(&self.anchor)?,
            options: keep.array(options),
            is_local: self.is_local,
            run: Some(run),
            user_data: keep.hook(self.run.clone()),
        };
        Ok(keep.put(def))
    }
}

unsafe extern "C" fn run(pass: *const PlPass, op: *mut PlOp, hook: *mut c_void) -> bool {
    // SAFETY: `lower` has made the hook, and C lends the rest to it.
    let outcome = unsafe {
        Hook::<Run>::entered(hook).run_on(op, Scope::Pass, |run, op| {
            run(op, PassOptions(Lasting::new(op.context(), pass.cast_mut())))
        })
    };
    outcome.is_some()
}

/// The values that a pipeline has given to the options of a [`Pass`].
#[derive(Clone, Copy)]
pub struct PassOptions<'c>(Lasting<'c, PlPass>);

impl<'c> PassOptions<'c> {
    /// The value as text, if the pass has such an option.
    pub fn text(self, option: &str) -> Option<&'c str> {
        let option = c_string(option).ok()?;
        read!(pl_pass_text(self.0, &option))
    }

    /// The value of an `int`, 0 or 1 for a `bool`, or the index of a choice.
    pub fn number(self, option: &str) -> Option<i64> {
        self.text(option).map(|_| read!(pl_pass_number(self.0, option)))
    }
}

impl fmt::Debug for PassOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PassOptions").finish_non_exhaustive()
    }
}

impl Context {
    /// Checks and adds a pass.
    pub fn add_pass(&self, pass: &Pass) -> Result<()> {
        let def = self.keep(|keep| pass.lower(keep))?;
        // SAFETY: the definition lasts as long as the context.
        self.run(|context| unsafe { sys::pl_context_add_pass(context, def) })
    }
}

impl Op<'_> {
    /// Verifies the op, which must be isolated, and runs passes on it:
    /// `"canonicalize{top-down=false},func.func(cse)"`.
    pub fn run_pipeline(self, passes: &str) -> Result<()> {
        self.check_drivable()?;
        let pipeline = call!(pl_pipeline_create(self.context(), "any"))?;
        call!(pl_pipeline_add(&pipeline, passes))?;
        call!(pl_pipeline_run(&pipeline, self))
    }
}
