"""Debian's kernel, fetched through a private apt state that leaves the host's sources alone."""

import fcntl
import lzma
import os
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SUITE = "bookworm"
FLAVOURS = {"amd64": "amd64", "arm64": "arm64", "armhf": "armmp"}
CACHE = Path(os.environ.get("CACHE") or
             Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "heatlock")


def output_of(*command, **options):
    environment = dict(os.environ, CACHE=str(CACHE), PATH=os.environ["PATH"] + ":/usr/sbin:/sbin")
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE, env=environment, **options).stdout


class Kernel:
    def __init__(self, architecture):
        self.root = CACHE / f"guest-kernel-{SUITE}-{architecture}"
        CACHE.mkdir(parents=True, exist_ok=True)
        with open(f"{self.root}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not self.root.exists():
                self.fetch(architecture)
            self.image = next(self.root.glob("boot/vmlinuz-*"))
            self.version = self.image.name[len("vmlinuz-"):]
            if architecture == "amd64":
                self.decompress()

    def decompress(self):
        """QEMU can boot the bare kernel, which is slow to unpack itself under emulation."""
        bare = self.root / "boot/vmlinux"
        if not bare.exists():
            packed = self.image.read_bytes()
            stream = packed[packed.index(b"\xfd7zXZ\0"):]
            bare.write_bytes(lzma.LZMADecompressor().decompress(stream))
        self.image = bare

    def fetch(self, architecture):
        print(f"Fetching Debian's {architecture} kernel into {self.root}", flush=True)
        fetch = ROOT / "boards/scripts/fetch"
        package = output_of(fetch, "--depends-of", SUITE, architecture,
                            f"linux-image-{FLAVOURS[architecture]}").split()[0]
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            unpacked = Path(folder) / "unpacked"
            output_of(fetch, SUITE, architecture, unpacked, package)
            output_of("depmod", "-b", unpacked, next(unpacked.glob("lib/modules/*")).name)
            unpacked.rename(self.root)

    def module_files(self, names):
        """The named modules and all they need, as {path in the guest: path here}."""
        plan = output_of("modprobe", "--config", "/dev/null", "--dirname", self.root,
                         "--set-version", self.version, "--show-depends", "--all", *names)
        paths = [Path(path) for path in re.findall(r"^insmod (.+?\.ko)", plan, re.M)]
        paths.append(self.root / "lib/modules" / self.version / "modules.dep")
        return {f"/{path.relative_to(self.root)}": path for path in paths}
