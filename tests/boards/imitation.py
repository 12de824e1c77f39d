"""The image's scripts, run by busybox on this computer, with folders for drives."""

import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from harness import BUILD, ROOT

IMAGE_PATH = re.compile(r"(?<![\w}/])/(?=(data|boot|run|proc|sys|etc|usr)\b)")
# The stick is moved to where it would be mounted, and the data partition has a set size.
STAND_INS = """
mount() { rmdir $drive && mv /run/stick $drive; }
umount() { [ -d $drive ] && mv $drive /run/stick; }
df() { printf 'heading\\ndevice 0 0 %s\\n' $(($(cat /run/partition-kb) - $(size_kb /data))); }
sleep() { :; }
"""
WRITE_CARD = '#!/bin/sh\n[ ! -e /run/card-is-locked ] && "$@"\n'
# Where the image would start to play, this prints the settings that it would play by.
PROGRAM = """#!/bin/sh
[ $# != 2 ] || set -- "$@" --print-config
XDG_CONFIG_HOME=/etc/card XDG_CONFIG_DIRS=/etc exec "$BUILT_PROGRAM" "$@"
"""


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def files_of(archive, folder):
    with tarfile.open(archive) as tar:
        return {entry.name.removeprefix(f"./{folder}/"): tar.extractfile(entry).read()
                for entry in tar if entry.isfile() and entry.name.startswith(f"./{folder}/")}


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class Imitation:
    """A newly flashed card, with an empty stick plugged in."""

    def __init__(self, test, board="pi"):
        self.root = Path(test.enterContext(tempfile.TemporaryDirectory()))
        self.boot, self.stick = self.root / "boot", self.root / "run/stick"
        self.partition, self.data = self.root / "data", self.root / "data/heatlock"
        for folder in self.boot / "stages", self.stick, self.data, self.root / "etc/card":
            folder.mkdir(parents=True)
        (self.root / "etc/card/heatlock").symlink_to(self.boot)
        fill(self.root, {
            "boot/heatlock.ini": b"; new\r\n", "boot/config.txt": f"# {board}\n".encode(),
            "etc/heatlock/board": board.encode(),
            "etc/heatlock/heatlock.ini": f"[paths]\nstages = {self.boot}/stages\n".encode(),
            "proc/mounts": f"/dev/mmcblk0p1 {self.boot} vfat\n".encode(),
            "proc/partitions": b"8 0 1000 sda\n", "proc/sys/vm/drop_caches": b"",
            "run/partition-kb": b"80000"})
        (self.root / "sys/class/block").mkdir(parents=True)
        (self.root / "sys/class/block/sda").symlink_to("../../devices/usb1/block/sda")
        scripts = ROOT / "boards/image/root/usr/libexec"
        for name in "backup", "files", "game", "sweep":
            self.install(f"usr/libexec/{name}", (scripts / name).read_text())
        self.install("usr/libexec/drives.sh", (scripts / "drives.sh").read_text() + STAND_INS)
        self.install("usr/libexec/write-card", WRITE_CARD)
        self.install("usr/bin/heatlock", PROGRAM)
        for tool in "gzip", "rm":  # which tar and xargs look for by name
            (self.root / "usr/bin" / tool).symlink_to(shutil.which("busybox"))

    def install(self, name, script):
        script = IMAGE_PATH.sub(f"{self.root}/", script)
        fill(self.root, {name: script.replace("/bin/sh", f"{shutil.which('busybox')} sh").encode()})
        (self.root / name).chmod(0o755)

    def run(self, script, *arguments):
        """Debian's static busybox is its own tools, so the host's are not on the path."""
        return subprocess.run(
            [self.root / "usr/libexec" / script, *arguments], text=True, timeout=120, check=False,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            env={"PATH": self.root / "usr/bin", "BUILT_PROGRAM": BUILD / "heatlock"}).stdout

    def scores(self):
        return subprocess.run([BUILD / "heatlock", "--print-scores", "--data-dir", self.data],
                              text=True, capture_output=True, check=False).stdout
