"""Each way to get Pleat gives a tool that runs, and a library that the examples build with."""

import os
import shutil

from common import BUILD, PRIMES, ROOT, ProjectTest, main

LARGEST_LIBRARY = 5_000_000
CALC = ROOT / "examples/calc"


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir())


class Install(ProjectTest):
    def make(self, *arguments):
        """Takes the build as it is, since other tests are using it."""
        self.output_of("make", "-C", ROOT, "--assume-old=all", f"BUILD={BUILD}", *arguments)

    def assert_tool_works(self, tool, *flags):
        text = self.output_of(tool, "--canonicalize", ROOT / "examples/demo.mlir", *flags)
        self.assertIn("arith.muli %arg0, %c16", text)

    def assert_calc_works(self, calc, **options):
        self.assertEqual(self.compile_and_run(calc, PRIMES, "6", **options), ["2", "3", "5"])

    def build_calc_with_cmake(self, *flags):
        self.output_of("cmake", "-S", CALC, "-B", "calc", "-G", "Ninja", *flags)
        self.output_of("cmake", "--build", "calc")
        self.assert_calc_works("calc/calc")

    def assert_prefix_works(self, prefix, manual_page):
        library = next(prefix.rglob("libpleat.so"))
        self.assertIn("[libpleat.so.1]", self.output_of("readelf", "--dynamic", library))
        self.assertLess(library.stat().st_size, LARGEST_LIBRARY)
        for name in (f"share/man/man1/{manual_page}", "share/doc/pleat/NOTICES.md"):
            self.assertIn(name, files_under(prefix))

        env = dict(os.environ, PKG_CONFIG_PATH=library.parent / "pkgconfig",
                   LD_LIBRARY_PATH=library.parent)
        for cc_flags, pkg_config_flags in [([], []), (["-static"], ["--static"])]:
            flags = self.output_of("pkg-config", "--cflags", "--libs", *pkg_config_flags, "pleat",
                                   env=env).split()
            self.output_of("cc", *cc_flags, CALC / "calc.c", *flags)
            self.assert_calc_works("./a.out", env=env)
        self.build_calc_with_cmake(f"-DCMAKE_PREFIX_PATH={prefix}")

        sources = (prefix / "share/doc/pleat/examples/fixed").glob("*.c")
        self.output_of("cc", "-shared", "-fPIC", f"-I{prefix}/include", *sources, "-o", "fixed.so")
        self.assert_tool_works(prefix / "bin/pleat-opt", "--load-dialect-plugin=fixed.so",
                               "--lower-fixed")

    def test_make_install(self):
        self.make("install", "PREFIX=/opt/pleat", f"DESTDIR={self.folder}/stage")
        self.assert_prefix_works(self.folder / "stage/opt/pleat", "pleat-opt.1")

    def test_package(self):
        for old in BUILD.glob("*.deb"):
            old.unlink()
        self.make("package")
        (package,) = BUILD.glob("*.deb")
        self.assertIn("libc6", self.output_of("dpkg-deb", "--field", package, "Depends"))
        self.output_of("dpkg-deb", "--extract", package, "root")
        self.assert_prefix_works(self.folder / "root/usr", "pleat-opt.1.gz")
        # Pleat's licence is its owner's to choose.
        self.output_of("lintian", "--fail-on=error", "--suppress-tags=no-copyright-file", package)

    def test_a_missing_package_is_named(self):
        result = self.attempt("cmake", "-S", ROOT, "-B", "build", "-G", "Ninja",
                              f"-DCMAKE_FIND_ROOT_PATH={self.folder}",
                              "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("libtommath-dev", result.stderr)

    def test_fetch_content(self):
        """This is also the build that shows clang has no warnings."""
        origin = self.folder / "origin"
        for folder in ("cmake", "include", "src", "tools"):
            shutil.copytree(ROOT / folder, origin / folder)
        shutil.copy(ROOT / "CMakeLists.txt", origin)
        git = ("git", "-C", origin, "-c", "user.name=test", "-c", "user.email=test@localhost")
        self.output_of(*git, "init", "--initial-branch=main")
        self.output_of(*git, "add", ".")
        self.output_of(*git, "commit", "--no-gpg-sign", "--message=Pleat")

        self.build_calc_with_cmake(
            f"-DPLEAT_URL={origin.as_uri()}",
            "-DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=NEVER",
            "-DCMAKE_C_COMPILER=clang-22",
            "-DCMAKE_COMPILE_WARNING_AS_ERROR=ON",
        )
        self.assert_tool_works("calc/_deps/pleat-build/pleat-opt")


if __name__ == "__main__":
    main()
