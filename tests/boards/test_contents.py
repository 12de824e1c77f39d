"""What real boards need and QEMU cannot show, checked in the built images."""

import re
import unittest
from fnmatch import fnmatchcase
from pathlib import Path

from card import Card, run, variable
from harness import ROOT

# Devices that appear only once something is plugged in, or another driver has made them.
MODALIASES = {
    "HDMI sound": "platform:hdmi-audio-codec",
    "USB sound": "usb:v1234p5678d0100dc00dsc00dp00ic01isc01ip00in00",
    "an Xbox 360 pad": "usb:v045Ep028Ed0114dcFFdscFFdpFFicFFisc5Dip01in00",
    "a DragonRise encoder": "hid:b0003g0001v00000079p00000006",
    "a DualShock 4": "hid:b0003g0001v0000054Cp000009CC",
    "a Xin-Mo encoder": "hid:b0003g0001v000016C0p000005E1",
    "GPIO buttons": "of:Nheatlock-buttonsT(null)Cgpio-keys",
}
UNWANTED = re.compile(r"/net/|/bluetooth/|/media/platform/|/v3d/")


def module_name(path):
    return Path(path).name.split(".")[0].replace("-", "_")


def aliases_in(root):
    text = next(root.glob("lib/modules/*/modules.alias")).read_text()
    return re.findall(r"^alias (\S+) (\S+)$", text, re.M)


def modules_in(root):
    return {module_name(path): str(path) for path in root.glob("lib/modules/**/*.ko*")}


def enabled_nodes(tree, node="/"):
    """Yields each one's modalias, as the kernel would spell it."""
    status, compatible = run("fdtget", "--default", "", "--type", "s", tree,
                             node, "status", node, "compatible").splitlines()
    if status in ("", "ok", "okay"):
        if compatible:
            yield "of:NnodeT(null)" + "".join(f"C{name}" for name in compatible.split())
        for child in run("fdtget", "--list", tree, node).split():
            yield from enabled_nodes(tree, f"{node.rstrip('/')}/{child}")


class Pi(unittest.TestCase):
    board = "pi"
    needs = {"vc4", "snd_bcm2835", "i2c_bcm2835", "reset_raspberrypi", "xhci_pci", "dwc2",
             "bcm2835_wdt"}

    @classmethod
    def setUpClass(cls):
        cls.card = Card(cls.board)
        cls.addClassCleanup(cls.card.scratch.cleanup)
        cls.root = cls.card.unpack_initramfs()
        cls.shipped = modules_in(cls.root)
        cls.kernel = Path(variable(cls.board, "KERNEL_ROOT"))
        cls.trees = [cls.card.take(name) for name in cls.card.names() if name.endswith(".dtb")]

    def test_every_enabled_node_has_its_driver(self):
        devices = {alias for tree in self.trees for alias in enabled_nodes(tree)}
        drivers = {module for pattern, module in aliases_in(self.kernel)
                   if pattern.startswith("of:") and
                   any(fnmatchcase(device, pattern) for device in devices)}
        self.assertIn("vc4", drivers)
        paths = modules_in(self.kernel)
        self.assertEqual([paths[name] for name in drivers - set(self.shipped)
                          if not UNWANTED.search(paths[name])], [])

    def test_drivers_for_what_is_plugged_in(self):
        aliases = [pattern for pattern, module in aliases_in(self.root) if module != "hid_generic"]
        for device, modalias in MODALIASES.items():
            self.assertTrue(any(fnmatchcase(modalias, pattern) for pattern in aliases), device)
        built_in = next(self.root.glob("lib/modules/*/modules.builtin")).read_text().split()
        self.assertEqual(self.needs - {*self.shipped, *map(module_name, built_in)}, set())

    def test_modules_come_with_all_that_they_depend_on(self):
        depends = run("modinfo", "--field", "depends", *self.shipped.values())
        self.assertEqual(set(map(module_name, re.findall(r"[\w-]+", depends))) - set(self.shipped),
                         set())

    def test_hdmi_sound_has_its_configuration(self):
        for name in "alsa.conf", "cards/vc4-hdmi.conf", "pcm/hdmi.conf":
            self.assertTrue((self.root / "usr/share/alsa" / name).is_file(), name)

    def test_the_buttons_fit_every_tree_and_the_wiring_table(self):
        overlay = self.card.take("overlays/heatlock-buttons.dtbo")
        table = re.findall(r"GPIO (\d+), pin", (ROOT / "docs/boards.md").read_text())
        merged = self.card.folder / "merged.dtb"
        for tree in self.trees:
            run("fdtoverlay", "-i", tree, "-o", merged, overlay)
            lines = [run("fdtget", merged, f"/heatlock-buttons/{button}", "gpios").split()[1]
                     for button in run("fdtget", "--list", merged, "/heatlock-buttons").split()]
            self.assertEqual(len(set(lines)), 19)
            self.assertCountEqual(lines, table)

    def test_every_package_has_its_licence(self):
        listing = self.card.take("packages.txt").read_text()
        packages = re.findall(r"^(\S+) +\d\S* +\S+=", listing, re.M)
        self.assertLessEqual({"heatlock", "libc6", "busybox-static"}, set(packages))
        self.assertTrue(any(name.startswith("linux-") for name in packages))
        self.assertLessEqual({f"licences/{name}.txt" for name in packages}, set(self.card.names()))


class PiZero(Pi):
    board = "pi-zero"
    needs = {"vc4", "snd_bcm2835", "i2c_bcm2835", "dwc2", "bcm2835_wdt"}


class Pi5(Pi):
    board = "pi5"
    needs = {"vc4", "xhci_plat_hcd", "dwc3", "rp1_pci", "pinctrl_rp1", "clk_rp1", "sdhci_brcmstb",
             "pcie_brcmstb", "bcm2835_wdt"}
