"""A write that fails gives a failing status, and never leaves a cut-off file."""

import os
import resource
import tempfile
from pathlib import Path

from tool import ToolTest, main


def declarations(count):
    return "".join(f"llvm.func @f{i}()\n" for i in range(count))


# A short output fails only when it is flushed, and a long one while threads are printing.
JOBS = [(declarations(count), flag) for count in (10, 20_000)
        for flag in ("--threads=3", "--emit-llvm")]


class Writes(ToolTest):
    def test_full_disk(self):
        for text, flag in JOBS:
            self.assert_refused("cannot write '/dev/full': No space", text, flag, "-o", "/dev/full")
            with open("/dev/full", "w") as full:
                self.assert_refused("cannot write '<stdout>': No space", text, flag, stdout=full)

    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        for text, flag in JOBS:
            self.assert_refused("cannot write '<stdout>': Broken pipe", text, flag, stdout=writer)
        os.close(writer)

    def test_a_file_that_does_not_fit_leaves_the_old_one_or_none(self):
        for text, flag in JOBS:
            with tempfile.TemporaryDirectory() as folder:
                old = Path(folder, "old")
                old.write_text("kept")
                for path in (old, Path(folder, "new")):
                    self.assert_refused("File too large", text, flag, "-o", str(path),
                                        limits={resource.RLIMIT_FSIZE: 100})
                self.assertEqual(list(Path(folder).iterdir()), [old])
                self.assertEqual(old.read_text(), "kept")


if __name__ == "__main__":
    main()
