#include "game/combat.h"
#include "game/rocks/rocks.h"
#include "game/score.h"
#include "unit/arena.h"
#include "unit/unit.h"

static Actor *first_of(int kind)
{
    FOR_EACH_ACTOR (Actor, actor, &arena)
        if (actor->kind == kind)
            return actor;
    return NULL;
}

static void destroy_enemies(void)
{
    while (actor_count(&arena, ROLE_BIT(ROLE_ENEMY)) > 0)
        FOR_EACH_ACTOR (Actor, actor, &arena)
            if (actor->role == ROLE_ENEMY)
                combat_destroy(&arena, actor, 0);
}

static void begin_wave(int wave)
{
    arena_start(MODE_ROCKS, 1);
    arena.players[0].shield_ticks = SECONDS(3600);
    arena.wave = wave - 1;
    arena.rocks.clear_ticks = SECONDS(60);
    assert_int_equal(arena_run(1, 0, EVENT_WAVE_STARTED), 1);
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

TEST(the_next_wave_waits_for_the_last_blast_and_is_larger)
{
    begin_wave(1);
    assert_int_equal(arena_count(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE)), 4);
    destroy_enemies();
    assert_int_equal(arena_run(SECONDS(1), 0, EVENT_WAVE_STARTED), 0);
    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_WAVE_STARTED), 1);
    begin_wave(3);
    assert_int_equal(actor_count(&arena, ROLE_BIT(ROLE_ENEMY)), 5);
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

TEST(lingering_past_par_earns_nothing)
{
    begin_wave(1);
    actor_find(&arena, arena.players[0].ship)->arriving = SECONDS(3600);
    arena_run(SECONDS(50), 0, EVENT_HIT);
    combat_destroy(&arena, arena_place(ROCKS_SAUCER_SMALL, 20, 20), 0);
    assert_int_equal(arena.players[0].score, 0);
}

TEST(the_furnace_is_armoured_until_its_pods_are_gone)
{
    begin_wave(4);
    arena_run(SECONDS(3), 0, EVENT_HIT);
    assert_true(first_of(ROCKS_FURNACE)->armoured);
    while (first_of(ROCKS_FURNACE_POD))
        combat_destroy(&arena, first_of(ROCKS_FURNACE_POD), 0);
    arena_run(5, 0, EVENT_HIT);
    assert_false(first_of(ROCKS_FURNACE)->armoured);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_large_rock_makes_two_medium_and_four_small_for_20_50_and_100),
        cmocka_unit_test(the_next_wave_waits_for_the_last_blast_and_is_larger),
        cmocka_unit_test(ramming_bursts_the_rock_and_the_last_life_ends_the_game),
        cmocka_unit_test(the_game_goes_on_while_either_player_is_in),
        cmocka_unit_test(each_extra_life_takes_three_times_the_score_of_the_last),
        cmocka_unit_test(a_new_ships_shield_waits_for_danger_to_pass),
        cmocka_unit_test(there_is_half_a_second_to_react_after_a_shield_ends),
        cmocka_unit_test(the_ship_coasts_and_wraps),
        cmocka_unit_test(down_is_hyperspace_and_heats_the_ship),
        cmocka_unit_test(lingering_past_par_earns_nothing),
        cmocka_unit_test(the_furnace_is_armoured_until_its_pods_are_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
