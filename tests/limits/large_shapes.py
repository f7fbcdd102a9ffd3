"""The code that keeps large inputs linear runs only for large inputs. This checks its results.

bench/growth.py measures the time.
"""

import random
import re
import sys
from pathlib import Path

from tool import ToolTest, main

sys.path.append(str(Path(__file__).resolve().parents[2] / "bench"))
import shapes  # noqa: E402
from shapes import function, links  # noqa: E402

AGGRESSIVE = "--canonicalize=region-simplify=aggressive"
COUNT = 300
SIZE = 5 * COUNT  # at which most shapes have that many steps


class WideBranches(ToolTest):
    def test_each_edge_keeps_its_live_operands(self):
        cases = links("{i}: ^b{i}(%k, %y{i}, %k : i32, index, i32)", COUNT, ",\n")
        block = ("^b{i}(%d{i}: i32, %a{i}: index, %e{i}: i32):\n"
                 "memref.store %a{i}, %m[%x0] : memref<?xindex>\ncf.br ^end")
        text = function("%k = arith.index_cast %x0 : index to i32",
                        links("%y{i} = arith.constant 7{i} : index", COUNT),
                        "cf.switch %k : i32, [default: ^b0(%k, %one, %k : i32, index, i32),",
                        f"{cases}]",
                        links(block, COUNT), "^end:", "return %x0 : index")
        expected = [("default", "1")] + [(str(i), f"7{i}") for i in range(COUNT)]
        # The second way merges all the blocks.
        for flag, stores in (("--canonicalize", COUNT), (AGGRESSIVE, 1)):
            output = self.output_of(text, flag)
            self.assertEqual(re.findall(r"(\w+): \^bb\d+\(%c(\d+) : index\)", output), expected)
            self.assert_count(output, "memref.store", stores)

    def test_merged_blocks_get_their_values_from_each_edge(self):
        output = self.output_of(shapes.switch_with_dead_arguments(SIZE), AGGRESSIVE)
        self.assertEqual(re.findall(r"(\d+): \^bb1\(%c(\d+) : index\)", output),
                         [(str(i), str(i + 1)) for i in range(COUNT)])

    def test_a_switch_of_many_regions_is_still_simplified(self):
        text = shapes.index_switch(SIZE).replace("scf.yield %z", "scf.yield %x0")
        self.assertNotIn("index_switch", self.output_of(text, "--canonicalize"))


class Calls(ToolTest):
    def test_a_long_chain_is_inlined_whole(self):
        output = self.output_of(shapes.call_chain(SIZE), "--inline")
        self.assert_count(output, "func.func", 1)
        self.assert_count(output, "arith.muli", COUNT + 1)

    def test_a_chain_is_inlined_up_to_a_link_that_must_stay(self):
        head = "@g100(%x: index, %c: i1) -> index"
        text = shapes.call_chain(SIZE).replace(head, f"{head} attributes {{no_inline}}")
        output = self.output_of(text, "--inline")
        self.assertEqual(re.findall(r"call @(\w+)", output), ["g100"])
        self.assert_count(output, "arith.muli", COUNT + 1)

    def test_a_tree_of_calls_stops_at_the_budget(self):
        self.assert_count(self.output_of(shapes.call_tree(50 * 10), "--inline"), "call @", 0)
        output = self.output_of(shapes.call_tree(50 * 40), "--inline")
        self.assertLess(output.count("\n"), 200_000)
        self.assertIn("call @", output)

    def test_the_budget_can_be_lifted(self):
        text = shapes.call_tree(50 * 17)
        self.assertTrue("call @" in self.output_of(text, "--inline"))
        self.assert_count(self.output_of(text, "--inline=max-growth=-1"), "call @", 0)

    def test_a_cycle_of_calls_stops_at_its_budget(self):
        output = self.output_of(shapes.mutual_recursion(50 * 20), "--inline")
        self.assertLess(output.count("\n"), 20_000)


class Chains(ToolTest):
    def test_a_run_of_inserts_into_a_constant(self):
        places = random.Random(1).choices(range(COUNT), k=COUNT)
        lanes = [0] * COUNT
        for step, place in enumerate(places):
            lanes[place] = step + 1
        scalar = ("%k{i} = arith.constant {j} : i16\n"
                  "%v{j} = vector.insert %k{i}, %v{i}[{place}] : i16 into T\n")
        slice_ = ("%k{i} = arith.constant dense<{j}> : vector<1xi16>\n"
                  "%v{j} = vector.insert_strided_slice %k{i}, %v{i} "
                  "{{offsets = [{place}], strides = [1]}} : vector<1xi16> into T\n")
        expected = b"".join(lane.to_bytes(2, "little") for lane in lanes).hex().upper()
        for kinds in ((scalar,), (slice_,), (scalar,) * 40 + (slice_,) * 40):
            steps = "".join(kinds[i % len(kinds)].format(i=i, j=i + 1, place=place)
                            for i, place in enumerate(places))
            text = (f"func.func @f() -> T {{\n%v0 = arith.constant dense<0> : T\n{steps}"
                    f"return %v{COUNT} : T\n}}").replace("T", f"vector<{COUNT}xi16>")
            for flag in ["--canonicalize"] + ["--sccp"] * (kinds == (scalar,)):
                self.assertIn(expected, self.output_of(text, flag))

    def test_extracts_see_past_inserts_until_the_allowance_is_spent(self):
        output = self.output_of(shapes.extracts_past_inserts(SIZE), "--canonicalize")
        self.assert_count(output, "vector.extract %0[15]", COUNT)
        output = self.output_of(shapes.extracts_past_inserts(5 * 4000), "--canonicalize")
        self.assertIn(output.count("vector.extract %0[15]"), range(2000, 3000))

    def test_a_chain_of_symbols_is_checked_to_its_end(self):
        text = shapes.symbol_chain(SIZE)
        self.assert_count(self.output_of(text, "--canonicalize"), "symbol(", COUNT)
        self.assert_refused("may change within its scope", text.replace("%x200, %x0", "%x200, %i"))

    def test_dimensions_in_a_chain_become_symbols_where_they_are(self):
        step = ("%x{j} = affine.apply affine_map<(a)[b] -> (a * b)>(%x{i})[%x0]\n"
                "affine.store %x0, %m[%x{j}] : memref<?xindex>")
        text = function("affine.for %i = 0 to 10 {", links(step, COUNT), "}", "return %x0 : index")
        text = text.replace("(%x200)", "(%i)")
        self.assert_count(self.output_of(text, "--canonicalize"), "affine.store", COUNT)

    def test_a_chain_of_minima_is_merged_in_stretches(self):
        step = ("%x{j} = arith.muli %x{i}, %x0 : index\n"
                "%v{j} = affine.min affine_map<(a, b) -> (a, b)>(%v{i}, %x{j})")
        text = shapes.chain_of(COUNT, "index", "%v0 = arith.muli %a, %a : T", step)
        self.assert_count(self.output_of(text, "--canonicalize"), "affine.min", 5)


class Nests(ToolTest):
    def test_a_deep_use_must_be_dominated(self):
        for place in (5, 30):
            opening = [f"scf.if %c {{ // {i}" for i in range(40)]
            closing = ["}"] * 40
            use = "memref.store %late, %m[%x0] : memref<?xindex>"
            late = "%late = arith.muli %x0, %x0 : index"
            before = opening[:place] + [late] + opening[place:]
            self.output_of(function(*before, use, *closing, "return %x0 : index"))
            after = closing[:-place] + [late] + closing[-place:]
            self.assert_refused("does not dominate",
                                function(*opening, use, *after, "return %x0 : index"))

    def test_a_deep_nest_lives_only_as_long_as_its_store(self):
        text = shapes.deep_nest(50 * 60)
        self.assert_count(self.output_of(text, "--canonicalize"), "scf.for", 60)
        store = re.search(r"memref.store .*", text)[0]
        never = f"%never = arith.cmpi ne, %x60, %x60 : index\nscf.if %never {{\n{store}\n}}"
        self.assertNotIn("scf.for", self.output_of(text.replace(store, never), "--canonicalize"))


class Constants(ToolTest):
    def test_those_that_differ_in_one_element_stay_apart(self):
        text = shapes.one_hot_constants(SIZE)
        constants = re.findall(r'"0x\w+"', text)
        self.assertTrue(re.findall(r'"0x\w+"', self.output_of(text)) == constants)


class Diagnostics(ToolTest):
    def test_many_expectations_in_any_order(self):
        text = function(
            links("%x{j} = arith.addi %x{i}, %zero : index // expected-remark {{{{}}}}", COUNT),
            f"return %x{COUNT} : index")
        flags = ("--canonicalize=top-down=false", "--explain-folds", "--verify-diagnostics")
        self.output_of(text, *flags)
        one_less = text.replace("// expected-remark", "//", 1)
        self.assert_refused("unexpected remark", one_less, *flags)


if __name__ == "__main__":
    main()
