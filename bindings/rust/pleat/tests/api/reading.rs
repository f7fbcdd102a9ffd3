use pleat::{Context, PrintOptions, Result, Severity, Traits, Use};

use crate::support::*;

#[test]
fn ops_know_their_parts_and_neighbours() -> Result<()> {
    let context = Context::new();
    let module = context.parse_named("in.mlir", ADD_AND_MULTIPLY)?;
    let [function, sum, product] =
        ["func.func", "arith.addi", "arith.muli"].map(|name| find(module, name));
    let body = function.body().unwrap();

    assert!(sum.operands().eq(body.arguments()));
    assert_eq!(sum.operand_group("rhs"), [body.argument(1)]);
    assert_eq!(sum.result_group("result"), [product.operand(0)]);
    assert_eq!(sum.result(0).uses(), [Use { op: product, index: 0 }]);
    assert_eq!(sum.result(0).defining_op(), Some(sum));
    assert_eq!((sum.previous(), sum.next(), sum.parent()), (None, Some(product), Some(function)));
    assert_eq!(sum.location().place().unwrap().to_string(), "in.mlir:2:10");
    assert!(sum.traits().contains(Traits::PURE | Traits::COMMUTATIVE));
    assert!(sum.dominates(product)? && !product.dominates(sum)?);
    assert_eq!(function.attrs()?.entry("sym_name").unwrap().as_str(), Some("f"));
    assert_eq!(sum.find_symbol(context.symbol_attr("f")?)?, Some(function));
    assert_eq!(sum.find_symbol(context.symbol_attr("g")?)?, None);
    Ok(())
}

#[test]
fn blocks_know_their_branches() -> Result<()> {
    let context = Context::new();
    let module = context.parse(
        "func.func @f(%c: i1) {
           cf.cond_br %c, ^exit, ^exit
         ^exit:
           return
         }",
    )?;
    let blocks: Vec<_> = find(module, "func.func").region(0).blocks().collect();
    assert!(find(module, "cf.cond_br").successors().eq([blocks[1], blocks[1]]));
    assert_eq!(blocks.iter().map(|block| block.uses().len()).collect::<Vec<_>>(), [0, 2]);
    Ok(())
}

#[test]
fn index_out_of_range_panics() -> Result<()> {
    let context = Context::new();
    let sum = find(context.parse(ADD_AND_MULTIPLY)?, "arith.addi");
    assert_panics(|| sum.operand(2), "there is no operand #2");
    assert_panics(|| sum.region(0), "there is no region #0");
    Ok(())
}

#[test]
fn text_and_bytecode_read_back() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let generic = module.print(PrintOptions { generic: true, ..PrintOptions::default() })?;
    assert!(generic.starts_with(br#""builtin.module"()"#));
    assert_eq!(context.parse(generic)?.to_string(), module.to_string());
    assert_eq!(context.parse(module.to_bytecode()?)?.to_string(), module.to_string());
    Ok(())
}

#[test]
fn module_is_written_as_llvm_ir() -> Result<()> {
    let context = Context::new();
    let module = after(&context, "lower-to-llvm", ADD_AND_MULTIPLY)?;
    assert!(module.to_llvm_ir()?.contains("define i32 @f(i32"));
    Ok(())
}

#[test]
fn error_has_its_place_and_its_notes() -> Result<()> {
    let context = Context::new();
    let log = Log::of_diagnostics(&context)?;
    let twice = "func.func private @f()\nfunc.func private @f()";
    let error = context.parse_named("in.mlir", twice).unwrap_err();
    let summary: Vec<_> = error
        .diagnostics()
        .iter()
        .map(|diagnostic| (diagnostic.severity, diagnostic.place.as_ref().unwrap().line))
        .collect();
    assert_eq!(summary, [(Severity::Error, 2), (Severity::Note, 1)]);
    assert!(error.to_string().starts_with("in.mlir:2:1: error: "));
    assert_eq!(log.lines().join("\n"), error.to_string());
    Ok(())
}

#[test]
fn zero_byte_does_not_cut_a_name_short() -> Result<()> {
    let context = Context::new();
    let function = find(context.parse(ADD_AND_MULTIPLY)?, "func.func");
    assert_fails(context.parse_type("i32\0rest"), "has a zero byte");
    assert_eq!(function.attr("sym_name\0"), None);
    Ok(())
}
