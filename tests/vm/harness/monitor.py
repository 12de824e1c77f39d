"""A screen of any size and rate, as the EDID with which it would introduce itself."""

import os
import struct

# With HERTZ=59.94, the play and console tests get a real vblank at that rate.
HERTZ = float(os.environ.get("HERTZ") or 0)
TIMINGS_MAX = 4


class Monitor:
    """Each size is (width, height) or (width, height, hertz), and the first is the native one."""

    def __init__(self, hertz, *sizes):
        assert len(sizes) <= TIMINGS_MAX
        self.hertz, self.sizes = hertz, sizes

    def timing(self, width, height, hertz=None):
        blank_lines = height // 24  # as on a television

        def clock(blank_pixels):  # in EDID's steps of 10 kHz
            return (width + blank_pixels) * (height + blank_lines) * (hertz or self.hertz) / 10000
        blank_pixels = min(range(160, 400), key=lambda n: abs(clock(n) - round(clock(n))))
        porch_pixels, sync_pixels, porch_lines, sync_lines, separate_sync = 48, 32, 4, 5, 0x1e

        def split(shown, blank):
            return shown & 255, blank & 255, shown >> 8 << 4 | blank >> 8
        return struct.pack("<H 3B 3B 3B 6x B", round(clock(blank_pixels)),
                           *split(width, blank_pixels), *split(height, blank_lines),
                           porch_pixels, sync_pixels, porch_lines << 4 | sync_lines, separate_sync)

    def edid(self):
        version_and_digital_input, first_is_native = bytes([1, 3, 0x80]), 0x02
        no_standard_timings, no_timing = b"\1" * 16, b"\0\0\0\x10" + bytes(14)
        block = (b"\0\xff\xff\xff\xff\xff\xff\0" + bytes(10) + version_and_digital_input +
                 bytes([0, 0, 0, first_is_native]) + bytes(13) + no_standard_timings +
                 b"".join(self.timing(*size) for size in self.sizes) +
                 no_timing * (TIMINGS_MAX - len(self.sizes)) + b"\0")
        return block + bytes([-sum(block) % 256])


def monitor_at_hertz(*sizes):
    """None unless $HERTZ is set."""
    return Monitor(HERTZ, *sizes) if HERTZ else None
