"""The manual is true: its commands run, and its code is the tree's.

A fenced block is checked by the words after its backticks:

    sh           is run, in a folder of the page's own, with Pleat installed; `make` only plans
    mlir NAME    is saved there under that name, or, if the tree has such a file, is that file
    ... output   is all that the last commands wrote
    mlir         is valid, but for values and blocks that it leaves undefined, and ` ... `
    c, cmake, python   is quoted from the tree, piece by piece between its blank lines
    diff NAME    applies to that file of the tree, which then compiles; with only + lines it appends
"""

import os
import re
import shutil

from common import BUILD, ROOT, ProjectTest, main

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
QUOTED_FILES = {"c": "*.[ch]", "cmake": "CMakeLists.txt", "python": "*.py"}
SCOPE = '"manual.scope"() ({\nBODY}) : () -> ()'
SHELL = f'set -euo pipefail; exec 2>&1; make() {{ command make -nsC "{ROOT}" "$@" >/dev/null; }}\n'


def blocks_of(page):
    for match in re.finditer(r"^( *)```(\w*) ?(\S*)\n(.*?)^ *```$", page.read_text(), re.M | re.S):
        yield match[2], match[3], re.sub(f"^{match[1]}", "", match[4], flags=re.M)


def without_indents(text):
    return re.sub(r"^ +", "", text, flags=re.M).strip()


def quotable(language):
    folders = [ROOT / name for name in ("examples", "include", "src", "tests/api")]
    files = [file for folder in folders for file in folder.rglob(QUOTED_FILES[language])]
    return without_indents("".join(file.read_text() for file in files))


def side_of(diff, marks):
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] in marks)


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


class Manual(ProjectTest):
    def install(self):
        """Gives an environment in which Pleat is installed."""
        prefix = self.folder / "prefix"
        self.output_of("cmake", "--install", BUILD, "--prefix", prefix)
        libraries = next(prefix.rglob("libpleat.so")).parent
        return dict(os.environ, PATH=f"{prefix}/bin:{os.environ['PATH']}", CMAKE_PREFIX_PATH=prefix,
                    PKG_CONFIG_PATH=libraries / "pkgconfig", LD_LIBRARY_PATH=libraries)

    def run_page(self, page, env):
        folder = self.folder / page.stem
        folder.mkdir()
        (folder / "build").symlink_to(BUILD)
        for name in ("examples", "include"):
            (folder / name).symlink_to(ROOT / name)
        output = None
        for language, name, text in blocks_of(page):
            if language == "sh":
                output = self.output_of("bash", "-c", SHELL + text, cwd=folder, env=env)
            elif language == "diff":
                continue
            elif name == "output":
                self.assertEqual(text.strip(), output.strip())
            elif name and (ROOT / name).exists():
                self.assertEqual(text, (ROOT / name).read_text())
            elif name:
                (folder / name).write_text(text)

    def test_commands(self):
        env = self.install()
        for page in PAGES:
            with self.subTest(page.name):
                self.run_page(page, env)

    def errors_in(self, text):
        return self.attempt(BUILD / "pleat-opt", "--allow-unregistered-dialect", input=text).stderr

    def test_pieces_of_ir(self):
        for page in PAGES:
            for language, name, text in blocks_of(page):
                if language == "mlir" and not name and self.errors_in(text):
                    with self.subTest(page.name, text=text):
                        errors = self.errors_in(SCOPE.replace("BODY", text.replace(" ... ", "")))
                        self.assertRegex(errors, r"^$|^.*error: .*(never|not) defined")

    def test_quoted_code(self):
        sources = {language: quotable(language) for language in QUOTED_FILES}
        for page in PAGES:
            for language, _, text in blocks_of(page):
                for piece in text.split("\n\n") if language in sources else []:
                    self.assertTrue(without_indents(piece) in sources[language],
                                    f"{page.name} has code that the tree does not:\n{piece}")

    def apply_diff(self, file, diff):
        text = file.read_text() if file.exists() else ""
        before, after = side_of(diff, " -"), side_of(diff, " +")
        if before:
            self.assertEqual(text.count(before), 1, f"{file.name} does not have:\n{before}")
        file.write_text(text.replace(before, after) if before else text + after)

    def test_diffs_apply_and_compile(self):
        for name in ("src", "tests"):
            shutil.copytree(ROOT / name, self.folder / name)
        changed = set()
        for language, name, text in blocks_of(ROOT / "CONTRIBUTING.md"):
            if language == "diff":
                self.apply_diff(self.folder / name, text)
                changed.add(name)
        self.output_of("gcc", "-std=gnu11", "-fsyntax-only", "-Wall", "-Werror", "-Isrc", "-Itests",
                       f"-I{ROOT}/include", *(name for name in changed if name.endswith(".c")))

    def test_links_and_names(self):
        headers = "".join(file.read_text() for file in (ROOT / "include/pleat").iterdir())
        known = set(re.findall(r"\w+", headers))
        for page in PAGES:
            text = page.read_text()
            names = set(re.findall(r"\b(?:pl_|PL_|Pl[A-Z])\w+", text))
            self.assertEqual(names - known, set(), page.name)
            for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name} links to {path}")
                if anchor:
                    self.assertIn(anchor, anchors_of(target))

    def test_reference_is_current(self):
        self.output_of(BUILD / "write-reference", self.folder)
        written = {page.name: page.read_text() for page in self.folder.iterdir()}
        kept = {page.name: page.read_text() for page in (ROOT / "docs/reference").iterdir()}
        self.assertTrue(written == kept, "docs/reference is out of date: run `make reference`")
        self.assertEqual([name for name in written if "(null)" in written[name]], [],
                         "a definition lacks its summary")

    def test_manual_page_has_each_flag(self):
        flags = self.output_of(BUILD / "pleat-opt", "--help").split("\n\n")[1]
        page = (ROOT / "docs/pleat-opt.1").read_text().replace("\\-", "-")
        self.assertCountEqual(re.findall(r"^\.T[PQ]\n\.BI? (-[\w-]+)", page, re.M),
                              re.findall(r"^  (-[\w-]+)", flags, re.M))


if __name__ == "__main__":
    main()
