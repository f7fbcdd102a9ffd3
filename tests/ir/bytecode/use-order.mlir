// The order of uses survives: a tool writes the same bytes from the text as from the other's bytes.
// A parser makes an op after its regions, so these uses are not in the order of the file.
// DEFINE: %{pleat} = pleat-opt --allow-unregistered-dialect --emit-bytecode
// DEFINE: %{mlir} = mlir-opt --allow-unregistered-dialect --emit-bytecode
// RUN: %{pleat} %s -o %t.pleat
// RUN: %{mlir} %s -o %t.mlir
// RUN: %{pleat} %t.mlir | cmp %t.pleat -
// RUN: %{mlir} %t.pleat | cmp %t.mlir -

// Version 2 has no orders, which shows that there are some to lose.
// RUN: %{mlir} %s --emit-bytecode-version=2 | %{pleat} | not cmp %t.pleat -

func.func @f(%many: i8, %unused: i8, %few: i8) {
  %r:2 = "a.define"(%many, %many, %many, %many, %many, %many) : (i8, i8, i8, i8, i8, i8) -> (i8, i8)
  %one = "a.define"() : () -> i8
  "a.outer"(%many, %few, %r#1, %one) ({
    "a.inner"(%many, %few, %r#1, %one) : (i8, i8, i8, i8) -> ()
    "a.inner"(%many, %few, %r#0) : (i8, i8, i8) -> ()
  }) : (i8, i8, i8, i8) -> ()
  return
}
