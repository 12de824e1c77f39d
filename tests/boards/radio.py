"""The PC's guest with the kernel's virtual Bluetooth controller, and emulated devices in range."""

import lzma
from pathlib import Path

from card import variable
from emulated import Board
from harness import BUILD, PATIENCE, wait_until

PAD_REPORTS = {"fire": "1 0", "missile": "2 0", "up": "0 -127", "down": "0 127"}


class Remote:
    """bluetooth_pad.c says what it can be told, and what it says."""

    def __init__(self, board, kind):
        self.board, self.path = board, f"/run/{kind}"
        board.run(f"mkfifo {self.path}.in; : >{self.path}.out; "
                  f"/probe/bluetooth_pad {kind} <>{self.path}.in >>{self.path}.out & sleep 1")

    def tell(self, line):
        self.board.run(f"echo {line} >{self.path}.in")

    def press(self, action):
        """Let go at once: a slow guest would make a held direction repeat."""
        self.board.run(f"printf 'hold {PAD_REPORTS[action]}\\nhold 0 0\\n' >{self.path}.in; "
                       "sleep 0.5")

    def said(self):
        return self.board.run(f"cat {self.path}.out")

    def wait_for(self, word, times=1):
        self.board.wait_for(f"sleep 1; [ $(grep -c {word} {self.path}.out) -ge {times} ]")


class RadioBoard(Board):
    def __init__(self, card, files=(), **options):
        driver = next(Path(variable("pc", "KERNEL_ROOT")).rglob("hci_vhci.ko.xz"))
        super().__init__("pc", card, files={
            "hci_vhci": lzma.decompress(driver.read_bytes()),
            "btvirt": Path(variable("pc", "CACHE"), "btvirt/usr/bin/btvirt").read_bytes(),
            "bluetooth_pad": (BUILD / "pc/bluetooth_pad").read_bytes(),
            **dict(files)}, **options)

    def __exit__(self, failure, *_):
        if failure and self.qemu.poll() is None:
            print(self.attempt("tail -n 20 /var/log/* /run/*.out /data/bluetooth/*/*/info; "
                               "dmesg | tail; ps | tail -n 20")[1])
        self.close()

    def plug_in_adapter(self):
        # Not in the rush of start-up: the kernel gives a controller two seconds to answer.
        wait_until(lambda: self.attempt("sleep 1; grep -q 'management interface' "
                                        "/var/log/bluetooth && sleep 5")[0] == 0,
                   "bluetoothd", timeout=3 * PATIENCE)
        self.run("insmod /probe/hci_vhci; mkdir -p /tmp; "
                 "/probe/btvirt -B -s -l1 >/run/btvirt.log 2>&1 &")
        self.wait_for("sleep 1; [ -S /tmp/bt-server-bredr ]")
