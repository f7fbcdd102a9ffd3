use pleat::{Context, Dialect, Interface, OpDef, Result, Subject, Traits};

use crate::support::*;

trait Cost: Send + Sync {
    fn cycles(&self) -> u32;
}

impl Cost for u32 {
    fn cycles(&self) -> u32 {
        *self
    }
}

fn costing(cycles: u32) -> Interface {
    Interface::new::<dyn Cost>(Box::new(cycles))
}

#[test]
fn trait_is_found_on_each_kind_of_subject() -> Result<()> {
    let context = context_with(unary().interface(costing(1)))?;
    context.attach(Subject::Type("builtin.integer"), &costing(2))?;
    context.attach(Subject::Attribute("builtin.integer"), &costing(3))?;
    context.attach(Subject::Dialect("arith"), &costing(4))?;
    let op = find(context.parse(UNARY_OF_SEVEN)?, "toy.unary");
    let found = [
        op.interface::<dyn Cost>(),
        op.operand(0).ty().interface(),
        op.operand(0).constant().unwrap().interface(),
        context.dialect_interface("arith"),
        op.parent().unwrap().interface(),
    ];
    assert_eq!(
        found.map(|cost| cost.map(Cost::cycles)),
        [Some(1), Some(2), Some(3), Some(4), None]
    );
    assert!(op.interface::<dyn std::fmt::Debug>().is_none());
    assert_fails(context.attach(Subject::Op("toy.unary"), &costing(5)), "already");
    Ok(())
}

#[test]
fn ranges_decide_a_comparison() -> Result<()> {
    let context = context_with(unary().interface(Interface::int_ranges(|_, _, _| Some(0..=9))))?;
    let text = "func.func @f(%x: i32) -> i1 {
                  %digit = toy.unary %x : i32
                  %ten = arith.constant 10 : i32
                  %is_less = arith.cmpi slt, %digit, %ten : i32
                  return %is_less : i1
                }";
    assert_eq!(returned(after(&context, "int-range-optimizations", text)?), ["true"]);
    Ok(())
}

fn repeat() -> Interface {
    Interface::evaluation(|run| {
        let Some(count @ 0..) = run.operand(0)?.and_then(|count| count.as_integer()) else {
            return run.fail("has a negative count");
        };
        let mut state = run.operand(1)?;
        for _ in 0..count {
            let Some(yielded) = run.region(0, &[state], 1)? else { return Ok(false) };
            state = yielded[0];
        }
        run.set_result(0, state)
    })
}

#[test]
fn own_loop_is_evaluated() -> Result<()> {
    let repeat = OpDef::new("toy.repeat", "(count: i32, start: T) -> (end: T) [body: block]")
        .interface(repeat());
    let next = OpDef::new("toy.next", "(state: any)").traits(Traits::PURE | Traits::TERMINATOR);
    let context = Context::new();
    context.add_dialect(&Dialect::new("toy").op(repeat).op(next))?;
    let module = context.parse(
        r#"func.func @power_of_two(%n: i32) -> i32 {
             %one = arith.constant 1 : i32
             %power = "toy.repeat"(%n, %one) ({
             ^body(%x: i32):
               %twice = arith.addi %x, %x : i32
               "toy.next"(%twice) : (i32) -> ()
             }) : (i32, i32) -> i32
             return %power : i32
           }"#,
    )?;
    let function = find(module, "func.func");
    let power = |n, steps| function.evaluate(&[context.parse_attr(n)?], steps);
    assert_eq!(power("10 : i32", None)?[0].as_integer(), Some(1024));
    assert_fails(power("-1 : i32", None), "has a negative count");
    assert_fails(power("1000 : i32", Some(10)), "steps");
    Ok(())
}

#[test]
fn structured_op_is_evaluated_as_linalg_is() -> Result<()> {
    let maps = "[affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>]";
    let signature = "(input: tensor, output: T) -> (result: T) [body: block] where T: tensor";
    let transpose = OpDef::new("toy.transpose", signature)
        .traits(Traits::PURE)
        .interface(Interface::destination_style(|_| 1..2))
        .interface(Interface::structured(|op| op.context().parse_attr(maps)));
    let text = r#"!matrix = tensor<2x2xi8>
                  func.func @f() -> !matrix {
                    %m = arith.constant dense<[[1, 2], [3, 4]]> : !matrix
                    %t = "toy.transpose"(%m, %m) ({
                    ^body(%in: i8, %out: i8):
                      linalg.yield %in : i8
                    }) : (!matrix, !matrix) -> !matrix
                    return %t : !matrix
                  }"#;
    let context = context_with(transpose)?;
    let module = after(&context, "evaluate-constants", text)?;
    assert_eq!(returned(module), ["dense<[[1, 3], [2, 4]]> : tensor<2x2xi8>"]);
    Ok(())
}
