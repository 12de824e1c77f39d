// What may be done with a pad that nobody has described, or that has been described wrongly.
#include "core/random.h"
#include "unit/input/replicas.h"

#include <linux/input.h>
#include <string.h>

static const AxisRange stick = {0, 255, 128};

static void add_mapping(const char *line)
{
    pad_mappings_add(line, strlen(line), ORIGIN_FILE, NULL, NULL);
}

TEST(a_mapping_that_does_not_fit_is_not_used)
{
    add_mapping("03000000341200007856000001000000,Another driver,a:b16,b:b15,start:b0");
    Capabilities caps = {.name = "Pad", .model = 0x12345678, .axes = {stick, stick}};
    give_keys(&caps, 288, 297);
    Device *pad = plug_model(&caps, BUS_USB, 1);
    assert_means(pad, 288, "p1 fire");
    assert_true(pad->profile.has_misfit);
}

TEST(a_left_joy_con_is_held_sideways)
{
    Capabilities caps = {
        .name = "Nintendo Switch Left Joy-Con", .model = 0x057e2006, .axes = {stick, stick}};
    give_keys(&caps, BTN_Z, BTN_SELECT);
    give_keys(&caps, BTN_THUMBL, BTN_THUMBL);
    give_keys(&caps, BTN_DPAD_UP, BTN_DPAD_RIGHT);
    Device *pad = plug_model(&caps, BUS_BLUETOOTH, 0x8001);
    assert_means(pad, BTN_DPAD_LEFT, "p1 fire");
    assert_means(pad, BTN_SELECT, "p1 start");
}

TEST(a_guessed_button_quits_or_pays_once_it_is_bound)
{
    Capabilities caps = {.axes = {stick, stick}};
    give_keys(&caps, 288, 303);
    Device *pad = panel_attach(&caps);
    tap(pad, 296);
    assert_tick("");
    bindings_set(&panel_options.bindings, (Binding){pad->id, 296, 0, ACTION_COIN});
    bindings_set(&panel_options.bindings, (Binding){pad->id, 297, 0, ACTION_START});
    panel_configure(&panel_options);
    panel_key(pad, 296, PANEL_KEY_DOWN);
    panel_key(pad, 297, PANEL_KEY_DOWN);
    assert_tick("p1 start down,p1 coin down,quit");
}

// What a made-up pad really is, whatever the panel makes of it.
typedef struct {
    Capabilities caps;
    Control buttons[32];
    int button_count;
    int first_direction; // it and the next three buttons are a d-pad; or -1
} MadeUpPad;

static void make_up_axes(Random *random, Capabilities *caps)
{
    static const AxisRange ranges[] = {
        {0, 255}, {-128, 127}, {0, 1023}, {-32768, 32767}, {0, 65535}};
    for (int axis = 0; axis <= ABS_RZ; axis++) {
        AxisRange range = ranges[random_between(random, 0, COUNT_OF(ranges) - 1)];
        int anywhere = random_between(random, range.minimum, range.maximum);
        range.value =
            (int[]){range.minimum, range.maximum, anywhere, anywhere}[random_between(random, 0, 3)];
        if (axis <= ABS_Y || random_between(random, 0, 1))
            caps->axes[axis] = range;
    }
}

// Its buttons are numbered from one of the kernel's two starts, or are some of a pad's named ones.
static MadeUpPad make_up_pad(Random *random)
{
    MadeUpPad pad = {.caps = {.name = "Pad", .model = 0x12345678}, .first_direction = -1};
    int style = random_between(random, 0, 2),
        count = random_between(random, 3, style == 2 ? 10 : 18);
    for (int i = 0; i < count; i++) {
        int code = i >= 16 ? BTN_TRIGGER_HAPPY1 + i - 16 : (style ? BTN_SOUTH : BTN_JOYSTICK) + i;
        if (style == 2 && i < count - 1 && (code == BTN_C || random_between(random, 0, 2) == 0))
            continue;
        pad.buttons[pad.button_count++] = (Control)code;
        control_set_put(&pad.caps.keys, code, true);
    }
    if (count > 12)
        pad.first_direction = random_between(random, 4, count - 4);
    else
        give_axes(&pad.caps, ABS_HAT0X, ABS_HAT0Y, (AxisRange){-1, 1, 0});
    make_up_axes(random, &pad.caps);
    return pad;
}

static void assert_untouched_does_nothing(Random *random, const MadeUpPad *pad, Device *device)
{
    for (int tick = 0; tick < 20; tick++) {
        for (int axis = 0; axis <= ABS_RZ; axis++) {
            AxisRange range = pad->caps.axes[axis];
            int jitter = (range.maximum - range.minimum) / 100;
            panel_axis(device, axis, range.value + random_between(random, -jitter, jitter));
        }
        assert_tick("");
    }
}

// Returns the actions that were seen.
static int press_together(Device *device, const Control *buttons, int count)
{
    for (int i = 0; i < count; i++)
        panel_key(device, buttons[i], PANEL_KEY_DOWN);
    wait_ticks(1);
    assert_false(last_input.hotkeys.quit);
    int actions = last_input.commands[0].held | coins_arrived(&last_input.coins) << ACTION_COIN;
    for (int i = 0; i < count; i++)
        panel_key(device, buttons[i], PANEL_KEY_UP);
    wait_ticks(2 * count);
    return actions;
}

TEST(any_pad_is_quiet_untouched_can_fire_and_never_quits_or_pays_by_steering)
{
    Random random = random_seeded(25);
    for (int round = 0; round < 300; round++) {
        fresh_panel(NULL);
        if (round % 3 == 0)
            add_mapping("default,Too large,a:b19,start:b1,back:b2");
        MadeUpPad pad = make_up_pad(&random);
        Device *device = plug_model(&pad.caps, BUS_USB, 1);
        assert_untouched_does_nothing(&random, &pad, device);

        for (int axis = 0; axis < AXIS_COUNT; axis++)
            panel_axis(device, axis, random_between(&random, 0, 1) ? INT32_MAX : INT32_MIN);
        int playing = press_together(device, pad.buttons, int_min(pad.button_count, 3));
        if (pad.first_direction >= 0)
            playing |= press_together(device, pad.buttons + pad.first_direction, 4);
        assert_false(playing & ACTION_BIT(ACTION_COIN));
        assert_true(press_together(device, pad.buttons, pad.button_count) &
                    ACTION_BIT(ACTION_FIRE));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(a_mapping_that_does_not_fit_is_not_used),
        PANEL_TEST(a_left_joy_con_is_held_sideways),
        PANEL_TEST(a_guessed_button_quits_or_pays_once_it_is_bound),
        PANEL_TEST(any_pad_is_quiet_untouched_can_fire_and_never_quits_or_pays_by_steering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
