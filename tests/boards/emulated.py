"""Boots the kernel, initramfs and device tree from a card, doing the Pi firmware's job.

A new machine needs a row in COMPUTERS. Expect to suit adapt_tree and PI_QUIRKS to what QEMU leaves
out of it.
"""

import lzma
import re
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from card import run, variable
from firmware import MODELS, labelled, merged_tree
from harness import PATIENCE, ROOT, Guest, Machine, wait_until
from newcomer import Buttons

# QEMU resets the board as soon as its watchdog is armed, and has no power domains to switch.
PI_QUIRKS = ("module_blacklist=bcm2835_wdt initcall_blacklist="
             "simplefb_driver_init,bcm2835_power_driver_init,bcm2835_wdt_driver_init")
SD_CARD = "-drive if=sd,format=raw,file={card}"
VIRTUAL_SCREEN = "-device virtio-gpu-pci,xres=640,yres=480 -device qemu-xhci"
SHARED_CMDLINE = ROOT / "boards/image/boot/cmdline.txt"
MENU_KEYS = {"fire": "ret", "missile": "alt"}


@dataclass
class Computer:
    board: str
    qemu: str
    serial: str
    model: str = ""
    frame_buffer: int = 0
    lent_modules: str = ""


COMPUTERS = {
    "raspi3b": Computer("pi", f"qemu-system-aarch64 -M raspi3b {SD_CARD} -serial null", "ttyS1",
                        "3 B", 0x3c100000, "drm_kms_helper drm_shmem_helper"),
    "raspi4b": Computer("pi", f"qemu-system-aarch64 -M raspi4b {SD_CARD}", "ttyAMA0",
                        "4 B", 0x3c100000, "drm_kms_helper drm_shmem_helper"),
    "raspi0": Computer("pi-zero", f"qemu-system-arm -M raspi0 {SD_CARD}", "ttyAMA0",
                       "Zero", 0x1c100000, "drm_kms_helper drm_shmem_helper"),
    # The card is a USB drive here, which a real Pi 4 or 5 can boot from too.
    "virt": Computer("pi5", f"qemu-system-aarch64 -M virt -cpu cortex-a76 -m 512 {VIRTUAL_SCREEN} "
                     "-drive if=none,id=card,format=raw,file={card} -device usb-storage,drive=card "
                     "-device i6300esb",
                     "ttyAMA0", lent_modules="virtio_pci virtio-gpu i6300esb"),
    # With no boot loader this finds its card as a Pi does, and stands in for one. See also pc.py.
    "pc": Computer("pc", "qemu-system-x86_64 -M q35,i8042=off -m 512 -vga none "
                   "-global ICH9-LPC.noreboot=off "
                   f"{VIRTUAL_SCREEN} -drive if=virtio,id=card,format=raw,file={{card}}", "ttyS0"),
}


def backported_qemu(program):
    """Debian 12's QEMU has no raspi4b. Its backport runs unpacked, through its own loader."""
    root = Path(variable("pi", "CACHE")) / "qemu-backport"
    if not (root / "complete").exists():
        run("env", f"CACHE={root.parent}", ROOT / "boards/scripts/fetch", "--with-dependencies",
            "bookworm-backports", run("dpkg", "--print-architecture").strip(), root,
            "qemu-system-arm")
        (root / "complete").touch()
    loader = next(root.glob("lib/*/ld-linux*"))
    libraries = f"{loader.parent}:{root}/usr/lib/{loader.parent.name}"
    # Looking for a sound output would load the modules of the installed QEMU, which do not fit.
    return [loader, "--library-path", libraries, root / "usr/bin" / program, "-audio", "none"]


def adapt_tree(tree, computer):
    def put(node, name, kind, *values):
        run("fdtput", "--auto-path", "--type", kind, tree, node, name, *values)

    screen = "/chosen/framebuffer"
    put("/chosen", "#address-cells", "u", 1)
    put("/chosen", "#size-cells", "u", 1)
    put("/chosen", "ranges", "u")
    put(screen, "compatible", "s", "simple-framebuffer")
    put(screen, "reg", "u", computer.frame_buffer, 1280 * 480)
    put(screen, "format", "s", "r5g6b5")
    for name, value in ("width", 640), ("height", 480), ("stride", 1280):
        put(screen, name, "u", value)
    if computer.model == "4 B":
        # QEMU lacks these. vc4 would displace simpledrm before it found that out.
        for label in "aon_intr", "dvp", "ddc0", "ddc1", "vc4":
            put(labelled(tree, label), "status", "s", "disabled")
        # QEMU has the keyboard on the USB-C port, and the card where the Wi-Fi chip belongs.
        put(labelled(tree, "usb"), "dr_mode", "s", "host")
        run("fdtput", "--delete", tree, labelled(tree, "sdhci"), "mmc-pwrseq")
        # A port with a Bluetooth chip on it gets no terminal.
        run("fdtput", "--remove", tree, f"{labelled(tree, 'uart0')}/bluetooth")


def write_initramfs(card, computer, files):
    """The card's initramfs, unchanged, and after it a second archive that holds only /probe."""
    probe = card.folder / "probe"
    shutil.rmtree(probe, ignore_errors=True)
    probe.mkdir()
    shutil.copy(Path(__file__).with_name("probe"), probe / "init")
    for name, content in files.items():
        (probe / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (probe / name).chmod(0o755)

    kernel = Path(variable(card.board, "KERNEL_ROOT"))
    plan = computer.lent_modules and run(
        "modprobe", "--config", "/dev/null", "--dirname", kernel, "--show-depends", "--all",
        "--set-version", (kernel / "release").read_text().strip(), *computer.lent_modules.split())
    modules = [*dict.fromkeys(re.findall(r"^insmod (\S+)", plan, re.M)),
               *kernel.glob("for-tests/*")]
    for order, module in enumerate(map(Path, modules)):
        code = module.read_bytes()
        (probe / f"{order:02}.ko").write_bytes(lzma.decompress(code) if module.suffix == ".xz"
                                               else code)
    initramfs = card.take("initramfs")
    run("sh", "-c", 'find probe | cpio -o --quiet -H newc | zstd -1 >>"$0"', initramfs,
        cwd=card.folder)
    return initramfs


class Board(Guest):
    """
    files      {name: text or bytes} to add to /probe
    then       runs in place of the image's init
    arguments  more for QEMU's command line

    An ARM guest's clock counts instructions, one a nanosecond, so that a busy host cannot make the
    game look hung or a driver time out. Without `real_idle` it also skips the time spent asleep.
    """

    def __init__(self, name, card, files=None, then="/init", arguments=(), real_idle=True,
                 header_buttons=False, keyboard=True):
        self.name = name
        computer = COMPUTERS[name]
        program, *options = computer.qemu.format(card=card.image).split()
        command = backported_qemu(program) if name == "raspi4b" else [program]
        cmdline = SHARED_CMDLINE if name == "pc" else card.take("cmdline.txt")
        kernel_arguments = (f"{cmdline.read_text().strip()} no_timer_check "
                            "cryptomgr.notests "
                            f"rdinit=/probe/init serial={computer.serial} then={then}")
        if name != "pc":  # whose kernel would spend a minute in delay loops
            options += ["-icount", f"shift=0,sleep={'on' if real_idle else 'off'}"]
        if computer.model:
            tree = merged_tree(card, MODELS[computer.model])
            adapt_tree(tree, computer)
            if not header_buttons:  # QEMU has no pull-ups, so every one of them reads as pressed
                run("fdtput", "--type", "s", tree, "/heatlock-buttons", "status", "disabled")
            options += ["-dtb", tree]
            kernel_arguments += f" {PI_QUIRKS}"
        Machine.__init__(self, [
            *command, *options, "-serial", "chardev:console", "-no-reboot",
            *(["-device", "usb-kbd,id=keyboard"] if keyboard else []),
            "-kernel", card.take("vmlinuz"), "-append", kernel_arguments,
            "-initrd", write_initramfs(card, computer, files or {}), *arguments])
        try:
            self.expect("<<ready>>\n", 3 * PATIENCE)
        except BaseException:
            self.close()
            raise

    def log(self):
        return self.attempt("cat /var/log/heatlock")[1]

    def wait_for_game(self, starts=1):
        """Until the game has shown a first frame that many times, and has the keyboard."""
        try:
            self.wait_for(f"sleep 1; [ $(grep -c 'first frame' /var/log/heatlock) -ge {starts} ] &&"
                          " grep -il keyboard /sys/class/input/event*/device/name | cut -d/ -f5 |"
                          " while read -r node; do ls -l /proc/$(pidof heatlock)/fd |"
                          " grep /dev/input/$node$; done | grep -q .")
        except AssertionError as error:
            raise AssertionError(f"{error}\n{self.run('dmesg | tail -n 40')}{self.log()}") from None

    def scores(self):
        return self.run("heatlock --print-scores --data-dir /data/heatlock")

    def writes(self):
        return sum(drive["stats"]["wr_operations"] for drive in self.qmp("query-blockstats"))

    def press(self, key):
        """Long enough for a slow guest's USB to see it."""
        self.key(key)
        time.sleep(0.2)
        self.key(key, down=False)
        time.sleep(0.2)

    def work_menu(self, *keys):
        """A pause in the guest's own time keeps two presses out of one frame."""
        for key in keys:
            self.tap(key)
            self.run("sleep 0.7")

    def keys(self, name):
        return Buttons(self, name, lambda action: self.work_menu(MENU_KEYS.get(action, action)))

    def open_service_page(self, *path):
        """From the title, by choosing each of these rows in turn."""
        self.work_menu("f2")
        keys = self.keys(f"{self.name} service")
        for label in path:
            keys.choose(label)

    def play_for_a_score(self, first_place="raid 1 ---"):
        """
        Fire alone leads from the title to the end of a game of Raid, if the card's settings
        make games short. Returns that line of the top ten, once it is on the card.
        """
        pictures = []

        def play():
            for key in "ctrl", "ctrl", "ctrl", "ctrl":
                self.press(key)
            if len(pictures) < 2:
                pictures.append(self.screenshot())
                pictures[-1].save(f"{self.name} playing")
            return re.search(rf"^{first_place} [1-9]\d*", self.scores(), re.M)
        score = wait_until(play, "a score", timeout=600)[0]
        # Esc leaves the results, which keeps the replay; or pauses the next go, which has kept it.
        self.run("sleep 2")
        self.work_menu("esc")
        assert pictures[0] != pictures[1], "the picture stood still"
        # Not `sync`, which would hide a save that forgot to.
        wait_until(lambda: self.writes() == (time.sleep(2) or self.writes()), "the card to rest")
        return score
