// Venting, the critical moment, and what a salvo pays.
#include "game/modes/rocks/rocks.h"
#include "game/rules/heat.h"
#include "game/rules/vent.h"
#include "unit/arena.h"
#include "unit/unit.h"

#define FIRE ACTION_BIT(ACTION_FIRE)

static Player *const player = &arena.players[0];

static void fire_until_critical(uint16_t also_held)
{
    for (int tick = 0; tick < SECONDS(6) && player->critical_ticks == 0; tick++)
        arena_run(1, FIRE | also_held, EVENT_HIT);
    assert_int_equal(player->critical_ticks, 1);
}

// Returns the ring's radius, or 0.
static int let_go_at(Actor *ship, int heat)
{
    arena_run(1, FIRE, EVENT_HIT);
    ship->heat = heat;
    arena_run(1, 0, EVENT_HIT);
    return player->vent.pixels;
}

TEST(every_hull_has_the_same_last_moment_however_fast_it_heats)
{
    static const int widest[HULL_COUNT] = {84, 96, 71};
    for (int i = 0; i < 2 * HULL_COUNT; i++) {
        for (int late = 0; late <= 1; late++) {
            arena_start(MODE_ROCKS, 1);
            player->hull = i / 2;
            fire_until_critical(i % 2 ? ACTION_BIT(ACTION_UP) : 0);
            arena_run(VENT_CRITICAL_TICKS - 1 + late, FIRE, EVENT_HIT);
            assert_int_equal(arena_run(1, 0, EVENT_VENTED), !late);
            assert_int_equal(player->stats.overheats, late);
            assert_int_equal(player->vent.pixels, late ? 0 : widest[i / 2]);
        }
    }
}

TEST(the_later_the_wider_and_too_soon_is_nothing)
{
    static const struct {
        int heat, pixels;
    } cases[] = {{799, 0}, {800, 26}, {900, 55}, {1000, 84}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Actor *ship = arena_start(MODE_ROCKS, 1);
        assert_int_equal(let_go_at(ship, cases[i].heat), cases[i].pixels);
        assert_int_equal(ship->heat <= 300, cases[i].pixels > 0);
    }
}

TEST(the_ring_sets_off_seekers_in_reach_across_the_seam_at_the_rate_of_the_red)
{
    Actor *ship = arena_start(MODE_ROCKS, 1);
    ship->at = vec_pixels(20, 120);
    player->missiles = 0;
    arena_place(KIND_SEEKER_DIRECT, 20, 180);
    arena_place(KIND_SEEKER_DIRECT, 270, 120);
    arena_place(KIND_SEEKER_DIRECT, 150, 120);
    let_go_at(ship, HEAT_MAX);
    arena_run(VENT_TICKS - 1, 0, EVENT_HIT);
    assert_true(player->red);
    assert_int_equal(arena_count(KIND_SEEKER_DIRECT), 1);
    assert_int_equal(player->stats.best_vent, 2);
    assert_int_equal(player->multiplier, 3);
    assert_int_equal(player->missiles, 2);
    assert_int_equal(player->score, 2 * (2 * (50 + 10) + 3 * (100 + 10)));
    arena_run(1, 0, EVENT_HIT);
    assert_false(player->red);
}

TEST(a_release_during_hit_stop_still_vents)
{
    arena_start(MODE_ROCKS, 1);
    fire_until_critical(0);
    arena.freeze_ticks = 8;
    arena_run(3, 0, EVENT_HIT);
    assert_int_equal(arena_run(8, FIRE, EVENT_VENTED), 1);
}

TEST(hyperspace_leaves_no_heat_to_vent)
{
    arena_start(MODE_ROCKS, 1);
    arena_run(1, FIRE | ACTION_BIT(ACTION_DOWN), EVENT_HIT);
    assert_true(player->overheated);
    assert_int_equal(arena_run(10, 0, EVENT_VENTED), 0);
}

TEST(a_spark_cannot_vent_and_overheats_at_once)
{
    Actor *spark = arena_start(MODE_EVADE, 1);
    assert_int_equal(let_go_at(spark, HEAT_MAX - 1), 0);
    heat_add(&arena, spark, HEAT_MAX);
    assert_true(player->overheated);
}

TEST(salvos_pay_for_each_hit_by_their_size)
{
    int scores[2];
    for (int salvo = 0; salvo <= 1; salvo++) {
        arena_start(MODE_ROCKS, 1);
        arena.wave = 3;
        player->missiles = 2;
        arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL), 100, 60);
        arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL), 220, 60);
        for (int press = 0; press < 2 - salvo; press++) {
            arena_run(salvo ? 30 : 1, ACTION_BIT(ACTION_MISSILE), EVENT_HIT);
            arena_run(SECONDS(3) / (2 - salvo), 0, EVENT_HIT);
        }
        assert_int_equal(actor_count(&arena, ROLE_BIT(ROLE_ENEMY)), 0);
        scores[salvo] = player->score;
    }
    // Each wave of Rocks adds 70%.
    assert_int_equal(scores[1] - scores[0], 2 * 2 * 50 * (100 + 3 * 70) / 100);
}

TEST(a_vent_leaves_each_hull_half_way_to_its_red)
{
    static const int left[HULL_COUNT] = {300, 240, 340};
    for (HullId hull = 0; hull < HULL_COUNT; hull++) {
        Actor *ship = arena_start(MODE_RAID, 1);
        player->hull = hull;
        let_go_at(ship, HEAT_MAX);
        assert_in_range(ship->heat, left[hull] - 2, left[hull]); // it has had a tick to cool
    }
}

TEST(where_ships_vent_seekers_turn_alike_after_every_hull)
{
    for (int vents = 0; vents <= 1; vents++) {
        Angle headings[HULL_COUNT];
        for (HullId hull = 0; hull < HULL_COUNT; hull++) {
            arena_start(vents ? MODE_RAID : MODE_EVADE, 1);
            player->hull = hull;
            const Actor *hound = arena_place(KIND_SEEKER_LIMITED, 100, 20);
            arena_run(5, 0, EVENT_HIT);
            headings[hull] = hound->course.heading;
        }
        assert_int_equal(headings[HULL_EMBER] == headings[HULL_LANCE], vents);
        assert_int_equal(headings[HULL_FROST] == headings[HULL_LANCE], vents);
    }
}

TEST(only_in_rocks_the_rack_never_reloads_and_is_lost_with_the_ship)
{
    for (int rocks = 0; rocks <= 1; rocks++) {
        Actor *ship = arena_start(rocks ? MODE_ROCKS : MODE_RAID, 1);
        assert_int_equal(player->missiles, 4);
        arena_run(SECONDS(4), 0, EVENT_HIT);
        assert_int_equal(player->missiles, rocks ? 4 : 5);
        player_lose_ship(&arena, ship, ship);
        assert_int_equal(arena_run(SECONDS(2), 0, EVENT_SHIP_ARRIVED), 1);
        assert_int_equal(player->missiles == 0, rocks);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hull_has_the_same_last_moment_however_fast_it_heats),
        cmocka_unit_test(the_later_the_wider_and_too_soon_is_nothing),
        cmocka_unit_test(the_ring_sets_off_seekers_in_reach_across_the_seam_at_the_rate_of_the_red),
        cmocka_unit_test(a_release_during_hit_stop_still_vents),
        cmocka_unit_test(hyperspace_leaves_no_heat_to_vent),
        cmocka_unit_test(a_spark_cannot_vent_and_overheats_at_once),
        cmocka_unit_test(salvos_pay_for_each_hit_by_their_size),
        cmocka_unit_test(a_vent_leaves_each_hull_half_way_to_its_red),
        cmocka_unit_test(where_ships_vent_seekers_turn_alike_after_every_hull),
        cmocka_unit_test(only_in_rocks_the_rack_never_reloads_and_is_lost_with_the_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
