#include "unit/input/replicas.h"

#include "platform/controls/mappings/mappings.h"

#include <linux/input.h>
#include <string.h>

InputOptions panel_options;
Input last_input;

void give_keys(Capabilities *caps, int first, int last)
{
    for (int code = first; code <= last; code++)
        control_set_put(&caps->keys, code, true);
}

void give_axes(Capabilities *caps, int first, int last, AxisRange range)
{
    for (int axis = first; axis <= last; axis++)
        caps->axes[axis] = range;
}

static Device *plug(Capabilities *caps, const char *place)
{
    snprintf(caps->location, sizeof caps->location, "%s", place);
    return panel_attach(caps);
}

Device *plug_keyboard(void)
{
    Capabilities caps = {.name = "Keyboard"};
    give_keys(&caps, KEY_ESC, KEY_COMPOSE);
    return plug(&caps, "usb-9");
}

Device *plug_mouse(const char *place)
{
    Capabilities caps = {.name = "Mouse", .moves_x = true, .moves_y = true};
    give_keys(&caps, BTN_LEFT, BTN_MIDDLE);
    return plug(&caps, place);
}

Device *plug_spinner(const char *place)
{
    return plug(&(Capabilities){.name = "Spinner", .moves_x = true}, place);
}

Device *plug_xbox_pad(const char *place)
{
    Capabilities caps = {.name = "Xbox 360", .model = 0x045e028e};
    give_keys(&caps, BTN_SOUTH, BTN_EAST);
    give_keys(&caps, BTN_NORTH, BTN_WEST);
    give_keys(&caps, BTN_TL, BTN_TR);
    give_keys(&caps, BTN_SELECT, BTN_THUMBR);
    give_axes(&caps, ABS_X, ABS_RY, (AxisRange){-32768, 32767, 0});
    caps.axes[ABS_Z] = caps.axes[ABS_RZ] = (AxisRange){0, 255, 0};
    give_axes(&caps, ABS_HAT0X, ABS_HAT0Y, (AxisRange){-1, 1, 0});
    return plug(&caps, place);
}

// As the kernel has it before its first report: every axis reads zero.
Device *plug_dragonrise(const char *place)
{
    Capabilities caps = {.name = "DragonRise", .model = 0x00790006};
    give_keys(&caps, 288, 299);
    give_axes(&caps, ABS_X, ABS_RX, (AxisRange){0, 255, 0});
    give_axes(&caps, ABS_HAT0X, ABS_HAT0Y, (AxisRange){-1, 1, 0});
    return plug(&caps, place);
}

Device *plug_touch_screen(void)
{
    Capabilities caps = {.name = "Touch", .is_direct = true, .axes = {{0, 799, 0}, {0, 479, 0}}};
    give_keys(&caps, BTN_TOUCH, BTN_TOUCH);
    return plug(&caps, "");
}

int fresh_panel(void **state __attribute__((unused)))
{
    panel_options = (InputOptions){
        .screen_width = 1920,
        .screen_height = 1080,
        .picture = {0, 0, 1920, 1080},
        .canvas_width = 480,
        .canvas_height = 270,
        .pointer_percent = 100,
        .spinner_percent = 100,
        .dead_zone_percent = 25,
    };
    pad_mappings_clear();
    panel_clear();
    panel_set_keymap(&(Keymap){0});
    panel_configure(&panel_options);
    last_input = (Input){0};
    return 0;
}

void tap(Device *device, int code)
{
    panel_key(device, code, PANEL_KEY_DOWN);
    panel_key(device, code, PANEL_KEY_UP);
}

const char *tick_with(void (*poll)(Input *input))
{
    static char text[1024];
    Input before = last_input;
    poll(&last_input);
    memset(text, 0, sizeof text);
    FILE *out = fmemopen(text, sizeof text, "w");
    input_print_changes(&before, &last_input, out);
    fclose(out);
    for (char *end; (end = strchr(text, '\n'));)
        *end = end[1] ? ',' : '\0';
    return text;
}

void assert_means(Device *device, int code, const char *meaning)
{
    char expected[32];
    tap(device, code);
    snprintf(expected, sizeof expected, "%s down", meaning);
    assert_tick(expected);
    snprintf(expected, sizeof expected, "%s up", meaning);
    assert_tick(expected);
}

Device *plug_model(Capabilities *caps, int bus, int version)
{
    caps->is_built_in = bus == BUS_HOST;
    caps->is_wireless = bus == BUS_BLUETOOTH;
    pad_guid_make(caps, bus, version);
    return panel_attach(caps);
}

void wait_ticks(int ticks)
{
    while (ticks-- > 0)
        panel_poll(&last_input);
}
