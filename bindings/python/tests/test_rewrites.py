"""Patterns, passes and conversions."""

import warnings

import pytest
from fixed import PROGRAM, AddOp, fixed, new_lowering
from support import ADD, find, function, names

import pleat
from pleat import (Context, Conversion, InsertionPoint, MLIRError, Module, Operation, Pass,
                   PassManager, RewritePattern, TupleType, apply_patterns, pattern)
from pleat.dialects import arith, func, scf


@pytest.fixture(autouse=True)
def load(context):
    context.load_dialect(fixed)


# Patterns


def test_pattern_class_takes_its_root_from_the_annotation():
    class AddToSub(RewritePattern):
        def match_and_rewrite(self, op: arith.AddiOp, rewriter):
            zero = arith.constant("i32", 0)
            rewriter.replace_op(op, arith.SubiOp(op.lhs, arith.subi(zero, op.rhs)))

    module = Module.parse(ADD)
    place = find(module, "arith.addi").location
    assert apply_patterns(module, [AddToSub()])
    sub = find(module, "arith.subi")
    assert sub.rhs.constant.value == -1 and sub.location is place


def test_higher_benefit_wins():
    module = Module.parse(ADD)
    low = pattern("arith.addi")(lambda op, _: arith.ori(op.lhs, op.rhs))
    high = pattern("arith.addi", benefit=2)(lambda op, _: arith.xori(op.lhs, op.rhs))
    apply_patterns(module, [low, high])
    assert names(module)[1] == "arith.xori"


@pytest.mark.parametrize("rewrite, error, words", [
    (lambda op, _: arith.addi(op.lhs, arith.constant(1.0)), MLIRError, "'arith.addi' op"),
    (lambda op, _: op.move_before(op.prev_op), MLIRError, "does not dominate"),
    (lambda op, _: op.detach() and None, MLIRError, "left outside"),
    (lambda op, _: op.parent.erase(), RuntimeError, "only what is inside 'func.func'"),
    (lambda op, _: op.parent.parent.run("cse"), RuntimeError, "only what is inside"),
    (lambda op, _: op.next_op.erase(), MLIRError, "terminator"),
])
def test_pattern_that_leaves_wrong_ir_raises(rewrite, error, words):
    with pytest.raises(error, match=words):
        apply_patterns(Module.parse(ADD)["f"], [pattern(arith.AddiOp)(rewrite)])


def test_pattern_that_hides_a_failed_pass_still_raises():
    def rewrite(op, _):
        with pytest.raises(MLIRError, match="terminator"):
            PassManager().add(lambda function: find(function, "func.return").erase()).run(op.parent)

    with pytest.raises(MLIRError, match="terminator"):
        apply_patterns(Module.parse(ADD), [pattern(arith.AddiOp)(rewrite)])


def test_rewriter_ends_with_its_pattern():
    kept = []
    apply_patterns(Module.parse(ADD), [pattern("arith.addi")(lambda _, it: kept.append(it))])
    with pytest.raises(pleat.ErasedError, match="hook that it was given to"):
        arith.constant(1, ip=kept[0])


# Passes


def test_pass_with_options_and_an_anchor(context):
    @Pass.on(func.FuncOp)
    def add_prefix(function, *, the_prefix="a", times=1, shout=False):
        prefix = the_prefix.upper() if shout else the_prefix
        function.attributes["label"] = prefix * times + function.symbol_name

    context.register_pass(add_prefix)
    module = Module.parse(ADD)
    assert module.run(add_prefix)["f"].attributes["label"].value == "af"
    module.run("func.func(add-prefix{the-prefix=b times=2 shout})")
    assert module["f"].attributes["label"].value == "BBf"


def test_functions_and_text_share_a_pipeline():
    seen = []
    module = function("()", "%0 = arith.constant 1 : i32\nreturn")
    module.run(lambda op: seen.append(len(names(op))), "canonicalize",
               lambda op: seen.append(len(names(op))))
    assert seen == [2, 1]


def test_pass_runs_other_passes():
    module = function("()", "%0 = arith.constant 1 : i32\nreturn")
    module.run(lambda op: op.run(lambda same: same.run("canonicalize")))
    assert names(module) == ["func.return"]


def test_pipeline_is_checked_when_it_is_parsed_and_runs_in_any_context():
    with pytest.raises(MLIRError, match="'sce'"):
        PassManager.parse("builtin.module(sce)")
    manager = PassManager.parse("builtin.module(func.func(convert-arith-to-llvm))")
    module = Module.parse(ADD, Context())
    manager.run(module)
    assert "llvm.add" in names(module)
    assert "{index-bitwidth=0}" in PassManager.parse(manager.get_asm()).get_asm()


def test_ir_that_a_pass_breaks_is_an_error():
    with pytest.raises(MLIRError, match="terminator"):
        Module.parse(ADD).run(lambda op: find(op, "func.return").erase(), "cse")


def test_warnings_and_remarks(context):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        Module.parse(ADD).run(lambda op: op["f"].location.emit_warning("careful"))
    assert [str(each.message) for each in caught] == ["<text>:2:1: warning: careful"]
    with warnings.catch_warnings(), pytest.raises(UserWarning, match="careful"):
        warnings.simplefilter("error")
        Module.parse(ADD).run(lambda op: op.location.emit_warning("careful"))
    remarks = []
    context.attach_diagnostic_handler(remarks.append)
    context.explain_folds = True
    Module.parse(ADD.replace("constant 1", "constant 0")).run("canonicalize")
    assert "folded 'arith.addi'" in remarks[0].message


# Conversions


def test_conversion_of_ops_and_signatures():
    module = Module.parse(PROGRAM + """
        func.func @g(%x: !fixed.q<4>) -> !fixed.q<4> {
          %sum = fixed.add %x, %x : !fixed.q<4>
          return %sum : !fixed.q<4>
        }""")
    lowering = new_lowering()
    lowering.add_legal("arith")
    lowering.add_signatures("func")
    assert "fixed" not in str(module.run(lowering))
    assert pleat.evaluate(module["f"], 3)[0].value == 5
    assert pleat.evaluate(module["g"], 3)[0].value == 6


def test_failed_conversion_changes_nothing_and_has_the_reason():
    conversion = Conversion()
    conversion.add_illegal(AddOp)

    @conversion.pattern(AddOp)
    def give_up(op, rewriter):
        arith.constant(1)
        rewriter.decline("not today")

    module = Module.parse(PROGRAM)
    before = str(module)
    with pytest.raises(MLIRError, match="(?s)cannot be legalized.*'give_up'.*not today"):
        conversion.apply(module)
    assert str(module) == before


def test_exception_in_a_conversion_undoes_it():
    lowering, built = new_lowering(), []
    lowering.add_legal("arith")
    lowering.pattern(AddOp, benefit=2)(lambda op, _: built.append(arith.constant(1)) or {}["key"])
    module = Module.parse(PROGRAM)
    before = str(module)
    with pytest.raises(KeyError):
        lowering.apply(module)
    assert str(module) == before and not built[0].is_alive


def test_full_conversion_with_dynamic_legality():
    conversion = Conversion(full=True)
    conversion.add_legal("func", arith.ConstantOp)
    conversion.add_legal(arith.AddiOp, when=lambda op: "seen" in op.attributes)
    with pytest.raises(MLIRError, match="'arith.addi' op cannot be legalized"):
        conversion.apply(Module.parse(ADD))
    conversion.pattern(arith.AddiOp)(lambda op, _: op.attributes.update(seen=True))
    assert "{seen = true}" in str(Module.parse(ADD).run(conversion))


def test_type_that_is_split():
    conversion = Conversion()
    conversion.add_legal("")
    conversion.add_illegal("t.swap")
    conversion.add_signatures("func")
    conversion.type_rule(lambda type: type.types if isinstance(type, TupleType) else None)

    @conversion.pattern("t.swap")
    def lower(op, rewriter):
        rewriter.replace_with_parts(op, rewriter.converted_parts(op.operands[0])[::-1])
        op.erase()

    module = function("(%p: tuple<i8, i8>) -> tuple<i8, i8>", """
        %0 = "t.swap"(%p) : (tuple<i8, i8>) -> tuple<i8, i8>
        return %0 : tuple<i8, i8>""").run(conversion)
    assert [result.value for result in pleat.evaluate(module["f"], 1, 2)] == [2, 1]


def test_pattern_moves_a_region_and_converts_its_block():
    lowering = new_lowering()
    lowering.add_legal("arith", "u")
    lowering.add_illegal("t.scope")

    @lowering.pattern("t.scope")
    def lower(op, rewriter):
        new = Operation.create("u.scope", regions=1)
        op.regions[0].move_blocks(new.regions[0])
        assert rewriter.convert_block(new.regions[0].block)
        with InsertionPoint(new.regions[0].block):
            Operation.create("u.end")
        return new

    module = Module.parse('''"t.scope"() ({ ^entry(%x: !fixed.q<4>):
        %0 = fixed.add %x, %x : !fixed.q<4>
        "u.mark"() : () -> () }) : () -> ()''').run(lowering)
    assert "fixed" not in str(module) and "arith.addi %arg0, %arg0" in str(module)


def test_pattern_rebuilds_a_loop_and_its_terminator():
    lowering = new_lowering()
    lowering.add_legal("arith")
    lowering.add_signatures("func")
    lowering.add_legal("scf", when=lambda op: "fixed" not in str(op.operands.types))
    lowering.pattern(scf.YieldOp)(lambda op, rewriter: scf.YieldOp(rewriter.operands))

    @lowering.pattern(scf.ForOp)
    def lower(op, rewriter):
        start, stop, step, *carried = rewriter.operands
        loop = scf.ForOp(start, stop, step, carried)
        op.body.inline(InsertionPoint(loop.body), loop.body.arguments)
        return loop

    module = function("(%i: index, %n: index, %x: !fixed.q<4>) -> !fixed.q<4>", """
        %0 = scf.for %j = %i to %n step %i iter_args(%y = %x) -> !fixed.q<4> {
          %sum = fixed.add %y, %y : !fixed.q<4>
          scf.yield %sum : !fixed.q<4>
        }
        return %0 : !fixed.q<4>""").run(lowering)
    assert pleat.evaluate(module["f"], 1, 4, 5)[0].value == 40


def test_cast_rule():
    lowering = new_lowering()
    lowering.add_legal("arith", "t")
    lowering.cast_rule(lambda op, _: Operation.create("t.cast", op.results.types, op.operands))
    module = function("(%x: !fixed.q<4>) -> !fixed.q<4>", """
        %sum = fixed.add %x, %x : !fixed.q<4>
        return %sum : !fixed.q<4>""").run(lowering)
    assert names(module) == ["t.cast", "arith.addi", "t.cast", "func.return"]
