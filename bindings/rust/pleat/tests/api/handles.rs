//! Safe code cannot reach what has been erased, or what belongs to another context.

use std::cell::OnceCell;

use pleat::{Builder, Context, Fold, OpSpec, Pattern, Result};

use crate::support::*;

#[test]
fn all_that_was_in_an_erased_op_is_erased() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let (function, sum) = (find(module, "func.func"), find(module, "arith.addi"));
    let (region, block, x) = (function.region(0), sum.block().unwrap(), sum.operand(0));
    let builder = Builder::before(sum)?;
    function.erase()?;

    assert_panics(|| sum.name(), "the op has been erased");
    assert_panics(|| region.entry(), "the region has been erased");
    assert_panics(|| block.first_op(), "the block has been erased");
    assert_panics(|| x.ty(), "the value has been erased");
    assert_fails(sum.erase(), "the op has been erased");
    assert_fails(block.add_argument(context.index_type()?), "the block has been erased");
    assert_fails(builder.build(OpSpec::new("func.return")), "erased");
    assert_eq!(format!("{sum} {sum:?}"), "<<the op has been erased>> Op(erased)");
    Ok(())
}

#[test]
fn handle_stays_erased_when_its_memory_is_used_again() -> Result<()> {
    let context = Context::new();
    let mut erased = Vec::new();
    for _ in 0..100 {
        let module = context.parse(ADD_AND_MULTIPLY)?;
        let ops: Vec<_> = module.walk().collect();
        assert!(erased.iter().all(|old: &pleat::Op| old.is_erased() && !ops.contains(old)));
        assert!(ops.iter().all(|op| !op.is_erased()));
        module.erase()?;
        erased.extend(ops);
    }
    Ok(())
}

#[test]
fn walk_passes_over_what_is_erased_meanwhile() -> Result<()> {
    let context = Context::new();
    let mut names = Vec::new();
    for op in context.parse(ADD_AND_MULTIPLY)?.walk() {
        names.push(op.name());
        if op.name() == "func.func" {
            op.erase()?;
        }
    }
    assert_eq!(names, ["builtin.module", "func.func"]);
    Ok(())
}

#[test]
fn pattern_cannot_use_the_op_that_it_has_replaced() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let replace_twice = Pattern::new("arith.addi", |_, op| {
        let x = op.operand(0);
        op.replace(&[x])?;
        op.replace(&[x]).map(|()| true)
    });
    assert_fails(module.apply_patterns(&[replace_twice]), "the op has been erased");
    Ok(())
}

#[test]
fn handles_of_another_context_are_refused() -> Result<()> {
    let (context, other) = (Context::new(), Context::new());
    let sum = find(context.parse(ADD_AND_MULTIPLY)?, "arith.addi");
    let foreign = find(other.parse(ADD_AND_MULTIPLY)?, "arith.addi");
    assert_fails(sum.set_operand(0, foreign.operand(0)), "the value belongs to another context");
    assert_fails(sum.set_attr("a", other.unit_attr()?), "the attribute belongs to another");
    assert_fails(sum.set_location(foreign.location()), "the location belongs to another");
    assert_fails(context.type_attr(other.index_type()?), "the type belongs to another");
    assert_fails(Builder::before(sum)?.insert(foreign), "the op belongs to another");
    Ok(())
}

#[test]
fn hook_cannot_come_back_to_the_context_that_calls_it() {
    thread_local!(static CONTEXT: OnceCell<Context> = const { OnceCell::new() });
    let sneak = Fold::per_result(|_| CONTEXT.with(|cell| cell.get().unwrap().module().map(drop)));
    CONTEXT.with(|cell| {
        let context = cell.get_or_init(|| context_with(unary().fold(sneak)).unwrap());
        assert_fails(
            after(context, "canonicalize", UNARY_OF_SEVEN),
            "only the handles that it is given",
        );
    });
}
