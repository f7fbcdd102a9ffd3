"""`-o` writes the file that it names, and an input that changes during a run is noticed."""

import os
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from tool import PLEAT_OPT, ToolTest, main

TOOL = os.path.abspath(PLEAT_OPT)
SMALL = "func.func private @f()\n"
PAIRS = 1_000_000
WEIGHTS = f'memref.global @g : memref<{2 * PAIRS}xi8> = dense<"0x{"12AB" * PAIRS}">\n'


class FileTest(ToolTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.file = self.folder / "file"

    def write_to(self, path, **options):
        self.output_of(SMALL, "-o", str(path), **options)


class Output(FileTest):
    def test_it_stays_the_same_file(self):
        for old in ("", "short", "long" * 1000):
            self.file.write_text(old)
            with self.file.open() as held:
                self.write_to(self.file)
                self.assertEqual(held.read(), self.output_of(SMALL))

    def test_a_link_to_nothing(self):
        link = self.folder / "link"
        link.symlink_to("file")
        self.write_to(link)
        self.assertTrue(link.is_symlink())
        self.assertIn("@f", self.file.read_text())

    def test_the_longest_name(self):
        path = self.folder / ("n" * 255)
        self.write_to(path)
        self.assertIn("@f", path.read_text())

    def test_a_folder_that_takes_no_draft(self):
        with self.file.open("w+") as held:
            self.write_to(f"/proc/{os.getpid()}/fd/{held.fileno()}")
            self.assertIn("@f", held.read())

    def test_a_missing_folder(self):
        self.assert_refused("No such file", SMALL, "-o", str(self.folder / "missing/file"))

    def test_standard_output_by_name_keeps_what_it_has(self):
        self.file.write_text("earlier\n")
        with self.file.open("a") as log:
            self.write_to("/dev/stdout", stdout=log)
        self.assertEqual(self.file.read_text(), "earlier\n" + self.output_of(SMALL))

    def test_a_part_that_fails_leaves_the_old_file(self):
        self.file.write_text("kept")
        self.assert_refused("error", f"{SMALL}// -----\n(", "--split-input-file", "-o", self.file)
        self.assertEqual(self.file.read_text(), "kept")

    def test_a_killed_run_leaves_nothing(self):
        # It has its draft by the time that it reports, and stays until the reports are read.
        command = [TOOL, "--split-input-file", "-o", self.file]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdin.write(f"{SMALL}// -----\n(\n// -----\n".encode() * 10_000)
            process.stdin.close()
            process.stderr.read(1)
            process.kill()
        self.assertEqual(process.returncode, -signal.SIGKILL)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_input_itself(self):
        self.file.write_text(WEIGHTS)
        self.output_of("", self.file, "-o", self.file)
        self.assert_count(self.file.read_text(), "12AB", PAIRS)


class Input(FileTest):
    def while_printing(self, change):
        self.file.write_text(WEIGHTS)
        with subprocess.Popen([TOOL, self.file], bufsize=0, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE) as process:
            process.stdout.read(1)
            with self.file.open("r+b") as file:
                change(file.fileno())
            message = process.communicate()[1].decode()
        return process.returncode, message

    def test_rewritten(self):
        self.assertEqual(
            self.while_printing(lambda file: os.pwrite(file, b"77", 3 * PAIRS)),
            (1, f"pleat-opt: error: '{self.file}' was changed while it was being read\n"))

    def test_cut_short(self):
        status, message = self.while_printing(lambda file: os.ftruncate(file, 0))
        self.assertEqual(status, 1)
        self.assertIn(f"'{self.file}' was cut short", message)

    def test_removed(self):
        self.assertEqual(self.while_printing(lambda file: self.file.unlink()), (0, ""))


class Pipes(ToolTest):
    def test_none_of_them_blocks(self):
        (source, feed), (drain, sink) = os.pipe(), os.pipe()
        os.set_blocking(source, False)
        os.set_blocking(sink, False)
        process = subprocess.Popen([TOOL, "--cse", "--mlir-print-ir-after-all"], stdin=source,
                                   stdout=sink, stderr=sink)
        os.close(source)
        os.close(sink)
        time.sleep(0.1)
        with open(feed, "w") as pipe:
            pipe.write(WEIGHTS)
        time.sleep(0.1)
        with open(drain) as pipe:
            self.assert_count(pipe.read().replace("12AB", "|"), "|", 2 * PAIRS)
        self.assertEqual(process.wait(), 0)


if __name__ == "__main__":
    main()
