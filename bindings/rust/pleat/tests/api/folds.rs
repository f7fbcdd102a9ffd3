use pleat::{Context, Dialect, Fold, OpDef, OpSpec, Result, Setting, Traits};

use crate::support::*;

#[test]
fn one_fold_serves_every_driver() -> Result<()> {
    let context =
        context_with(unary().fold(Fold::new(|fold| Some((fold.integer(0)? + 1).into()))))?;
    for pass in ["canonicalize", "sccp", "evaluate-constants"] {
        assert_eq!(returned(after(&context, pass, UNARY_OF_SEVEN)?), ["8 : i32"], "{pass}");
    }
    let function = find(context.parse(UNARY_OF_SEVEN)?, "func.func");
    assert_eq!(function.evaluate(&[], None)?[0].as_integer(), Some(8));
    Ok(())
}

#[test]
fn elementwise_fold_takes_only_what_it_can_compute() -> Result<()> {
    let root = Fold::floats(|[x]| (x >= 0.0).then(|| x.sqrt()));
    let context = context_with(unary().fold(root))?;
    let fold = |value: &str, ty: &str| -> Result<_> {
        let text = UNARY_OF_SEVEN.replace('7', value).replace("i32", ty);
        Ok(returned(after(&context, "canonicalize", &text)?).remove(0))
    };
    assert_eq!(fold("4.0", "bf16")?, "2.000000e+00 : bf16");
    assert_eq!(
        fold("dense<[1.0, 4.0]>", "vector<2xf32>")?,
        "dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>"
    );
    assert_eq!(fold("dense<[1.0, -4.0]>", "vector<2xf32>")?, "?");
    assert_eq!(fold("4.0", "f128")?, "?");
    assert_eq!(fold("4", "i64")?, "?");
    Ok(())
}

#[test]
fn elementwise_fallback_leaves_ops_of_other_forms() -> Result<()> {
    let context = open_context()?;
    context.add_fallback("other", &Fold::integers(|[a, b]| Some(a + b)))?;
    let module = after(
        &context,
        "canonicalize",
        r#"!two = tensor<2xi8>
           !three = tensor<3xi8>
           func.func @f() -> (!two, !two, !two, !three) {
             %a = arith.constant dense<[1, 127]> : !two
             %b = arith.constant dense<[1, 2, 3]> : !three
             %0 = "other.add"(%a, %a) : (!two, !two) -> !two
             %1 = "other.add"(%a) : (!two) -> !two
             %2 = "other.add"(%a, %b) : (!two, !three) -> !two
             %3 = "other.add"(%a, %a) : (!two, !two) -> !three
             return %0, %1, %2, %3 : !two, !two, !two, !three
           }"#,
    )?;
    assert_eq!(returned(module), ["dense<[2, -2]> : tensor<2xi8>", "?", "?", "?"]);
    Ok(())
}

#[test]
fn partial_fold_keeps_the_other_result() -> Result<()> {
    let divide = OpDef::new("toy.divide", "(lhs: i32, rhs: i32) -> (quotient: i32, rest: i32)")
        .format("$lhs `,` $rhs attr-dict")
        .traits(Traits::PURE)
        .fold(Fold::per_result(|fold| match fold.integer(1) {
            Some(-1) => fold.replace(1, 0),
            _ => Ok(()),
        }));
    let text = "func.func @f(%x: i32) -> (i32, i32) {
                  %minus_one = arith.constant -1 : i32
                  %quotient, %rest = toy.divide %x, %minus_one
                  return %quotient, %rest : i32, i32
                }";
    assert_eq!(returned(after(&context_with(divide)?, "canonicalize", text)?), ["?", "0 : i32"]);
    Ok(())
}

#[test]
fn op_stays_for_its_side_effect() -> Result<()> {
    let print = OpDef::new("toy.unary", "(input: T) -> (result: T)")
        .format("$input attr-dict `:` type($result)")
        .fold(Fold::per_result(|fold| {
            fold.stay();
            fold.replace(0, fold.op().operand(0))
        }));
    let context = context_with(print)?;
    let module = after(&context, "canonicalize", UNARY_OF_SEVEN)?;
    assert_eq!((returned(module), count(module, "toy.unary")), (vec!["7 : i32".into()], 1));
    Ok(())
}

#[test]
fn fold_changes_its_op_in_place() -> Result<()> {
    let skip_inner = Fold::per_result(|fold| match fold.op().operand(0).defining_op() {
        Some(inner) if inner.name() == "toy.unary" => {
            fold.set_operands(&[inner.operand(0)])?;
            fold.set_attr("twice", fold.context().unit_attr()?)
        }
        _ => Ok(()),
    });
    let text = "func.func @f(%x: i32) -> i32 {
                  %0 = toy.unary %x : i32
                  %1 = toy.unary %0 : i32
                  return %1 : i32
                }";
    let context = context_with(unary().fold(skip_inner))?;
    assert_has(after(&context, "canonicalize", text)?, "%0 = toy.unary %arg0 {twice} : i32");
    Ok(())
}

fn fold_unary_with(fold: Fold) -> Result<()> {
    after(&context_with(unary().fold(fold))?, "canonicalize", UNARY_OF_SEVEN).map(drop)
}

#[test]
fn error_of_a_fold_gets_the_place_of_its_op() {
    let failing = Fold::per_result(|_| Err("no luck".into()));
    assert_fails(fold_unary_with(failing), "<text>:3:13: error: no luck");
}

#[test]
fn fold_that_breaks_its_contract_fails() {
    let erasing = Fold::per_result(|fold| fold.op().next().unwrap().erase());
    assert_fails(fold_unary_with(erasing), "this hook may not change the IR");
    assert_fails(fold_unary_with(Fold::per_result(|fold| fold.replace(1, 0))), "no result #1");
    assert_fails(fold_unary_with(Fold::new(|_| Some(0.5.into()))), "float");

    let using_itself = Fold::per_result(|fold| fold.set_operands(&[fold.op().result(0)]));
    assert_fails(fold_unary_with(using_itself), "not defined where it stands");
}

#[test]
fn remarks_name_the_fold() -> Result<()> {
    let context = context_with(unary().fold(Fold::integers(|[x]| Some(-x)).name("negate")))?;
    context.set(Setting::ExplainFolds(true))?;
    let log = Log::of_diagnostics(&context)?;
    after(&context, "canonicalize", UNARY_OF_SEVEN)?;
    assert!(log.lines()[0].contains("remark: the op's fold 'negate'"), "{:?}", log.lines());
    Ok(())
}

fn dialect_with_constants() -> Dialect {
    let constant = OpDef::new("toy.constant", "() -> (result: any) {value: integer}")
        .traits(Traits::PURE | Traits::CONSTANT_LIKE);
    Dialect::new("toy").op(constant).op(unary()).fallback(Fold::integers(|[x]| Some(-x)))
}

fn canonical_text(dialect: Dialect) -> Result<String> {
    let context = Context::new();
    context.add_dialect(&dialect)?;
    Ok(after(&context, "canonicalize", UNARY_OF_SEVEN)?.to_string())
}

#[test]
fn materializer_builds_declines_or_fails() -> Result<()> {
    let building = dialect_with_constants().materializer(|value, ty| {
        Ok(Some(OpSpec::new("toy.constant").attr("value", value).results([ty])))
    });
    assert!(canonical_text(building)?.contains(r#""toy.constant"() <{value = -7 : i32}>"#));

    let declining = dialect_with_constants().materializer(|_, _| Ok(None));
    assert!(canonical_text(declining)?.contains("toy.unary"));

    let forgetting_the_value = dialect_with_constants()
        .materializer(|_, ty| Ok(Some(OpSpec::new("toy.constant").results([ty]))));
    assert_fails(canonical_text(forgetting_the_value), "'value'");
    Ok(())
}

#[test]
fn materializer_is_added_for_a_prefix() -> Result<()> {
    let context = Context::new();
    context.add_dialect(&dialect_with_constants())?;
    context.add_materializer("toy.unary", |value, ty| {
        Ok(Some(OpSpec::new("llvm.mlir.constant").attr("value", value).results([ty])))
    })?;
    assert_has(after(&context, "canonicalize", UNARY_OF_SEVEN)?, "llvm.mlir.constant(-7 : i32)");
    Ok(())
}
