#include "game/evade/evade.h"
#include "unit/arena.h"
#include "unit/unit.h"

static void point_at(int x, int y)
{
    Command command = {.pointing = true, .pointer_x = (int16_t)x, .pointer_y = (int16_t)y};
    world_step(&arena, (Command[PLAYER_COUNT]){command});
}

TEST(the_spark_follows_at_a_capped_speed_and_only_haste_heats_it)
{
    const Actor *spark = arena_start(MODE_EVADE, 1);
    for (int x = 161; x <= 200; x++)
        point_at(x, 120);
    assert_int_equal(spark->at.x, FIXED(200));
    assert_int_equal(spark->heat, 0);
    point_at(0, 120);
    assert_near(spark->velocity.x, -EVADE_SPARK_SPEED, FIXED_ONE / 100.0);
    assert_true(spark->heat > 0);
}

TEST(a_click_drops_a_flare_and_fires_nothing)
{
    arena_start(MODE_EVADE, 1);
    arena_run(20, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    assert_int_equal(arena_count(KIND_FLARE), 1);
    assert_int_equal(arena.players[0].shots, 0);
}

TEST(a_near_miss_scores_once)
{
    arena_start(MODE_EVADE, 1);
    arena_place(KIND_SEEKER_STRAIGHT, 120, 134);
    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_GRAZED), 1);
    assert_int_equal(arena.players[0].score, 25);
}

TEST(launchers_come_to_use_all_four_laws)
{
    arena_start(MODE_EVADE, 1);
    arena.evade.launcher_wait_ticks = 0;
    arena.players[0].shield_ticks = SECONDS(3600);
    unsigned laws = 0;
    while (arena.wave <= LAW_COUNT) {
        arena_run(10, 0, EVENT_HIT);
        for (int law = 0; law < LAW_COUNT; law++)
            laws |= (arena_count(KIND_SEEKER_STRAIGHT + law) > 0) << law;
    }
    assert_int_equal(laws, (1 << LAW_COUNT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spark_follows_at_a_capped_speed_and_only_haste_heats_it),
        cmocka_unit_test(a_click_drops_a_flare_and_fires_nothing),
        cmocka_unit_test(a_near_miss_scores_once),
        cmocka_unit_test(launchers_come_to_use_all_four_laws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
