// uinput cannot give a device an address, so this one is shown without the kernel.
#include "platform/linux/evdev_nodes.h"
#include "unit/unit.h"

static void assert_place(int bus, const char *phys, const char *uniq, const char *place)
{
    struct libevdev *evdev = libevdev_new();
    libevdev_set_id_bustype(evdev, bus);
    libevdev_set_phys(evdev, phys);
    libevdev_set_uniq(evdev, uniq);
    Capabilities caps;
    evdev_describe(evdev, &caps);
    libevdev_free(evdev);
    assert_string_equal(caps.location, place);
}

TEST(wired_pads_are_known_by_socket_and_bluetooth_pads_by_address)
{
    assert_place(BUS_USB, "usb-1.2/input0", "serial", "usb-1.2/input0");
    assert_place(BUS_BLUETOOTH, "02:00:00:00:00:01", "02:00:00:00:00:aa", "02:00:00:00:00:aa");
    assert_place(BUS_USB, NULL, "02:00:00:00:00:aa", "02:00:00:00:00:aa");
    assert_place(BUS_HOST, NULL, NULL, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wired_pads_are_known_by_socket_and_bluetooth_pads_by_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
