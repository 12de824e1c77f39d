"""`make test-mappings`: every mapping, where test_input.py tries a few.

Some cannot be compared with SDL 2.26.5: one is an encoder's, SDL overwrites seven with other lines,
and five have an id that no replica can.
"""

import os
import sys

from harness import BUILD, Guest

SECONDS_MAX = 3600
lists = {"built-in": BUILD / "gen/baked/sdl_mappings.txt", "file": os.environ.get("MAPPINGS")}
lists = {f"/{kind}": path for kind, path in lists.items() if path}

with Guest(modules=["uinput"], usb=(), programs=[BUILD / "replica_mappings"], files=lists,
           kernel_arguments="rcupdate.rcu_expedited=1") as guest:
    guest.run("mkdir -p /dev/input && touch /dev/input/keep")  # SDL watches it from the start
    failed = False
    for name in lists:
        status, _ = guest.attempt(f"replica_mappings {name[1:]} {name} 1 >/said 2>&1", SECONDS_MAX)
        print(f"{name[1:]}:", guest.run("tail -n 80 /said"), sep="\n", flush=True)
        failed |= status != 0
sys.exit(failed)
