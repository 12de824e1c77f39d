"""Real controllers as the kernel presents them, made in a guest through uinput."""

import base64
import itertools
import shlex
import struct
from collections import namedtuple

PROPERTY, KEY, REL, ABS = range(4)
LED, FORCE, RUMBLE = 0x11, 0x15, 0x50
SYNC = (0, 0, 0)
X, Y, Z, RX, RY, RZ = range(6)
HAT_X, HAT_Y = 16, 17
SOUTH, EAST, START, CLICK, TOUCH = 304, 305, 315, 272, 330
USB, HOST, CEC = 0x03, 0x19, 0x1E

Model = namedtuple("Model", "name bus vendor product traits version", defaults=[0])


def having(kind, *codes):
    return [(kind, code, 0, 0, 0) for code in codes]


def axes(codes, minimum, maximum, rest):
    return [(ABS, code, minimum, maximum, rest) for code in codes]


HAT = axes([HAT_X, HAT_Y], -1, 1, 0)
KEYS = having(KEY, *range(1, 112))
MOUSE = having(REL, X, Y, 8) + having(KEY, CLICK, 273, 274)

DRAGONRISE = Model("DragonRise Inc. Generic USB Joystick", USB, 0x0079, 0x0006,
                   having(KEY, *range(288, 300)) + axes([X, Y, Z, RX], 0, 255, 127) + HAT)
XBOX_360 = Model("Microsoft X-Box 360 pad", USB, 0x045E, 0x028E,
                 having(KEY, 304, 305, 307, 308, 310, 311, *range(314, 319))
                 + axes([X, Y, RX, RY], -32768, 32767, 0) + axes([Z, RZ], 0, 255, 0) + HAT)
DUALSHOCK = Model("Wireless Controller", USB, 0x054C, 0x09CC,
                  having(KEY, 304, 305, 307, 308, *range(310, 319))
                  + axes([X, Y, RX, RY], 0, 255, 128) + axes([Z, RZ], 0, 255, 0) + HAT)
DUALSHOCK_SENSORS = DUALSHOCK._replace(
    name="Wireless Controller Motion Sensors",
    traits=having(PROPERTY, 6) + axes(range(6), -32768, 32767, 0))
DUALSHOCK_TOUCHPAD = DUALSHOCK._replace(
    name="Wireless Controller Touchpad",
    traits=having(PROPERTY, 0, 2) + having(KEY, CLICK, 325, TOUCH, 333)
    + axes([X], 0, 1919, 0) + axes([Y], 0, 941, 0))
IPAC_KEYS = Model("Ultimarc I-PAC 2", USB, 0xD209, 0x0420, KEYS)
IPAC_JOYSTICK = IPAC_KEYS._replace(
    traits=having(KEY, *range(288, 304)) + axes([X, Y], 0, 255, 0) + HAT)
IPAC_MOUSE = IPAC_KEYS._replace(traits=MOUSE)
TWIN_ENCODER = Model("Dual Arcade", USB, 0x16C0, 0x05E1,
                     having(KEY, *range(288, 304), *range(704, 712))
                     + axes([X, Y, Z, RX], -1, 1, 0))
PI_TOUCH = Model("raspberrypi-ts", HOST, 0, 0,
                 having(PROPERTY, 1) + having(KEY, TOUCH) + axes([X, 53], 0, 799, 0)
                 + axes([Y, 54], 0, 479, 0) + axes([47], 0, 9, 0) + axes([57], 0, 65535, 0))
HDMI_CEC = Model("vc4-hdmi", CEC, 0, 0, having(KEY, 28, 103, 105, 106, 108) + having(REL, X, Y))
IBUFFALO = Model("USB,2-axis 8-button gamepad", USB, 0x0583, 0x2060,
                 having(KEY, *range(288, 296)) + axes([X, Y], 0, 255, 128))
PICADE = Model("gpio_keys", HOST, 1, 1,
               having(KEY, 1, 23, 24, 28, 29, 42, 44, 45, 56, 57, 103, 105, 106, 108, 116))
HANDHELD = [Model("adc-joystick", HOST, 0, 0, axes([X, Y, RX, RY], 15, 1023, 519)),
            Model("gpio-keys-control", HOST, 1, 1, having(KEY, 304, 305, 307, 308, 314, 315))]
WORN_PAD = Model("Worn pad", USB, 0x1234, 4,
                 having(KEY, SOUTH, EAST, START) + axes([X, Y], 0, 255, 128) + HAT)
WHEEL = Model("Racing wheel", USB, 0x1234, 5,
              having(KEY, *range(288, 304)) + axes([X], 0, 65535, 32800)
              + axes([Y, Z], 0, 255, 255))
RESISTIVE_TOUCH = Model("Resistive panel", HOST, 0, 1,
                        having(KEY, TOUCH) + axes([X, Y], 0, 4095, 0))
LAMPS = Model("Lamps", USB, 0x1234, 3, having(LED, 0, 1, 2))
SPINNER = Model("Spinner", USB, 0x1234, 1, having(REL, X))
TRACKBALL = Model("Trackball", USB, 0x1234, 2, having(REL, X, Y))

descriptors = itertools.count(20)


def words(rows):
    return " ".join(str(value) for row in rows for value in row)


class Replica:
    """Needs the uinput module and build/replica in the guest."""

    def __init__(self, guest, model, socket=""):
        self.guest, self.descriptor = guest, next(descriptors)
        guest.run(f"exec {self.descriptor}<>/dev/uinput")
        name = self.replica(f"plug {shlex.quote(model.name)} '{socket}' {model.bus} {model.vendor} "
                            f"{model.product} {model.version} {words(model.traits)}").strip()
        self.name = name
        self.node = "/dev/input/" + guest.run(f"ls /sys/class/input/{name} | grep ^event").strip()

    def replica(self, arguments):
        return self.guest.run(f"replica {arguments} <&{self.descriptor}")

    def send(self, *events, times=1):
        """Each event is (type, code, value). Together they make one report."""
        self.replica(f"send {times} {words([*events, SYNC])}")

    def tap(self, code, times=1):
        self.send((KEY, code, 1), SYNC, (KEY, code, 0), times=times)

    def is_grabbed(self):
        return self.guest.attempt(f"replica is-grabbed <{self.node}")[0] == 0

    def is_lit(self, led):
        return self.guest.run(f"cat /sys/class/leds/{self.name}::{led}/brightness").strip() != "0"

    def unplug(self):
        self.replica("unplug")


class HidReplica:
    """A USB device by its report descriptor, so that the kernel deals the codes. Needs uhid."""

    DESTROY, CREATE, INPUT = 1, 11, 12

    def __init__(self, guest, name, vendor, product, descriptor):
        self.guest, self.descriptor = guest, next(descriptors)
        guest.run(f"exec {self.descriptor}<>/dev/uhid")
        self.write(struct.pack("=I128s64s64sHHIIII", self.CREATE, name.encode(), b"usb-1", b"",
                               len(descriptor), USB, vendor, product, 0, 0) + descriptor)

    def write(self, event):
        self.guest.run(f"echo {base64.b64encode(event).decode()} | base64 -d >/tmp/event && "
                       f"dd if=/tmp/event bs=4096 >&{self.descriptor} 2>/dev/null")

    def send(self, *report):
        self.write(struct.pack("=IH", self.INPUT, len(report)) + bytes(report))

    def unplug(self):
        self.write(struct.pack("=I", self.DESTROY))
