"""Fails if an enumerator that numbers a part of an op disagrees with the op's signature.

slots.txt says which name in which signatures each enumerator stands for. An enumerator that the
source uses as the number of a property or a group must be in that table.

Usage: slots.py BUILD_FOLDER
"""

import re
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCES = [re.sub(r"//.*", "", path.read_text()) for path in (HERE / "../../src").rglob("*.[ch]")]
PARTS = {
    "operands": r"^\(",
    "results": r"-> \(",
    "properties": r"\{",
    "regions": r"(?<!= )\[",
    "successors": r"\^\(",
}
ACCESSORS = (r"op_(?:set_)?(?:property|group|subgroup)|op_(?:sub|result_)?group_(?:range|value)"
             r"|state_(?:set_)?property|fold_set_(?:property|group)|converted_group")
USE = re.compile(rf"\b(?:{ACCESSORS})\(&?\w+, ([A-Z][A-Z0-9_]+)\b|ATTRS\(\[([A-Z][A-Z0-9_]+)\]")


def enumerators():
    """Each enumerator's name, with the set of the values that it has in any file."""
    found = {}
    for body in (body for text in SOURCES for body in re.findall(r"enum \w* ?\{([^}]*)\}", text)):
        base, offset = None, -1
        for name, value in re.findall(r"(\w+)(?: = ([^,]+?))?\s*(?:,|$)", body):
            base, offset = (value, 0) if value else (base, offset + 1)
            found.setdefault(name, set()).add((base, offset))
    return found


def value_of(name, known):
    ((base, offset),) = known[name]
    terms = base.split(" + ") if base else []
    return offset + sum(int(term) if term.isdigit() else value_of(term, known) for term in terms)


def names_in(signature, part):
    start = re.search(PARTS[part], signature.split(" where ")[0])
    if not start:
        return []
    text = re.sub(r"\w\(\w*\)|= \[\]", "", signature[start.end():])
    return re.findall(r"(?:^|, )(\w+)", re.split(r"[)}\]]", text)[0])


def signatures(build):
    listing = subprocess.run([Path(build) / "tests/list-ops", "--signatures"], check=True,
                             text=True, capture_output=True).stdout
    return dict(line.split(" ", 1) for line in listing.splitlines())


def rows():
    """Each row's part, its patterns for ops, and the names that its enumerators stand for."""
    text = re.sub(r"#.*", "", (HERE / "slots.txt").read_text())
    for part, ops, slots in re.findall(r"^(\w+) ([^:]+):((?:.|\n )+)", text, re.M):
        yield part, ops.split(), dict(slot.split("=") for slot in slots.split())


def is_among(op, patterns):
    return (any(fnmatch(op, pattern) for pattern in patterns)
            and not any(fnmatch(f"!{op}", pattern) for pattern in patterns if pattern[0] == "!"))


def main(build):
    known, ops = enumerators(), signatures(build)
    unchecked = {"".join(use) for text in SOURCES for use in USE.findall(text)} & set(known)
    problems = []
    for part, patterns, slots in rows():
        lists = {op: names_in(ops[op], part) for op in ops if is_among(op, patterns)}
        for enumerator, names in slots.items():
            unchecked.discard(enumerator)
            for name in names.split("|"):
                places = {op: lists[op].index(name) for op in lists if name in lists[op]}
                if not places:
                    problems.append(f"{enumerator}: none of its ops has '{name}' among its {part}")
                problems += [f"{enumerator} is not {place}, where {op} has '{name}'"
                             for op, place in places.items()
                             if place != value_of(enumerator, known)]
    problems += [f"slots.txt has no row for {enumerator}" for enumerator in sorted(unchecked)]
    return "\n".join(problems) or 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
