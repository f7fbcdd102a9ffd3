//! A panic that reached C would abort the test program. Each must come out of the call instead.

use pleat::ConversionMode::Partial;
use pleat::{
    Context, Conversion, Dialect, Fold, Interface, KindDef, Legality, OpDef, OpSpec, Pattern,
    Result,
};

use crate::support::*;

#[track_caller]
fn assert_comes_out<T>(context: &Context, call: impl FnOnce() -> Result<T>) -> Result<()> {
    assert_panics(call, "in a hook");
    // The context still works, and does not panic again.
    after(context, "cse", ADD_AND_MULTIPLY).map(drop)
}

#[track_caller]
fn assert_comes_out_of_pass(op: OpDef, pass: &str) -> Result<()> {
    let context = context_with(op)?;
    assert_comes_out(&context, || after(&context, pass, UNARY_OF_SEVEN))
}

#[test]
fn in_a_fold() -> Result<()> {
    for pass in ["canonicalize", "sccp", "evaluate-constants"] {
        assert_comes_out_of_pass(unary().fold(Fold::new(|_| panic!("in a hook"))), pass)?;
        assert_comes_out_of_pass(unary().fold(Fold::integers(|[_]| panic!("in a hook"))), pass)?;
    }
    Ok(())
}

#[test]
fn in_a_hook_of_an_op() -> Result<()> {
    assert_comes_out_of_pass(unary().verify(|_| panic!("in a hook")), "cse")?;
    assert_comes_out_of_pass(unary().verify_symbol_uses(|_| panic!("in a hook")), "cse")?;
    let pattern = Pattern::new("", |_, _| panic!("in a hook"));
    assert_comes_out_of_pass(unary().pattern(pattern), "canonicalize")?;

    let inferring = OpDef::new("toy.unary", "(input: any) -> (result: any)")
        .format("$input attr-dict `:` type($input)")
        .infer_types(|_| panic!("in a hook"));
    assert_comes_out_of_pass(inferring, "cse")
}

#[test]
fn in_an_interface() -> Result<()> {
    let cases = [
        (Interface::evaluation(|_| panic!("in a hook")), "evaluate-constants"),
        (Interface::int_ranges(|_, _, _| panic!("in a hook")), "int-range-optimizations"),
        (Interface::destination_style(|_| panic!("in a hook")), "cse"),
    ];
    cases
        .into_iter()
        .try_for_each(|(methods, pass)| assert_comes_out_of_pass(unary().interface(methods), pass))
}

#[test]
fn in_a_hook_of_a_dialect() -> Result<()> {
    let dialect = Dialect::new("toy")
        .op(unary().fold(Fold::integers(|[x]| Some(-x))))
        .ty(KindDef::new("toy.cell").check(|_| panic!("in a hook")))
        .materializer(|_, _| panic!("in a hook"));
    let context = Context::new();
    context.add_dialect(&dialect)?;
    assert_comes_out(&context, || context.parse_type("!toy.cell"))?;
    assert_comes_out(&context, || after(&context, "canonicalize", UNARY_OF_SEVEN))
}

#[test]
fn in_a_conversion() -> Result<()> {
    let widening = Conversion::new()
        .convert_type(|ty| ty.context().integer_type(64).map(Some))
        .signatures("func");
    let replacing = Pattern::new("arith.addi", |builder, op| {
        op.replace(&[builder.build_value(OpSpec::new("arith.ori").operands(op.operands()))?])?;
        panic!("in a hook")
    });
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let original = module.to_string();
    for conversion in [
        widening.clone().mark("arith.addi", Legality::Illegal).pattern(replacing),
        widening.clone().mark_dynamically("arith", |_| panic!("in a hook")),
        widening.clone().convert_type(|_| panic!("in a hook")),
        widening.clone().split_type(|_| panic!("in a hook")),
    ] {
        assert_comes_out(&context, || conversion.apply(module, Partial))?;
        assert_eq!(module.to_string(), original);
    }
    let materializing = widening.materialize_casts(|_| panic!("in a hook"));
    assert_comes_out(&context, || materializing.apply(module, Partial))
}

#[test]
fn in_the_diagnostic_handler() -> Result<()> {
    let context = Context::new();
    context.on_diagnostic(|_| panic!("in a hook"))?;
    assert_comes_out(&context, || context.parse("nonsense"))
}

#[test]
fn under_a_pass_that_ignores_the_error() -> Result<()> {
    let context = context_with(unary().fold(Fold::new(|_| panic!("in a hook"))))?;
    let module = context.parse(UNARY_OF_SEVEN)?;
    assert_comes_out(&context, || {
        run_as_pass(module, "test", |module| module.run_pipeline("canonicalize").or(Ok(())))
    })
}

#[test]
fn payload_comes_out_as_it_is() -> Result<()> {
    let context = context_with(unary().fold(Fold::new(|_| std::panic::panic_any(42u8))))?;
    let call = std::panic::AssertUnwindSafe(|| after(&context, "canonicalize", UNARY_OF_SEVEN));
    assert_eq!(std::panic::catch_unwind(call).unwrap_err().downcast_ref(), Some(&42u8));
    Ok(())
}

#[test]
fn no_hook_runs_after_the_first_panic() -> Result<()> {
    let (context, log) = (Context::new(), Log::default());
    let module = context.parse("func.func private @f()\nfunc.func private @g()")?;
    let writer = log.clone();
    let panicking = move |function: pleat::Op<'_>| {
        writer.add(function.attr("sym_name").unwrap());
        panic!("in a hook")
    };
    assert_comes_out(&context, || run_as_pass(module, "func.func(test)", panicking))?;
    assert_eq!(log.lines(), [r#""f""#]);
    Ok(())
}
