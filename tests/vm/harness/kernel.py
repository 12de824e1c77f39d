"""Debian's kernel, fetched through a private apt state that leaves the host's sources alone."""

import fcntl
import os
import re
import subprocess
import tempfile
from pathlib import Path

SUITE = "bookworm"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
FLAVOURS = {"amd64": "amd64", "arm64": "arm64", "armhf": "armmp"}
CACHE = Path(os.environ.get("CACHE") or
             Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "heatlock")


def output_of(*command, **options):
    path = os.environ["PATH"] + ":/usr/sbin:/sbin"
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE, env=dict(os.environ, PATH=path), **options).stdout


def mirror():
    """$DEBIAN_MIRROR, or debootstrap's default, since the host itself may not be Debian."""
    return os.environ.get("DEBIAN_MIRROR") or re.search(
        r'^DEF_MIRROR="(.+)"', Path("/usr/sbin/debootstrap").read_text(), re.M)[1]


def download(architecture, state):
    """Returns the kernel package, having checked it against Debian's signature."""
    for folder in "lists/partial", "archives/partial", "empty":
        (state / folder).mkdir(parents=True)
    (state / "status").touch()
    (state / "sources.list").write_text(f"deb [signed-by={KEYRING}] {mirror()} {SUITE} main\n")
    settings = {
        "Dir::State": state, "Dir::State::status": state / "status", "Dir::Cache": state,
        "Dir::Etc::SourceList": state / "sources.list", "Dir::Etc::SourceParts": state / "empty",
        "APT::Architecture": architecture, "APT::Architectures": architecture,
        "APT::Sandbox::User": "root", "Acquire::Languages": "none", "Acquire::Retries": 3,
    }
    # The host's proxy settings apply, but its hooks would act on the host's own lists.
    (state / "apt.conf").write_text(
        "#clear APT::Update;\n" + "".join(f'{key} "{value}";\n' for key, value in settings.items()))
    private = ["-qq", "-c", state / "apt.conf"]
    output_of("apt-get", *private, "update")
    depends = output_of("apt-cache", *private, "depends", f"linux-image-{FLAVOURS[architecture]}")
    output_of("apt-get", *private, "download", re.search(r"linux-image-\d\S+", depends)[0],
              cwd=state)
    return next(state.glob("*.deb"))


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

    def fetch(self, architecture):
        print(f"Fetching Debian's {architecture} kernel into {self.root}", flush=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            unpacked = Path(folder) / "unpacked"
            output_of("dpkg-deb", "--extract", download(architecture, Path(folder)), unpacked)
            output_of("depmod", "-b", unpacked, next(unpacked.glob("lib/modules/*")).name)
            unpacked.rename(self.root)

    def module_files(self, names):
        """The named modules and all they need, as {path in the guest: path here}."""
        plan = output_of("modprobe", "--config", "/dev/null", "--dirname", self.root,
                         "--set-version", self.version, "--show-depends", "--all", *names)
        paths = [Path(path) for path in re.findall(r"^insmod (.+?\.ko)", plan, re.M)]
        paths.append(self.root / "lib/modules" / self.version / "modules.dep")
        return {f"/{path.relative_to(self.root)}": path for path in paths}
