"""The address of a Pi's own radio, which QEMU lacks, with a stand-in for btmgmt."""

import unittest

from harness import ROOT
from imitation import Imitation, fill

SCRIPT = "usr/libexec/radio-address"
BTMGMT = '#!/bin/sh\nif [ $# = 1 ]; then echo "hci1:\tPrimary controller"; else echo "$@"; fi\n'
OWN_RADIO = {"sys/class/bluetooth/hci1/device/of_node/max-speed": b""}


class Address(unittest.TestCase):
    def given(self, files, serial=b"1"):
        card = Imitation(self)
        card.install(SCRIPT, (ROOT / "boards/image/root" / SCRIPT).read_text()
                     .replace("sleep 3", "true"))
        card.install("usr/bin/btmgmt", BTMGMT)
        fill(card.root, {"proc/device-tree/serial-number": serial,
                         "sys/class/bluetooth/hci0/device/idVendor": b"", **files})
        return card.run("radio-address").strip()

    def test_each_board_gets_its_own_which_is_the_one_that_1_1_0_gave_a_400(self):
        self.assertEqual(self.given(OWN_RADIO), "--index 1 public-addr B8:27:EB:c4:ca:42")
        self.assertEqual(self.given(OWN_RADIO, b"2"), "--index 1 public-addr B8:27:EB:c8:1e:72")

    def test_a_card_keeps_the_address_that_its_pads_know(self):
        for address in "43:45:C0:00:1F:AC", "43:43:A1:12:1F:AC", "B8:27:EB:01:02:03":
            self.assertIn(address, self.given({**OWN_RADIO,
                                               f"data/bluetooth/{address}/PAD/info": b""}))

    def test_an_address_with_no_pads_or_of_an_adapter_is_not_kept(self):
        self.assertIn("B8:27:EB:c4", self.given({
            **OWN_RADIO, "data/bluetooth/43:45:C0:00:1F:AC/settings": b"",
            "data/bluetooth/00:1A:7D:DA:71:13/PAD/info": b""}))

    def test_a_usb_adapter_is_left_alone(self):
        self.assertEqual(self.given({}), "")
