#include "game/engine/heat_sense.h"
#include "game/modes/rocks/rocks.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "unit/arena.h"
#include "unit/unit.h"

enum {
    STONE = ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL),
    MAGMA = ROCKS_ROCK(MATERIAL_MAGMA, ROCK_SMALL),
};

static const Actor *target_after_a_tick(const Actor *missile)
{
    arena_run(1, 0, EVENT_HIT);
    return actor_peek(&arena, missile->target);
}

TEST(thrust_and_fire_heat_the_ship_and_coasting_cools_it)
{
    const Action actions[] = {ACTION_UP, ACTION_FIRE};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        const Actor *ship = arena_start(MODE_ROCKS, 1);
        assert_int_equal(arena_run(SECONDS(6), ACTION_BIT(actions[i]), EVENT_BAND_CHANGED), 1);
        arena_run(SECONDS(4), 0, EVENT_HIT);
        assert_int_equal(ship->heat, 0);
        assert_false(arena.players[0].overheated);
    }
}

TEST(a_missile_prefers_what_is_hot_and_near_and_keeps_it)
{
    arena_start(MODE_ROCKS, 1);
    Actor *near = arena_place(STONE, 100, 30);
    arena_place(STONE, 180, 30);
    Actor *missile = arena_place(KIND_MISSILE, 50, 30);
    assert_ptr_equal(target_after_a_tick(missile), near);

    const Actor *hot = arena_place(MAGMA, 50, 100);
    for (int tick = 0; tick < 10; tick++)
        assert_ptr_equal(target_after_a_tick(missile), near);
    near->gone = true;
    assert_ptr_equal(target_after_a_tick(missile), hot);
}

static int pull_on(const Actor *missile, const Actor *enemy)
{
    Vec offset = world_offset(&arena, missile->at, enemy->at);
    return heat_pull(enemy->heat, fixed_floor(vec_length(offset)));
}

TEST(searching_nearby_finds_as_strong_a_pull_as_weighing_every_enemy)
{
    Random chance = random_seeded(1);
    for (int round = 0; round < 200; round++) {
        arena_start(round % 2 ? MODE_ROCKS : MODE_EVADE, 1);
        for (int count = random_between(&chance, 1, 150); count > 0; count--) {
            Actor *enemy = actor_spawn(&arena, KIND_SHOT, (Vec){0});
            enemy->role = ROLE_ENEMY;
            enemy->shown_ticks = 1;
            enemy->at.x = random_between(&chance, 0, FIXED(arena.playfield.width) - 1);
            enemy->at.y = random_between(&chance, 0, FIXED(arena.playfield.height) - 1);
            enemy->heat = random_between(&chance, 0, round % 3 ? 100 : HEAT_MAX);
        }
        heat_survey_targets(&arena);
        for (int i = 0; i < 20; i++) {
            const Actor missile = {.at = world_random_point(&arena, 0)};
            int strongest = 0;
            FOR_EACH_ACTOR (const Actor, enemy, &arena)
                if (enemy->role == ROLE_ENEMY && enemy->shown_ticks && !enemy->arriving)
                    strongest = int_max(strongest, pull_on(&missile, enemy));
            assert_int_equal(pull_on(&missile, heat_pick_target(&arena, &missile)), strongest);
        }
    }
}

TEST(a_reused_slot_is_never_taken_for_the_old_target)
{
    arena_start(MODE_ROCKS, 1);
    Actor *rock = arena_place(STONE, 100, 30);
    Ref old = actor_ref(&arena, rock);
    Actor *missile = arena_place(KIND_MISSILE, 50, 30);
    rock->gone = true;
    arena_run(1, 0, EVENT_HIT);
    assert_ptr_equal(arena_place(KIND_PICKUP_GEM, 50, 200), rock);
    missile->target = old;
    assert_null(target_after_a_tick(missile));
    assert_int_equal(missile->course.heading, ANGLE_RIGHT);
}

TEST(a_seeker_takes_the_short_way_round)
{
    arena_start(MODE_ROCKS, 1)->at = vec_pixels(300, 100);
    const Actor *seeker = arena_place(KIND_SEEKER_DIRECT, 30, 100);
    arena_run(1, 0, EVENT_HIT);
    assert_int_equal(seeker->course.heading, ANGLE_LEFT);
}

TEST(seekers_go_for_the_hotter_player)
{
    arena_start(MODE_EVADE, 2);
    Actor *far = actor_find(&arena, arena.players[1].ship);
    far->heat = 400;
    assert_ptr_equal(target_after_a_tick(arena_place(KIND_SEEKER_LIMITED, 120, 120)), far);
}

TEST(a_flare_steals_a_lock_until_it_burns_out)
{
    const Actor *ship = arena_start(MODE_ROCKS, 1);
    Actor *seeker = arena_place(KIND_SEEKER_LIMITED, 60, 120);
    assert_ptr_equal(target_after_a_tick(seeker), ship);
    assert_ptr_equal(heat_nearest_lock(&arena, ship), seeker);
    assert_int_equal(arena_run(3, ACTION_BIT(ACTION_FLARE), EVENT_LOCK_STOLEN), 1);
    assert_null(heat_nearest_lock(&arena, ship));
    Actor *flare = actor_find(&arena, seeker->target);
    assert_int_equal(flare->kind, KIND_FLARE);
    flare->gone = true;
    assert_ptr_equal(target_after_a_tick(seeker), ship);
}

TEST(a_fresh_explosion_steals_a_lock)
{
    arena_start(MODE_ROCKS, 1);
    const Actor *seeker = arena_place(KIND_SEEKER_LIMITED, 60, 120);
    arena_run(1, 0, EVENT_HIT);
    combat_destroy(&arena, arena_place(STONE, 60, 70), 0);
    assert_int_equal(target_after_a_tick(seeker)->kind, KIND_BLAST);
}

TEST(fuel_ends_an_orbit)
{
    arena_start(MODE_EVADE, 1);
    arena_place(KIND_SEEKER_LEAD, 160, 90)->course.speed = FIXED(2);
    assert_int_equal(arena_run(SECONDS(5), 0, EVENT_DESTROYED), 0);
    assert_int_equal(arena_run(SECONDS(1), 0, EVENT_DESTROYED), 1);
    assert_int_equal(arena.players[0].state, PLAYER_FLYING);
}

TEST(leading_seekers_into_rocks_grows_a_multiplier_that_fades)
{
    arena_start(MODE_ROCKS, 1);
    for (int lures = 1; lures <= 3; lures++) {
        arena_place(STONE, 80, 120);
        arena_place(KIND_SEEKER_DIRECT, 60, 120);
        assert_int_equal(arena_run(SECONDS(2), 0, EVENT_LURED), 1);
        assert_int_equal(arena.players[0].multiplier, 1 + lures);
    }
    // A lure pays 50, and the rock 100.
    assert_int_equal(arena.players[0].score, (2 + 3 + 4) * (50 + 100));
    arena_run(MULTIPLIER_TICKS, 0, EVENT_HIT);
    assert_int_equal(arena.players[0].multiplier, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(thrust_and_fire_heat_the_ship_and_coasting_cools_it),
        cmocka_unit_test(a_missile_prefers_what_is_hot_and_near_and_keeps_it),
        cmocka_unit_test(searching_nearby_finds_as_strong_a_pull_as_weighing_every_enemy),
        cmocka_unit_test(a_reused_slot_is_never_taken_for_the_old_target),
        cmocka_unit_test(a_seeker_takes_the_short_way_round),
        cmocka_unit_test(seekers_go_for_the_hotter_player),
        cmocka_unit_test(a_flare_steals_a_lock_until_it_burns_out),
        cmocka_unit_test(a_fresh_explosion_steals_a_lock),
        cmocka_unit_test(fuel_ends_an_orbit),
        cmocka_unit_test(leading_seekers_into_rocks_grows_a_multiplier_that_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
