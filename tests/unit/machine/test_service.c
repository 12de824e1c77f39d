// The machine as its owner meets it, with a stick and three buttons.
#include "unit/unit.h"

#include "platform/storage.h"
#include "unit/machine/rig.h"
#include "unit/machine/scratch.h"

#include <string.h>

enum {
    SAFE_CHORD = ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
    SERVICE_CHORD = SAFE_CHORD | ACTION_BIT(ACTION_FIRE),
};

static const char *in_force(SettingId id)
{
    return settings_text(&machine->saved.settings, id);
}

static void open_page(const char *name)
{
    rig_tap(ACTION_SERVICE);
    rig_choose(name);
}

TEST(the_chord_opens_the_menu_unless_it_is_locked)
{
    rig_start("", "");
    rig_hold(0, SERVICE_CHORD, SECONDS(2));
    assert_int_not_equal(machine->route.screen, SCREEN_SERVICE);
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);
    rig_choose("PUBLIC USE");
    for (int row = 0; row < machine->menu.count; row++) // a stick alone cannot shut its own way in
        assert_string_not_equal(machine->menu.rows[row].label, "TURN CHORDS OFF");
    rig_tap(ACTION_SERVICE);
    open_page("PUBLIC USE");
    rig_choose("TURN CHORDS OFF");
    rig_choose("YES");

    rig_restart("", "");
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    assert_int_not_equal(machine->route.screen, SCREEN_SERVICE);
    rig_hold(0, SAFE_CHORD, SECONDS(4));
    assert_int_equal(machine->notices.count, 0);
    rig_tap(ACTION_SERVICE);
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);

    rig_restart("[cabinet]\nchords = yes\n", "");
    rig_hold(0, SERVICE_CHORD, SECONDS(4));
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);
}

TEST(in_a_game_the_chord_only_pauses)
{
    rig_start("", "--game range");
    rig_run(1);
    rig_hold(0, SERVICE_CHORD, SECONDS(8));
    assert_int_equal(machine->route.screen, SCREEN_PAUSE);
}

TEST(the_other_chord_restores_safe_settings_at_start_only)
{
    const char *file = "[display]\nmode = 1280x720\nrotate = 180\n";
    rig_start(file, "");
    rig_run(SECONDS(15));
    rig_hold(0, SAFE_CHORD, SECONDS(4));
    assert_string_equal(in_force(SETTING_ROTATE), "180");
    rig_restart(file, "");
    rig_display.visible = false;
    rig_hold(0, SAFE_CHORD, SECONDS(4));
    rig_restart(file, "");
    assert_string_equal(in_force(SETTING_ROTATE), "auto");
    assert_string_equal(in_force(SETTING_MODE), "auto");
}

TEST(every_setting_on_a_page_can_be_changed_and_is_saved)
{
    const char *const pages[] = {"CONTROLS", "SCREEN", "SOUND", "GAMES",
                                 "SCORES",   "COINS",  "PUBLIC"};
    rig_start("[cabinet]\ncode = 2580\n", "");
    rig_tap(ACTION_SERVICE);
    for (int page = 0; page < COUNT_OF(pages); page++) {
        rig_choose(pages[page]);
        for (int row = 0; row < machine->menu.count; row++) {
            rig_tap(strcmp(machine->menu.rows[row].value, "100%") == 0 ? ACTION_LEFT
                                                                       : ACTION_RIGHT);
            rig_tap(ACTION_DOWN);
        }
        rig_tap(ACTION_MISSILE);
    }
    rig_restart("", "");
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        bool changed = strcmp(in_force(id), setting_table[id].default_text) != 0;
        bool has_own_page = id == SETTING_SOUND_DEVICE || id == SETTING_CODE;
        if (changed != (setting_table[id].page && !has_own_page))
            fail_msg("%s is %s", setting_table[id].key, in_force(id));
    }
}

TEST(rotation_and_safe_area_apply_at_once)
{
    rig_start("", "");
    open_page("SCREEN");
    rig_choose("ROTATION");
    rig_choose("ROTATION");
    assert_true(host.canvas->width == 270 && host.canvas->height == 480);
    rig_move_to("SAFE AREA");
    rig_hold(0, ACTION_BIT(ACTION_LEFT), SECONDS(2));
    assert_true(machine->safe_area.width < 246 && machine->safe_area.height < 434);
    assert_int_equal(host.canvas->width, 270);
}

TEST(a_video_mode_reverts_unless_it_is_confirmed)
{
    rig_start("", "");
    open_page("SCREEN");
    rig_choose("VIDEO MODE");
    rig_choose("1280x720");
    assert_int_equal(rig_display_asked.mode.width, 1280);
    rig_run(SECONDS(16));
    assert_int_equal(rig_display_asked.mode.width, 0);

    rig_choose("1280x720");
    rig_restart("", "");
    assert_string_equal(in_force(SETTING_MODE), "auto");

    open_page("SCREEN");
    rig_choose("VIDEO MODE");
    rig_choose("640x480");
    rig_choose("KEEP");
    rig_restart("", "");
    assert_string_equal(in_force(SETTING_MODE), "640x480@60");
}

static void bind_fire_for_player_2(void)
{
    rig_choose("BIND");
    rig_choose("PLAYER");
    rig_choose("FIRE");
    rig_run(SECONDS(1));
    rig_input.press = (RawPress){.happened = true, .device = 7, .control = 290};
    rig_run(1);
    assert_non_null(bindings_find(host.bindings_on_trial, 7, 290));
    rig_choose("DONE");
    rig_tap(ACTION_FIRE);
    rig_tap(ACTION_MISSILE);
}

TEST(bindings_are_kept_only_if_the_three_buttons_still_work)
{
    rig_start("", "");
    open_page("CONTROLS");
    bind_fire_for_player_2();
    assert_true(rig_run_until(SCREEN_SERVICE));
    assert_null(host.bindings_on_trial);
    assert_int_equal(machine->saved.bindings.count, 0);

    bind_fire_for_player_2();
    rig_tap(ACTION_FLARE);
    rig_restart("", "");
    const Binding *binding = bindings_find(&machine->saved.bindings, 7, 290);
    assert_true(binding && binding->player == 1 && binding->action == ACTION_FIRE);
    rig_hold(0, SAFE_CHORD, SECONDS(4));
    assert_int_equal(machine->saved.bindings.count, 0);
}

TEST(no_single_button_leaves_the_input_test)
{
    rig_start("[cabinet]\nfree_play = no\n", "");
    open_page("CONTROLS");
    rig_choose("INPUT TEST");
    for (Action action = 0; action < ACTION_COUNT; action++)
        rig_hold(0, ACTION_BIT(action), SECONDS(3));
    assert_int_equal(machine->route.screen, SCREEN_INPUT_TEST);
    assert_int_equal(machine->saved.audit.counts[COUNTER_COINS], 0);
    rig_hold(0, ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE), SECONDS(3));
    assert_int_equal(machine->route.screen, SCREEN_SERVICE);
}

TEST(resetting_scores_and_powering_off_ask_first)
{
    rig_start("", "");
    machine->saved.tables[top_ten_version(RULES_VERSION, MODE_EVADE) - 1][MODE_EVADE]
        .places[0]
        .score = 500;
    open_page("SCORES");
    rig_choose("RESET SCORES");
    rig_tap(ACTION_FIRE);
    assert_int_equal(
        machine->saved.tables[top_ten_version(RULES_VERSION, MODE_EVADE) - 1][MODE_EVADE]
            .places[0]
            .score,
        500);
    rig_choose("RESET SCORES");
    rig_choose("YES");
    assert_int_equal(
        machine->saved.tables[top_ten_version(RULES_VERSION, MODE_EVADE) - 1][MODE_EVADE]
            .places[0]
            .score,
        0);

    rig_tap(ACTION_MISSILE);
    rig_choose("POWER OFF");
    assert_int_equal(machine->state, MACHINE_RUNNING);
    rig_choose("YES");
    assert_int_equal(machine->state, MACHINE_POWER_OFF);
}

TEST(the_pointer_works_the_menu_and_can_leave_it)
{
    rig_start("", "");
    rig_tap(ACTION_SERVICE);
    rig_click_on("SOUND");
    Rect row = menu_row_rect(&machine->menu, rig_row("VOLUME"));
    rig_click((Point){row.x + row.width - 8, row.y + 4});
    rig_click((Point){row.x + row.width - 8, row.y + 4});
    rig_click((Point){row.x + row.width - 40, row.y + 4});
    assert_string_equal(in_force(SETTING_VOLUME), "85");
    rig_click_on("BACK");
    rig_click_on("EXIT");
    assert_int_equal(machine->route.screen, SCREEN_TITLE);
}

static void put_file(const char *name, const char *text)
{
    assert_int_equal(storage_make_parents(scratch_path(name)), 0);
    assert_int_equal(storage_write(scratch_path(name), text, strlen(text)), 0);
}

TEST(extra_stages_are_listed_and_a_bad_one_costs_no_credit)
{
    rig_start("", "");
    size_t size = rig_install_sample_stage();
    const char *good = "heatlock stage 2\n1 gem\n";
    put_file("extra/bad.txt", good);
    put_file("extra/._bad.txt", "");
    for (int i = 0; i < 25; i++) {
        char name[32];
        snprintf(name, sizeof name, "extra/filler %d.txt", i);
        put_file(name, good);
    }
    char file[2 * STORAGE_PATH_MAX];
    snprintf(file, sizeof file, "[cabinet]\nfree_play=no\n[paths]\nstages=%s",
             scratch_path("extra"));
    rig_restart(file, "");
    rig_tap(ACTION_COIN);
    rig_open_game_menu("RAID");
    rig_choose("EXTRA STAGES");
    assert_int_equal(machine->menu.count, 28);
    put_file("extra/bad.txt", "\nnonsense\n");
    rig_choose("bad");
    assert_non_null(strstr(machine->notices.texts[0], "bad.txt:2:"));

    Rect area = machine->menu.area;
    for (int i = 0; i < 3; i++)
        rig_click((Point){area.x + 10, area.y + area.height - 2});
    rig_click_on("Sample");
    assert_true(rig_run_until(SCREEN_PLAY)); // once the worker has read the file
    assert_int_equal(machine->session.setup.stage_length, size);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chord_opens_the_menu_unless_it_is_locked),
        cmocka_unit_test(in_a_game_the_chord_only_pauses),
        cmocka_unit_test(the_other_chord_restores_safe_settings_at_start_only),
        cmocka_unit_test(every_setting_on_a_page_can_be_changed_and_is_saved),
        cmocka_unit_test(rotation_and_safe_area_apply_at_once),
        cmocka_unit_test(a_video_mode_reverts_unless_it_is_confirmed),
        cmocka_unit_test(bindings_are_kept_only_if_the_three_buttons_still_work),
        cmocka_unit_test(no_single_button_leaves_the_input_test),
        cmocka_unit_test(resetting_scores_and_powering_off_ask_first),
        cmocka_unit_test(the_pointer_works_the_menu_and_can_leave_it),
        cmocka_unit_test(extra_stages_are_listed_and_a_bad_one_costs_no_credit),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failures;
}
