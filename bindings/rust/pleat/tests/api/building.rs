use pleat::{Builder, Context, OpSpec, Result};

use crate::support::*;

#[test]
fn builder_folds_as_it_builds() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let sum = find(module, "arith.addi");
    let (builder, x) = (Builder::before(sum)?, sum.operand(0));
    let zero = builder.constant(context.integer_attr(x.ty(), 0)?)?;

    assert_eq!(builder.build_value(OpSpec::new("arith.addi").operands([x, zero]))?, x);
    assert_eq!(count(module, "arith.addi"), 1);

    let [low, carry] = builder.build_or_fold(
        OpSpec::new("arith.addui_extended")
            .operands([x, zero])
            .results([x.ty(), context.integer_type(1)?]),
    )?;
    assert_eq!((low, carry.constant().unwrap().as_bool()), (x, Some(false)));
    module.verify()
}

#[test]
fn builder_does_not_fold_over_an_invalid_op() -> Result<()> {
    let context = Context::new();
    let sum = find(context.parse(ADD_AND_MULTIPLY)?, "arith.addi");
    let (builder, x) = (Builder::before(sum)?, sum.operand(0));
    let no_operands = builder.build(OpSpec::new("arith.subi").operands([x, x]))?;
    no_operands.set_operands(&[])?;
    let spec = OpSpec::new("arith.addi").operands([no_operands.result(0), x]);
    assert_fails(builder.build_value(spec.clone()), "'arith.subi' op");

    no_operands.set_operands(&[sum.operand(1), x])?;
    assert_eq!(builder.build_value(spec)?, sum.operand(1));
    Ok(())
}

#[test]
fn ops_are_copied_moved_and_replaced() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let (sum, product) = (find(module, "arith.addi"), find(module, "arith.muli"));
    let copy = Builder::before(product)?.copy(sum)?;
    copy.set_operand_group("lhs", &[sum.operand(1)])?;
    copy.set_attr("overflowFlags", context.enum_attr("arith.overflow", "nsw")?)?;
    Builder::before(sum)?.insert(copy)?;
    assert_eq!(copy.next(), Some(sum));

    sum.replace(&[copy.result(0)])?;
    module.verify()?;
    assert_has(module, "%0 = arith.addi %arg1, %arg1 overflow<nsw> : i32\n    %1 = arith.muli %0");
    Ok(())
}

#[test]
fn block_is_split_and_joined_again() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let (original, product) = (module.to_string(), find(module, "arith.muli"));
    let (entry, sum) = (product.block().unwrap(), product.operand(0));

    let rest = entry.split_before(product)?;
    product.set_operand(0, rest.add_argument(sum.ty())?)?;
    let builder = Builder::at_end(entry)?;
    let branch = builder.build(OpSpec::new("cf.br").operands([sum]).successors([rest]))?;
    module.verify()?;
    assert_has(module, "cf.br ^bb1(%0 : i32)");

    branch.erase()?;
    builder.inline_block(rest, &[sum])?;
    assert_eq!(module.to_string(), original);
    Ok(())
}

#[test]
fn inserted_symbol_gets_a_free_name() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let builder = Builder::at_end(module.body().unwrap())?;
    let copy = builder.copy(find(module, "func.func"))?;
    assert_eq!(builder.insert_symbol(copy)?.to_string(), "@f_0");
    module.verify()
}

#[test]
fn op_that_is_used_is_not_erased() -> Result<()> {
    let context = Context::new();
    let sum = find(context.parse(ADD_AND_MULTIPLY)?, "arith.addi");
    assert_fails(sum.erase(), "use");
    assert!(!sum.is_erased());
    Ok(())
}
