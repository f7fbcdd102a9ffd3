"""A folder includes only from those before it in the table of docs/architecture.md."""

import re
import shutil

from common import ROOT, ProjectTest, main

PAGE = (ROOT / "docs/architecture.md").read_text()
LAYERS = re.findall(r"^\| `src/(\w+)` \|", PAGE, re.M)
DIALECTS = re.findall(r"`(\w+)`", re.search(r"^Among the dialects[^.]*", PAGE, re.M)[0])
PUBLIC_DIALECT = "src/dialect/complex"


def includes_under(*folders):
    """Each file, with each path that it includes in quotes."""
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.[ch]")]
    return [
        (file, included)
        for file in files
        for included in re.findall(r'^#\s*include "(.+)"', file.read_text(), re.M)
    ]


def code_of(file):
    """Without comments and strings."""
    return re.sub(r'//.*|"(?:\\.|[^"\\\n])*"', "", file.read_text())


class Layers(ProjectTest):
    def test_table_has_every_folder(self):
        self.assertCountEqual(LAYERS, [folder.name for folder in (ROOT / "src").iterdir()])

    def test_no_folder_includes_a_later_one(self):
        for index, layer in enumerate(LAYERS):
            for file, included in includes_under(f"src/{layer}"):
                self.assertIn(included.split("/")[0], ["pleat"] + LAYERS[: index + 1], file)

    def test_no_dialect_includes_a_later_one(self):
        folders = [folder for folder in (ROOT / "src/dialect").iterdir() if folder.is_dir()]
        self.assertCountEqual(DIALECTS, [folder.name for folder in folders])
        for index, dialect in enumerate(DIALECTS):
            for file, included in includes_under(f"src/dialect/{dialect}"):
                for other in re.findall(r"^dialect/(\w+)/", included):
                    self.assertIn(other, DIALECTS[: index + 1], file)

    def test_page_names_every_inner_folder(self):
        for folder in (ROOT / "src").glob("*/*/"):
            if folder.parent.name != "transform":  # each of its folders is one pass
                self.assertTrue(f"`{folder.name}`" in PAGE, folder)

    def test_users_of_the_library_include_nothing_from_src(self):
        folders = ("include", "tools", "examples", "tests/api", "tests/plugins", "tests/probe")
        for file, included in includes_under(*folders):
            self.assertRegex(included, r"^(pleat/)?\w+\.h$", file)

    def test_only_one_file_calls_the_operating_system(self):
        headers = r"include <(?:sys/\w+|unistd|pthread|signal|fcntl|sched|dlfcn|time|threads)\.h"
        calls = r"\b(?:pthread_\w+|[mc]alloc|realloc|free|getenv|fopen|f?printf|f?puts|exit)\("
        self.assertRegex(code_of(ROOT / "src/support/system.c"), calls)
        for file in (ROOT / "src").rglob("*.[ch]"):
            if file.stem != "system":
                self.assertEqual(re.findall(f"{headers}|{calls}", code_of(file)), [], file)

    def test_only_the_walks_prefetch(self):
        for layer in set(LAYERS) - {"support", "number", "ir", "text"}:
            for file in (ROOT / "src" / layer).rglob("*.c"):
                self.assertNotRegex(code_of(file), r"op_prefetch|builtin_prefetch", file)

    def test_only_the_api_defines_or_calls_public_functions(self):
        for layer in set(LAYERS) - {"api"}:
            for file in (ROOT / "src" / layer).rglob("*.[ch]"):
                if file.parent != ROOT / PUBLIC_DIALECT:
                    self.assertEqual(re.findall(r"\bpl_\w+\(", file.read_text()), [], file)

    def test_one_dialect_needs_only_the_public_headers(self):
        includes = includes_under(PUBLIC_DIALECT)
        self.assertIn("pleat/pleat.h", [included for _, included in includes])
        for file, included in includes:
            self.assertRegex(included, r"^(pleat|dialect/complex)/", file)
        flags = ["-std=c11", "-fsyntax-only", "-Werror", f"-I{ROOT}/include", "-I."]
        shutil.copytree(ROOT / PUBLIC_DIALECT, self.folder / "dialect/complex")
        self.output_of("gcc", *flags, *self.folder.glob("dialect/complex/*.c"))


if __name__ == "__main__":
    main()
