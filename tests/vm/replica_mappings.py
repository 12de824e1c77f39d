"""`make test-mappings`: every mapping, where test_input.py tries a few."""

import os
import sys

from harness import BUILD, Guest

SECONDS_MAX = 3600
lists = {"built-in": BUILD / "gen/baked/sdl_mappings.txt", "file": os.environ.get("MAPPINGS")}
lists = {f"/{kind}": path for kind, path in lists.items() if path}

with Guest(modules=["uinput"], usb=(), programs=[BUILD / "replica_mappings"], files=lists) as guest:
    guest.run("mkdir -p /dev/input && touch /dev/input/keep")  # SDL watches it from the start
    results = [guest.attempt(f"replica_mappings {name[1:]} {name} 1", SECONDS_MAX)
               for name in lists]
for name, (_, output) in zip(lists, results):
    print(f"{name[1:]}:\n{output}")
sys.exit(any(status for status, _ in results))
