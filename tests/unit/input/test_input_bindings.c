#include "unit/input/replicas.h"

#include <linux/input.h>
#include <string.h>

static void bind_next_press(const char *name, int player, Action action)
{
    tick_with(panel_poll);
    const RawPress *press = &last_input.press;
    assert_true(press->happened);
    assert_string_equal(press->control_name, name);
    Binding binding = {press->device, press->control, (uint8_t)player, (uint8_t)action};
    assert_true(bindings_set(&panel_options.bindings, binding));
    panel_configure(&panel_options);
    tick_with(panel_poll);
    assert_int_equal(last_input.commands[player].held, 0);
}

TEST(a_binding_belongs_to_one_device_and_survives_a_reboot)
{
    plug_dragonrise("usb-1");
    panel_key(plug_dragonrise("usb-2"), 288, PANEL_KEY_DOWN);
    bind_next_press("button 1", 0, ACTION_SERVICE);
    panel_clear();
    Device *second = plug_dragonrise("usb-2");
    tap(plug_dragonrise("usb-1"), 288);
    tap(second, 288);
    assert_tick("p1 fire down,p1 service down");
}

TEST(keys_can_be_bound_and_reset)
{
    Device *keyboard = plug_keyboard();
    tap(keyboard, KEY_W);
    bind_next_press("key w", 1, ACTION_UP);
    panel_key(keyboard, KEY_W, PANEL_KEY_DOWN);
    assert_tick("p2 up down");
    panel_options.bindings = (Bindings){0};
    panel_configure(&panel_options);
    assert_tick("p2 up up");
    tap(keyboard, KEY_W);
    assert_tick("");
}

TEST(a_bound_axis_waits_to_be_pushed_again_and_stays_analogue)
{
    Device *pad = plug_xbox_pad("usb-1");
    panel_axis(pad, ABS_RY, 30000);
    bind_next_press("axis ry+", 1, ACTION_LEFT);
    panel_axis(pad, ABS_RY, 31000);
    assert_tick("");
    panel_axis(pad, ABS_RY, 0);
    panel_axis(pad, ABS_RY, 32767);
    assert_tick("p2 left down");
    assert_int_equal(last_input.commands[1].stick_x + STICK_FULL, 0);
}

TEST(a_mouse_and_a_spinner_can_be_given_to_the_second_player)
{
    Device *mouse = plug_mouse("usb-1");
    Device *spinner = plug_spinner("usb-2");
    tap(mouse, BTN_LEFT);
    bind_next_press("left click", 1, ACTION_FIRE);
    panel_motion(spinner, (Point){80, 0});
    bind_next_press("knob", 1, ACTION_LEFT);
    panel_motion(spinner, (Point){8, 0});
    panel_motion(mouse, (Point){8, 0});
    tap(mouse, BTN_RIGHT);
    assert_tick("p2 pointer 244 135,p2 spin 2,p2 missile down");
    assert_use(mouse, "p2 mouse");
}

static bool read_from(Bindings *bindings, const uint8_t *bytes, size_t size)
{
    return bindings_read(bindings, &(ByteReader){.data = bytes, .size = size});
}

static size_t load_sample(uint8_t bytes[BINDINGS_BYTES_MAX])
{
    FILE *file = fopen("tests/samples/bindings-v1-encoder.bin", "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, BINDINGS_BYTES_MAX, file);
    fclose(file);
    return size;
}

TEST(the_kept_sample_still_binds_its_encoder)
{
    uint8_t bytes[BINDINGS_BYTES_MAX];
    assert_true(read_from(&panel_options.bindings, bytes, load_sample(bytes)));
    panel_configure(&panel_options);
    Device *encoder = plug_dragonrise("usb-1");
    tap(encoder, 299);
    panel_axis(encoder, ABS_HAT0X, 1);
    assert_tick("p1 service down,p2 fire down");
}

TEST(damaged_or_newer_bindings_are_refused_and_change_nothing)
{
    uint8_t bytes[BINDINGS_BYTES_MAX];
    size_t size = load_sample(bytes);
    Bindings bindings = {0};
    for (size_t cut = 0; cut < size; cut++)
        assert_false(read_from(&bindings, bytes, cut));
    const int version_count_control_player_action[] = {0, 1, 7, 8, 9};
    for (int i = 0; i < COUNT_OF(version_count_control_player_action); i++) {
        load_sample(bytes);
        bytes[version_count_control_player_action[i]] = 200;
        assert_false(read_from(&bindings, bytes, size));
    }
    assert_int_equal(bindings.count, 0);
}

TEST(a_full_set_refuses_more_but_can_be_changed_and_saved)
{
    Bindings full = {0};
    for (int i = 0; i < BINDINGS_MAX; i++)
        assert_true(bindings_set(&full, (Binding){0xfedcba98, (Control)(8 * i), 1, ACTION_COIN}));
    assert_false(bindings_set(&full, (Binding){.device = 1}));
    assert_true(bindings_set(&full, (Binding){0xfedcba98, 8, 0, ACTION_UP}));
    uint8_t bytes[BINDINGS_BYTES_MAX];
    ByteWriter writer = {.data = bytes, .size = sizeof bytes};
    bindings_write(&full, &writer);
    Bindings read = {0};
    assert_true(read_from(&read, bytes, writer.at));
    assert_memory_equal(&read, &full, sizeof full);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(a_binding_belongs_to_one_device_and_survives_a_reboot),
        PANEL_TEST(keys_can_be_bound_and_reset),
        PANEL_TEST(a_bound_axis_waits_to_be_pushed_again_and_stays_analogue),
        PANEL_TEST(a_mouse_and_a_spinner_can_be_given_to_the_second_player),
        PANEL_TEST(the_kept_sample_still_binds_its_encoder),
        PANEL_TEST(damaged_or_newer_bindings_are_refused_and_change_nothing),
        PANEL_TEST(a_full_set_refuses_more_but_can_be_changed_and_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
