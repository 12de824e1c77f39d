"""Runs the shipped binary against real kernel drivers in QEMU.

    with Guest(modules=["bochs"], devices=["bochs-display"]) as guest:
        game = guest.start("heatlock --game rocks --stats")
        guest.key("ctrl")
        guest.wait_for_picture(lambda picture: picture.colours() > 2, "a first frame")
        assert game.stop() == 0

Guest is Debian's kernel on this host's architecture. Machine is any QEMU command line.
"""

from .guest import BUILD, ROOT, USB_MODULES, Guest, Process
from .machine import Machine
from .monitor import HERTZ, Monitor, monitor_at_hertz
from .patience import PATIENCE, wait_until
from .picture import Picture

__all__ = ["BUILD", "ROOT", "USB_MODULES", "PATIENCE", "HERTZ",
           "Guest", "Machine", "Monitor", "Picture", "Process", "monitor_at_hertz", "wait_until"]
