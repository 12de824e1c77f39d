// The red band, the multiplier, the hit core and the shooter's warning.
#include "game/modes/rocks/rocks.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/score.h"
#include "game/rules/weapons.h"
#include "unit/arena.h"
#include "unit/unit.h"

#define FIRE ACTION_BIT(ACTION_FIRE)
#define STONE ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL)

static Player *const player = &arena.players[0];

static void hold_heat(Actor *ship, int heat, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        ship->heat = heat;
        arena_run(1, 0, EVENT_HIT);
    }
}

TEST(overheating_halves_the_multiplier_once_and_passes_even_with_fire_held)
{
    Actor *ship = arena_start(MODE_ROCKS, 1);
    player->multiplier = MULTIPLIER_MAX;
    player->multiplier_ticks = SECONDS(60);
    heat_overheat(&arena, ship);
    heat_add(&arena, ship, HEAT_MAX);
    arena_run(SECONDS(1), FIRE, EVENT_HIT);
    assert_true(player->overheated && !player->red);
    assert_int_equal(player->shots, 3);
    arena_run(SECONDS(1), FIRE, EVENT_HIT);
    assert_false(player->overheated);
    assert_int_equal(player->multiplier, MULTIPLIER_MAX / 2);
}

TEST(in_the_red_shots_hit_twice_as_hard_and_points_double)
{
    for (int red = 0; red <= 1; red++) {
        Actor *ship = arena_start(MODE_ROCKS, 1);
        Actor *rock = arena_place(STONE, 160, 80);
        rock->health = 10;
        hold_heat(ship, red ? 900 : 0, 1);
        arena_run(1, FIRE, EVENT_HIT);
        assert_int_equal(arena_run(12, 0, EVENT_HIT), 1);
        assert_int_equal(rock->health, red ? 8 : 9);
        player->multiplier = 3;
        score_add(&arena, 0, 7, NULL);
        score_wave(&arena, 100);
        assert_int_equal(player->score, red ? 642 : 321);
    }
}

TEST(the_red_draws_more_seekers_which_turn_tighter)
{
    const Volley pair = {SECONDS(2), KIND_SEEKER_LIMITED, 2, 60, AIM_DOWN, 10};
    int turned[2];
    for (int red = 0; red <= 1; red++) {
        Actor *ship = arena_start(MODE_ROCKS, 1);
        Actor *seeker = arena_place(KIND_SEEKER_LIMITED, 160, 30);
        hold_heat(ship, red ? 700 : 550, 10);
        turned[red] = seeker->course.heading;
        volley_fire(&arena, arena_place(STONE, 30, 30), &pair);
        assert_int_equal(arena_count(KIND_SEEKER_LIMITED), red ? 4 : 3);
    }
    assert_near(turned[0] * 360.0 / ANGLE_TURN, 22, 1);
    assert_near(turned[1] * 360.0 / ANGLE_TURN, 40, 1);
}

TEST(only_the_core_is_hurt_but_the_whole_hull_collects)
{
    for (int offset = 0; offset <= 7; offset += 7) {
        arena_start(MODE_ROCKS, 1);
        arena_place(KIND_HOSTILE_SHOT, 160 + offset, 100)->velocity.y = FIXED(2);
        assert_int_equal(arena_run(20, 0, EVENT_SHIP_LOST), offset == 0);
    }
    arena_start(MODE_ROCKS, 1);
    arena_place(KIND_PICKUP_GEM, 171, 124);
    assert_int_equal(arena_run(1, 0, EVENT_COLLECTED), 1);
}

// As the world does for an enemy whose `step` calls it. Returns the ticks for which it had glowed.
static int charge_and_fire(Actor *enemy, int pause_at)
{
    int glowed = 0;
    for (int tick = 0;; tick++) {
        enemy->charging = int_max(enemy->charging - 1, 0);
        glowed = enemy->charging > 0 ? glowed + 1 : 0;
        bool paused = tick >= pause_at && tick < pause_at + SECONDS(1);
        if (!paused && weapons_ready(&arena, enemy, SECONDS(1)))
            return glowed;
    }
}

TEST(a_shooter_glows_for_half_a_second_however_it_is_interrupted)
{
    for (int pause_at = 0; pause_at <= SECONDS(1); pause_at++) {
        arena_start(MODE_ROCKS, 1);
        assert_int_equal(charge_and_fire(arena_place(STONE, 30, 30), pause_at), WARNING_TICKS);
    }
}

TEST(a_shot_from_close_by_hurts_only_if_its_shooter_gave_warning)
{
    for (int warned = 0; warned <= 1; warned++) {
        arena_start(MODE_ROCKS, 1);
        Actor *enemy = arena_place(STONE, 160, 100);
        if (warned)
            charge_and_fire(enemy, SECONDS(9));
        weapons_fire_hostile(&arena, KIND_HOSTILE_SHOT, enemy, ANGLE_DOWN, FIXED(2));
        assert_int_equal(arena_run(20, 0, EVENT_SHIP_LOST), warned);
    }
}

TEST(drawing_fire_for_a_partner_pays_both)
{
    Actor *ship = arena_start(MODE_ROCKS, 2);
    const Player *partner = &arena.players[1];
    score_kill(&arena, 1, 100, NULL);
    assert_int_equal(player->score, 0);

    arena_place(STONE, 80, 120);
    arena_place(KIND_SEEKER_DIRECT, 60, 120);
    hold_heat(ship, 300, 2);
    score_kill(&arena, 1, 100, NULL);
    assert_int_equal(player->score, 100);
    assert_int_equal(partner->score, 200);

    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_LURED), 1);
    assert_int_equal(partner->multiplier, 2);
    assert_int_equal(partner->score, 300);
}

TEST(the_stats_count_seekers_lures_and_overheating)
{
    Actor *ship = arena_start(MODE_ROCKS, 1);
    arena_run(10, 0, EVENT_HIT);
    assert_int_equal(arena.stats.seeker_ticks + arena.stats.first_lure_tick, 0);
    arena_place(STONE, 80, 120);
    arena_place(KIND_SEEKER_DIRECT, 60, 120);
    while (!arena_run(1, 0, EVENT_LURED))
        continue;
    assert_int_equal(arena.stats.first_lure_tick, arena.tick);
    assert_int_equal(arena.stats.seeker_ticks, arena.tick - 11);
    heat_overheat(&arena, ship);
    arena_run(20, 0, EVENT_HIT);
    assert_int_equal(arena.stats.overheated_ticks, 20);
    assert_int_equal(arena.stats.lures, 1);
    assert_int_equal(arena.stats.most_seekers, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(overheating_halves_the_multiplier_once_and_passes_even_with_fire_held),
        cmocka_unit_test(in_the_red_shots_hit_twice_as_hard_and_points_double),
        cmocka_unit_test(the_red_draws_more_seekers_which_turn_tighter),
        cmocka_unit_test(only_the_core_is_hurt_but_the_whole_hull_collects),
        cmocka_unit_test(a_shooter_glows_for_half_a_second_however_it_is_interrupted),
        cmocka_unit_test(a_shot_from_close_by_hurts_only_if_its_shooter_gave_warning),
        cmocka_unit_test(drawing_fire_for_a_partner_pays_both),
        cmocka_unit_test(the_stats_count_seekers_lures_and_overheating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
