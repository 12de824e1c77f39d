"""RetroArch with no window, running the core that has witness.c in it."""

import json
import os
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from test_retroarch import PATIENCE, ROOT, SETTINGS, wait_until

HEADLESS = {
    "video_driver": "null", "input_driver": "null", "audio_enable": "false",
    "midi_driver": "null",
    "stdin_cmd_enable": "true", "savestate_thumbnail_enable": "false",
    "netplay_public_announce": "false", "netplay_use_mitm_server": "false",
    "netplay_nat_traversal": "false",
}


class RetroArch:
    def __init__(self, test):
        folder = tempfile.TemporaryDirectory()
        test.addCleanup(folder.cleanup)
        self.test, self.home = test, Path(folder.name)
        self.saves = self.home / "heatlock"
        self.saves.mkdir()

    def start(self, *words, scripted=False, tournament=False, **settings):
        settings = {**SETTINGS, **HEADLESS, "savefile_directory": self.home,
                    "savestate_directory": self.home, "libretro_info_path": self.home,
                    "libretro_directory": ROOT / "build",
                    "core_options_path": self.home / "options.cfg", **settings}
        (self.home / "retroarch.cfg").write_text(
            "".join(f'{key} = "{value}"\n' for key, value in settings.items()))
        (self.home / "witness_libretro.info").write_bytes(
            (ROOT / "build/heatlock_libretro.info").read_bytes())
        self.witness, self.lines, self.bytes_read = self.home / "witness", [], 0
        self.kinds = defaultdict(list)
        self.witness.unlink(missing_ok=True)
        environment = {"PATH": os.environ["PATH"], "HOME": self.home, "TMPDIR": self.home,
                       "WITNESS_LOG": self.witness, **({"WITNESS_SCRIPT": ""} if scripted else {}),
                       **({"WITNESS_TOURNAMENT": ""} if tournament else {})}
        with open(self.home / "log", "w") as log:
            self.process = subprocess.Popen(
                ["retroarch", "--verbose", "--config", self.home / "retroarch.cfg",
                 "-L", ROOT / "build/witness_libretro.so", *map(str, words)],
                env=environment, stdin=subprocess.PIPE, stdout=log, stderr=log, bufsize=0)
        self.test.addCleanup(self.process.communicate)
        self.test.addCleanup(self.process.kill)

    def log(self):
        return (self.home / "log").read_text()

    def events(self, kind):
        if self.witness.exists():
            with self.witness.open("rb") as file:
                file.seek(self.bytes_read)
                text = file.read()
            text = text[:text.rfind(b"\n") + 1]
            self.bytes_read += len(text)
            for line in map(json.loads, text.splitlines()):
                self.lines.append(line)
                self.kinds[line["event"]].append(line)
        return self.kinds[kind]

    def wait_for(self, kind, condition=lambda line: True):
        """The latest such event, once that meets the condition."""
        def latest():
            self.test.assertIsNone(self.process.poll(), self.log())
            return [line for line in self.events(kind)[-1:] if condition(line)]
        return wait_until(latest, f"a {kind}")[0]

    def tell(self, command):
        self.process.stdin.write(command.encode() + b"\n")

    def finish(self):
        self.test.assertEqual(self.process.wait(PATIENCE), 0, self.log())
        self.test.assertEqual(self.events("failure"), [])

    def quit(self):
        self.process.terminate()
        self.finish()
