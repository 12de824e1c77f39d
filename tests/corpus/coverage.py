"""coverage.py OBJECTS SOURCE...: how many lines of the rules the corpus ran, by gcov."""

import json
import re
import subprocess
import sys
from pathlib import Path

PERCENT_MIN = 95
REFUSAL = r"^.*\bbool (?:reader_)?fail\((?:.*\n)+?\}|\b(?:reader_)?fail\([^\n]*(?:(?<!;)\n.*)*"


def refusal_lines(text):
    """The text readers' `fail` and its calls: a game that plays never comes by them."""
    for match in re.finditer(REFUSAL, text, re.MULTILINE):
        first = text.count("\n", 0, match.start()) + 1
        yield from range(first, first + match.group().count("\n") + 1)


def counts_by_line(objects, source):
    report = subprocess.run(["gcov", "--stdout", "--json-format", objects / source], check=True,
                            capture_output=True).stdout
    skipped = set(refusal_lines(source.read_text()))
    return {line["line_number"]: line["count"]
            for file in json.loads(report)["files"] if file["file"] == str(source)
            for line in file["lines"] if line["line_number"] not in skipped}


def main():
    objects, *sources = map(Path, sys.argv[1:])
    total = missed = 0
    for source in sources:
        counts = counts_by_line(objects, source)
        unrun = sorted(line for line, count in counts.items() if count == 0)
        if unrun:
            print(f"{source}: not run: {' '.join(map(str, unrun))}")
        total += len(counts)
        missed += len(unrun)
    percent = 100 * (total - missed) / total
    print(f"The corpus runs {total - missed} of {total} lines of the rules: {percent:.1f}%.")
    if percent < PERCENT_MIN:
        sys.exit(f"That is under {PERCENT_MIN}%; add a game to tests/corpus/scripts.c.")


if __name__ == "__main__":
    main()
