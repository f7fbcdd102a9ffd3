"""Each page's `py` blocks run in one namespace, and print what the blocks after them say."""

import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_examples(page, capsys):
    text = (ROOT / page).read_text()
    examples = re.findall(r"^```py\n(.*?)^```\n\n```\w+ printed\n(.*?)^```", text, re.M | re.S)
    assert len(examples) == text.count("```py\n") > 0
    namespace = {}
    for code, printed in examples:
        exec(code, namespace)
        assert capsys.readouterr().out == printed


def test_tool_is_installed_and_folds_the_demo():
    tool = Path(sysconfig.get_path("scripts"), "pleat-opt")
    demo = ROOT / "examples/demo.mlir"
    before, after = (subprocess.check_output([tool, *flags, demo], text=True)
                     for flags in ([], ["--canonicalize", "--cse"]))
    assert 0 < after.count("arith.") < before.count("arith.")
