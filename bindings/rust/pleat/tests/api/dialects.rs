use std::sync::Arc;

use pleat::{Builder, Context, Dialect, Fold, KindDef, OpDef, OpSpec, Result, Traits};

use crate::support::*;

#[test]
fn bad_definition_is_refused() {
    assert_fails(context_with(OpDef::new("toy.bad", "(input: nonsense)")), "nonsense");
    assert_fails(context_with(unary().format("$missing attr-dict")), "missing");
    assert_fails(context_with(OpDef::new("toy.b\0d", "()")), "zero byte");
}

#[test]
fn verifier_reports_at_its_op() -> Result<()> {
    let context = context_with(unary().verify(|op| match op.operand(0).constant() {
        Some(_) => Err(op.error("takes no constant")),
        None => Ok(()),
    }))?;
    assert_fails(context.parse(UNARY_OF_SEVEN), "3:13: error: 'toy.unary' op takes no constant");
    Ok(())
}

#[test]
fn verifier_of_a_parent_runs_once_after_its_children() -> Result<()> {
    let log = Log::default();
    let logging = |def: OpDef| {
        let log = log.clone();
        def.verify(move |op| {
            log.add(op.name());
            Ok(())
        })
    };
    let outer = OpDef::new("toy.outer", "[body: block]").traits(Traits::NO_TERMINATOR);
    let inner = OpDef::new("toy.inner", "").parent("toy.outer");
    let context = Context::new();
    context.add_dialect(&Dialect::new("toy").op(logging(outer)).op(logging(inner)))?;
    context.parse(r#""toy.outer"() ({ "toy.inner"() : () -> () }) : () -> ()"#)?;
    assert_eq!(log.lines(), ["toy.inner", "toy.outer"]);
    assert_fails(context.parse(r#""toy.inner"() : () -> ()"#), "toy.outer");
    Ok(())
}

#[test]
fn hook_infers_result_types() -> Result<()> {
    let pack = OpDef::new("toy.pack", "(inputs: any*) -> (result: tuple)")
        .infer_types(|op| Ok(vec![op.context().tuple_type(&op.operand_types())?]));
    let context = context_with(pack)?;
    let sum = find(context.parse(ADD_AND_MULTIPLY)?, "arith.addi");
    let packed =
        Builder::before(sum)?.build_value(OpSpec::new("toy.pack").operands(sum.operands()))?;
    assert_eq!(packed.ty().to_string(), "tuple<i32, i32>");
    Ok(())
}

#[test]
fn dialect_has_types_attributes_and_enums() -> Result<()> {
    let span = KindDef::new("toy.span").check(|parameters| match parameters.len() {
        2 => Ok(()),
        _ => Err("needs two ends".into()),
    });
    let dialect = Dialect::new("toy")
        .ty(KindDef::new("toy.cell").memref_element())
        .attribute(span)
        .enumeration("toy.rounding", &["down", "up"]);
    let context = Context::new();
    context.add_dialect(&dialect)?;

    let cell = context.custom_type("toy.cell", &[])?;
    assert_eq!(context.memref_type(&[2], cell)?.to_string(), "memref<2x!toy.cell>");
    assert!(cell.is("toy.cell") && context.parse_attr("#toy.span<1, 4>")?.is("toy.span"));
    assert_fails(context.custom_attr("toy.span", &[], None), "needs two ends");
    assert_eq!(context.parse_attr("#toy.rounding<up>")?.as_integer(), Some(1));
    Ok(())
}

fn dialect_of_functions() -> Dialect {
    let function = OpDef::new(
        "toy.func",
        "{sym_name: symbol_name, function_type: type, sym_visibility: string?} [body: any]",
    );
    let function =
        function.function_syntax().traits(Traits::SYMBOL | Traits::CALLABLE | Traits::ISOLATED);
    let call =
        OpDef::new("toy.call", "(inputs: any*) -> (results: any*) {callee: flat_symbol_ref}")
            .format("$callee `(` $inputs `)` attr-dict `:` functional-type($inputs, $results)")
            .calls("callee")
            .verify_symbol_uses(|op| match op.find_symbol(op.attr("callee").unwrap())? {
                Some(_) => Ok(()),
                None => Err(op.error("calls nothing")),
            });
    let ret = OpDef::new("toy.return", "(values: any*)")
        .format("$values attr-dict `:` type($values)")
        .traits(Traits::PURE | Traits::TERMINATOR | Traits::RETURN_LIKE);
    Dialect::new("toy").op(function).op(call).op(ret).inlinable()
}

#[test]
fn own_functions_are_inlined() -> Result<()> {
    let context = Context::new();
    context.add_dialect(&dialect_of_functions())?;
    let text = "toy.func private @five() -> i32 {
                  %five = arith.constant 5 : i32
                  toy.return %five : i32
                }
                func.func @f() -> i32 {
                  %result = toy.call @five() : () -> i32
                  return %result : i32
                }";
    assert_eq!(returned(after(&context, "inline", text)?), ["5 : i32"]);
    assert_fails(context.parse(text.replace("call @five", "call @six")), "calls nothing");
    Ok(())
}

#[test]
fn op_joins_a_built_in_dialect() -> Result<()> {
    let context = Context::new();
    let twice = OpDef::new("math.twice", "(input: T) -> (result: T)")
        .format("$input attr-dict `:` type($result)")
        .fold(Fold::integers(|[x]| Some(2 * x)));
    context.add_op(&twice)?;
    let text = UNARY_OF_SEVEN.replace("toy.unary", "math.twice");
    assert_eq!(returned(after(&context, "canonicalize", &text)?), ["14 : i32"]);
    Ok(())
}

#[test]
fn closures_are_dropped_with_their_last_context() -> Result<()> {
    let amount = Arc::new(1);
    let captured = amount.clone();
    let op = unary().fold(Fold::integers(move |[x]| Some(x + *captured)));
    let (first, second) = (context_with(op.clone())?, context_with(op)?);
    drop(first);
    assert_eq!(returned(after(&second, "canonicalize", UNARY_OF_SEVEN)?), ["8 : i32"]);
    assert_eq!(Arc::strong_count(&amount), 2);
    drop(second);
    assert_eq!(Arc::strong_count(&amount), 1);
    Ok(())
}
