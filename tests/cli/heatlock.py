"""Runs the built program with a home folder of its own."""

import json
import os
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build" / "heatlock"
SAMPLES = ROOT / "tests" / "samples"
TIMEOUT_SECONDS = 120


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.home),
            "XDG_CONFIG_DIRS": str(self.home / "xdg"),
        }

    def write(self, name, contents):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def start(self, arguments, stdin=subprocess.DEVNULL):
        process = subprocess.Popen(
            [PROGRAM, *arguments.split()], cwd=self.home, env=self.environment, text=True,
            stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.kill)
        return process

    def start_and_wait(self, arguments):
        """Returns the process once it has shown a frame."""
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as supervisor:
            address = self.environment["NOTIFY_SOCKET"] = str(self.home / "notify")
            supervisor.bind(address)
            supervisor.settimeout(TIMEOUT_SECONDS)
            process = self.start(arguments)
            while supervisor.recv(100) != b"READY=1":
                pass
        os.remove(self.environment.pop("NOTIFY_SOCKET"))
        return process

    def run_program(self, arguments, status=0):
        """Returns standard output and standard error."""
        process = self.start(arguments)
        output, errors = process.communicate(timeout=TIMEOUT_SECONDS)
        self.assertEqual(process.returncode, status, f"heatlock {arguments}: {errors}")
        return output, errors

    def stats(self, arguments):
        output, _ = self.run_program(f"--headless --stats {arguments}")
        return json.loads(output)

    def assert_refused(self, arguments, message, status=2):
        output, errors = self.run_program(arguments, status)
        self.assertEqual(output, "")
        self.assertIn(message, errors)
