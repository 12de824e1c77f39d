"""The PC's image from the firmware onwards, beside disks that hold other copies of it.

Each PC has 512 MB, though a real graphics card's driver needs more memory than an emulated one's.
Its other disk must be byte for byte the same afterwards. The first four play, lose power, and must
have the score. The last starts from a copy of the second's stick, in safe video, and is switched
off by its button.

    Firmware           Chipset  Starts from  Graphics            Keyboard  Other disk
    SeaBIOS            i440FX   EHCI stick   no driver (Cirrus)  PS/2      IDE
    SeaBIOS            Q35      xHCI stick   virtio-gpu          xHCI      NVMe
    OVMF               i440FX   EHCI stick   bochs               UHCI      NVMe
    OVMF, Secure Boot  Q35      xHCI stick   no driver (ramfb)   xHCI      SATA
    SeaBIOS            Q35      SATA disk    the firmware's      xHCI      xHCI stick

The first also records HD Audio. The five real graphics drivers are only loaded, under Secure Boot;
test_contents.py checks their firmware, and names the files that Debian lacks.
"""

import array
import hashlib
import re
import unittest

from card import Card, run
from harness import PATIENCE
from pc import EHCI, IDE, NEW_CHIPSET, NVME, OLD_CHIPSET, SATA, XHCI, Pc, attach
from test_backup import BACKUP, SAMPLE
from test_boot import MOUNTED_READ_ONLY, SHORT_GAMES, is_lit

USB_KEYBOARD = "-device qemu-xhci,id=keys -device usb-kbd,bus=keys.0"
MARK_SECTOR = 4
FIRMWARES_OWN_TEXT = r"\x1b(\[[\d;=?]*[a-zA-Z]|c)|SeaBIOS.*|Booting from Hard Disk.*|BdsDxe: .*"


def checksum(card):
    with open(card.image, "rb") as image:
        return hashlib.file_digest(image, "md5").digest()


def cut_a_start_short(card):
    """Leaves the drive's mark as GRUB does, before Linux has renewed it."""
    with open(card.image, "r+b") as image:
        start = 512 * (int.from_bytes(image.read(512)[486:490], "little") + MARK_SECTOR)
        image.seek(start)
        word = re.search(rb"next=(.*)", image.read(512))[1]
        image.seek(start)
        image.write((b"# GRUB Environment Block\nnext=%s\nbooted=%s\n" % (word, word))
                    .ljust(512, b"#"))


class Starts(unittest.TestCase):
    def setUp(self):
        self.stick = self.enterContext(Card("pc"))
        self.stick.put("heatlock.ini", SHORT_GAMES)

    def copy_beside(self, bus, of=None):
        """Another disk with the same image, label and UUIDs, which has to stay as it is."""
        other = self.enterContext(Card("pc"))
        if of:
            run("cp", "--sparse=always", of.image, other.image)
        other.put("heatlock-backup-1.tar.gz", SAMPLE.read_bytes())
        cut_a_start_short(other)
        before = checksum(other)
        self.addCleanup(lambda: self.assertEqual(checksum(other), before, "another disk changed"))
        return attach(other.folder.name, other.image, bus, boot_order=1)

    def start(self, firmware, bus, hardware, others, screen):
        """`screen` is what the game has to be drawing on."""
        pc = self.enterContext(Pc(firmware, self.stick, bus, [*hardware.split(), *others]))
        self.assertEqual(re.sub(FIRMWARES_OWN_TEXT, "", pc.text_on_the_way).strip(), "")
        pc.wait_for_game()
        pc.wait_for_picture(is_lit, f"{pc.name} on {screen}")
        pc.run(f"ls -l /proc/$(pidof heatlock)/fd | grep -q {screen}")
        pc.wait_for(f"sleep 1; {MOUNTED_READ_ONLY}")  # a report of no sound may be under way
        if "usb-kbd" in hardware:  # which then gets the keys, in place of the PS/2 one
            pc.wait_for("grep -q 'USB Keyboard' /proc/bus/input/devices")
        self.assertEqual(pc.run("tr -d ' ' </dev/vcs1"), "", "console text")
        self.assertEqual(pc.run("ls /sys/class/net"), "lo\n")
        # The other disks are there to be harmed.
        disks = 1 + others.count("-drive")
        pc.wait_for(f"sleep 1; [ $(ls /sys/block | grep -vc loop) = {disks} ]")
        return pc

    def play_and_pull_the_plug(self, pc):
        score = pc.play_for_a_score()
        pc.close()
        self.assertIn(score, self.stick.scores())
        return score

    def assert_offers_no_other_disk(self, pc):
        self.assertIn("No spare USB stick", pc.attempt(f"{BACKUP} save stick")[1])
        self.assertEqual(pc.attempt(f"{BACKUP} list")[1], "")

    def test_bios_old_chipset_ehci_no_known_card_and_sound(self):
        """The keyboard is PS/2. The image has no driver for a Cirrus card."""
        recording = self.stick.folder / "sound.wav"
        pc = self.start("BIOS", EHCI, f"{OLD_CHIPSET} -device cirrus-vga -device intel-hda "
                        f"-audiodev wav,id=tape,path={recording} -device hda-output,audiodev=tape",
                        self.copy_beside(IDE), "fb0")
        self.assert_offers_no_other_disk(pc)
        pc.wait_for("grep -q 'PS/2.*Mouse\\|VMMouse' /proc/bus/input/devices")
        self.play_and_pull_the_plug(pc)
        self.assertGreater(max(array.array("h", recording.read_bytes()[44:])), 1000, "silence")

    def test_bios_new_chipset_xhci_known_card_and_then_from_a_copy_on_a_disk(self):
        hardware = f"{NEW_CHIPSET} {USB_KEYBOARD} -device virtio-vga,xres=640,yres=480"
        pc = self.start("BIOS", XHCI, hardware, self.copy_beside(NVME), "dri/card")
        self.assert_offers_no_other_disk(pc)
        score = self.play_and_pull_the_plug(pc)

        # A copy on a USB port is not even looked at for backups, unless the owner asks.
        others = self.copy_beside(XHCI, of=self.stick)
        self.stick.put("safe-video.txt", b"")
        pc = self.start("BIOS", SATA, hardware, others, "fb0")
        self.assertEqual(pc.screenshot().size, (640, 480))
        self.assertIn(score, pc.scores())
        self.assertEqual(pc.attempt(f"timeout 8 {BACKUP} watch")[1].split(), ["Terminated"])
        # Then it is only read, though its journal was left open by the pulled plug.
        self.assertIn("Stick 1", pc.attempt(f"{BACKUP} list")[1])
        self.assertIn("not a Heatlock", pc.attempt(f"{BACKUP} save stick")[1])
        pc.qmp("system_powerdown")
        self.assertEqual(pc.qemu.wait(PATIENCE), 0)
        self.assertNotIn("needs_recovery", run("dumpe2fs", "-h", self.stick.data_partition()))

    def test_uefi_old_chipset_ehci_known_card(self):
        """The keyboard is on USB 1."""
        pc = self.start("UEFI", EHCI, f"{OLD_CHIPSET} -device piix3-usb-uhci,id=keys "
                        "-device usb-kbd,bus=keys.0 -device VGA,xres=640,yres=480",
                        self.copy_beside(NVME), "dri/card")
        self.play_and_pull_the_plug(pc)

    def test_uefi_from_nvme_with_safe_video(self):
        self.stick.put("safe-video.txt", b"")
        pc = self.start("UEFI", NVME, f"{NEW_CHIPSET} -device VGA,xres=640,yres=480",
                        self.copy_beside(SATA), "fb0")
        self.play_and_pull_the_plug(pc)

    def test_a_stick_saves_again_once_it_is_back_and_keeps_its_scores_when_write_protected(self):
        self.stick.put("config.txt", '\ufeff# mine\r\nvideo=VGA-1:640x480\r\n'.encode())
        hardware = f"{NEW_CHIPSET} {USB_KEYBOARD} -device VGA,xres=640,yres=480".split()
        with Pc("BIOS", self.stick, f"{XHCI},id=stick", hardware) as pc:
            pc.wait_for_game()
            pc.wait_for("sleep 3; head -n 1 /boot/heatlock-log.txt | grep 'Line 2 of config.txt'")
            pc.wait_for(f"sleep 1; {MOUNTED_READ_ONLY}")
            pc.device_del("stick")
            pc.wait_for("sleep 1; ! grep -q sd /proc/partitions")
            pc.qmp("human-monitor-command", **{
                "command-line": f"drive_add 0 if=none,id=again,format=raw,file={self.stick.image}"})
            pc.device_add("usb-storage", "back", drive="again")
            pc.wait_for("sleep 1; grep -q '/dev/sdb2 /data ' /proc/mounts")
            score = self.play_and_pull_the_plug(pc)

        # Those of the last start have to reach the file system, from its journal.
        with Pc("BIOS", self.stick, XHCI, hardware) as pc:
            pc.wait_for_game()
        with Pc("BIOS", self.stick, XHCI, [*hardware, "-set", "drive.card.readonly=on"]) as pc:
            pc.wait_for_game()
            pc.run("grep -q '/dev/sda2 /data ext4 ro' /proc/mounts && [ -s /boot/heatlock.ini ]")
            self.assertIn(score, pc.scores())

    def test_a_stick_that_comes_late_brings_its_settings_and_keeps_a_score(self):
        """Linux is told to ignore QEMU's USB drive, until the game has started without it."""
        self.stick.put("config.txt", b'options="usb_storage.quirks=46f4:0001:i"\r\n')
        hardware = f"{NEW_CHIPSET} {USB_KEYBOARD} -device VGA,xres=640,yres=480".split()
        with Pc("BIOS", self.stick, XHCI, hardware) as pc:
            pc.wait_for("sleep 1; pidof heatlock")
            first = pc.run("! grep -q ' /boot ' /proc/mounts && pidof heatlock").strip()
            pc.run("echo >/sys/module/usb_storage/parameters/quirks; cd /sys/bus/usb/devices; "
                   "for port in *:*; do echo $port >../drivers_probe; done; cd /")
            pc.wait_for(f"sleep 1; [ ! -d /proc/{first} ] && grep -q ' /data ext4' /proc/mounts")
            pc.wait_for_game(starts=2)
            self.play_and_pull_the_plug(pc)

    def start_securely(self):
        pc = self.start("Secure Boot", XHCI, f"{NEW_CHIPSET} {USB_KEYBOARD} -device ramfb",
                        self.copy_beside(SATA), "fb0")
        pc.run("dmesg | grep -q 'Secure boot enabled'")
        return pc

    def test_secure_boot_reaches_the_game(self):
        self.assert_offers_no_other_disk(self.start_securely())

    def test_secure_boot_new_chipset_xhci_no_known_card(self):
        pc = self.start_securely()
        # No card of theirs is emulated, but they are signed, fit in memory and find their files.
        pc.run("for driver in i915 xe amdgpu radeon nouveau; do modprobe $driver; done; "
               "[ $(lsmod | grep -cE '^(i915|xe|amdgpu|radeon|nouveau) ') = 5 ] && "
               "md5sum /lib/firmware/nvidia/ad102/gsp/gsp-* /lib/firmware/radeon/TAHITI_mc.bin")
        self.play_and_pull_the_plug(pc)
