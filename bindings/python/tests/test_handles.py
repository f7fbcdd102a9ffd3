"""Lifetimes and threads."""

import gc
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from fixed import PROGRAM, fixed
from support import ADD, find

from pleat import Context, ErasedError, InsertionPoint, Module
from pleat.dialects import arith

MANY = "".join(ADD.replace("@f", f"@f{index}") for index in range(5000))


def test_what_a_pass_erases_raises(context):
    module = Module.parse(ADD.replace("constant 1", "constant 0"))
    add = find(module, "arith.addi")
    result = add.result
    module.run("canonicalize")
    for use in (lambda: add.lhs, lambda: result.type, add.erase, lambda: arith.negf(result)):
        with pytest.raises(ErasedError, match="has been erased"):
            use()
    assert repr(add) == "<erased AddiOp>"


def test_closed_context_raises():
    context = Context()
    module = Module.parse(ADD, context)
    type = module["f"].type
    context.close()
    for use in (module.verify, lambda: str(type), lambda: Module.parse(ADD, context)):
        with pytest.raises(ErasedError, match="the context is closed"):
            use()


def test_handle_of_another_context_raises(context):
    add, other = (find(Module.parse(ADD, each), "arith.addi") for each in (context, Context()))
    with pytest.raises(ValueError, match="another context"):
        add.lhs = other.lhs
    with pytest.raises(ValueError, match="another context"):
        InsertionPoint(add).insert(other)


def test_value_keeps_its_module_and_its_context_alive():
    value = find(Module.parse(PROGRAM, Context(fixed)), "fixed.add").lhs
    gc.collect()
    assert value.owner.parent.parent.verify()
    context = weakref.ref(value.context)
    del value
    gc.collect()
    assert context() is None


def test_runs_leave_nothing_in_a_lasting_context():
    context = Context(fixed)

    def objects_after(count):
        for _ in range(count):
            Module.parse(PROGRAM, context).run(lambda op: None, "convert-to-llvm")
        gc.collect()
        return len(gc.get_objects())

    before = objects_after(5)
    assert objects_after(50) - before < 50


def test_long_call_lets_other_threads_run():
    """With this interval, the interpreter takes its lock from no thread."""
    module, go, order = Module.parse(MANY, Context()), threading.Event(), []
    other = threading.Thread(target=lambda: go.wait() and order.append("other"))
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        go.set()
        for _ in range(200):
            if not order:
                module.run("canonicalize")
        order.append("main")
    finally:
        sys.setswitchinterval(interval)
    other.join()
    assert order == ["other", "main"]


def test_threads_share_a_context():
    context = Context(fixed)

    def work(_):
        return str(Module.parse(PROGRAM, context).run("canonicalize,convert-to-llvm"))

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(100))) == {work(0)}


def test_passes_use_threads_until_there_is_a_hook():
    module, threads = Module.parse(MANY, Context(threads=4)), set()
    assert str(module.run("cse")) == str(Module.parse(MANY, Context()))
    module.context.fallback("arith")(lambda op, *_: threads.add(threading.current_thread()))
    module.run("canonicalize")
    assert threads == {threading.current_thread()}
