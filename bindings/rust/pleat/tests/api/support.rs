use std::fmt::Debug;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use pleat::{Context, Dialect, Op, OpDef, Pass, Result, Setting, Traits};

pub const ADD_AND_MULTIPLY: &str = "func.func @f(%x: i32, %y: i32) -> i32 {
  %sum = arith.addi %x, %y : i32
  %product = arith.muli %sum, %y : i32
  return %product : i32
}";

/// Uses the op that [`unary`] defines.
pub const UNARY_OF_SEVEN: &str = "func.func @f() -> i32 {
  %seven = arith.constant 7 : i32
  %result = toy.unary %seven : i32
  return %result : i32
}";

pub fn unary() -> OpDef {
    OpDef::new("toy.unary", "(input: T) -> (result: T)")
        .format("$input attr-dict `:` type($result)")
        .traits(Traits::PURE)
}

pub fn context_with(op: OpDef) -> Result<Context> {
    let context = Context::new();
    context.add_dialect(&Dialect::new("toy").op(op))?;
    Ok(context)
}

pub fn open_context() -> Result<Context> {
    let context = Context::new();
    context.set(Setting::AllowUnregistered(true))?;
    Ok(context)
}

#[track_caller]
pub fn find<'c>(root: Op<'c>, name: &str) -> Op<'c> {
    root.walk().find(|op| op.name() == name).expect(name)
}

pub fn count(root: Op<'_>, name: &str) -> usize {
    root.walk().filter(|op| op.name() == name).count()
}

/// The constants that the first `func.return` gives, with `?` for any other value.
pub fn returned(root: Op<'_>) -> Vec<String> {
    let constants = find(root, "func.return").operands().map(|value| value.constant());
    constants.map(|constant| constant.map_or("?".into(), |constant| constant.to_string())).collect()
}

pub fn after<'c>(context: &'c Context, passes: &str, text: &str) -> Result<Op<'c>> {
    let module = context.parse(text)?;
    module.run_pipeline(passes)?;
    Ok(module)
}

/// Runs a closure as the pass `test`, in a pipeline that names it.
pub fn run_as_pass<F>(module: Op<'_>, pipeline: &str, run: F) -> Result<()>
where
    F: Fn(Op<'_>) -> Result<()> + Send + Sync + 'static,
{
    module.context().add_pass(&Pass::new("test", move |op, _| run(op)))?;
    module.run_pipeline(pipeline)
}

#[track_caller]
pub fn assert_fails<T: Debug>(result: Result<T>, cause: &str) {
    let error = result.expect_err(cause).to_string();
    assert!(error.contains(cause), "{error:?} does not have {cause:?}");
}

#[track_caller]
pub fn assert_panics<T>(body: impl FnOnce() -> T, cause: &str) {
    let payload = panic::catch_unwind(AssertUnwindSafe(body)).err().expect(cause);
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref::<&str>().copied()).unwrap();
    assert!(text.contains(cause), "{text:?} does not have {cause:?}");
}

#[track_caller]
pub fn assert_has(op: Op<'_>, piece: &str) {
    let text = op.to_string();
    assert!(text.contains(piece), "{piece:?} is not in:\n{text}");
}

/// Lines that hooks write.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Vec<String>>>);

impl Log {
    pub fn of_diagnostics(context: &Context) -> Result<Self> {
        let log = Self::default();
        let writer = log.clone();
        context.on_diagnostic(move |diagnostic| writer.add(diagnostic))?;
        Ok(log)
    }

    pub fn add(&self, line: impl ToString) {
        self.0.lock().unwrap().push(line.to_string());
    }

    pub fn lines(&self) -> Vec<String> {
        self.0.lock().unwrap().clone()
    }
}
