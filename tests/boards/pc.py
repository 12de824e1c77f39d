"""A PC that starts as a real one does: through its firmware, and the boot loader on its drive."""

import shutil

from emulated import COMPUTERS, Board, write_initramfs
from harness import PATIENCE, Machine

OVMF = "/usr/share/OVMF/OVMF_{}_4M{}.fd"
OLD_CHIPSET, NEW_CHIPSET = "-M pc", "-M q35"
# What joins a drive to the PC, with {0} for the drive's name.
EHCI = "usb-ehci,id={0}-bus usb-storage,bus={0}-bus.0,drive={0}"
XHCI = "qemu-xhci,id={0}-bus usb-storage,bus={0}-bus.0,drive={0}"
IDE = SATA = "ide-hd,drive={0}"
NVME = "nvme,serial={0},drive={0}"


def attach(name, image, bus, boot_order):
    devices = f"{bus.format(name)},bootindex={boot_order}".split()
    return ["-drive", f"if=none,id={name},format=raw,file={image}",
            *(word for device in devices for word in ("-device", device))]


def firmware_options(firmware, folder):
    """Each of them repeats on the serial port the text that it is asked to show."""
    if firmware == "BIOS":
        return ["-M", "graphics=off"]
    secure = firmware == "Secure Boot"
    kind = ".ms" if secure else ""  # with Microsoft's keys, as PCs are sold
    variables = shutil.copy(OVMF.format("VARS", kind), folder)
    return ["-drive", f"if=pflash,format=raw,readonly=on,file={OVMF.format('CODE', kind)}",
            "-drive", f"if=pflash,format=raw,file={variables}",
            *secure * ["-M", "smm=on", "-global",
                       "driver=cfi.pflash01,property=secure,value=on"]]


class Pc(Board):
    """
    firmware  "BIOS", "UEFI" or "Secure Boot"
    hardware  more for QEMU's command line

    The drive is as it was built, but for the probe, which joins its initramfs and its config.txt.
    """

    def __init__(self, firmware, card, bus, hardware, files=None, then="/init"):
        self.name = f"pc {firmware}"
        card.put("initramfs", write_initramfs(card, COMPUTERS["pc"], files or {}).read_bytes())
        card.put("config.txt", card.take("config.txt").read_bytes() +
                 b'options="$options no_timer_check rdinit=/probe/init serial=ttyS0 '
                 b'then=%s"\r\n' % then.encode())
        Machine.__init__(self, [
            "qemu-system-x86_64", "-m", 512, "-vga", "none",
            "-serial", "chardev:console", *firmware_options(firmware, card.folder),
            *attach("card", card.image, bus, boot_order=0), *hardware])
        try:
            self.text_on_the_way = self.expect("^(.*)<<ready>>\n", 3 * PATIENCE)[1]
        except BaseException:
            self.close()
            raise
