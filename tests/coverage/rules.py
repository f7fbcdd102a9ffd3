"""Fails for a named fold or pattern of a dialect that no IR test makes fire.

It runs the first command of each RUN line again, with --explain-folds, and reads the remarks.

Usage: rules.py BUILD_FOLDER [FOLDER_OF_SRC_DIALECT...]
"""

import re
import shlex
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
DEFINITION = re.compile(r"^(?:SHARED_)?(?:FOLD|FOLD_EACH|PATTERN|PATTERN_WITH)\((\w+)", re.M)
REMARK = re.compile(r"remark: the [\w' ]+ '(\w+)' (?:folded|rewrote) '(\w+)")
# Up to a pipe or a redirection.
COMMAND = re.compile(r"^// RUN: pleat-opt ([^|>]*?%s[^|>]*?)(?: \|| \d?>|$)", re.M)


def defined_rules():
    """Each rule's name, with the file that defines it."""
    for path in sorted((ROOT / "src" / "dialect").glob("*/*.c")):
        for name in DEFINITION.findall(path.read_text()):
            yield name, path


def fired_rules(build):
    """For each rule that fires, the dialects of the ops that it fires on."""
    fired = defaultdict(set)
    for path in sorted((ROOT / "tests" / "ir").rglob("*.mlir")):
        text = re.sub(r"\\\n// RUN:", "", path.read_text("latin-1"))
        for line in COMMAND.findall(text):
            words = [str(path) if word == "%s" else word for word in shlex.split(line)]
            if any(word.startswith("%") for word in words):
                continue
            command = [build / "pleat-opt", *words, "--explain-folds", "--verify-diagnostics=false"]
            remarks = subprocess.run(command, capture_output=True).stderr.decode("latin-1")
            for name, dialect in REMARK.findall(remarks):
                fired[name].add(dialect)
    return fired


def main(build, *folders):
    rules = list(defined_rules())
    if not rules:
        return "found no rules"
    definitions = Counter(name for name, _ in rules)
    fired = fired_rules(Path(build).resolve())
    problems = []
    for name, path in rules:
        folder = path.parent.name
        # Where two dialects have a rule of one name, each must fire on an op of its own.
        has_fired = folder in fired[name] if definitions[name] > 1 else bool(fired[name])
        if not has_fired and (not folders or folder in folders):
            problems.append(f"no test makes {name} fire ({path.relative_to(ROOT)})")
    return "\n".join(problems) or 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
