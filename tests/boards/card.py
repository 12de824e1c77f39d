"""A board's build, and a scratch copy of its image as another computer would see it."""

import functools
import json
import os
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

from harness import BUILD, ROOT

# A test's own `make` is no part of the one that started the tests.
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if name not in ("MAKEFLAGS", "MAKELEVEL")}
ENVIRONMENT["PATH"] += ":/usr/sbin:/sbin"


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE, env=ENVIRONMENT, **options).stdout


@functools.cache
def variable(board, name):
    """What the makefiles say for that board."""
    return run("make", "--silent", "-C", ROOT, f"BOARD={board}", f"print-{name}").strip()


class Card:
    def __init__(self, board, build=BUILD):
        self.board = board
        self.scratch = tempfile.TemporaryDirectory(prefix="heatlock-card-")
        self.folder = Path(self.scratch.name)
        self.image = self.folder / "card.img"
        run("cp", "--sparse=always", build / board / "heatlock.img", self.image)
        with open(self.image, "rb") as image:
            table = image.read(512)[446:478]
        self.boot_start, self.data_start, self.data_bytes = (
            512 * sectors for sectors in struct.unpack("<8xI12xII", table))
        self.fat = f"{self.image}@@{self.boot_start}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.scratch.cleanup()

    def names(self):
        listing = run("mdir", "-i", self.fat, "-b", "-/", "::")
        return [line.removeprefix("::/") for line in listing.splitlines()]

    def take(self, name):
        """Copies a file off the FAT partition."""
        copy = self.folder / Path(name).name
        run("mcopy", "-i", self.fat, "-n", f"::{name}", copy)
        return copy

    def put(self, name, content):
        copy = self.folder / Path(name).name
        copy.write_bytes(content)
        run("mcopy", "-i", self.fat, "-o", copy, f"::{name}")

    def put_data(self, files):
        """{path in the data folder: bytes}, on a card that has not been booted."""
        for name, content in files.items():
            path = self.folder / "seed/heatlock" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        run("mke2fs", "-qF", "-t", "ext4", "-b", 4096, "-d", self.folder / "seed", "-E",
            f"offset={self.data_start},nodiscard", self.image,
            f"{self.data_bytes // 1024}k")

    def unzip(self, archive, *options):
        run("unzip", "-qo", archive, *options, "-d", self.folder / "unzipped")
        run("mcopy", "-i", self.fat, "-o", "-s", *(self.folder / "unzipped").iterdir(), "::")

    def unpack_initramfs(self):
        root = self.folder / "root"
        root.mkdir()
        run("sh", "-c", 'zstd -dc "$0" | cpio -i --quiet', self.take("initramfs"), cwd=root)
        return root

    def unpack_bluetooth(self, root):
        run("tar", "-xf", self.take("bluetooth.tar.gz"), "-C", root)

    def check_file_systems(self):
        """Each partition alone, at the size that the partition table gives it."""
        table = json.loads(run("sfdisk", "--json", self.image))["partitiontable"]["partitions"]
        end = 0
        for partition in table:
            fsck = ["e2fsck", "-fn"] if partition["type"] == "83" else ["fsck.fat", "-n"]
            assert partition["start"] >= end, "the partitions overlap"
            end = partition["start"] + partition["size"]
            copy = self.folder / "partition.img"
            run("dd", f"if={self.image}", f"of={copy}", f"skip={512 * partition['start']}",
                f"count={512 * partition['size']}", "iflag=skip_bytes,count_bytes", "bs=1M",
                "conv=sparse", "status=none")
            try:
                run(*fsck, copy, stderr=subprocess.STDOUT)
            except subprocess.CalledProcessError as error:
                raise AssertionError(error.output) from None
        assert 512 * end <= self.image.stat().st_size, "a partition ends beyond the image"

    def data_partition(self):
        copy = self.folder / "data.img"
        run("dd", f"if={self.image}", f"of={copy}", f"skip={self.data_start}", "iflag=skip_bytes",
            "bs=1M", "conv=sparse", "status=none")
        return copy

    def scores(self):
        """What the next boot would find, once the journal has been played back."""
        data = self.data_partition()
        run("e2fsck", "-p", "-E", "journal_only", data)
        shutil.rmtree(self.folder / "heatlock", ignore_errors=True)
        run("debugfs", "-R", f"rdump heatlock {self.folder}", data, stderr=subprocess.DEVNULL)
        return run(BUILD / "heatlock", "--print-scores", "--data-dir", self.folder / "heatlock")

    def replayed_scores(self):
        """Where the replays that scores() took off the card end, when this computer plays them."""
        replays = (self.folder / "heatlock/replays").rglob("*-*.replay")
        return [json.loads(run(BUILD / "heatlock", "--headless", "--stats", "--replay", replay))
                ["score"] for replay in replays]
