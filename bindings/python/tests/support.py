from pleat import Module

ADD = """
func.func @f(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %sum = arith.addi %x, %one : i32
  return %sum : i32
}
"""


def function(signature, body, context=None):
    """Parses a module with one function, @f."""
    return Module.parse(f"func.func @f{signature} {{\n{body}\n}}", context)


def find(root, name):
    return next(op for op in root.walk() if op.name == name)


def names(module):
    """Of the ops in the entry block of @f."""
    return [op.name for op in module["f"].entry_block]


def returned(module):
    """What @f returns, with its value in place of each constant."""
    values = find(module["f"], "func.return").operands
    return [value if value.constant is None else value.constant.value for value in values]
