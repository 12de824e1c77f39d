#include "app/editor/editor.h"
#include "game/raid/raid.h"
#include "unit/app/rig.h"
#include "unit/unit.h"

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
    strike((Keystroke){key, ctrl, false});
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
    return document_stage(&app.editor.document);
}

static void open_at(const char *size, const char *row)
{
    rig_start("", size);
    rig_tap(ACTION_FIRE);
    rig_choose("STAGE EDITOR");
    rig_choose(row);
    type(TYPED_ENTER, false);
    assert_int_equal(app.route.screen, SCREEN_EDITOR);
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
    app.draws = false;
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
    assert_int_equal(app.route.screen, SCREEN_EDITOR_TRIAL);
    assert_between(app.session.world.raid.clock, SECONDS(6), SECONDS(6) + 5);
    rig_tap(ACTION_PAUSE);
    assert_int_equal(app.route.screen, SCREEN_EDITOR);
    assert_int_equal(app.editor.from_tick, SECONDS(6));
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
    rig_choose("EXTRA STAGES");
    assert_int_equal(app.menu.count, 2);
    rig_choose("My stage 1");
    assert_true(rig_run_until(SCREEN_PLAY));
    assert_int_equal(raid_stage(&app.session.world)->entry_count, 2);
    rig_stop();
}

TEST(tab_starts_at_the_first_entry_and_shift_tab_at_the_last)
{
    open_from("COPY OF RAID STAGE 1");
    type(TYPED_TAB, false);
    assert_int_equal(app.editor.selected, 0);
    type(TYPED_ESCAPE, false);
    strike((Keystroke){TYPED_TAB, .shift = true});
    assert_int_equal(app.editor.selected, stage()->entry_count - 1);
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
    Rect panel = sidebars_left(&app);
    for (int y = panel.y; y < panel.y + panel.height; y += 4) {
        for (int x = panel.x; x < panel.x + panel.width; x += 4) {
            if (palette_kind_at(&app, (Point){x, y}) == raid_kind_named(name)) {
                click((Point){x, y});
                return;
            }
        }
    }
    fail_msg("%s is not in the palette", name);
}

static Point grid_place(int column, int row)
{
    Rect grid = sidebars_grid(&app);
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
        app.draws = false;
        if (narrow)
            click((Point){app.page.x + 5, 5});
        for (int kind = 0; kind < raid_kind_count; kind++) {
            if (!stage_kind_name(kind))
                continue;
            pick(stage_kind_name(kind));
            assert_int_equal(app.editor.brush.kind, kind);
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
    app.draws = false;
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
    assert_true(app.session.world.boss_health_max > 0);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
