"""`make install`, the Debian packages, and the systemd unit in a Debian guest."""

import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from card import Card, run, variable
from emulated import Board
from harness import BUILD, PATIENCE, ROOT

PACKAGES = [BUILD / board / name for board in ("pc", "pi", "armhf")
            for name in ("heatlock.deb", "heatlock-desktop.deb")]

# The pc image lends Debian its kernel and drivers. The probe's shell stays outside.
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

    def install_units(self):
        run("make", "-C", ROOT, "install", f"PREFIX={self.folder}")
        return self.folder / "lib/systemd/system"

    def test_systemd_finds_nothing_wrong_with_the_units(self):
        self.assertEqual(run("systemd-analyze", "verify", "--man=no",
                             *self.install_units().iterdir(), stderr=subprocess.STDOUT), "")

    def test_the_splash_is_ended_whichever_job_systemd_drops(self):
        """Which of two conflicting jobs goes depends on the order of a hash table."""
        units = self.install_units()
        for name, lines in {
            "cabinet.target": "Wants=heatlock.service display-manager.service "
                              "plymouth-quit.service",
            "display-manager.service": "Conflicts=plymouth-quit.service\n[Service]\nExecStart=true",
            "plymouth-quit.service": "[Service]\nExecStart=true",
        }.items():
            (units / name).write_text(f"[Unit]\n{lines}\n")
        self.folder.chmod(0o755)
        for _ in range(20):
            jobs = run("env", f"SYSTEMD_UNIT_PATH={units}:", "/lib/systemd/systemd", "--test",
                       "--system", "--no-pager", "--unit=cabinet.target", stderr=subprocess.DEVNULL,
                       user="nobody" if os.geteuid() == 0 else None)
            self.assertIn("heatlock.service -> start", jobs)
            self.assertRegex(jobs, "(heatlock-end-splash|plymouth-quit).service -> start")


class Packages(unittest.TestCase):
    def test_lintian_finds_nothing(self):
        """Missing hardening is only among its remarks."""
        lines = run("lintian", "--allow-root", "--fail-on", "none", "--display-info", *PACKAGES)
        self.assertEqual([line for line in lines.splitlines()
                          if not line.startswith("I:") or "hardening" in line], [])

    def debian_disk(self, folder):
        archive = Path(variable("pc", "CACHE")) / "debian-guest.tar"
        if not archive.exists():
            run(Path(__file__).with_name("debian-guest"), archive)
        root, disk = folder / "debian", folder / "debian.img"
        root.mkdir()
        (root / "heatlock.deb").write_bytes(PACKAGES[0].read_bytes())
        run("fakeroot", "sh", "-ec", 'tar -xf "$0" -C "$1"; mke2fs -q -t ext4 -d "$1" "$2" 1G',
            archive, root, disk)
        return disk

    def test_debian_boots_into_the_game_and_out_of_it(self):
        with Card("pc") as card:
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
                # Outside a kiosk, fire alone would lead into the lesson and stay there.
                debian.run("printf '[game]\\nlives = 1\\ncontinues = no\\n"
                           "[cabinet]\\nkiosk = yes\\n' >>/etc/heatlock/heatlock.ini")
                debian.run("systemd-run --remain-after-exit -p 'ExecStop=/bin/sh -c "
                           "\"until test -e /run/let-go; do sleep 1; done\"' true")
                # What the manual gives as the power_off_command, as the game's own user.
                debian.run("nsenter -m -t $(pidof heatlock) -S $(ps -o uid= -C heatlock) "
                           "touch /run/heatlock/power-off")
                debian.wait_for("sleep 1; systemctl list-jobs | grep poweroff.target")
                self.assertIn("destructive", debian.attempt("systemctl start --no-block "
                                                            "getty@tty2")[1], "it can be cancelled")
                debian.run("(sleep 1; touch /run/let-go) &")
                self.assertEqual(debian.qemu.wait(PATIENCE), 0)

            with boot() as debian:
                debian.wait_until_active("heatlock", instead_of="getty@tty1")
                debian.wait_for_picture(lambda picture: picture.colours() > 8, "debian title")
                self.assertNotEqual(int(debian.run("ps -o uid= -C heatlock")), 0)
                debian.wait_for("sleep 1; systemd-inhibit --list | grep 'Heatlock.*sleep'")
                debian.run("ps -L -o cls= -C heatlock | grep FF")
                score = debian.play_for_a_score()

                stopped = debian.run("pidof heatlock").strip()
                debian.run(f"kill -STOP {stopped}")
                debian.wait_for(f"sleep 1; [ ! -d /proc/{stopped} ]")
                debian.wait_until_active("heatlock", instead_of="getty@tty1")

                debian.run("heatlock-cabinet off")
                debian.wait_until_active("getty@tty1", instead_of="heatlock")
                self.assertEqual(debian.attempt("systemctl is-enabled heatlock")[1], "disabled\n")
                self.assertIn(score, debian.scores())

                debian.wait_for("sleep 1; ! systemd-inhibit --list | grep Heatlock")

                # A kiosk that has no screen holds up neither systemd nor an upgrade.
                debian.run("printf '[display]\\ncard = /none\\n' >>"
                           "/etc/heatlock/heatlock.ini; heatlock-cabinet on")
                debian.wait_until_active("heatlock", instead_of="getty@tty1")
                # This guest's console is the third terminal, as on the image.
                debian.wait_for("sleep 1; grep -q 'waiting for a screen' /dev/vcs3")
                debian.run("dpkg --install /heatlock.deb")
                debian.run("dpkg --purge heatlock")
                debian.wait_until_active("getty@tty1", instead_of="heatlock")
