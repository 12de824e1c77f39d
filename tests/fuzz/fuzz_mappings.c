// Whatever a gamecontrollerdb.txt says, a pad is only given controls that exist.
#include "fuzz/fuzz.h"

#include "platform/controls/devices/device.h"

static void check_problem(void *context, int line, const char *problem)
{
    (void)context;
    require(line > 0 && *problem);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    pad_mappings_clear();
    pad_mappings_add((const char *)data, size, ORIGIN_FILE, check_problem, NULL);

    // The first of assets/controllers.txt.
    Capabilities caps = {.guid = {3, 0, 0, 0, 0x09, 0x12, 0, 0, 0, 0x31, 0, 0, 0x11, 1}};
    for (int code = BTN_SOUTH; code <= BTN_THUMBR; code++)
        control_set_put(&caps.keys, code, true);
    for (int axis = 0; axis < AXIS_COUNT; axis += 3)
        caps.axes[axis] = (AxisRange){-axis - 1, axis + 1, 0};
    DeviceProfile profile;
    profile_make(&profile, &caps);
    for (int i = 0; i < PAD_POSITION_COUNT; i++)
        require(profile.layout.controls[i] < CONTROL_KNOB);
    return 0;
}
