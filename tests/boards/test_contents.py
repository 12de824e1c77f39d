"""What real boards need and QEMU cannot show, checked in the built images."""

import hashlib
import json
import lzma
import re
import tempfile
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

# Boards, processors, and chips that are found on their bus.
NEEDS_NO_DRIVER = re.compile(r"raspberrypi,(\d|model|compute).*|arm,(cortex|arm1176).*|cache|"
                             r"usb424,.*|pci1de4,1")
# Wi-Fi, a timer that the processor's own replaces, and what the manual says of the 400.
DOES_WITHOUT = {"brcm,bcm4329-fmac", "brcm,bcm2835-system-timer", "gpio-poweroff"}


def unpacked(kernel):
    start = kernel.find(b"\xfd7zXZ\0\0\x01")
    return lzma.LZMADecompressor().decompress(kernel[start:]) if start >= 0 else kernel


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

    def test_no_other_enabled_node_is_left_unclaimed(self):
        """Not every driver has an alias, but its code holds the names that it answers to."""
        code = unpacked(self.card.take("vmlinuz").read_bytes())
        code += b"".join(Path(path).read_bytes() for path in self.shipped.values())
        left_out = {pattern.rpartition("C")[2] for pattern, _ in aliases_in(self.kernel)}
        nodes = {tuple(alias.split("C")[1:]) for tree in self.trees
                 for alias in enabled_nodes(tree)}
        unclaimed = {names[0] for names in nodes if not any(
            name in left_out or f"{name}\0".encode() in code for name in names)}
        # A kernel with no regulators at all, as the Zero's is, takes every fixed supply to be on.
        if b"regulator-dummy" not in code:
            unclaimed.discard("regulator-fixed")
        self.assertEqual([name for name in unclaimed - DOES_WITHOUT
                          if not NEEDS_NO_DRIVER.fullmatch(name)], [])

    def test_each_radio_is_fast_enough_for_a_pad_and_no_faster_than_its_line(self):
        for name, model in self.models.items():
            source = run("dtc", "-q", "-I", "dtb", merged_tree(self.card, model))
            for radio in re.findall(r"\tbluetooth \{(.*?)\}", source, re.S):
                self.assertIn("shutdown-gpios", radio, name)  # or Linux ignores the speed
                baud = int(re.search(r"max-speed = <(\w+)>", radio)[1], 0)
                self.assertTrue(921600 <= baud <= (921600 if name == "3 B" else 3000000), name)

    def test_the_core_runs_at_full_speed_with_no_over_voltage(self):
        for name, model in self.models.items():
            options, _ = read_config(self.card, model)
            self.assertEqual(options.get("force_turbo") == "1",
                             bool(re.match("Zero|3|CM3", name)), name)
            self.assertFalse([option for option in options if "over_voltage" in option])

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
             "cpufreq_dt", "cpufreq_performance", "ctr", "sha512_generic"}


class Pi5(Pi):
    board = "pi5"
    needs = {"vc4", "xhci_plat_hcd", "dwc3", "rp1_pci", "pinctrl_rp1", "clk_rp1", "sdhci_brcmstb",
             "pcie_brcmstb", "bcm2835_wdt", "cpufreq_performance", "8250_bcm7271"}

    def test_it_starts_even_if_its_boot_loader_ignores_include(self):
        own = self.card.take("config.txt").read_text().splitlines()
        self.assertLessEqual({"kernel=vmlinuz", "initramfs initramfs followkernel", "os_check=0"},
                             set(own))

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
    # Debian has none of these. AMD's are for servers and prototypes, or are used only if present.
    # The rest are for Creative's effects, a USB 3 chip with no ROM, and Bluetooth chips.
    UNPUBLISHED = re.compile(r"amdgpu/.*(_cap|ip_discovery|gc_11_0_0_toc|gc_11_0_3_mes|"
                             r"cyan_skillfish_gpu_info)\.bin|ctefx.*|renesas_usb_fw.mem|"
                             r"rtl_bt/rtl(8723[bcd]|8761a|8852bs).*|mediatek/mt7927/.*")
    # The other kind of USB 1, a touchpad on I2C, and what reads its fingers.
    NOT_EMULATED = {"pci:v00001002d00004397sv00000000sd00000000bc0Csc03i10": "ohci_pci",
                    "acpi:SYNA2393:PNP0C50:": "i2c_hid_acpi",
                    "hid:b0018g0004v000006CBp00007A13": "hid_multitouch"}

    def test_every_partition_passes_fsck(self):
        with Card("pc") as card:
            card.check_file_systems()

    def test_drivers_for_what_no_emulated_boot_has(self):
        with Card("pc") as card:
            aliases = aliases_in(card.unpack_initramfs())
        for modalias, driver in self.NOT_EMULATED.items():
            self.assertIn(driver, [module for pattern, module in aliases
                                   if fnmatchcase(modalias, pattern)])

    def test_every_module_has_the_firmware_that_it_asks_for(self):
        with Card("pc") as card:
            root = card.unpack_initramfs()
            card.unpack_bluetooth(root)
            drivers = card.folder / "drivers"
            run("unsquashfs", "-quiet", "-no-progress", "-d", drivers,
                card.take("drivers.squashfs"))
            large = list(drivers.glob("*/*.ko"))
            self.assertCountEqual(map(module_name, large), "amdgpu i915 nouveau radeon xe".split())
            asked = run("modinfo", "--field", "firmware", *large,
                        *modules_in(root).values()).split()
            self.assertGreater(len(asked), 1000)
            self.assertEqual([name for name in asked if not (drivers / "firmware" / name).is_file()
                              and not self.UNPUBLISHED.fullmatch(name)], [])


class ImagersList(unittest.TestCase):
    def test_it_describes_each_image_as_it_will_be_downloaded(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for board in {model.board for model in MODELS.values()}:
            (folder / f"heatlock-9.9-{board}.img.xz").write_bytes(lzma.compress(board.encode()))
        listing = json.loads(run(ROOT / "boards/scripts/os-list", folder, "9.9", "https://host/a/"))
        self.assertCountEqual([tag for entry in listing["os_list"] for tag in entry["devices"]],
                              [device["tags"][0] for device in listing["imager"]["devices"]])
        self.assertEqual(len(listing["os_list"]), 3)
        for entry in listing["os_list"]:
            download = folder / entry["url"].removeprefix("https://host/a/")
            card = lzma.decompress(download.read_bytes())
            self.assertEqual(
                [entry[key] for key in ("extract_size", "extract_sha256", "image_download_size")],
                [len(card), hashlib.sha256(card).hexdigest(), download.stat().st_size])
            self.assertEqual(entry["init_format"], "none")
            self.assertLessEqual({"name", "description", "icon", "release_date"}, set(entry))
