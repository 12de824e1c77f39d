"""Changes the rules' constants one at a time, and fails if the corpus plays on regardless.

`make corpus-mutants` draws MUTANTS constants by SEED, and adds EASILY_MISSED. MUTANTS=9999 tries
them all, and MATCH=PATTERN tries every one whose file or line matches. RULES=1 judges the frozen
copy and the engine under it, and raises the copy's constants by a tenth.
"""

import argparse
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path

UNOBSERVED = "unobserved.txt"  # beside a digests.txt
PLAY_SECONDS_MAX = 120

# Always tried: plain bot games use no pointer, spinner, diagonal key or hyperspace, and a hash
# does not say whether the game is over.
EASILY_MISSED = ["HYPERSPACE_TICKS", "HYPERSPACE_HEAT", "HYPERSPACE_MARGIN_PIXELS",
                 "POINTER_DEAD_PIXELS", "POINTER_THRUST_PIXELS", "POINTER_THRUST_ANGLE",
                 "SPIN_ANGLE", "SPIN_PIXELS", "DIAGONAL", "GAME_OVER_DELAY_TICKS",
                 "FINE_TURN_TICKS", "FLARE_POD_TICKS"]

# Comments, strings, characters, subscripts and printf attributes.
NOT_CONSTANTS = r"""//.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'|(?:\[|\+ )\d+\]|printf, \d, \d"""

Constant = namedtuple("Constant", "path start end value line_number line")


def constants_in(path):
    """Every number but 0 in an enum, table or macro, and every number above 2 in a function."""
    text = path.read_text()
    code = re.sub(NOT_CONSTANTS, lambda match: " " * len(match.group()), text)
    bodies = [range(*match.span()) for match in re.finditer(r"^\{$.*?^\}$", code, re.M | re.S)]
    for match in re.finditer(r"\b[1-9]\d*\b", code):
        value = int(match.group())
        if value > 2 or not any(match.start() in body for body in bodies):
            index = text.count("\n", 0, match.start())
            yield Constant(path, *match.span(), value, index + 1, text.split("\n")[index].strip())


def changed(constant):
    """The least change there is. The corpus of rules 1 was made to notice a tenth."""
    frozen = "rules1" in constant.path.parts
    return constant.value + max(1, constant.value // 10 if frozen else 0)


def describe(constant):
    return (f"{constant.path}:{constant.line_number}: {constant.value} -> {changed(constant)} in "
            f"{constant.line}")


def without_unobserved(constants, lists):
    files = [path.with_name(UNOBSERVED) for path in lists]
    for row in "".join(file.read_text() for file in files if file.exists()).splitlines():
        if row and not row.startswith("#"):
            name, value, words = row.split(maxsplit=2)
            listed = [constant for constant in constants
                      if constant.path.match(name) and words in constant.line
                      and value in ("*", str(constant.value))]
            if not listed:
                sys.exit(f"{UNOBSERVED}: nothing matches {row}")
            constants = [constant for constant in constants if constant not in listed]
    return constants


class Player:
    """corpus-play, rebuilt in a scratch folder with only what a change touches."""

    def __init__(self, options, scratch):
        self.options = options
        self.scratch = scratch
        self.needs = {path: path.with_suffix(".d").read_text().split() for path in options.objects}

    def build(self, constant, value):
        text = constant.path.read_text()
        mutant = self.scratch / constant.path
        mutant.parent.mkdir(parents=True, exist_ok=True)
        mutant.write_text(f"{text[:constant.start]}{value}{text[constant.end:]}")
        inputs = []
        for built, needs in self.needs.items():
            source = next(word for word in needs if word.endswith(".c"))
            inputs.append(mutant if source == str(constant.path)
                          else source if str(constant.path) in needs else built)
        compiler, *flags = shlex.split(self.options.compiler)
        if subprocess.call([compiler, f"-I{self.scratch}/src", *flags, "-w", *inputs,
                            "-o", self.scratch / "play"]):
            sys.exit(f"This does not build, so it shows nothing: {describe(constant)}")
        mutant.unlink()

    def first_difference(self, constant):
        """The replay that notices the change, or None. Its own game's shortest go first."""
        self.build(constant, changed(constant))
        lines = [line for path in self.options.lists
                 for line in path.read_text().splitlines(keepends=True)]
        lines.sort(key=lambda line: (constant.path.parent.name not in line.rpartition("/")[2],
                                     int(line.split()[0])))
        (self.scratch / "list").write_text("".join(lines))
        return self.play(self.scratch / "list")

    def play(self, path):
        played = subprocess.run([self.scratch / "play", path], capture_output=True, text=True,
                                timeout=PLAY_SECONDS_MAX)
        if played.returncode == 0:
            return None
        named = re.search(r"([\w-]+)\.replay", played.stderr)
        return named.group(1) if named else "a crash"


def choose(options):
    everything = [constant for path in options.rules for constant in constants_in(path)]
    constants = without_unobserved(everything, options.lists)
    print(f"{len(everything)} constants, less {len(everything) - len(constants)} in "
          f"{UNOBSERVED}; seed {options.seed}", flush=True)
    if options.only:
        return [each for each in constants if re.search(options.only, describe(each))]
    sample = random.Random(options.seed).sample(constants, min(options.count, len(constants)))
    missable = [constant for name in EASILY_MISSED
                for constant in [each for each in constants
                                 if re.match(rf"(V1_)?{name} =", each.line)][:1]]
    return sample + [constant for constant in missable if constant not in sample]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiler", required=True, help="with its flags")
    parser.add_argument("--objects", type=Path, nargs="+", required=True, help="of corpus-play")
    parser.add_argument("--rules", type=Path, nargs="+", required=True, help="files to change")
    parser.add_argument("--lists", type=Path, nargs="+", required=True, help="digests.txt files")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--only", help="try every constant whose report matches this pattern")
    options = parser.parse_args()

    chosen = choose(options)
    if not chosen:
        sys.exit("No constant matches.")
    survivors = 0
    with tempfile.TemporaryDirectory() as scratch:
        player = Player(options, Path(scratch))
        # A build that failed with nothing changed would make every change look caught.
        player.build(chosen[0], chosen[0].value)
        if any(player.play(path) for path in options.lists):
            sys.exit("The corpus fails before any change; see `make corpus`.")
        for constant in chosen:
            witness = player.first_difference(constant)
            survivors += not witness
            print(f"{witness or 'SURVIVED':20} {describe(constant)}", flush=True)
    print(f"The corpus noticed {len(chosen) - survivors} of {len(chosen)} changes.")
    sys.exit(survivors > 0)


if __name__ == "__main__":
    main()
