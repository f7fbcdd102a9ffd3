"""The named rules in Pleat's source, and those that the check of rules cannot reach."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
DEFINITION = re.compile(
    r"^(?:SHARED_)?(?:FOLD|FOLD_EACH|PATTERN|PATTERN_WITH|LOWERING)\((\w+)"
    r"|^(?:static )?const PlPattern (\w+) = "
    r"|\bLOWERING(?:_WITH)?\(\"[\w.]+\", (\w+)", re.M)

# Rules whose ops the evaluator cannot give a meaning.
EXEMPT = {
    "involution": "only a user's op has this trait",
    "lower_dma": "when a transfer by DMA happens is the target's to choose",
    "copy_at_dma_start": "when a transfer by DMA happens is the target's to choose",
    "drop_dma_wait": "when a transfer by DMA happens is the target's to choose",
}

# Lowerings whose result is evaluated, but cannot be compiled and run.
NOT_COMPILED = {
    "expand_scaling_extf": "LLVM has no arithmetic in f8E8M0FNU",
    "expand_scaling_truncf": "LLVM has no arithmetic in f8E8M0FNU",
    "expand_into_loop_over_lanes": "x86 has no scalable vectors",
    "lower_scalable_extract": "x86 has no scalable vectors",
    "lower_scalable_insert": "x86 has no scalable vectors",
    "lower_scalable_mask": "x86 has no scalable vectors",
    "lower_scalable_step": "x86 has no scalable vectors",
}


@dataclass(frozen=True)
class Rule:
    name: str
    path: Path
    # Where two rules have one name, each must fire on an op of the dialect that its path names.
    shares_name: bool

    @property
    def is_lowering(self):
        return self.path.parts[1] == "lower"

    def is_among(self, fired):
        """`fired` has the ops that each rule has fired on, by its name."""
        dialects = {op.partition(".")[0] for op in fired.get(self.name, ())}
        return any(not self.shares_name or dialect in str(self.path) for dialect in dialects)

    def __str__(self):
        return f"{self.name} ({self.path})"


def all_rules():
    found = sorted({("".join(groups), path.relative_to(ROOT)) for path in ROOT.glob("src/**/*.c")
                    for groups in DEFINITION.findall(path.read_text())})
    counts = Counter(name for name, _ in found)
    return [Rule(name, path, counts[name] > 1) for name, path in found]
