use pleat::{Builder, Context, Dialect, Op, OpDef, OpSpec, Pattern, Result};

use crate::support::*;

fn renaming(root: &str, name: &'static str) -> Pattern {
    Pattern::new(root, move |builder, op| {
        op.replace(&[builder.build_value(OpSpec::new(name).operands(op.operands()))?])?;
        Ok(true)
    })
}

#[test]
fn higher_benefit_wins() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let [xor, or] = ["arith.xori", "arith.ori"].map(|name| renaming("arith.addi", name));
    module.apply_patterns(&[xor, or.benefit(2)])?;
    assert_eq!((count(module, "arith.ori"), count(module, "arith.xori")), (1, 0));
    Ok(())
}

#[test]
fn canonicalize_tries_the_patterns_of_ops_and_dialects() -> Result<()> {
    let dialect = Dialect::new("toy")
        .op(unary().pattern(renaming("", "math.ctpop")))
        .pattern(renaming("arith.addi", "arith.ori"));
    let context = Context::new();
    context.add_dialect(&dialect)?;
    assert_eq!(returned(after(&context, "canonicalize", UNARY_OF_SEVEN)?), ["3 : i32"]);
    assert_has(after(&context, "canonicalize", ADD_AND_MULTIPLY)?, "arith.ori");
    Ok(())
}

fn rewrite_sum_with(rewrite: for<'c> fn(&Builder<'c>, Op<'c>) -> Result<()>) -> Result<()> {
    let pattern =
        Pattern::new("arith.addi", move |builder, op| rewrite(builder, op).map(|()| true));
    Context::new().parse(ADD_AND_MULTIPLY)?.apply_patterns(&[pattern.name("wrong")])
}

#[test]
fn pattern_that_leaves_an_invalid_op_fails() {
    assert_fails(rewrite_sum_with(|_, op| op.set_operands(&[])), "after the pattern 'wrong'");
    assert_fails(
        rewrite_sum_with(|_, op| op.block().unwrap().last_op().unwrap().erase()),
        "terminator",
    );
    assert_fails(
        rewrite_sum_with(|_, op| op.set_operand(0, op.next().unwrap().result(0))),
        "not defined where it stands",
    );
}

#[test]
fn pattern_leaves_its_driver_alone() {
    let erasing_the_root = rewrite_sum_with(|_, op| op.parent().unwrap().parent().unwrap().erase());
    assert_fails(erasing_the_root, "only what is inside the op that it works in");
    assert_fails(rewrite_sum_with(|_, op| op.parent().unwrap().run_pipeline("cse")), "may not run");
}

#[test]
fn erased_op_is_not_offered_to_the_next_pattern() -> Result<()> {
    let context = Context::new();
    let module = context.parse(ADD_AND_MULTIPLY)?;
    let denying = Pattern::new("arith.addi", |_, op| op.replace(&[op.operand(0)]).map(|()| false));
    module.apply_patterns(&[denying.benefit(2), Pattern::new("arith.addi", |_, _| panic!())])?;
    assert_has(module, "arith.muli %arg0, %arg1");
    Ok(())
}

const BRANCHES: &str = r#"func.func @f(%c: i1) -> i1 {
  cf.cond_br %c, ^define, ^other
^define:
  %value = "other.define"() : () -> i1
  cf.br ^use
^use:
  return %value : i1
^other:
  "other.effect"() : () -> ()
  return %c : i1
}"#;

#[test]
fn new_edge_must_keep_dominance() -> Result<()> {
    let skip_definition = Pattern::new("cf.cond_br", |builder, op| {
        let user = op.successors().next().and_then(|block| block.next());
        builder.build(OpSpec::new("cf.br").successors(user))?;
        op.erase().map(|()| true)
    });
    let context = open_context()?;
    assert_fails(context.parse(BRANCHES)?.apply_patterns(&[skip_definition]), "dominate");
    Ok(())
}

#[test]
fn dropping_an_edge_does_not_verify_the_whole_function() -> Result<()> {
    let log = Log::default();
    let writer = log.clone();
    let effect = OpDef::new("other.effect", "").verify(move |op| {
        writer.add(op.name());
        Ok(())
    });
    let define = OpDef::new("other.define", "() -> (result: i1)");
    let context = Context::new();
    context.add_dialect(&Dialect::new("other").op(effect).op(define))?;
    let take_second = Pattern::new("cf.cond_br", |builder, op| {
        builder.build(OpSpec::new("cf.br").successors(op.successors().skip(1)))?;
        op.erase().map(|()| true)
    });
    let module = context.parse(BRANCHES)?;
    module.apply_patterns(&[take_second])?;
    assert_eq!((count(module, "other.define"), log.lines().len()), (0, 1));
    Ok(())
}

#[test]
fn terminator_must_stay_last() {
    let append_copy = rewrite_sum_with(|builder, op| {
        let block = op.block().unwrap();
        builder.move_to_end(block)?;
        builder.copy(block.last_op().unwrap()).map(drop)
    });
    assert_fails(append_copy, "'func.return' op");
}
