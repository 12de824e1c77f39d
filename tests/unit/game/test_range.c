#include "game/modes/range/panel.h"
#include "game/modes/range/range.h"
#include "unit/arena.h"
#include "unit/unit.h"

static void click(Point at)
{
    for (int down = 0; down <= 1; down++) {
        Command command = {.held = down ? ACTION_BIT(ACTION_FIRE) : 0, .pointing = true};
        command.pointer_x = (int16_t)at.x;
        command.pointer_y = (int16_t)at.y;
        world_step(&arena, (Command[PLAYER_COUNT]){command});
    }
}

TEST(it_opens_with_the_reference_flight_in_real_time)
{
    arena_start(MODE_RANGE, 1)->at = vec_pixels(520, 40);
    arena_run(1, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    arena_run(TICKS_PER_SECOND / 2 - 1, 0, EVENT_HIT); // ten steps at 20 Hz
    const Actor *missile = &arena.actors[1];
    assert_near(missile->at.x / 65536.0, 367.10, 0.5);
    assert_near(missile->at.y / 65536.0, 139.85, 0.5);
}

TEST(every_law_bursts_on_a_dot_that_is_under_the_pointer)
{
    for (int law = 0; law < LAW_COUNT; law++) {
        const Actor *dot = arena_start(MODE_RANGE, 1);
        arena.range.settings[RANGE_LAW] = law;
        Rect stage = range_layout(&arena).stage;
        click((Point){stage.x + stage.width / 5, stage.y + stage.height / 4});
        assert_near(fixed_round(dot->at.x), 110, 3);
        assert_near(fixed_round(dot->at.y), 100, 3);
        assert_int_equal(arena_run(SECONDS(3), 0, EVENT_DESTROYED), 1);
        assert_near(rect_centre(arena.range.overlap).x, 110, 9);
    }
}

TEST(clicks_on_the_panel_change_it_and_launch_nothing)
{
    arena_start(MODE_RANGE, 1);
    RangeLayout layout = range_layout(&arena);
    Rect row = range_row_box(&layout, RANGE_TOP_SPEED);
    click((Point){row.x + row.width - 4, row.y + 4});
    assert_int_equal(arena.range.settings[RANGE_TOP_SPEED], 32);
    click(rect_centre(range_lower_box(row)));
    assert_int_equal(arena.range.settings[RANGE_TOP_SPEED], 30);
    assert_int_equal(arena.players[0].shots, 0);
}

TEST(a_stick_works_the_panel_too)
{
    arena_start(MODE_RANGE, 1);
    const Action presses[] = {ACTION_MISSILE, ACTION_UP, ACTION_RIGHT};
    for (int i = 0; i < COUNT_OF(presses); i++)
        arena_run(1, ACTION_BIT(presses[i]), EVENT_HIT);
    assert_int_equal(arena.range.settings[RANGE_SHOW_TRAILS], 1);
}

TEST(stage_and_panel_fit_side_by_side_on_any_field)
{
    for (arena.field_width = FIELD_SIZE_MIN; arena.field_width <= FIELD_SIZE_MAX;
         arena.field_width += 3)
        for (arena.field_height = FIELD_SIZE_MIN; arena.field_height <= FIELD_SIZE_MAX;
             arena.field_height += 3) {
            RangeLayout layout = range_layout(&arena);
            assert_true(rect_is_empty(rect_intersect(layout.stage, layout.panel)));
            assert_between(layout.panel.x, 0, arena.field_width - layout.panel.width);
            assert_between(layout.panel.y, 0, arena.field_height - layout.panel.height);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_with_the_reference_flight_in_real_time),
        cmocka_unit_test(every_law_bursts_on_a_dot_that_is_under_the_pointer),
        cmocka_unit_test(clicks_on_the_panel_change_it_and_launch_nothing),
        cmocka_unit_test(a_stick_works_the_panel_too),
        cmocka_unit_test(stage_and_panel_fit_side_by_side_on_any_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
