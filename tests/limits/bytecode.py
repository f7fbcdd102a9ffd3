"""A short file of bytecode cannot ask for much memory, time or stack."""

import resource
import subprocess

from tool import PLEAT_OPT, SECONDS_PER_RUN, ToolTest, main

UNKNOWN_LOCATION, ARRAY, DICTIONARY, STRING, TYPED_STRING, UNIT = 15, 0, 1, 2, 3, 7
HAS_ATTRIBUTES, HAS_REGIONS = 1, 16
DEEPEST = 2500


def numbers(*values):
    """Each in its longest form."""
    return b"".join(b"\0" + value.to_bytes(8, "little") for value in values)


def file_of(attrs=(), types=(), op=None, text=b"k"):
    """One op, `a.a`, whose attribute is the last of `attrs`. These start at index 2."""
    attrs = [numbers(UNKNOWN_LOCATION), numbers(STRING, 1), *attrs]
    attrs.append(numbers(DICTIONARY, 1, 1, len(attrs) - 1))
    strings = [b"builtin\0", b"a\0", text + b"\0"]
    sizes = numbers(len(attrs), len(types))
    for entries in (attrs, types) if types else (attrs,):
        sizes += numbers(0, len(entries), *(2 * len(entry) + 1 for entry in entries))
    op = op or numbers(0) + bytes([HAS_ATTRIBUTES]) + numbers(0, len(attrs) - 1)
    sections = {
        0: numbers(len(strings), *map(len, reversed(strings))) + b"".join(strings),
        1: numbers(2, 0, 2, 1, 1, 1, 2),
        2: b"".join([*attrs, *types]),
        3: sizes,
        4: numbers(2) + op,
        8: numbers(0),
    }
    return b"ML\xefR\x0d\0" + b"".join(
        bytes([kind]) + numbers(len(data)) + data for kind, data in sections.items())


def with_region(*head):
    return numbers(0) + bytes([HAS_REGIONS]) + numbers(0, 2, *head)


def nest_of_arrays(depth, width):
    return [numbers(UNIT), *(numbers(ARRAY, width, *[i + 2] * width) for i in range(depth))]


class Bytecode(ToolTest):
    def read(self, data):
        return subprocess.run([PLEAT_OPT, "--allow-unregistered-dialect"], input=data,
                              capture_output=True, timeout=SECONDS_PER_RUN)

    def assert_refuses(self, message, data):
        done = self.read(data)
        self.assertEqual(done.returncode, 1)
        self.assertIn(message, done.stderr.decode())
        self.assertLess(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, 1 << 20)

    def test_a_sound_file_is_read(self):
        self.assertIn(b"{a = [[unit, unit], [unit, unit]]}",
                      self.read(file_of(nest_of_arrays(2, 2))).stdout)

    def test_a_list_that_is_not_there(self):
        self.assert_refuses("a list is longer", file_of([numbers(ARRAY, 1 << 31)]))

    def test_blocks_and_values_that_are_not_there(self):
        self.assert_refuses("more is declared", file_of(op=with_region(1 << 31)))
        self.assert_refuses("more is declared", file_of(op=with_region(1, 1 << 31)))

    def test_nested_regions_that_each_declare_what_is_left(self):
        self.assert_refuses("more is declared",
                            file_of(op=with_region(1, 10**6, 2) * 2000 + bytes(10**6)))

    def test_an_attribute_that_holds_itself(self):
        self.assert_refuses("holds itself", file_of([numbers(ARRAY, 1, 2)]))

    def test_deep_attributes(self):
        self.assertEqual(self.read(file_of(nest_of_arrays(DEEPEST - 2, 1))).returncode, 0)
        for depth in (DEEPEST, 100_000):
            self.assert_refuses("deeper than the limit", file_of(nest_of_arrays(depth, 1)))

    def test_deep_regions(self):
        self.assert_refuses("deeper than the limit", file_of(op=with_region(1, 0, 2) * 100_000))

    def test_attributes_that_double(self):
        self.assert_refuses("expands past the limit", file_of(nest_of_arrays(60, 2)))

    def test_a_long_string_under_many_types(self):
        count = 5000
        types = [numbers(0, width << 2) for width in range(count)]
        attrs = [numbers(TYPED_STRING, 2, i) for i in range(count)]
        attrs.append(numbers(ARRAY, count, *range(2, count + 2)))
        self.assert_refuses("more than its size justifies",
                            file_of(attrs, types, text=b"x" * 10**6))


if __name__ == "__main__":
    main()
