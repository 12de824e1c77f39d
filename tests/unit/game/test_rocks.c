#include "game/modes/rocks/rocks.h"
#include "game/rules/combat.h"
#include "game/rules/score.h"
#include "unit/arena.h"
#include "unit/unit.h"

static void destroy_enemies(void)
{
    while (actor_count(&arena, ROLE_BIT(ROLE_ENEMY)) > 0)
        FOR_EACH_ACTOR (Actor, actor, &arena)
            if (actor->role == ROLE_ENEMY)
                combat_destroy(&arena, actor, 0);
}

TEST(a_large_rock_makes_two_medium_and_four_small_for_20_50_and_100)
{
    arena_start(MODE_ROCKS, 1);
    combat_destroy(&arena, arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE), 30, 30), 0);
    assert_int_equal(arena.players[0].score, 20);
    assert_int_equal(arena_count(ROCKS_ROCK(MATERIAL_STONE, ROCK_MEDIUM)), 2);
    destroy_enemies();
    assert_int_equal(arena.players[0].score, 20 + 2 * 50 + 4 * 100);
}

TEST(ramming_bursts_the_rock_and_the_last_life_ends_the_game)
{
    arena_start(MODE_ROCKS, 1);
    arena.players[0].lives = 1;
    arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE), 160, 120);
    assert_int_equal(arena_run(1, 0, EVENT_SHIP_LOST), 1);
    assert_int_equal(arena_count(ROCKS_ROCK(MATERIAL_STONE, ROCK_MEDIUM)), 2);
    assert_int_equal(arena_run(SECONDS(3), 0, EVENT_GAME_OVER), 1);

    arena_run(1, ACTION_BIT(ACTION_START), EVENT_HIT);
    assert_false(arena.over);
    assert_int_equal(arena.players[0].lives, 3);
    assert_int_equal(arena.players[0].score, 0);
}

TEST(the_game_goes_on_while_either_player_is_in)
{
    Actor *ship = arena_start(MODE_ROCKS, 2);
    arena.players[0].lives = 1;
    player_lose_ship(&arena, ship, ship);
    assert_int_equal(arena_run(SECONDS(5), 0, EVENT_GAME_OVER), 0);
}

TEST(each_extra_life_takes_three_times_the_score_of_the_last)
{
    arena_start(MODE_ROCKS, 1);
    int first = 10000 * rocks_game.extra_life_factor;
    score_add(&arena, 0, first - 1, NULL);
    assert_int_equal(arena.players[0].lives, 3);
    score_add(&arena, 0, 8 * first + 1, NULL);
    assert_int_equal(arena.players[0].lives, 6);
}

TEST(a_new_ships_shield_waits_for_danger_to_pass)
{
    arena_start(MODE_ROCKS, 1);
    arena.players[0].shield_ticks = 2;
    arena_place(KIND_HOSTILE_SHOT, 130, 120)->velocity = vec_pixels(1, 0);
    assert_int_equal(arena_run(SECONDS(1), 0, EVENT_SHIP_LOST), 0);
    assert_int_equal(arena.players[0].shield_ticks, 0);
}

TEST(there_is_half_a_second_to_react_after_a_shield_ends)
{
    arena_start(MODE_ROCKS, 1);
    arena.players[0].shield_ticks = 1;
    arena_run(1, 0, EVENT_HIT);
    for (int tick = 0; tick <= WARNING_TICKS; tick++) {
        arena_place(KIND_HOSTILE_SHOT, 160, 120);
        assert_int_equal(arena_run(1, 0, EVENT_SHIP_LOST), tick == WARNING_TICKS);
    }
}

TEST(the_ship_coasts_and_wraps)
{
    const Actor *ship = arena_start(MODE_ROCKS, 1);
    arena_run(40, ACTION_BIT(ACTION_UP), EVENT_HIT);
    assert_between(fixed_round(ship->at.y), 50, 80);
    arena_run(60, 0, EVENT_HIT);
    assert_between(fixed_round(ship->at.y), 180, 239);
}

TEST(down_is_hyperspace_and_heats_the_ship)
{
    const Actor *ship = arena_start(MODE_ROCKS, 1);
    Vec before = ship->at;
    assert_int_equal(arena_run(5, ACTION_BIT(ACTION_DOWN), EVENT_HYPERSPACE), 2);
    assert_false(vec_within(vec_sub(ship->at, before), FIXED(4)));
    assert_true(ship->heat > HEAT_MAX / 2);
}

static void run_command(int ticks, Command command)
{
    for (int tick = 0; tick < ticks; tick++)
        world_step(&arena, (Command[PLAYER_COUNT]){command});
}

TEST(a_pointer_only_aims_and_up_thrusts)
{
    const Actor *ship = arena_start(MODE_ROCKS, 1);
    Command far_right = {.pointing = true, .pointer_x = 310, .pointer_y = 120};
    run_command(SECONDS(1), far_right);
    assert_int_equal(ship->course.heading, ANGLE_RIGHT);
    assert_true(vec_within(ship->velocity, 0));
    far_right.held = ACTION_BIT(ACTION_UP);
    run_command(10, far_right);
    assert_true(ship->velocity.x > FIXED_HALF);
}

TEST(the_ship_keeps_to_the_pointer_through_up_until_it_is_turned)
{
    Actor *ship = arena_start(MODE_ROCKS, 1);
    run_command(SECONDS(1), (Command){.pointing = true, .pointer_x = 160, .pointer_y = 20});
    ship->at = vec_pixels(40, 20);
    run_command(15, (Command){.held = ACTION_BIT(ACTION_UP)});
    assert_true(int_abs(angle_between(ANGLE_RIGHT, ship->course.heading)) < DEGREES(5));
    run_command(10, (Command){.held = ACTION_BIT(ACTION_RIGHT)});
    Angle turned = ship->course.heading;
    run_command(10, (Command){0});
    assert_int_equal(ship->course.heading, turned);
}

TEST(only_a_led_seeker_cracks_a_geode_and_a_near_miss_will_do)
{
    arena_start(MODE_ROCKS, 1);
    arena_place(ROCKS_GEODE, 160, 60);
    arena_place(ROCKS_ROCK(MATERIAL_MAGMA, ROCK_LARGE), 160, 90);
    for (int i = 0; i < 4; i++) {
        arena_run(1, ACTION_BIT(ACTION_MISSILE), EVENT_HIT);
        arena_run(20, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    }
    assert_int_equal(arena_count(ROCKS_GEODE), 1);

    arena_start(MODE_ROCKS, 1);
    arena_place(ROCKS_GEODE, 90, 92);
    arena_place(ROCKS_HOUND, 30, 120);
    assert_int_equal(arena_run(SECONDS(3), 0, EVENT_LURED), 1);
    assert_int_equal(arena_count(ROCKS_GEODE), 0);
}

TEST(a_string_of_magma_burns_from_end_to_end_as_one_chain)
{
    arena_start(MODE_ROCKS, 1);
    Actor *first = arena_place(ROCKS_ROCK(MATERIAL_MAGMA, ROCK_MEDIUM), 30, 30);
    for (int i = 1; i < 6; i++)
        arena_place(ROCKS_ROCK(MATERIAL_MAGMA, ROCK_MEDIUM), 30 + 27 * i, 30);
    combat_destroy(&arena, first, 0);
    assert_int_equal(arena_count(ROCKS_ROCK(MATERIAL_MAGMA, ROCK_MEDIUM)), 5);
    arena_run(SECONDS(1), 0, EVENT_HIT);
    assert_int_equal(arena_count(ROCKS_ROCK(MATERIAL_MAGMA, ROCK_MEDIUM)), 0);
    assert_true(arena.players[0].stats.best_chain >= 5);
}

TEST(a_black_hole_drags_a_ship_in_and_thrust_beats_it)
{
    const Actor *ship = arena_start(MODE_ROCKS, 1);
    arena_place(ROCKS_WELL, 160, 220);
    arena_run(SECONDS(1), 0, EVENT_HIT);
    assert_true(ship->velocity.y > FIXED_ONE / 4);
    arena_run(20, ACTION_BIT(ACTION_UP), EVENT_HIT);
    assert_true(ship->velocity.y < 0);
}

TEST(a_pulsar_heats_a_ship_only_in_its_beam)
{
    const Actor *ship = arena_start(MODE_ROCKS, 1);
    Actor *pulsar = arena_place(ROCKS_PULSAR, 60, 120);
    pulsar->course.heading = ANGLE_DOWN;
    arena_run(20, 0, EVENT_HIT);
    assert_int_equal(ship->heat, 0);
    pulsar->course.heading = ANGLE_LEFT;
    arena_run(20, 0, EVENT_HIT);
    assert_true(ship->heat > 100);
}

TEST(a_new_ship_stays_cold_until_its_shield_ends)
{
    Actor *ship = arena_start(MODE_ROCKS, 1);
    arena.players[0].shield_ticks = SECONDS(2);
    arena_run(SECONDS(1), ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    assert_int_equal(ship->heat, 0);
    arena_run(SECONDS(2), ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    int heat = ship->heat;
    assert_true(heat > 0);
    arena.players[0].shield_ticks = SECONDS(2); // as from a pickup
    arena_run(SECONDS(1), ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    assert_true(ship->heat > heat);
}

TEST(a_coasting_ship_loses_half_its_speed_in_35_ticks)
{
    Actor *ship = arena_start(MODE_ROCKS, 1);
    ship->velocity = (Vec){FIXED(2), 0};
    arena_run(35, 0, EVENT_HIT);
    assert_in_range(ship->velocity.x, FIXED_RATIO(95, 100), FIXED_ONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_rock_makes_two_medium_and_four_small_for_20_50_and_100),
        cmocka_unit_test(ramming_bursts_the_rock_and_the_last_life_ends_the_game),
        cmocka_unit_test(the_game_goes_on_while_either_player_is_in),
        cmocka_unit_test(each_extra_life_takes_three_times_the_score_of_the_last),
        cmocka_unit_test(a_new_ships_shield_waits_for_danger_to_pass),
        cmocka_unit_test(there_is_half_a_second_to_react_after_a_shield_ends),
        cmocka_unit_test(the_ship_coasts_and_wraps),
        cmocka_unit_test(down_is_hyperspace_and_heats_the_ship),
        cmocka_unit_test(a_pointer_only_aims_and_up_thrusts),
        cmocka_unit_test(the_ship_keeps_to_the_pointer_through_up_until_it_is_turned),
        cmocka_unit_test(only_a_led_seeker_cracks_a_geode_and_a_near_miss_will_do),
        cmocka_unit_test(a_string_of_magma_burns_from_end_to_end_as_one_chain),
        cmocka_unit_test(a_black_hole_drags_a_ship_in_and_thrust_beats_it),
        cmocka_unit_test(a_pulsar_heats_a_ship_only_in_its_beam),
        cmocka_unit_test(a_new_ship_stays_cold_until_its_shield_ends),
        cmocka_unit_test(a_coasting_ship_loses_half_its_speed_in_35_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
