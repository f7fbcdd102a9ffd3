use pleat::ConversionMode::{Analysis, Full, Partial};
use pleat::Legality::{Illegal, Legal};
use pleat::{Context, Conversion, Dialect, Fold, Interface, OpSpec, Pattern, Result, TypeKind};

use crate::support::*;

const INDEX_SUM: &str = "func.func @f(%x: index) -> index {
  %sum = index.add %x, %x
  return %sum : index
}";

fn index_to_i64() -> Conversion {
    Conversion::new().mark("arith", Legal).mark("index", Illegal).convert_type(|ty| {
        match ty.kind() {
            TypeKind::Index => ty.context().integer_type(64).map(Some),
            _ => Ok(Some(ty)),
        }
    })
}

fn lowering(root: &str, name: &'static str) -> Pattern {
    Pattern::new(root, move |builder, op| {
        op.replace(&[builder.build_value(OpSpec::new(name).operands(op.converted_operands()?))?])?;
        Ok(true)
    })
}

#[test]
fn leftover_casts_are_materialized() -> Result<()> {
    let conversion =
        index_to_i64().pattern(lowering("index.add", "arith.addi")).materialize_casts(|cast| {
            let spec = OpSpec::new("arith.index_cast").operands(cast.operands());
            Ok(Some(spec.results([cast.result(0).ty()])))
        });
    let context = Context::new();
    let module = context.parse(INDEX_SUM)?;
    conversion.apply(module, Partial)?;
    assert_has(module, "arith.index_cast %arg0 : index to i64");
    assert_has(module, "arith.index_cast %1 : i64 to index");
    module.verify()
}

#[test]
fn failed_conversion_says_why_and_changes_nothing() -> Result<()> {
    let context = Context::new();
    let module = context.parse(INDEX_SUM)?;
    let (original, sum) = (module.to_string(), find(module, "index.add"));
    let half_way = Pattern::new("index.add", |builder, op| {
        builder.build(OpSpec::new("arith.addi").operands(op.converted_operands()?))?;
        builder.decline("it is too hard")
    });
    let conversion = index_to_i64().signatures("func").pattern(half_way);
    assert_fails(conversion.apply(module, Partial), "it is too hard");
    assert_eq!((module.to_string(), sum.is_erased()), (original, false));
    Ok(())
}

#[test]
fn modes_demand_more_or_less() -> Result<()> {
    let context = Context::new();
    let log = Log::of_diagnostics(&context)?;
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let conversion = Conversion::new().mark("func", Legal).mark("arith.addi", Legal);
    conversion.apply(module, Partial)?;
    conversion.apply(module, Analysis)?;
    assert!(log.lines().concat().contains("remark"));
    assert_fails(conversion.apply(module, Full), "arith.muli");
    Ok(())
}

#[test]
fn legality_is_decided_for_each_op() -> Result<()> {
    let conversion = index_to_i64()
        .signatures("func")
        .mark_dynamically("arith.muli", |op| {
            Ok(if op.has_converted_types()? { Legal } else { Illegal })
        })
        .mark_dynamically("arith.addi", |op| {
            Ok(if op.has_converted_types()? { Legal } else { Illegal })
        })
        .pattern(lowering("arith.addi", "arith.addi"))
        .pattern(lowering("arith.muli", "arith.muli"));
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY.replace("i32", "index"))?;
    conversion.apply(module, Partial)?;
    let expected = context.parse(ADD_AND_MULTIPLY.replace("i32", "i64"))?;
    assert_eq!(module.to_string(), expected.to_string());
    Ok(())
}

#[test]
fn one_value_becomes_several() -> Result<()> {
    let swap = Pattern::new("toy.unary", |_, op| {
        let mut parts = op.operand(0).converted_parts()?;
        parts.reverse();
        op.result(0).replace_with_parts(&parts)?;
        op.erase().map(|()| true)
    });
    let conversion = Conversion::new()
        .convert_type(|ty| Ok(Some(ty)))
        .split_type(|ty| Ok((ty.kind() == TypeKind::Tuple).then(|| ty.inputs())))
        .signatures("func")
        .mark("toy", Illegal)
        .pattern(swap);
    let context = context_with(unary())?;
    let module = context.parse(
        "func.func @f(%pair: tuple<i8, i8>) -> tuple<i8, i8> {
           %swapped = toy.unary %pair : tuple<i8, i8>
           return %swapped : tuple<i8, i8>
         }",
    )?;
    conversion.apply(module, Partial)?;
    assert_has(module, "return %arg1, %arg0 : i8, i8");
    Ok(())
}

#[test]
fn conversion_folds_an_illegal_op() -> Result<()> {
    let context = context_with(unary().fold(Fold::integers(|[x]| Some(-x))))?;
    let module = context.parse(UNARY_OF_SEVEN)?;
    Conversion::new().mark("toy", Illegal).mark("arith", Legal).apply(module, Partial)?;
    assert_eq!(returned(module), ["-7 : i32"]);
    Ok(())
}

#[test]
fn dialect_is_lowered_to_llvm_with_the_others() -> Result<()> {
    let own = Conversion::new().pattern(lowering("toy.unary", "llvm.freeze"));
    let context = Context::new();
    let interface = Interface::llvm_lowering(own.clone());
    context.add_dialect(&Dialect::new("toy").op(unary()).interface(interface))?;

    let by_the_pass = after(&context, "convert-to-llvm", UNARY_OF_SEVEN)?;
    let by_hand = context.parse(UNARY_OF_SEVEN)?;
    own.llvm_lowering("arith,func").apply(by_hand, Full)?;
    assert!(by_the_pass.to_llvm_ir()?.contains("freeze i32 7"));
    assert_eq!(by_hand.to_string(), by_the_pass.to_string());
    Ok(())
}

#[test]
fn converted_values_exist_only_in_a_conversion() -> Result<()> {
    let context = Context::new();
    let sum = find(context.parse(INDEX_SUM)?, "index.add");
    assert_fails(sum.converted_operands(), "conversion");
    assert_fails(sum.result(0).ty().converted(), "conversion");
    Ok(())
}
