"""The guest's whole file system: busybox, the programs under test and their libraries."""

import re
import shutil
import subprocess
from pathlib import Path

from .kernel import output_of

ACCOUNTS = {
    "/etc/passwd": b"root:x:0:0::/root:/bin/sh\n"
                   b"player:x:1000:1000::/tmp/player:/bin/sh\n"
                   b"stranger:x:1001:1001::/tmp/stranger:/bin/sh\n",
    "/etc/group": b"root:x:0:\naudio:x:29:player\nvideo:x:44:player\ninput:x:101:player\n",
}


def libraries_of(program):
    listing = subprocess.run(["ldd", program], text=True, capture_output=True).stdout
    return {path: Path(path) for path in re.findall(r"(/\S+) \(0x", listing)}


def write_initramfs(archive, programs, files):
    """`programs` go to /bin. `files` maps guest paths to bytes, or to files or folders here."""
    everything = {"/init": Path(__file__).with_name("init"), **ACCOUNTS}
    for program in [shutil.which("busybox"), *programs]:
        everything[f"/bin/{Path(program).name}"] = program
        everything.update(libraries_of(program))
    everything.update(files)

    root = archive.with_suffix(".root")
    for name, source in everything.items():
        target = root / name.lstrip("/")
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(source, bytes):
            target.write_bytes(source)
        elif Path(source).is_dir():
            shutil.copytree(source, target, dirs_exist_ok=True)
        else:
            shutil.copy(source, target)
    output_of("chmod", "-R", "a+rX", root)
    output_of("cpio", "--create", "--quiet", "--format=newc", "--owner=0:0", "-O", archive,
              cwd=root, input=output_of("find", ".", cwd=root))
    shutil.rmtree(root)
