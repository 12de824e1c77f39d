"""What real boards need and QEMU cannot show, checked in the built images."""

import re
import unittest
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path

from card import Card, run, variable
from firmware import MODELS, Model, labelled, merged_tree, read_config
from harness import BUILD, ROOT

# Devices that appear only once something is plugged in, or another driver has made them.
MODALIASES = {
    "HDMI sound": "platform:hdmi-audio-codec",
    "USB sound": "usb:v1234p5678d0100dc00dsc00dp00ic01isc01ip00in00",
    "an Xbox 360 pad": "usb:v045Ep028Ed0114dcFFdscFFdpFFicFFisc5Dip01in00",
    "a DragonRise encoder": "hid:b0003g0001v00000079p00000006",
    "a DualShock 4": "hid:b0003g0001v0000054Cp000009CC",
    "a Xin-Mo encoder": "hid:b0003g0001v000016C0p000005E1",
    "a Bluetooth adapter": "usb:v0A12p0001d8891dcE0dsc01dp01icE0isc01ip01in00",
    "GPIO buttons": "of:Nheatlock-buttonsT(null)Cgpio-keys",
}
UNWANTED = re.compile(r"/net/|/media/platform/|/v3d/")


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
             "bcm2835_wdt", "raspberrypi_hwmon", "raspberrypi_cpufreq", "cpufreq_dt",
             "cpufreq_performance"}

    @classmethod
    def setUpClass(cls):
        cls.card = Card(cls.board)
        cls.addClassCleanup(cls.card.scratch.cleanup)
        cls.root = cls.card.unpack_initramfs()
        cls.early_files = [path.name for path in cls.root.rglob("*")]
        cls.card.unpack_bluetooth(cls.root)
        cls.models = {name: model for name, model in MODELS.items() if model.board == cls.board}
        cls.shipped = modules_in(cls.root)
        cls.kernel = Path(variable(cls.board, "KERNEL_ROOT"))
        cls.trees = [cls.card.take(name) for name in cls.card.names() if name.endswith(".dtb")]

    def test_every_partition_passes_fsck(self):
        self.card.check_file_systems()

    def test_the_upgrade_holds_nothing_of_the_owners(self):
        with zipfile.ZipFile(BUILD / self.board / "upgrade.zip") as upgrade:
            tops = {name.split("/")[0] for name in upgrade.namelist()}
        on_card = {name.split("/")[0] for name in self.card.names()}
        self.assertEqual(on_card - tops, {"stages", "heatlock.ini", "config.txt", "cmdline.txt"})

    def test_the_settings_file_shows_the_defaults_of_this_card(self):
        shown = re.findall(r"^;(\w+ =.*)", self.card.take("heatlock.ini").read_text(), re.M)
        in_force = run(BUILD / "heatlock", "--headless", "--print-config", "--config",
                       self.root / "etc/heatlock/heatlock.ini")
        self.assertIn("kiosk = yes", shown)
        self.assertCountEqual(shown, re.findall(r"^\w+ =.*", in_force, re.M))

    def test_every_model_finds_what_its_firmware_loads(self):
        for name, model in self.models.items():
            with self.subTest(name):
                options, _ = read_config(self.card, model)
                self.assertIn(options["kernel"], self.card.names())
                self.assertIn(options["initramfs"].split()[0], self.card.names())
                self.assertEqual(options["upstream_kernel"], "0" if self.board == "pi5" else "1")
                self.assertEqual(options.get("arm_64bit"), "1" if self.board == "pi" else None)
                tree = merged_tree(self.card, model)
                run("fdtget", tree, "/heatlock-buttons", "compatible")
                # The others have their sockets on PCI.
                if name not in ("4 B", "400", "5 C1", "5 D0"):
                    role = run("fdtget", tree, labelled(tree, "usb"), "dr_mode")
                    self.assertEqual(role, "host\n")

    def test_every_compute_module_tree_for_this_processor_is_shipped(self):
        chips = {tree.name[:7] for tree in self.trees}
        self.assertLessEqual({tree.name for tree in self.kernel.glob("dtbs/*-cm*")
                              if tree.name[:7] in chips}, {tree.name for tree in self.trees})

    def test_bluetooth_is_whole_and_kept_out_of_the_boot(self):
        for name in "bluetoothd", "bluetooth.ko", "hci_uart.ko", "BCM43430A1.hcd", "BCM4345C0.hcd":
            self.assertTrue(any(self.root.rglob(name)), name)
            self.assertNotIn(name, self.early_files)
        self.assertLessEqual({"hidp", "uhid", "cmac", "ecdh_generic"}, set(self.shipped))
        self.assertFalse({"bnep", "rfcomm", "bluetooth_6lowpan", "cfg80211"} & set(self.shipped))
        for program in (self.root / "usr/bin").iterdir():
            loaded = run(*variable(self.board, "EMULATOR").split(), "-L", self.root, "-E",
                         "LD_TRACE_LOADED_OBJECTS=1", program)
            self.assertIn("libc.so", loaded)
            self.assertNotIn("not found", loaded)

    def test_every_library_has_its_package_listed(self):
        sysroot = Path(variable(self.board, "SYSROOT"))
        listing = self.card.take("packages.txt").read_text()
        packages = [line.split()[0] for line in (sysroot / "packages.txt").read_text().splitlines()]
        for library in (self.root / "lib").glob("lib*.so.*"):
            stem = library.name.split(".so")[0].lower().replace("_", "-")
            stem = {"libm": "libc", "libz": "zlib", "libglib-2.0": "libglib2.0"}.get(stem, stem)
            owners = [name for name in packages if re.fullmatch(rf"{stem}-?[\d.-]+g?", name)]
            self.assertTrue(any(f"\n{name} " in listing for name in owners), library.name)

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
    needs = {"vc4", "snd_bcm2835", "i2c_bcm2835", "dwc2", "bcm2835_wdt", "raspberrypi_cpufreq",
             "cpufreq_dt", "cpufreq_performance"}


class Pi5(Pi):
    board = "pi5"
    needs = {"vc4", "xhci_plat_hcd", "dwc3", "rp1_pci", "pinctrl_rp1", "clk_rp1", "sdhci_brcmstb",
             "pcie_brcmstb", "bcm2835_wdt", "cpufreq_performance"}

    def test_it_still_lacks_what_the_manual_says_it_lacks(self):
        """When Debian's tree gains these, the manual's warnings can go."""
        tree = merged_tree(self.card, MODELS["5 C1"])
        self.assertNotRegex(run("dtc", "-q", "-I", "dtb", tree), r"\tdmas =|thermal-zones|pwm-fan")

    def test_the_d0_overlay_turns_the_c1_tree_into_the_d0_tree(self):
        def source(tree):
            lines = run("dtc", "-q", "-s", "-I", "dtb", tree).splitlines()
            # No driver reads these names: the lines', and the board's own at the root.
            return [line for line in lines
                    if not re.match(r"\t+gpio-line-names|\t(compatible|model) =", line)]
        d0 = Model("pi5", "bcm2712-d-rpi-5-b", "pi5")
        self.assertEqual(source(merged_tree(self.card, MODELS["5 D0"])),
                         source(merged_tree(self.card, d0)))


class Pc(unittest.TestCase):
    def test_every_partition_passes_fsck(self):
        with Card("qemu") as card:
            card.check_file_systems()
