// The pads here are as public reports describe them. `make test-mappings` asks SDL2 itself.
#include "platform/controls/actions/binding_rules.h"
#include "unit/input/replicas.h"

#include <linux/input.h>
#include <string.h>

#define GUID "03000000341200007856000001000000"

static const AxisRange stick = {0, 255, 128};
static char problems[400];

static void note_problem(void *context __attribute__((unused)), int line, const char *problem)
{
    size_t length = strlen(problems);
    snprintf(problems + length, sizeof problems - length, "%d: %.20s;", line, problem);
}

static const char *add(MappingOrigin origin, const char *text)
{
    problems[0] = '\0';
    pad_mappings_add(text, strlen(text), origin, note_problem, NULL);
    return problems;
}

// In place of whatever was plugged in.
static Device *plug_pad(uint32_t model, int version, int first_key, int last_key)
{
    panel_clear();
    Capabilities caps = {.name = "Pad", .model = model, .axes = {stick, stick}};
    give_keys(&caps, first_key, last_key);
    return plug_model(&caps, BUS_USB, version);
}

TEST(built_in_mappings_go_by_position_and_any_version)
{
    Device *ibuffalo = plug_pad(0x05832060, 0x4242, 288, 295);
    assert_use(ibuffalo, "p1 pad");
    assert_means(ibuffalo, 289, "p1 fire");
    assert_means(ibuffalo, 295, "p1 start");
    assert_string_equal(input_label(&last_input, 0, ACTION_FIRE), "B");
    panel_axis(ibuffalo, ABS_X, 0);
    assert_tick("p1 left down");
}

TEST(buttons_are_counted_from_the_joystick_codes_and_keys_come_last)
{
    Capabilities caps = {.name = "8Bitdo SN30 Pro", .model = 0x045e02e0, .axes = {stick, stick}};
    give_keys(&caps, 304, 313);
    give_keys(&caps, KEY_MENU, KEY_MENU);
    Device *pad = plug_model(&caps, BUS_BLUETOOTH, 0x0903);
    assert_means(pad, 311, "p1 start");
    assert_means(pad, KEY_MENU, "p1 pause");
    tap(pad, 313);
    assert_tick("");
}

TEST(a_reversed_stick_on_other_axes_is_not_taken_for_triggers)
{
    Capabilities caps = {.model = 0x12093100};
    give_keys(&caps, 304, 315);
    give_axes(&caps, ABS_Z, ABS_RZ, (AxisRange){0, 4095, 0});
    Device *rg351 = plug_model(&caps, BUS_USB, 0x0111);
    panel_axis(rg351, ABS_Z, 2048);
    panel_axis(rg351, ABS_Z, 0);
    assert_tick("p1 right down");
    assert_int_equal(last_input.commands[0].stick_x, STICK_FULL);
}

TEST(another_version_is_chosen_to_suit_the_driver)
{
    Capabilities caps = {.name = "Wireless Controller", .model = 0x054c09cc};
    give_keys(&caps, BTN_SOUTH, BTN_EAST);
    give_keys(&caps, BTN_NORTH, BTN_WEST);
    give_keys(&caps, BTN_TL, BTN_THUMBR);
    give_axes(&caps, ABS_X, ABS_RZ, stick);
    Device *dualshock = plug_model(&caps, BUS_USB, 0x8200);
    assert_means(dualshock, BTN_EAST, "p1 missile");
    assert_string_equal(input_label(&last_input, 0, ACTION_FIRE), "CROSS");
}

TEST(a_binding_beats_the_environment_which_beats_a_file_which_beats_the_build)
{
    const char *const lines[] = {"03000000830500006020000010010000,Mine,a:b2",
                                 "03000000830500006020000010010000,Mine,a:b3"};
    add(ORIGIN_FILE, lines[1]);
    add(ORIGIN_FILE, lines[0]);
    assert_means(plug_pad(0x05832060, 0x0110, 288, 295), 290, "p1 fire");
    add(ORIGIN_ENVIRONMENT, lines[1]);
    Device *pad = plug_pad(0x05832060, 0x0110, 288, 295);
    assert_means(pad, 291, "p1 fire");
    tap(pad, 288);
    assert_tick("");
    assert_means(pad, 289, "p1 missile"); // the defaults fill what the mapping leaves out
    bindings_set(&panel_options.bindings, (Binding){pad->id, 291, 1, ACTION_COIN});
    panel_configure(&panel_options);
    assert_means(pad, 291, "p2 coin");
}

TEST(an_encoder_with_a_pads_id_keeps_its_order_unless_the_mapping_is_for_it)
{
    add(ORIGIN_FILE, "03000000790000000600000010010000,USB Gamepad,a:b2,y:b0");
    assert_means(plug_pad(0x00790006, 0x0110, 288, 299), 288, "p1 fire");
    assert_means(plug_pad(0x16c005e1, 0x0110, 288, 299), 297, "p1 start");
    add(ORIGIN_ENVIRONMENT, "03000000790000000600000010010000,USB Gamepad,a:b2,y:b0");
    assert_means(plug_pad(0x00790006, 0x0110, 288, 299), 288, "p1 flare");
}

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const files[] = {
        "\xef\xbb\xbf" GUID ",Pad,start:b4,platform:Linux,\r\n",
        "# note\r\r  " GUID " , Pad \u00e9, START : B4 ,misc2:b9\t\r",
        "\"" GUID ",Pad,start:b4,\",\n" GUID ",Pad,start:b5,platform:Windows,",
        GUID ",Pad,start:b4,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,\n" GUID
             ",Pad,start:b5,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
        "default,Any,start:b4",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        pad_mappings_clear();
        assert_string_equal(add(ORIGIN_FILE, files[i]), "");
        assert_means(plug_pad(0x12345678, 1, 288, 295), 292, "p1 start");
    }
}

TEST(bad_lines_are_named_and_the_rest_kept)
{
    assert_string_equal(add(ORIGIN_FILE, "0300,Short,a:b0\r\n" GUID ",Pad,strat:b4\n\n" GUID
                                         ",Pad,a:b999\n" GUID ",Pad,start:b4\n" GUID),
                        "1: a mapping begins wit;2: 'strat' is not a fie;4: a cannot be 'b999'; ;"
                        "6: a name and fields su;");
    assert_means(plug_pad(0x12345678, 1, 288, 295), 292, "p1 start");
}

static Device *plug_built_in(int first_key, int last_key)
{
    Capabilities caps = {0};
    give_keys(&caps, first_key, last_key);
    return plug_model(&caps, BUS_HOST, 0);
}

TEST(a_handhelds_nodes_are_one_player_but_two_panels_are_two)
{
    Device *sticks = plug_model(&(Capabilities){.axes = {stick, stick}}, BUS_HOST, 0);
    Device *mode = plug_built_in(BTN_MODE, BTN_MODE);
    Device *buttons = plug_built_in(BTN_NORTH, BTN_START);
    assert_means(mode, BTN_MODE, "p1 pause");
    assert_means(buttons, BTN_START, "p1 start");
    assert_means(plug_built_in(BTN_NORTH, BTN_START), BTN_START, "p2 start");
    panel_detach(sticks);
    wait_ticks(1);
    assert_means(buttons, BTN_START, "p1 start");
}

TEST(a_wii_extension_is_its_remotes_player_and_is_told_by_name)
{
    Capabilities remote = {.name = "Nintendo Wii Remote", .model = 0x057e0306};
    Capabilities classic = {.name = "Nintendo Wii Remote Classic Controller",
                            .model = remote.model};
    const int keys[] = {103, 105, 106, 108, 304, 305, 316, 407, 412};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        give_keys(&remote, keys[i], keys[i]);
        give_keys(&classic, keys[i], keys[i]);
    }
    give_keys(&remote, BTN_1, BTN_2);
    give_keys(&classic, BTN_NORTH, BTN_WEST);
    give_keys(&classic, BTN_TL, BTN_TR2);
    give_axes(&classic, ABS_HAT1X, ABS_HAT3Y, (AxisRange){-30, 30, 0});
    assert_means(plug_model(&remote, BUS_BLUETOOTH, 0x0600), KEY_NEXT, "p1 start");
    Device *extension = plug_model(&classic, BUS_BLUETOOTH, 0x0600);
    assert_means(extension, KEY_NEXT, "p1 start");
    assert_means(extension, BTN_A, "p1 fire");
    assert_string_equal(input_label(&last_input, 0, ACTION_FIRE), "A");
    panel_axis(extension, ABS_HAT1Y, 30);
    assert_tick("p1 up down");
}

TEST(buttons_that_run_on_into_pen_codes_are_still_two_players)
{
    Capabilities caps = {.axes = {stick, stick, stick, stick}};
    give_keys(&caps, 304, 335);
    Device *twin = panel_attach(&caps);
    assert_means(twin, 304, "p1 fire");
    assert_means(twin, 320, "p2 fire");
    assert_means(twin, 329, "p2 start");
}

static BindingRules rules;

static const char *rule(const char *key, const char *controls)
{
    static char problem[BINDING_PROBLEM_MAX];
    return binding_rules_add(&rules, 0, key, controls, problem) ? "" : problem;
}

TEST(written_bindings_find_their_controls_on_the_right_devices)
{
    assert_string_equal(rule("P1_Fire", " Left  Shift,r1 , comma,"), "");
    assert_string_equal(rule("p2_start", "button 8"), "");
    assert_string_equal(rule("p2_spin", "mouse x on usb-4"), "");
    assert_non_null(strstr(rule("p2_flare", "b, shift"), "already p1_fire"));
    assert_non_null(strstr(rule("p1_fire", "buton 1"), "'buton 1'"));
    assert_non_null(strstr(rule("p3_fire", "z"), "unknown binding"));
    panel_options.rules = &rules;
    panel_configure(&panel_options);
    assert_means(plug_keyboard(), KEY_LEFTSHIFT, "p1 fire");
    Device *ibuffalo = plug_pad(0x05832060, 0x0110, 288, 295);
    assert_means(ibuffalo, 293, "p1 fire");
    assert_means(ibuffalo, 295, "p1 start");
    assert_means(plug_dragonrise("usb-2"), 295, "p2 start");
    panel_motion(plug_mouse("usb-4"), (Point){8, 0});
    panel_motion(plug_mouse("usb-5"), (Point){8, 0});
    assert_tick("p1 pointer 244 135,p2 spin 2");
}

TEST(the_dead_zone_is_a_setting)
{
    Device *pad = plug_xbox_pad("usb-1");
    panel_options.dead_zone_percent = 60;
    panel_configure(&panel_options);
    panel_axis(pad, ABS_X, 19000);
    assert_tick("");
    assert_int_equal(last_input.commands[0].stick_x, 0);
    panel_axis(pad, ABS_X, 32767);
    assert_tick("p1 right down");
    assert_int_equal(last_input.commands[0].stick_x, STICK_FULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PANEL_TEST(built_in_mappings_go_by_position_and_any_version),
        PANEL_TEST(buttons_are_counted_from_the_joystick_codes_and_keys_come_last),
        PANEL_TEST(a_reversed_stick_on_other_axes_is_not_taken_for_triggers),
        PANEL_TEST(another_version_is_chosen_to_suit_the_driver),
        PANEL_TEST(a_binding_beats_the_environment_which_beats_a_file_which_beats_the_build),
        PANEL_TEST(an_encoder_with_a_pads_id_keeps_its_order_unless_the_mapping_is_for_it),
        PANEL_TEST(a_file_reads_the_same_however_it_was_saved),
        PANEL_TEST(bad_lines_are_named_and_the_rest_kept),
        PANEL_TEST(a_handhelds_nodes_are_one_player_but_two_panels_are_two),
        PANEL_TEST(a_wii_extension_is_its_remotes_player_and_is_told_by_name),
        PANEL_TEST(buttons_that_run_on_into_pen_codes_are_still_two_players),
        PANEL_TEST(written_bindings_find_their_controls_on_the_right_devices),
        PANEL_TEST(the_dead_zone_is_a_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
