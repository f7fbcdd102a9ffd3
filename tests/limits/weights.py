"""Weights that no fold reads go from the input to the output as text."""

import random

from tool import ToolTest, main

# Large enough to stay undecoded, and a multiple of no vector's size.
SIZE = 100_003
TYPE = f"tensor<{SIZE}xi8>"
DIGITS = random.Random(1).randbytes(SIZE).hex()


class Weights(ToolTest):
    def test_a_constant_comes_back_in_upper_case(self):
        output = self.output_of(f'"a.use"() {{w = dense<"0x{DIGITS}"> : {TYPE}}} : () -> ()')
        self.assert_count(output, f'"0x{DIGITS.upper()}"', 1)

    def test_a_resource_comes_back_in_upper_case(self):
        output = self.output_of(
            f'"a.use"() {{w = dense_resource<w> : {TYPE}}} : () -> ()\n'
            f'{{-# dialect_resources: {{builtin: {{w: "0x01000000{DIGITS}"}}}} #-}}')
        self.assert_count(output, f'"0x01000000{DIGITS.upper()}"', 1)


if __name__ == "__main__":
    main()
