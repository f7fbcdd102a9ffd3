"""Parsing, reading, building and printing."""

import pickle

import numpy
import pytest
from support import ADD, find, function, names, returned

import pleat
from pleat import (AffineMap, ArrayAttr, Attribute, Context, DictAttr, FloatAttr, InsertionPoint,
                   IntegerAttr, IntegerType, Location, MemRefType, MLIRError, Module, Operation,
                   RankedTensorType, Type, VectorType, WalkResult)
from pleat.dialects import arith, cf, func, linalg, memref, scf
from pleat.ir.registry import builtin_dialects, builtin_op

pytestmark = pytest.mark.usefixtures("context")


def test_text_and_bytecode_come_back_the_same(tmp_path):
    module = Module.parse(ADD)
    (tmp_path / "add.mlirbc").write_bytes(module.to_bytecode())
    assert str(Module.parse(tmp_path / "add.mlirbc")) == str(module)
    assert str(Module.parse(module.get_asm(print_generic_op_form=True))) == str(module)


def test_parse_error_has_its_location():
    with pytest.raises(MLIRError, match=r"^a.mlir:2:3: error: ") as caught:
        Module.parse("\n  arith.nothing", source_name="a.mlir")
    assert caught.value.location.place == ("a.mlir", 2, 3)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_op_has_one_handle_of_its_own_class():
    module = Module.parse(ADD)
    add = find(module, "arith.addi")
    assert isinstance(add, arith.AddIOp) and arith.AddIOp is arith.AddiOp
    assert add is module["f"].entry_block.operations[1]
    assert add.lhs is module["f"].arguments[0]
    assert add.rhs.constant.value == 1
    assert add.overflow_flags.value == arith.Overflow.none
    assert [use.owner.name for use in add.result.uses] == ["func.return"]


def test_walks():
    module = Module.parse(ADD)
    assert list(module.walk()) == [module, module["f"], *module["f"].entry_block]
    seen = []
    module.walk(lambda op: seen.append(op.name) or (WalkResult.INTERRUPT if seen[1:] else None))
    assert seen == ["arith.constant", "arith.addi"]


def test_every_builtin_op_has_a_class_with_its_signature():
    for dialect in builtin_dialects().values():
        for name, definition in dialect["ops"].items():
            written = (definition["signature"] or "").partition(" where ")[0]
            assert len(builtin_op(name)._layout.fields) >= written.count(":"), name


def test_building_a_loop_with_a_branch():
    module = Module.create()
    with InsertionPoint(module.body):
        @func.FuncOp.from_py_func("index", "i1")
        def f(count, flag):
            zero, one = arith.constant("index", 0), arith.constant("index", 1)
            loop = scf.ForOp(zero, count, one, [zero])
            with InsertionPoint(loop.body):
                branch = scf.IfOp(flag, ["index"])
                with InsertionPoint(branch.then_block):
                    scf.yield_([arith.addi(loop.inner_iter_args[0], loop.induction_variable)])
                with InsertionPoint(branch.else_block):
                    scf.yield_([one])
                scf.yield_(branch.results)
            return loop.results

        @func.FuncOp.from_py_func()
        def g():
            return func.call(f, [arith.constant("index", 5), arith.constant(True)])
    assert [result.value for result in pleat.evaluate(g)] == [10]


def test_building_blocks_and_operand_groups():
    module = Module.create()
    f = func.FuncOp("f", (["index"], []), ip=InsertionPoint(module.body))
    entry, last = f.add_entry_block(), f.regions[0].blocks.append("index")
    with InsertionPoint(entry), Location.file("a.py", 3, 4):
        buffer = memref.alloc("memref<?xf32>", dynamic_sizes=f.arguments)
        flag = arith.cmpi("slt", f.arguments[0], f.arguments[0])
        cf.cond_br(flag, [f.arguments[0]], [f.arguments[0]], last, last)
    func.return_([], ip=InsertionPoint(last))
    assert module.verify()
    assert flag.owner.predicate.value == arith.CmpiPredicate.slt
    assert arith.CmpIOp(arith.CmpIPredicate.slt, flag, flag).predicate is flag.owner.predicate
    assert buffer.location.place == ("a.py", 3, 4)
    assert last.predecessors == [entry, entry]


def test_named_linalg_ops_get_their_bodies():
    module = Module.create()
    with InsertionPoint(module.body), Location.name("layer"):
        @func.FuncOp.from_py_func("tensor<2x2xi32>")
        def f(x):
            zero = linalg.fill(arith.constant("i32", 0), outs=[x])
            product = linalg.matmul(x, linalg.transpose(x, outs=[x], permutation=[1, 0]),
                                    outs=[zero], cast="cast_signed")
            return linalg.elementwise(product, x, outs=[x], kind="add")
    array = numpy.array([[1, 2], [3, 4]])
    assert (pleat.evaluate(f, array)[0].to_numpy() == array @ array.T + array).all()
    assert {op.location.label for op in f.walk()} == {"layer"}


def test_folding_while_building():
    module = Module.create()
    with InsertionPoint(module.body):
        @func.FuncOp.from_py_func("i32", fold=True)
        def f(x):
            zero = arith.subi(x, x)
            product = arith.muli(arith.constant("i32", 6), arith.constant("i32", 7))
            return arith.addi(x, zero), product
    assert returned(module) == [f.arguments[0], 42]
    assert "arith.addi" not in names(module)


def test_editing():
    module = Module.parse(ADD)
    add = find(module, "arith.addi")
    add.attributes["note"] = {"sizes": [1, 2]}
    add.overflow_flags = "nsw"
    add.lhs = add.rhs
    assert "%c1_i32, %c1_i32 overflow<nsw> {note = {sizes = [1, 2]}}" in str(module)
    add.replace_with(arith.MuliOp(add.lhs, add.rhs, ip=InsertionPoint(add)))
    assert names(module) == ["arith.constant", "arith.muli", "func.return"]


def test_op_moves_between_modules_and_keeps_its_new_one_alive():
    moved = Module.parse(ADD)["f"]
    target = Module.create()
    target.body.append(moved)
    del target
    assert moved.parent.verify()


def test_copy_with_a_mapping():
    module = Module.parse(ADD)
    add, mapping = find(module, "arith.addi"), pleat.IRMapping()
    mapping[add.lhs] = add.rhs
    copy = add.clone(InsertionPoint(add), mapping)
    assert copy.lhs is add.rhs and mapping[add] is copy.result


def test_generic_op():
    op = Operation.create("other.op", ["f32"], attributes={"n": 2}, regions=1)
    assert str(op) == '%0 = "other.op"() ({\n}) {n = 2 : i64} : () -> f32'


@pytest.mark.parametrize("make, text", [
    (lambda: IntegerType.get_unsigned(8), "ui8"),
    (lambda: RankedTensorType.get([2, None], "f32"), "tensor<2x?xf32>"),
    (lambda: VectorType.get([4], "i1", scalable=[True]), "vector<[4]xi1>"),
    (lambda: MemRefType.get([2], "f32", pleat.StridedLayoutAttr.get(1, [2])),
     "memref<2xf32, strided<[2], offset: 1>>"),
    (lambda: pleat.FunctionType.get(["i1"], []), "(i1) -> ()"),
    (lambda: IntegerAttr.get("i128", -2**100), f"{-2**100} : i128"),
    (lambda: IntegerAttr(300, "i8"), "44 : i8"),
    (lambda: FloatAttr.get("f16", 0.5), "5.000000e-01 : f16"),
    (lambda: ArrayAttr.get([True, "a"]), '[true, "a"]'),
    (lambda: DictAttr.get({"b": 1, "a": Type.parse("i1")}), "{a = i1, b = 1 : i64}"),
    (lambda: pleat.SymbolRefAttr.get(["a", "b"]), "@a::@b"),
    (lambda: pleat.DenseI32ArrayAttr.get([1, 2]), "array<i32: 1, 2>"),
    (lambda: AffineMap.from_callable(lambda i, j: (j, 2 * i - 1)),
     "affine_map<(d0, d1) -> (d1, d0 * 2 - 1)>"),
])
def test_made_from_parts_is_what_its_text_is(make, text):
    made = make()
    assert str(made) == text
    assert made is (Type if isinstance(made, Type) else Attribute).parse(text)


@pytest.mark.parametrize("text, value", [
    ("255 : ui8", 255), ("255 : i8", -1), ("true", True), (f"{2**70} : i128", 2**70),
    ("18446744073709551615 : ui64", 2**64 - 1), ('"\\FF"', "\udcff"), ("1.5 : bf16", 1.5),
])
def test_value_of_an_attribute(text, value):
    assert Attribute.parse(text).value == value


def test_locations():
    inner = Location.file("a.py", 1, 2)
    site = Location.callsite(Location.name("f", inner), [Location.unknown()])
    assert str(site) == 'loc(callsite("f"("a.py":1:2) at unknown))'
    assert Location.fused([site, inner]).children == [site, inner]


@pytest.mark.parametrize("call, error, words", [
    (lambda: Module.parse(3), TypeError, "'source'"),
    (lambda: Type.parse(None), TypeError, "'asm'"),
    (lambda: IntegerType.get("8"), TypeError, "'width'"),
    (lambda: IntegerType.get(-1), ValueError, "'width'"),
    (lambda: RankedTensorType.get(3, "f32"), TypeError, "'shape'"),
    (lambda: IntegerAttr.get("f32", 1), ValueError, "'type'"),
    (lambda: arith.constant("i32", 1.5), TypeError, "'value'"),
    (lambda: arith.addi(arith.constant(1)), TypeError, "'rhs'"),
    (lambda: arith.addi(arith.constant(1), rhs=2), TypeError, "'rhs'"),
    (lambda: arith.addi(left=1), TypeError, "'left'"),
    (lambda: arith.constant(1, ip=3), TypeError, "'ip'"),
    (lambda: arith.constant(1, loc=3), TypeError, "'loc'"),
    (lambda: func.FuncOp("f", 3), TypeError, "'type'"),
    (lambda: Operation.create("a.b", regions=-1), ValueError, "'regions'"),
    (lambda: Module.create().print(file=3), TypeError, "'file'"),
    (lambda: FloatAttr.get("f32", 10**400), ValueError, "'value'"),
    (lambda: ArrayAttr.get([1])["a"], TypeError, "'index'"),
    (lambda: Context(threads=0), ValueError, "'threads'"),
    (lambda: Context(thread=2), TypeError, "'thread'"),
    (lambda: Module.parse(ADD).run(3), TypeError, "'passes'"),
    (lambda: Module.parse(ADD).run("nothing"), ValueError, "'nothing'"),
    (lambda: function("()", "return")["f"].add_entry_block(), ValueError, "'parent'"),
])
def test_wrong_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
