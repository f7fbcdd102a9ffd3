"""The public headers, and the symbols that the libraries export."""

import re
from pathlib import Path

from common import BUILD, ROOT, ProjectTest, main

HEADERS = sorted((ROOT / "include/pleat").glob("*.h"))
DECLARED = re.findall(r"^PL_API [^(]*\b(\w+)\(", "".join(map(Path.read_text, HEADERS)), re.M)
SYMBOLS = [name for name in DECLARED if name != "pl_plugin_register"]
# What releases have promised. Each release adds its own to the list.
RELEASED = (ROOT / "tests/project/symbols.txt").read_text().split()


class Interface(ProjectTest):
    def defined_in(self, file, which):
        names = self.output_of("nm", which, "--defined-only", "--format=just-symbols", BUILD / file)
        return names.split()

    def test_libraries_export_the_declared_symbols_and_no_others(self):
        self.assertCountEqual(self.defined_in("libpleat.so", "--dynamic"), SYMBOLS)
        self.assertCountEqual(self.defined_in("libpleat.a", "--extern-only"), SYMBOLS)

    def test_tool_exports_them_for_plugins(self):
        self.assertEqual(set(SYMBOLS) - set(self.defined_in("pleat-opt", "--dynamic")), set())

    def test_shared_library_needs_no_static_thread_local_storage(self):
        """A process has little of it, and `dlopen` fails once that is used up."""
        tables = self.output_of("readelf", "--dynamic", "--relocs", BUILD / "libpleat.so")
        self.assertIn("libpleat.so", tables)
        self.assertNotRegex(tables, "STATIC_TLS|_TPOFF|_TPREL")

    def test_libtommath_takes_no_memory_from_the_c_library(self):
        needed = self.output_of("nm", "--undefined-only", "--format=just-symbols",
                                BUILD / "libtommath.a").split()
        self.assertIn("tommath_calloc", needed)
        self.assertEqual({"malloc", "calloc", "realloc", "free"} & set(needed), set())

    def test_no_released_symbol_is_gone(self):
        self.assertEqual(set(RELEASED) - set(SYMBOLS), set())

    def test_each_header_compiles_alone(self):
        flags = ["-fsyntax-only", "-pedantic", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/include"]
        sources = [self.folder / f"{header.stem}.c" for header in HEADERS]
        for source in sources:
            source.write_text(f"#include <pleat/{source.stem}.h>\n")
        for compiler in ("gcc", "clang-22"):
            self.output_of(compiler, "-xc", "-std=c11", *flags, *sources)
            self.output_of(compiler, "-xc++", "-std=c++11", *flags, *sources)

    def test_cxx_program_links(self):
        source = """
            #include <pleat/pleat.h>
            int main() { pl_context_destroy(pl_context_create(nullptr)); }
        """
        self.output_of("g++", f"-I{ROOT}/include", "-xc++", "-", "-xnone", BUILD / "libpleat.a",
                       input=source)
        self.output_of("./a.out")

    def test_each_declaration_has_a_comment(self):
        """One comment may serve a few declarations in a row."""
        for header in HEADERS:
            for paragraph in header.read_text().split("\n\n"):
                self.assertNotRegex(paragraph, r"^(PL_API|typedef|enum|static)", header.name)


if __name__ == "__main__":
    main()
