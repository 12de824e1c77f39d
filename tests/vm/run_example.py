"""`make example N=3`: runs a program of the tutorial on Debian's kernel in QEMU."""

import os
import sys
import time

from harness import BUILD, Guest

CARD = "bochs-display,xres=640,yres=480"


def main(number):
    programs = list((BUILD / "examples").glob(f"{number}*"))
    if len(programs) != 1:
        return f"There is no example {number}. Choose N=1 to N=6."
    has_desktop = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    with Guest(modules=["bochs"], devices=[CARD], programs=programs,
               display="gtk" if has_desktop else "none") as guest:
        example = guest.start(programs[0].name, terminal=1)
        if has_desktop:
            print("Click in the window to give it the mouse; Ctrl+Alt+G takes it back. Esc ends.")
            while guest.qemu.poll() is None and example.is_running():
                time.sleep(0.5)
        else:
            guest.wait_for_picture(lambda picture: picture.colours() > 1, programs[0].name)
            print("There is no desktop, so its picture is in build/screenshots.")
            guest.tap("esc")
        if guest.qemu.poll() is not None:
            return 0
        status = example.wait()
        print(example.stdout() + example.stderr(), end="")
        return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
