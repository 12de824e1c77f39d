"""The zips' launchers, in imitations of each system's folders and of its own launcher.

None of this has run on the systems themselves. Each imitation does what that system's source does
with a core's name and a ROM, and prints the command that it would run.
"""

import os
import re
import shlex
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from test_host import Host
from test_retroarch import ROOT, wait_until

# In the launchers and lists, these are moved into the test's folder.
SYSTEM_PATHS = re.compile(
    r"""(?<=[\s"'=>])/(opt/retropie|usr/(lib|share|bin)/(libretro|emul)|userdata|tmp/heatlock)""")

RUNCOMMAND = """#!/bin/bash
[ "$1 $2" = "0 _PORT_" ] || exit 1
list=ROOT/opt/retropie/configs/ports/$3/emulators.cfg
value() { sed -n "s/^$1 = \\"\\(.*\\)\\"$/\\1/p" "$list"; }
command=$(value "$(value default)")
echo "${command//%ROM%/\\"$4\\"}"
"""
CONFIGGEN = """#!/usr/bin/env python3
import argparse, shlex
parser = argparse.ArgumentParser()
for name in "system", "rom", "emulator", "core", "p1name":
    parser.add_argument("-" + name, required=True)
words = parser.parse_known_args()[0]
assert (words.emulator, words.p1name) == ("libretro", "A pad")
print(shlex.join(["retroarch", "-L", f"ROOT/usr/lib/libretro/{words.core}_libretro.so", words.rom]))
"""


def is_running(script):
    return subprocess.run(["grep", "-qsFf", "-", *Path("/proc").glob("[0-9]*/cmdline")],
                          input=bytes(script)).returncode == 0


class Ports(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.environment = {"PATH": f"{self.root}/usr/bin:{os.environ['PATH']}",
                            "HOME": str(self.root / "home/pi")}

    def put(self, name, text, mode=0o755):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace("ROOT", str(self.root)))
        path.chmod(mode)
        return path

    def copy(self, system, share):
        """As from another computer, so that nothing is executable."""
        zipfile.ZipFile(ROOT / f"build/heatlock-{system}.zip").extractall(self.root / share)
        for path in (self.root / share).rglob("*"):
            if path.name == "launch" or path.suffix in (".sh", ".cfg"):
                path.write_text(SYSTEM_PATHS.sub(rf"{self.root}/\1", path.read_text()))
        return self.root / share

    def launch(self, command, rom):
        """As EmulationStation does. The core that comes of it must start the whole game."""
        command = command.replace("%ROM%", str(rom).replace(" ", "\\ "))
        command = command.replace("%CONTROLLERSCONFIG%", "-p1name 'A pad'")
        command = re.sub("%(SYSTEM|RATIO)%", "word", re.sub("%(NETPLAY|CRT)%", "", command))
        words = shlex.split(subprocess.check_output(command, shell=True, text=True, cwd="/",
                                                    env=self.environment))
        host = Host(self.root, words[words.index("-L") + 1])
        self.assertTrue(host.load(Path(words[-1])), host.messages)
        host.run(2)
        self.assertEqual(host.unload()["screen"], "title")
        host.close()
        return words

    def listed(self, gamelist, folder):
        """Heatlock's file, if it has a picture and a description."""
        game = ElementTree.parse(gamelist).find("game[name='Heatlock']")
        self.assertIn("missiles follow heat", game.findtext("desc"))
        self.assertEqual((folder / game.findtext("image")).read_bytes()[1:4], b"PNG")
        return folder / game.findtext("path")

    def only_game(self, folder, extension):
        self.assertEqual(list(folder.glob("*" + extension)),
                         [self.listed(folder / "gamelist.xml", folder)])
        self.assertEqual(list(folder.parent.rglob("*.sh")), [], "it would be listed twice")
        return next(folder.glob("*" + extension))

    def assert_core_is_known(self, settings):
        """Or RetroArch would allow it no save states."""
        folders = dict(re.findall(r'(\w+) = "(.*)"', settings.read_text()))
        self.assertTrue(Path(folders["libretro_directory"], "heatlock_libretro.so").exists())
        self.assertTrue(Path(folders["libretro_info_path"], "heatlock_libretro.info").exists())

    def wipe(self, *folders):
        """A reboot or an upgrade."""
        for folder in folders:
            subprocess.check_call(["rm", "-rf", self.root / folder])
            (self.root / folder).mkdir(parents=True)

    def test_batocera(self):
        share = self.copy("batocera", "userdata")
        self.put("usr/bin/emulatorlauncher", CONFIGGEN)
        system = ElementTree.parse(
            share / "system/configs/emulationstation/es_systems_heatlock.cfg").find("system")
        rom = self.only_game(Path(system.findtext("path")), system.findtext("extension"))
        for _ in range(2):
            self.wipe("usr/lib/libretro", "usr/share/libretro/info")
            self.launch(system.findtext("command"), rom)
            self.assertTrue((self.root / "usr/share/libretro/info/heatlock_libretro.info").exists())

    def test_recalbox(self):
        share = self.copy("recalbox", "recalbox/my share")
        self.put("usr/bin/emulatorlauncher.pyc", CONFIGGEN)
        self.put("usr/bin/python", '#!/bin/sh\nscript=$1\nshift\nexec python3 - "$@" <"$script"\n')
        system = ElementTree.parse(
            share / "system/.emulationstation/systemlist.xml").find("system/descriptor")
        rom = self.only_game(Path(system.get("path").replace("%ROOT%", str(share / "roms"))),
                             system.get("extensions"))
        for _ in range(2):
            self.wipe("usr/lib/libretro", "tmp")
            self.launch(system.get("command"), rom)
            self.assert_core_is_known(rom.with_name(".retroarch.cfg"))
            self.assertEqual(list((self.root / "usr/lib/libretro").iterdir()), [], "read only")

    def test_retropie(self):
        ports = self.copy("retropie", "home/pi/Retro Pie") / "roms/ports"
        self.assertEqual([path.name for path in ports.rglob("*.sh")], ["Heatlock.sh"])
        self.put("opt/retropie/supplementary/runcommand/runcommand.sh", RUNCOMMAND)
        menu = subprocess.Popen(["sleep", "600"])
        self.addCleanup(menu.kill)
        self.put("usr/bin/pidof", f"#!/bin/sh\necho {menu.pid}\n")

        words = self.launch("bash %ROM%", ports / "Heatlock.sh")
        settings = Path(words[words.index("--config") + 1])
        self.assertIn("configs/all/retroarch.cfg", settings.read_text())
        self.assert_core_is_known(settings)
        settings.write_text("the owner's")
        self.launch("bash %ROM%", ports / "Heatlock.sh")
        self.assertEqual(settings.read_text(), "the owner's")

        gamelist = self.put("home/pi/.emulationstation/gamelists/ports/gamelist.xml", """<gameList>
            <game><path>./Other.sh</path><desc>Été</desc></game>
            <game><path>./Heatlock.sh</path><name>Heatlock</name><playcount>2</playcount></game>
            </gameList>""")
        menu.kill()
        menu.wait()
        wait_until(lambda: not is_running(ports / "heatlock/describe.py"), "both descriptions")
        self.assertEqual(self.listed(gamelist, ports), ports / "Heatlock.sh")
        games = ElementTree.parse(gamelist).getroot()
        self.assertEqual((len(games), games[0].findtext("desc"), games[1].findtext("playcount")),
                         (2, "Été", "2"))
