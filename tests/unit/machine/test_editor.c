#include "game/modes/raid/raid.h"
#include "host/editor/palette.h"
#include "host/editor/screens.h"
#include "unit/machine/rig.h"
#include "unit/machine/scratch.h"
#include "unit/unit.h"

#include <stdio.h>
#include <unistd.h>

static void strike(Keystroke stroke)
{
    rig_input.ui.keystroke_count = 1;
    rig_input.ui.keystrokes[0] = stroke;
    rig_run(1);
    rig_input.ui.keystroke_count = 0;
    rig_run(3);
}

static void type(uint8_t key, bool ctrl)
{
    strike((Keystroke){key, ctrl, .is_text = true});
}

static void drag(Point from, Point to, uint8_t button)
{
    rig_input.ui = (UiInput){from, button, button};
    rig_run(1);
    rig_input.ui = (UiInput){to, button};
    rig_run(2);
    rig_input.ui = (UiInput){to};
    rig_run(2);
}

static const Stage *stage(void)
{
    return document_stage(&host.editor.document);
}

static void open_at(const char *size, const char *row)
{
    rig_start("", size);
    rig_open_game_menu("RAID");
    rig_choose("STAGE EDITOR");
    rig_choose(row);
    type(TYPED_ENTER, false);
    assert_int_equal(machine->route.screen, SCREEN_EDITOR);
}

static void open_from(const char *row)
{
    open_at("--size 320x240", row);
}

TEST(placing_dragging_deleting_and_undoing)
{
    open_from("NEW");
    Point first = {100, 100};
    Point second = {200, 70};
    drag(first, first, MOUSE_LEFT);
    assert_int_equal(stage()->entry_count, 2);
    int tick = stage()->entries[1].tick;
    drag(first, second, MOUSE_LEFT);
    assert_int_equal(stage()->entries[1].x, 160);
    assert_int_equal(stage()->entries[1].tick, tick + SECONDS(1));
    type('m', false);
    assert_int_equal(stage()->entries[1].movement, MOVE_DIVE);
    drag(second, second, MOUSE_RIGHT);
    assert_int_equal(stage()->entry_count, 1);
    for (int undos = 0; undos < 3; undos++)
        type('z', true);
    assert_int_equal(stage()->entries[1].x, 60);
    rig_stop();
}

TEST(every_kind_can_be_placed_in_every_formation_even_at_the_edge)
{
    open_from("NEW");
    host.draws = false;
    for (int placed = 1; placed < 200; placed++) {
        type('k', false);
        type(placed % 5 ? 'f' : 'n', false);
        drag((Point){41, 60}, (Point){41, 60}, MOUSE_LEFT);
        assert_int_equal(stage()->entry_count, 2);
        type('z', true);
    }
    rig_stop();
}

TEST(playing_starts_from_here_and_comes_back)
{
    open_from("COPY OF RAID STAGE 2");
    assert_int_equal(stage()->backdrop, BACKDROP_GLACIER);
    type(TYPED_PAGE_UP, false);
    type('p', false);
    assert_int_equal(machine->route.screen, SCREEN_EDITOR_TRIAL);
    assert_between(machine->session.world.raid.clock, SECONDS(6), SECONDS(6) + 5);
    rig_tap(ACTION_PAUSE);
    assert_int_equal(machine->route.screen, SCREEN_EDITOR);
    assert_int_equal(host.editor.from_tick, SECONDS(6));
    rig_stop();
}

TEST(closing_asks_first_and_what_is_saved_is_in_the_menu)
{
    open_from("NEW");
    type(TYPED_ENTER, false);
    type(TYPED_ESCAPE, false);
    rig_choose("KEEP EDITING");
    assert_int_equal(stage()->entry_count, 2);
    type(TYPED_ESCAPE, false);
    rig_choose("SAVE AND CLOSE");
    assert_true(rig_run_until(SCREEN_EDITOR_OPEN));
    rig_choose("BACK");
    rig_open_game_menu("RAID");
    rig_choose("EXTRA STAGES");
    assert_int_equal(machine->menu.count, 2);
    rig_choose("My stage 1");
    assert_true(rig_run_until(SCREEN_PLAY));
    assert_int_equal(raid_stage(&machine->session.world)->entry_count, 2);
    rig_stop();
}

TEST(tab_starts_at_the_first_entry_and_shift_tab_at_the_last)
{
    open_from("COPY OF RAID STAGE 1");
    type(TYPED_TAB, false);
    assert_int_equal(host.editor.selection.leader, 0);
    type(TYPED_ESCAPE, false);
    strike((Keystroke){TYPED_TAB, .shift = true});
    assert_int_equal(host.editor.selection.leader, stage()->entry_count - 1);
    rig_stop();
}

static void click(Point at)
{
    drag(at, at, MOUSE_LEFT);
}

static void shift_drag(Point from, Point to)
{
    rig_input.ui = (UiInput){from, MOUSE_LEFT, MOUSE_LEFT, .shift = true};
    rig_run(1);
    rig_input.ui = (UiInput){to, .shift = true};
    rig_run(2);
}

static void pick(const char *name)
{
    Rect panel = editor_screen_layout(&host).palette;
    for (int y = panel.y; y < panel.y + panel.height; y += 4) {
        for (int x = panel.x; x < panel.x + panel.width; x += 4) {
            if (palette_kind_at(panel, (Point){x, y}) == raid_kind_named(name)) {
                click((Point){x, y});
                return;
            }
        }
    }
    fail_msg("%s is not in the palette", name);
}

static Point grid_place(int column, int row)
{
    Rect grid = editor_screen_layout(&host).grid;
    return (Point){grid.x + column * grid.width / ENTRY_SIDE_MAX + 1,
                   grid.y + row * grid.height / ENTRY_SIDE_MAX + 1};
}

static void type_text(const char *text)
{
    for (; *text; text++)
        type((uint8_t)*text, false);
}

TEST(the_palette_has_every_kind_on_wide_and_narrow_screens)
{
    for (int narrow = 0; narrow <= 1; narrow++) {
        open_at(narrow ? "--size 320x240" : "--size 480x270", "NEW");
        host.draws = false;
        if (narrow)
            click((Point){machine->page.x + 5, 5});
        for (int kind = 0; kind < raid_kind_count; kind++) {
            if (!stage_kind_name(kind))
                continue;
            pick(stage_kind_name(kind));
            assert_int_equal(host.editor.brush.entry.kind, kind);
        }
        assert_int_equal(stage()->entry_count, 1);
    }
    rig_stop();
}

TEST(a_drawn_formation_is_mirrored_and_a_group_moves_and_undoes_as_one)
{
    open_at("--size 480x270", "NEW");
    type('a', true);
    type(TYPED_DELETE, false);
    // The grid starts with one mark, at 5, 5. This makes it an L.
    click(grid_place(5, 6));
    drag(grid_place(6, 6), grid_place(7, 6), MOUSE_LEFT);
    click((Point){180, 150});
    const Entry *entries = stage()->entries;
    assert_int_equal(entries[0].marks[0], 1);
    assert_int_equal(entries[0].marks[1], 7);

    click((Point){180, 150});
    strike((Keystroke){'X', .shift = true});
    assert_int_equal(entries[1].x, 180);
    assert_int_equal(entries[1].marks[0], 4);
    assert_int_equal(entries[1].tick, entries[0].tick);

    int tick = entries[0].tick;
    type(TYPED_ESCAPE, false);
    shift_drag((Point){125, 100}, (Point){355, 170});
    drag((Point){180, 150}, (Point){188, 120}, MOUSE_LEFT);
    assert_int_equal(entries[0].x, 68);
    assert_int_equal(entries[1].x, 188);
    assert_int_equal(entries[1].tick, tick + SECONDS(1));
    type('d', true);
    assert_int_equal(stage()->entry_count, 4);
    assert_int_equal(entries[3].tick, tick + SECONDS(3));
    type('z', true);
    type('z', true);
    assert_int_equal(stage()->entry_count, 2);
    assert_int_equal(entries[0].x + entries[1].x, STAGE_WIDTH);
    rig_stop();
}

TEST(a_two_minute_stage_with_a_boss_and_a_hint_needs_no_text_editor)
{
    open_at("--size 480x270", "NEW");
    host.draws = false;
    pick("hornet");
    type('l', false);
    click((Point){200, 60});
    for (int doubling = 0; doubling < 4; doubling++) {
        type('a', true);
        type('d', true);
    }
    type(TYPED_ESCAPE, false);
    for (int page = 0; page < 20; page++)
        type(TYPED_PAGE_UP, false);
    pick("leviathan");
    click((Point){240, 100});
    type('h', false);
    type_text("Keep #1 coolx");
    type(TYPED_BACKSPACE, false);
    type(TYPED_ENTER, false);
    type('t', false);
    type_text("!");
    type(TYPED_ESCAPE, false);

    assert_int_equal(stage()->entry_count, 33);
    assert_int_not_equal(stage()->entries[31].drop, 0);
    assert_true(raid_is_boss(stage()->entries[32].kind));
    assert_between(stage()->entries[32].tick, SECONDS(120), SECONDS(125));
    assert_string_equal(stage()->hint, "Keep #1 cool");
    assert_string_equal(stage()->title, "My stage 1");
    type('p', false);
    rig_run(SECONDS(8));
    assert_true(machine->session.world.boss_health_max > 0);
    rig_stop();
}

TEST(a_say_line_is_made_edited_dragged_and_deleted)
{
    open_at("--size 480x270", "NEW");
    type(TYPED_PAGE_UP, false);
    type('y', false);
    type_text("Look out");
    type(TYPED_UP, false);
    type(TYPED_ENTER, false);
    assert_int_equal(stage()->sayings[0].tick, SECONDS(6) + 6);
    Point on_map = {160, 223}, higher = {160, 163};
    drag(on_map, higher, MOUSE_LEFT);
    assert_int_equal(stage()->sayings[0].tick, SECONDS(8) + 6);
    click(higher);
    type_text("!");
    type(TYPED_ENTER, false);
    type(TYPED_UP, false);
    type(TYPED_UP, false);
    type('y', false);
    type_text("?");
    type(TYPED_ENTER, false);
    assert_int_equal(stage()->saying_count, 1);
    assert_string_equal(stage()->sayings[0].text, "Look out!?");
    drag(on_map, on_map, MOUSE_RIGHT);
    assert_int_equal(stage()->saying_count, 0);
    assert_int_equal(stage()->entry_count, 1);
    rig_stop();
}

TEST(drawing_on_a_placed_formation_leaves_its_other_ships_where_they_are)
{
    open_at("--size 480x270", "NEW");
    type(TYPED_TAB, false);
    click(grid_place(7, 5));
    const Entry *entry = &stage()->entries[0];
    assert_int_equal(entry->marks[0], 0x14);
    assert_int_equal(formation_place(entry, 2, 0).x, STAGE_WIDTH / 2);
    click(grid_place(7, 5));
    assert_int_equal(entry->columns, 1);
    rig_stop();
}

TEST(a_trial_keeps_and_counts_nothing)
{
    static Saved before;
    static char named[STORAGE_PATH_MAX];
    rig_start("", "");
    storage_path(named, "%s", scratch_path("mine.replay"));
    host.options.record = named;
    host_go(&host, GO(SCREEN_EDITOR_OPEN));
    rig_choose("COPY OF RAID STAGE 1");
    type(TYPED_ENTER, false);
    host.draws = false;
    before = machine->saved;
    type('p', false);
    machine->session.world.players[0].score = 50000;
    rig_hold(0, ACTION_BIT(ACTION_FIRE), SECONDS(2));
    rig_tap(ACTION_PAUSE);
    assert_int_equal(machine->route.screen, SCREEN_EDITOR);
    before.audit.counts[COUNTER_SECONDS_ON] = machine->saved.audit.counts[COUNTER_SECONDS_ON];
    assert_memory_equal(&before, &machine->saved, sizeof before);
    rig_stop();
    assert_int_not_equal(access(named, F_OK), 0);
}

static void start_with_stages(int count)
{
    rig_start("", "");
    for (int number = 1; number <= count; number++) {
        char name[64], text[64];
        snprintf(name, sizeof name, "data/stages/My stage %d.txt", number);
        int length = snprintf(text, sizeof text, "heatlock stage 2\ntitle %d\n1 gem\n", number);
        storage_make_parents(scratch_path(name));
        assert_int_equal(storage_write(scratch_path(name), text, (size_t)length), 0);
    }
    rig_restart("", "");
    host.draws = false;
}

TEST(every_stage_is_listed_and_a_new_one_is_refused_past_the_limit)
{
    start_with_stages(STAGE_LIST_MAX - 1);
    host_go(&host, GO(SCREEN_EDITOR_OPEN));
    rig_choose("NEW");
    assert_string_equal(host.editor.opening.name, "My stage 512");
    type(TYPED_ENTER, false);
    type(TYPED_ESCAPE, false);
    rig_choose("SAVE AND CLOSE");
    assert_true(rig_run_until(SCREEN_EDITOR_OPEN));
    rig_choose("NEW");
    assert_int_equal(host.editor.opening.naming, NO_ENTRY);
    assert_non_null(strstr(notice_current(&machine->notices), "512 stages"));

    machine->cabinet.game = MODE_RAID;
    const ScreenId lists[] = {SCREEN_STAGES, SCREEN_EDITOR_OPEN};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        host_go(&host, GO(lists[i]));
        for (int next = 0, pages = 0; next < STAGE_LIST_MAX; pages++) {
            assert_between(pages, 0, 15);
            for (int row = 0; row < machine->menu.count; row++)
                next += machine->menu.rows[row].id == next && next < STAGE_LIST_MAX;
            rig_tap(ACTION_RIGHT);
        }
    }
    rig_row("COPY OF RAID STAGE 5");
    rig_tap(ACTION_LEFT);
    rig_choose("My stage 99");
    assert_true(rig_run_until(SCREEN_EDITOR));
    assert_string_equal(stage()->title, "99");
    rig_stop();
}

// A button of a keyboard encoder is a keystroke too, unless it is wired to a modifier.
static void press_button(DeviceKind device, Action action, uint8_t key)
{
    rig_input.labels[0].kind = device;
    rig_input.commands[0].held = (uint16_t)ACTION_BIT(action);
    strike((Keystroke){key});
    rig_input.commands[0].held = 0;
    rig_run(1);
}

TEST(a_button_of_any_panel_or_stick_leaves_and_the_keys_of_a_keyboard_do_not)
{
    static const struct {
        DeviceKind device;
        Action action;
        uint8_t key;
        bool leaves;
    } presses[] = {
        {DEVICE_KEYBOARD, ACTION_START, '1', true},
        {DEVICE_ENCODER, ACTION_START, TYPED_ENTER, true},
        {DEVICE_ENCODER, ACTION_START, 'o', true},
        {DEVICE_ENCODER, ACTION_FLARE, ' ', true},
        {DEVICE_PAD, ACTION_FIRE, 0, true},
        {DEVICE_PAD, ACTION_MISSILE, 0, true},
        {DEVICE_KEYBOARD, ACTION_START, TYPED_ENTER, false},
        {DEVICE_KEYBOARD, ACTION_FIRE, 0, false},
        {DEVICE_KEYBOARD, ACTION_MISSILE, 'x', false},
    };
    open_from("NEW");
    for (int i = 0; i < COUNT_OF(presses); i++) {
        host_go(&host, GO(SCREEN_EDITOR));
        press_button(presses[i].device, presses[i].action, presses[i].key);
        assert_int_equal(machine->route.screen,
                         presses[i].leaves ? SCREEN_EDITOR_CLOSE : SCREEN_EDITOR);
    }
    rig_stop();
}

static void leave_alone(void)
{
    machine->controls.idle_ticks = SECONDS(119);
    rig_run(SECONDS(2));
}

TEST(a_kiosk_closes_an_abandoned_editor_once_the_work_is_on_disk)
{
    const ScreenId left_on[] = {SCREEN_EDITOR, SCREEN_EDITOR_TRIAL, SCREEN_EDITOR_CLOSE};
    for (int i = 0; i < COUNT_OF(left_on); i++) {
        rig_start("[cabinet]\nkiosk = yes\n", "");
        host.draws = false;
        host_go(&host, GO(SCREEN_EDITOR_OPEN));
        rig_choose("NEW");
        type(TYPED_ENTER, false);
        type('h', false);
        type_text("half typed");
        if (left_on[i] != SCREEN_EDITOR)
            type(TYPED_ENTER, false);
        host_go(&host, GO(left_on[i]));
        leave_alone();
        assert_int_equal(machine->route.screen, SCREEN_TITLE);
        host_go(&host, GO(SCREEN_EDITOR_OPEN));
        rig_choose("My stage 1 unsaved 1");
        assert_true(rig_run_until(SCREEN_EDITOR));
        assert_string_equal(stage()->hint, "half typed");
    }
    storage_path(host.editor.file.draft_folder, "/dev/null");
    type(TYPED_ENTER, false);
    leave_alone();
    assert_int_equal(machine->route.screen, SCREEN_EDITOR);
    rig_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placing_dragging_deleting_and_undoing),
        cmocka_unit_test(every_kind_can_be_placed_in_every_formation_even_at_the_edge),
        cmocka_unit_test(playing_starts_from_here_and_comes_back),
        cmocka_unit_test(closing_asks_first_and_what_is_saved_is_in_the_menu),
        cmocka_unit_test(tab_starts_at_the_first_entry_and_shift_tab_at_the_last),
        cmocka_unit_test(the_palette_has_every_kind_on_wide_and_narrow_screens),
        cmocka_unit_test(a_drawn_formation_is_mirrored_and_a_group_moves_and_undoes_as_one),
        cmocka_unit_test(a_two_minute_stage_with_a_boss_and_a_hint_needs_no_text_editor),
        cmocka_unit_test(a_say_line_is_made_edited_dragged_and_deleted),
        cmocka_unit_test(drawing_on_a_placed_formation_leaves_its_other_ships_where_they_are),
        cmocka_unit_test(a_trial_keeps_and_counts_nothing),
        cmocka_unit_test(every_stage_is_listed_and_a_new_one_is_refused_past_the_limit),
        cmocka_unit_test(a_button_of_any_panel_or_stick_leaves_and_the_keys_of_a_keyboard_do_not),
        cmocka_unit_test(a_kiosk_closes_an_abandoned_editor_once_the_work_is_on_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
