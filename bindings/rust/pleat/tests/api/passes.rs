use pleat::{Context, Pass, Result, Setting};

use crate::support::*;

#[test]
fn pipeline_sets_options() -> Result<()> {
    let (context, log) = (Context::new(), Log::default());
    let writer = log.clone();
    let pass = Pass::new("show", move |op, options| {
        let (limit, mode) = (options.number("limit"), options.text("mode"));
        writer.add(format!("{} {limit:?} {mode:?} {:?}", op.name(), options.number("other")));
        Ok(())
    });
    let pass =
        pass.anchor("func.func").option("limit", "int", "3").option("mode", "fast|small", "fast");
    context.add_pass(&pass)?;

    after(&context, "func.func(show,show{limit=5 mode=small})", ADD_AND_MULTIPLY)?;
    assert_eq!(
        log.lines(),
        [r#"func.func Some(3) Some("fast") None"#, r#"func.func Some(5) Some("small") None"#]
    );
    assert_fails(after(&context, "func.func(show{mode=slow})", ADD_AND_MULTIPLY), "slow");
    assert_fails(after(&context, "no-such-pass", ADD_AND_MULTIPLY), "no-such-pass");
    Ok(())
}

#[test]
fn pass_runs_a_pipeline_and_sees_what_it_erased() -> Result<()> {
    let context = Context::new();
    let module = context.parse("func.func @f() {\n%unused = arith.constant 1 : i8\nreturn\n}")?;
    run_as_pass(module, "func.func(test)", |function| {
        let unused = find(function, "arith.constant");
        function.run_pipeline("canonicalize")?;
        function.set_attr("erased", function.context().bool_attr(unused.is_erased())?)
    })?;
    assert_has(module, "erased = true");
    Ok(())
}

fn run_on_function(run: fn(pleat::Op<'_>) -> Result<()>) -> Result<()> {
    run_as_pass(Context::new().parse(ADD_AND_MULTIPLY)?, "func.func(test)", run)
}

#[test]
fn error_that_a_pass_handles_does_not_fail_it() -> Result<()> {
    run_on_function(|function| {
        assert_fails(function.context().parse_type("nonsense"), "type");
        Ok(())
    })
}

#[test]
fn error_that_a_pass_returns_keeps_its_notes() {
    let result = run_on_function(|function| {
        let sum = find(function, "arith.addi");
        Err(sum.error("is too slow").with_note(function.location().place(), "in this function"))
    });
    assert_fails(
        result,
        "2:10: error: 'arith.addi' op is too slow\n<text>:1:1: note: in this function",
    );
}

#[test]
fn pass_keeps_to_its_op() {
    assert_fails(run_on_function(|function| function.erase()), "only what is inside");
    assert_fails(
        run_on_function(|function| function.parent().unwrap().run_pipeline("cse")),
        "only what is inside",
    );
    assert_fails(
        run_on_function(|op| op.context().set(Setting::Threads(2))),
        "may not change a setting",
    );
    assert_fails(run_on_function(|op| op.context().add_op(&unary())), "may not register");
    assert_fails(run_on_function(|op| find(op, "func.return").erase()), "terminator");
}

#[test]
fn warning_reaches_the_handler() -> Result<()> {
    let context = Context::new();
    let log = Log::of_diagnostics(&context)?;
    let module = context.parse(ADD_AND_MULTIPLY)?;
    run_as_pass(module, "func.func(test)", |function| function.location().warn("is unused"))?;
    assert_eq!(log.lines(), ["<text>:1:1: warning: is unused"]);
    Ok(())
}

#[test]
fn function_that_a_pass_breaks_is_still_fit_to_be_called() -> Result<()> {
    let context = Context::new();
    let caller = "func.func @g(%x: i32) { func.call @f(%x, %x) : (i32, i32) -> i32 return }";
    let module = context.parse([ADD_AND_MULTIPLY, caller].concat())?;
    let result =
        run_as_pass(module, "func.func(test)", |function| match count(function, "func.call") {
            0 => function.set_attr("function_type", None),
            _ => function.set_attr("seen", function.context().unit_attr()?),
        });
    assert_fails(result, "function_type");
    module.verify()
}
