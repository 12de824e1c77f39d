"""`make install`, the Debian packages, and the systemd unit in a Debian guest."""

import json
import re
import shlex
import tempfile
import unittest
from pathlib import Path

from card import Card, run, variable
from emulated import Board
from harness import BUILD, PATIENCE, ROOT

PACKAGES = [BUILD / board / "heatlock.deb" for board in ("qemu", "pi", "armhf")]

# The qemu image lends Debian its kernel and drivers. The probe's shell stays outside.
START_DEBIAN = """#!/bin/sh
mount -t proc proc /proc
modprobe -a virtio_pci virtio_blk ext4
until [ -b /probe/dev/vdb ]; do sleep 1; done
mkdir /debian
mount -t ext4 /probe/dev/vdb /debian
cp -R /lib/modules /debian/usr/lib
chroot /debian /sbin/depmod
cd /debian
mount --move . /
exec chroot . /sbin/init
"""


class Debian(Board):
    def attempt(self, command, timeout=PATIENCE):
        return super().attempt("nsenter -t 1 -m -r -w /usr/bin/env "
                               "PATH=/usr/sbin:/usr/bin:/usr/games SYSTEMD_PAGER= "
                               f"/bin/sh -c {shlex.quote(command)}", timeout)

    def scores(self):
        return self.run("heatlock --print-scores --data-dir /var/lib/heatlock")

    def wait_until_active(self, unit, instead_of):
        self.wait_for(f"sleep 1; systemctl is-active {unit} && ! systemctl is-active {instead_of}")


def files_in(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


class Install(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def test_a_fresh_clone_runs_from_its_prefix_alone(self):
        clone, prefix = self.folder / "clone", self.folder / "my games"
        run("git", "clone", "--quiet", ROOT, clone)
        run("make", "-C", clone, "install", f"PREFIX={prefix}", "CFLAGS=-O0")
        run("rm", "-rf", clone)
        stats = run(prefix / "bin/heatlock", "--headless", "--game", "raid", "--bot", "expert",
                    "--ticks", 1800, "--size", "640x480", "--stats", cwd="/")
        self.assertGreater(json.loads(stats)["score"], 0)

        manual = (prefix / "share/man/man6/heatlock.6").read_text().replace("\\-", "-")
        for flag in re.findall(r"^ +(--[\w-]+)", run(prefix / "bin/heatlock", "--help"), re.M):
            self.assertIn(f".B {flag}", manual)

    def test_uninstall_leaves_only_edited_settings(self):
        def make(target):
            run("make", "-C", ROOT, target, f"DESTDIR={self.folder}")
        make("install")
        self.assertIn("usr/local/bin/heatlock", files_in(self.folder))
        make("uninstall")
        self.assertEqual(files_in(self.folder), [])

        make("install")
        settings = self.folder / "etc/heatlock/heatlock.ini"
        settings.write_text("[game]\nlives = 5\n")
        make("install")
        make("uninstall")
        self.assertEqual(files_in(self.folder), ["etc/heatlock/heatlock.ini"])
        self.assertIn("lives = 5", settings.read_text())


class Packages(unittest.TestCase):
    def test_lintian_finds_nothing(self):
        self.assertEqual(run("lintian", "--allow-root", "--fail-on", "none", *PACKAGES), "")

    def debian_disk(self, folder):
        archive = Path(variable("qemu", "CACHE")) / "debian-guest.tar"
        if not archive.exists():
            run(Path(__file__).with_name("debian-guest"), archive)
        root, disk = folder / "debian", folder / "debian.img"
        root.mkdir()
        (root / "heatlock.deb").write_bytes(PACKAGES[0].read_bytes())
        run("fakeroot", "sh", "-ec", 'tar -xf "$0" -C "$1"; mke2fs -q -t ext4 -d "$1" "$2" 1G',
            archive, root, disk)
        return disk

    def test_debian_boots_into_the_game_and_out_of_it(self):
        with Card("qemu") as card:
            disk = ["-drive", f"if=virtio,format=raw,file={self.debian_disk(card.folder)}"]

            def boot():
                return Debian("pc", card, arguments=disk, then="/probe/debian",
                              files={"debian": START_DEBIAN})

            with boot() as debian:
                debian.wait_for("sleep 1; systemctl is-active multi-user.target")
                debian.run("dpkg --install /heatlock.deb")
                debian.wait_until_active("getty@tty1", instead_of="heatlock")
                debian.run("heatlock-cabinet on")
                debian.wait_until_active("heatlock", instead_of="getty@tty1")
                debian.run("printf '[game]\\nlives = 1\\ncontinues = no\\n' >>"
                           "/etc/heatlock/heatlock.ini")
                # What the manual gives as the power_off_command, as the game's own user.
                debian.run("(sleep 1; nsenter -m -t $(pidof heatlock) -S $(ps -o uid= -C heatlock) "
                           "touch /run/heatlock/power-off) &")
                self.assertEqual(debian.qemu.wait(PATIENCE), 0)

            with boot() as debian:
                debian.wait_until_active("heatlock", instead_of="getty@tty1")
                debian.wait_for_picture(lambda picture: picture.colours() > 8, "debian title")
                self.assertNotEqual(int(debian.run("ps -o uid= -C heatlock")), 0)
                score = debian.play_for_a_score()

                stopped = debian.run("pidof heatlock").strip()
                debian.run(f"kill -STOP {stopped}")
                debian.wait_for(f"sleep 1; [ ! -d /proc/{stopped} ]")
                debian.wait_until_active("heatlock", instead_of="getty@tty1")

                debian.run("heatlock-cabinet off")
                debian.wait_until_active("getty@tty1", instead_of="heatlock")
                self.assertEqual(debian.attempt("systemctl is-enabled heatlock")[1], "disabled\n")
                self.assertIn(score, debian.scores())

                debian.run("heatlock-cabinet on")
                debian.wait_until_active("heatlock", instead_of="getty@tty1")
                debian.run("dpkg --purge heatlock")
                debian.wait_until_active("getty@tty1", instead_of="heatlock")
