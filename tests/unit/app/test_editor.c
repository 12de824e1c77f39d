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

static void open_from(const char *row)
{
    rig_start("", "--size 320x240");
    rig_tap(ACTION_FIRE);
    rig_choose("STAGE EDITOR");
    rig_choose(row);
    type(TYPED_ENTER, false);
    assert_int_equal(app.route.screen, SCREEN_EDITOR);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(placing_dragging_deleting_and_undoing),
        cmocka_unit_test(every_kind_can_be_placed_in_every_formation_even_at_the_edge),
        cmocka_unit_test(playing_starts_from_here_and_comes_back),
        cmocka_unit_test(closing_asks_first_and_what_is_saved_is_in_the_menu),
        cmocka_unit_test(tab_starts_at_the_first_entry_and_shift_tab_at_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
