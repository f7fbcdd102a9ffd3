"""C and C++ that have come through mlir-translate run as before, and a debugger can follow them."""

from common import BUILD, ProjectTest, main

PASSES = "--sroa --mem2reg --inline --canonicalize --cse --sccp --symbol-dce".split()

COUNTING = """\
#include <stdio.h>
struct point { int x, y; };
int calls;
__attribute__((noinline)) void show(int value) { printf("%d\\n", value); }
static int area(struct point corner) {
    int product = corner.x * corner.y;
    show(product);
    return product;
}
int main(int count, char **words) {
    struct point corner = {count + 5, 7};
    calls = 3;
    return area(corner) != 42;
}
"""

THROWING = """\
#include <cstdio>
struct Guard { const char *name; ~Guard() { std::puts(name); } };
struct Big { long cells[5]; static const int count = 5; };
inline long spoil(Big big) { big.cells[0] = 9; return big.cells[0] + big.cells[4]; }
static void check(int value) { Guard guard{"inner"}; if (value > 1) throw value; }
static int twice(int value) { Guard guard{"outer"}; check(value); return 2 * value; }
int main() {
    Big big{{1, 2, 3, 4, 5}};
    long last = spoil(big);
    for (int i = 1; i < 3; i++) {
        try { last = twice(i) + last; } catch (int thrown) { std::printf("%d\\n", thrown); }
    }
    std::printf("%ld %ld\\n", big.cells[0], last);
}
"""


class Imported(ProjectTest):
    def build(self, compiler, name, source, passes):
        (self.folder / name).write_text(source)
        llvm_ir = self.output_of(compiler, "-g", "-O1", "-Xclang", "-disable-llvm-passes", "-S",
                                 "-emit-llvm", name, "-o", "-")
        module = self.output_of("mlir-translate-22", "--import-llvm", "--mlir-print-debuginfo",
                                input=llvm_ir)
        llvm_ir = self.output_of(BUILD / "pleat-opt", *passes, "--emit-llvm", input=module)
        result = self.attempt(compiler, "-xir", "-", "-o", "program", input=llvm_ir)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def debug(self, *commands):
        options = [word for command in commands for word in ("-ex", command)]
        return self.output_of("gdb", "-batch", "-nx", *options, "./program")

    def test_gdb_prints_variables_in_memory(self):
        self.build("clang-22", "area.c", COUNTING, [])
        shown = self.debug("break area.c:7", "run", "up", "print corner", "print calls")
        self.assertIn("$1 = {x = 6, y = 7}\n$2 = 3\n", shown)

    def test_gdb_prints_a_promoted_variable_of_an_inlined_function(self):
        self.build("clang-22", "area.c", COUNTING, PASSES)
        shown = self.debug("break area.c:7", "run", "print product", "backtrace")
        self.assertIn("$1 = 42\n", shown)
        self.assertRegex(shown, r"#0 +area .*area.c:7\n#1 .*main .*area.c:13")

    def test_exceptions_and_arguments_by_value(self):
        self.build("clang++-22", "guard.cpp", THROWING, PASSES)
        self.assertEqual(self.output_of("./program").split(),
                         ["inner", "outer", "inner", "outer", "2", "1", "16"])

    def test_a_long_function_is_copied_only_if_it_asks(self):
        body = "llvm.store volatile %p, %p : !llvm.ptr, !llvm.ptr\n"
        for length, attributes, calls in ((199, "", 0), (200, "", 1), (200, "always_inline", 0)):
            module = f"""llvm.func @long(%p: !llvm.ptr) attributes {{{attributes}}} {{
                           {body * length} llvm.return
                         }}
                         llvm.func @f(%p: !llvm.ptr) {{
                           llvm.call @long(%p) : (!llvm.ptr) -> ()
                           llvm.return
                         }}"""
            inlined = self.output_of(BUILD / "pleat-opt", "--inline", input=module)
            self.assertEqual(inlined.count("llvm.call"), calls)


if __name__ == "__main__":
    main()
