"""Debian's kernel, fetched through a private apt state that leaves the host's sources alone."""

import fcntl
import lzma
import os
import re
import struct
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
SUITE = "bookworm"
VBLANK_SUITE = "trixie-backports"  # its drivers for QEMU's cards keep a vblank, on a timer
# Unpacking and indexing all 4,000 would take longer than the tests that use them.
USEFUL_MODULES = (r"lib/|sound/(core/|hda/|soundcore)|drivers/(hid/|input/|leds/led-|virtio/|"
                  r"usb/(common|core|host)/|gpu/drm/([^/]+$|clients/|tiny/|ttm/|virtio/))")
FLAVOURS = {"amd64": "amd64", "arm64": "arm64", "armhf": "armmp"}
CACHE = Path(os.environ.get("CACHE") or
             Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "heatlock")


def output_of(*command, **options):
    environment = dict(os.environ, CACHE=str(CACHE), PATH=os.environ["PATH"] + ":/usr/sbin:/sbin")
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE, env=environment, **options).stdout


def decompressed(vmlinuz):
    """The kernel inside an x86 boot image, whose header says where it is packed."""
    setup_sectors = vmlinuz[0x1f1]
    offset, length = struct.unpack_from("<II", vmlinuz, 0x248)
    start = 512 * (setup_sectors + 1) + offset
    packed = vmlinuz[start:start + length - 4]  # its unpacked size comes last
    if packed.startswith(b"\xfd7zXZ"):
        return lzma.decompress(packed)
    return subprocess.run(["zstd", "-d"], input=packed, stdout=subprocess.PIPE, check=True).stdout


class Kernel:
    def __init__(self, architecture, suite=SUITE):
        self.root = CACHE / f"guest-kernel-{suite}-{architecture}"
        CACHE.mkdir(parents=True, exist_ok=True)
        with open(f"{self.root}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not self.root.exists():
                self.fetch(architecture, suite)
            self.image = next(self.root.glob("boot/vmlinuz-*"))
            self.version = self.image.name[len("vmlinuz-"):]
            if architecture == "amd64":
                self.decompress()

    def decompress(self):
        """QEMU can boot the bare kernel, which is slow to unpack itself under emulation."""
        bare = self.root / "boot/vmlinux"
        if not bare.exists():
            bare.write_bytes(decompressed(self.image.read_bytes()))
        self.image = bare

    def fetch(self, architecture, suite):
        print(f"Fetching Debian's {architecture} kernel into {self.root}", flush=True)
        fetch = ROOT / "boards/scripts/fetch"

        def needed_by(package):
            return output_of(fetch, "--depends-of", suite, architecture, package).split()
        image = next(name for name in needed_by(f"linux-image-{FLAVOURS[architecture]}")
                     if name.startswith("linux-image-"))
        version = image[len("linux-image-"):]
        parts = [name for name in needed_by(image) if version in name]  # newer ones are split
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            unpacked = Path(folder) / "unpacked"
            output_of(fetch, suite, architecture, unpacked, *(parts or [image]))
            if parts:
                arrange_split_kernel(unpacked, version)
            output_of("depmod", "-b", unpacked, version)
            unpacked.rename(self.root)

    def module_files(self, names):
        """The named modules and all they need, as {path in the guest: path here}."""
        plan = output_of("modprobe", "--config", "/dev/null", "--dirname", self.root,
                         "--set-version", self.version, "--show-depends", "--all", *names)
        paths = [Path(path) for path in re.findall(r"^insmod (.+?\.ko\S*)", plan, re.M)]
        folder = self.root / "lib/modules" / self.version
        paths += [folder / "modules.dep", folder / "modules.builtin"]
        return {f"/{path.relative_to(self.root)}": path for path in paths}


def arrange_split_kernel(root, version):
    """Lays it out as Debian 12 does, with only the modules that a guest may want."""
    (root / "boot").mkdir(exist_ok=True)
    image = next(path for path in root.rglob("vmlinuz*") if not path.is_symlink())
    image.replace(root / f"boot/vmlinuz-{version}")
    (root / "usr/lib").rename(root / "lib")
    modules = root / "lib/modules" / version / "kernel"
    kept = []
    for path in list(modules.rglob("*.ko.xz")):
        if re.match(USEFUL_MODULES, str(path.relative_to(modules))):
            kept.append(path)
        else:
            path.unlink()
    output_of("xz", "--decompress", *kept)
