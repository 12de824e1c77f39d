"""A running QEMU: its serial port, and through QMP its keyboard, mouse, screen and sockets."""

import contextlib
import json
import re
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from .patience import PATIENCE, wait_until
from .picture import Picture, Screen


class Machine(Screen):
    """`command` is a QEMU command line in which `-serial chardev:console` marks the console."""

    def __init__(self, command, display="none"):
        self.scratch = tempfile.TemporaryDirectory(prefix="heatlock-vm-")
        self.console = ""  # all that the guest has printed
        self.expected_to = 0
        self.serial, serial_end = socket.socketpair()
        monitor, monitor_end = socket.socketpair()
        with serial_end, monitor_end, monitor:
            self.qemu = subprocess.Popen(
                [*map(str, command), "-accel", "tcg,thread=single", "-display", display,
                 "-nic", "none", "-chardev", f"socket,id=console,fd={serial_end.fileno()}",
                 "-chardev", f"socket,id=qmp,fd={monitor_end.fileno()}",
                 "-mon", "chardev=qmp,mode=control"],
                stdin=subprocess.DEVNULL, pass_fds=[serial_end.fileno(), monitor_end.fileno()])
            monitor.settimeout(PATIENCE)
            self.monitor = monitor.makefile("rw")
        self.listener = threading.Thread(target=self.listen, daemon=True)
        self.listener.start()
        self.qmp("qmp_capabilities")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        """Pulls the plug."""
        self.qemu.kill()
        self.qemu.wait()
        self.listener.join()
        self.serial.close()
        with contextlib.suppress(OSError):  # a command that came too late is still in its buffer
            self.monitor.close()
        self.scratch.cleanup()

    def quit(self):
        """Lets QEMU finish its files first, such as a sound recording."""
        self.qmp("quit")
        self.qemu.wait(PATIENCE)

    def listen(self):
        try:
            while data := self.serial.recv(65536):
                self.console += data.decode(errors="replace").replace("\r", "")
        except ConnectionResetError:
            pass

    def send(self, text):
        self.serial.sendall(text.encode())

    def expect(self, pattern, timeout=PATIENCE):
        """Waits for the console to print a match after the last one, and returns it."""
        def search():
            ended = not self.listener.is_alive()
            match = re.compile(pattern, re.S).search(self.console, self.expected_to)
            assert match or not ended, "QEMU has ended"
            if not match:
                self.keep_awake()
            return match
        try:
            match = wait_until(search, repr(pattern), timeout)
        except AssertionError as error:
            raise AssertionError(f"{error}; the console ends:\n{self.console[-3000:]}") from None
        self.expected_to = match.end()
        return match

    def keep_awake(self):
        """On its instruction clock, QEMU 7.2 now and then sleeps for good. Any command wakes it."""
        with contextlib.suppress(OSError, AssertionError):  # it may just have ended
            self.qmp("query-status")

    def qmp(self, command, /, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.monitor,
              flush=True)
        for line in self.monitor:
            reply = json.loads(line)
            assert "error" not in reply, f"{command}: {reply['error']['desc']}"
            if "return" in reply:
                return reply["return"]
        raise AssertionError(f"QEMU ended during {command}")

    def device_add(self, driver, name, **properties):
        self.qmp("device_add", driver=driver, id=name, **properties)

    def device_del(self, name):
        self.qmp("device_del", id=name)

    def input(self, kind, **data):
        self.qmp("input-send-event", events=[{"type": kind, "data": data}])

    def key(self, name, down=True):
        """Names are QEMU's: "a", "left", "ctrl", "spc", "ret", "esc", "f2"."""
        self.input("key", down=down, key={"type": "qcode", "data": name})

    def tap(self, *names):
        """Presses the keys together, and lets go."""
        for name in names:
            self.key(name)
        for name in reversed(names):
            self.key(name, down=False)

    def button(self, name, down=True):
        self.input("btn", down=down, button=name)

    def move_mouse(self, x, y):
        self.input("rel", axis="x", value=x)
        self.input("rel", axis="y", value=y)

    def point_at(self, x, y):
        """For a tablet: fractions of the screen."""
        self.input("abs", axis="x", value=round(x * 32767))
        self.input("abs", axis="y", value=round(y * 32767))

    def screenshot(self, **which):
        """`device=NAME` chooses among several cards."""
        path = Path(self.scratch.name) / "screen.ppm"
        self.qmp("screendump", filename=str(path), **which)
        return Picture.from_ppm(path.read_bytes())
