"""Debian's kernel booted to a shell, with the game on its PATH."""

import base64
import json
import shlex
import tempfile
from pathlib import Path

from .initramfs import write_initramfs
from .kernel import ROOT, SUITE, VBLANK_SUITE, Kernel, output_of
from .machine import Machine
from .patience import PATIENCE, wait_until

BUILD = ROOT / "build"
USB_MODULES = ["evdev", "xhci-pci", "usbhid", "hid-generic"]
BOOT_PATIENCE = 600  # seconds
EDID = "monitor.edid"

# The guest runs the host's own build, so it has the host's architecture.
COMPUTERS = {
    "amd64": ("qemu-system-x86_64 -M pc,i8042=off,vmport=off -vga none", "ttyS0"),
    "arm64": ("qemu-system-aarch64 -M virt -cpu cortex-a53", "ttyAMA0"),
    "armhf": ("qemu-system-arm -M virt,highmem=off -cpu cortex-a15", "ttyAMA0"),
}
# Self-checks, hardening and tracing are much of an emulated boot.
QUICK_BOOT = ("mitigations=off no_timer_check cryptomgr.notests noreplace-smp rodata=off "
              "init_on_alloc=0 initcall_blacklist=tracer_init_tracefs,trace_eval_init")


class Guest(Machine):
    """
    modules        loaded at boot, after those for USB input
    spare_modules  only there for `modprobe`
    devices        QEMU -device values
    usb            the same, on a USB controller; all have their input nodes before this returns
    programs       copied to /bin with their libraries
    files          {guest path: bytes, or a file or folder here}
    arguments      more for QEMU's command line
    monitor        a Monitor for every card, which then has a real vblank at that monitor's rate
    display        QEMU's, such as "gtk" for a window
    """

    def __init__(self, modules=(), spare_modules=(), devices=(),
                 usb=("usb-kbd,id=keyboard", "usb-mouse,id=mouse"), programs=(BUILD / "heatlock",),
                 files=None, arguments=(), kernel_arguments="", architecture=None, monitor=None,
                 display="none"):
        architecture = architecture or output_of("dpkg", "--print-architecture").strip()
        kernel = Kernel(architecture, VBLANK_SUITE if monitor else SUITE)
        if monitor:
            files = {f"/lib/firmware/{EDID}": monitor.edid(), **(files or {})}
            kernel_arguments += f" drm.edid_firmware={EDID}"
        computer, console = COMPUTERS[architecture]
        modules = [*USB_MODULES, *modules]
        with tempfile.TemporaryDirectory() as folder:
            initramfs = Path(folder) / "initramfs.cpio"
            write_initramfs(initramfs, programs,
                            {**kernel.module_files([*modules, *spare_modules]), **(files or {})})
            super().__init__([
                *computer.split(), "-m", 512, "-no-reboot", "-serial", "chardev:console",
                "-kernel", kernel.image, "-initrd", initramfs, "-append",
                f"console={console} loglevel=1 panic=-1 vt.global_cursor_default=0 {QUICK_BOOT} "
                f"{kernel_arguments}", *arguments,
                *(word for device in ["qemu-xhci,p2=8", *usb, *devices]
                  for word in ("-device", device))], display)
        self.started = 0
        try:
            self.expect("<<ready>>\n", BOOT_PATIENCE)
            self.run(" && ".join(f"modprobe {module}" for module in modules))
            hid = sum(device.startswith(("usb-kbd", "usb-mouse", "usb-tablet")) for device in usb)
            self.wait_for(f"[ $(ls -l /sys/class/input | grep -c 'usb.*event') -ge {hid} ]")
        except BaseException:
            self.close()
            raise

    def attempt(self, command, timeout=PATIENCE):
        """Runs shell text as root, and returns its status and output."""
        self.send(command.replace("\\", "\\\\").replace("\n", "\\n") + "\n")
        start = self.expected_to
        match = self.expect(r"<<status (\d+)>>\n", timeout)
        return int(match[1]), self.console[start:match.start()]

    def run(self, command, timeout=PATIENCE):
        """The output of a command that must succeed."""
        status, output = self.attempt(command, timeout)
        assert status == 0, f"`{command}` gave status {status}:\n{output}"
        return output

    def wait_for(self, command):
        wait_until(lambda: self.attempt(command)[0] == 0, f"`{command}` to succeed")

    def replace_monitor(self, monitor):
        """The kernel finds it at its next probe."""
        self.run(f"echo {base64.b64encode(monitor.edid()).decode()} | "
                 f"base64 -d >/lib/firmware/{EDID}")

    def admit_player(self):
        """What udev and a login on tty1 would do, for the devices that are there now."""
        self.attempt("chgrp video /dev/dri/*; chgrp input /dev/input/*; chgrp audio /dev/snd/*; "
                     "chmod g+rw /dev/dri/* /dev/input/* /dev/snd/*; chown player /dev/tty1")

    def start(self, command, terminal=None, user=None):
        """
        Starts a program in the background. With `terminal=1` that is as if typed on tty1;
        without, it has no terminal, as over ssh. `user` is "player", who is in the video, input
        and audio groups, or "stranger", who is in none.
        """
        self.started += 1
        log = f"/tmp/process{self.started}"
        if user:
            command = f"su {user} -c {shlex.quote('exec ' + command)}"
        session = f"setsid -c {command} <>/dev/tty{terminal}" if terminal else f"setsid {command}"
        pid = self.run(f": >{log}.out 2>{log}.err; {session} >{log}.out 2>{log}.err & echo $!")
        return Process(self, int(pid), log)


class Process:
    def __init__(self, guest, pid, log):
        self.guest, self.pid, self.log, self.status = guest, pid, log, None

    def stdout(self):
        return self.guest.run(f"cat {self.log}.out")

    def stderr(self):
        return self.guest.run(f"cat {self.log}.err")

    def stats(self):
        """What --stats printed."""
        return json.loads(self.stdout().splitlines()[-1])

    def is_running(self):
        return self.guest.attempt(f"grep -q '^State:.[^Z]' /proc/{self.pid}/status")[0] == 0

    def has_open(self, device):
        return self.guest.attempt(f"ls -l /proc/{self.pid}/fd | grep -q {device}")[0] == 0

    def wait(self):
        """The exit status as the shell gives it: 128 plus the signal, if one was fatal."""
        if self.status is None:
            self.status = self.guest.attempt(f"wait {self.pid}")[0]
        return self.status

    def stop(self, signal="TERM"):
        if self.status is None:
            self.guest.attempt(f"kill -{signal} {self.pid}")
        return self.wait()
