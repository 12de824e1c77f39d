#include "game/modes/raid/formation.h"
#include "game/rules/combat.h"
#include "unit/game/raid/sortie.h"
#include "unit/unit.h"

#include <stdio.h>

#define FIRE ACTION_BIT(ACTION_FIRE)

static void wait_ticks(int ticks)
{
    arena_run(ticks, 0, EVENT_FIRED);
}

// Returns how many shots and seekers were fired meanwhile.
static int hold_heat(Actor *ship, int heat, int ticks)
{
    int fired = 0;
    for (int tick = 0; tick < ticks; tick++) {
        ship->heat = heat;
        fired += arena_run(1, 0, EVENT_FIRED);
    }
    return fired;
}

TEST(a_formation_arrives_on_time_in_its_shape)
{
    sortie_start("1 drone x=100 gap=30\no.o\n.o.");
    wait_ticks(SECONDS(1));
    assert_int_equal(arena_count(KIND("drone")), 0);
    wait_ticks(SECONDS(2));
    assert_int_equal(arena_count(KIND("drone")), 3);
    const Actor *left = sortie_find(KIND("drone"));
    static const Point from_left[] = {{0, 0}, {60, 0}, {30, 30}};
    assert_int_equal(left->at.x, FIXED(70));
    for (int i = 0; i < 3; i++) {
        Point offset = vec_round(vec_sub(left[i].at, left->at));
        assert_memory_equal(&offset, &from_left[i], sizeof offset);
    }
}

// Anything that stayed would keep its stage from ending.
TEST(every_movement_enters_and_leaves)
{
    static const char *const kinds[] = {"drone", "lancer", "mine"};
    for (int i = 0; i < COUNT_OF(kinds) * MOVE_COUNT; i++) {
        char lines[80];
        snprintf(lines, sizeof lines, "0 %s move=%s gap=60\noo\noo", kinds[i / MOVE_COUNT],
                 stage_movement_names[i % MOVE_COUNT]);
        Actor *ship = sortie_start(lines);
        int shown = 0;
        while (arena.raid.phase == RAID_FLYING && arena.tick < SECONDS(40)) {
            hold_heat(ship, HEAT_MAX, 1);
            FOR_EACH_ACTOR (const Actor, actor, &arena)
                shown += actor->role == ROLE_ENEMY && actor->shown_ticks == WARNING_TICKS;
        }
        assert_true(shown >= 4);
        assert_int_equal(arena.raid.phase, RAID_CLEARED);
    }
}

TEST(zigzaggers_choose_their_own_way_and_width)
{
    int lefts = 0;
    int narrowest = STAGE_WIDTH;
    int widest = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        Setup *setup = sortie_setup("0 zigzag");
        setup->seed = seed;
        sortie_launch(setup);
        wait_ticks(2);
        const Actor *zigzag = sortie_find(KIND("zigzag"));
        lefts += zigzag->velocity.x < 0;
        int low = STAGE_WIDTH;
        int high = 0;
        for (int tick = 0; tick < 100; tick++) {
            wait_ticks(1);
            low = int_min(low, fixed_round(zigzag->at.x));
            high = int_max(high, fixed_round(zigzag->at.x));
        }
        assert_int_equal(low + high, STAGE_WIDTH);
        narrowest = int_min(narrowest, (high - low) / 2);
        widest = int_max(widest, (high - low) / 2);
    }
    assert_in_range(lefts, 5, 25);
    assert_in_range(narrowest, 15, 18);
    assert_in_range(widest, 27, 30);
}

TEST(a_chaser_turns_to_the_ship_and_fires_along_its_heading)
{
    sortie_start("0 chaser x=20");
    wait_ticks(1);
    const Actor *chaser = sortie_find(KIND("chaser"));
    assert_in_range(chaser->course.heading, DEGREES(88), DEGREES(90));
    while (!sortie_find(KIND_HOSTILE_SHOT) && !chaser->gone)
        wait_ticks(1);
    assert_in_range(chaser->course.heading, DEGREES(55), DEGREES(75));
    assert_int_equal(sortie_find(KIND_HOSTILE_SHOT)->course.heading, chaser->course.heading);
}

TEST(mines_and_silos_notice_only_a_warm_ship)
{
    for (int hot = 0; hot <= 1; hot++) {
        Actor *ship = sortie_start("0 mine x=40\n0 silo x=200");
        assert_int_equal(hold_heat(ship, hot * HEAT_MAX, SECONDS(4)) > 0, hot);
        assert_int_equal(sortie_find(KIND("mine"))->at.x != FIXED(40), hot);
    }
}

TEST(a_wraith_is_lit_by_a_hot_ship_or_a_flare)
{
    Actor *ship = sortie_start("0 wraith");
    hold_heat(ship, 0, SECONDS(1));
    const Actor *wraith = sortie_find(KIND("wraith"));
    assert_true(wraith->invulnerable);
    hold_heat(ship, HEAT_MAX, 1);
    assert_false(wraith->invulnerable);
    hold_heat(ship, 0, 1);
    assert_true(wraith->invulnerable);
    arena_place(KIND_FLARE, 120, 90);
    hold_heat(ship, 0, 1);
    assert_false(wraith->invulnerable);
}

TEST(an_urchin_bursts_under_shots_but_not_under_a_missile)
{
    for (int missile = 0; missile <= 1; missile++) {
        sortie_start("0 urchin move=dive\n9 gem");
        wait_ticks(SECONDS(1));
        arena_run(1, missile ? ACTION_BIT(ACTION_MISSILE) : FIRE, EVENT_FIRED);
        arena_run(SECONDS(1) + 10, missile ? 0 : FIRE, EVENT_FIRED);
        assert_null(sortie_find(KIND("urchin")));
        assert_int_equal(arena_count(KIND_HOSTILE_SHOT) > 0, !missile);
    }
}

TEST(one_tank_sets_off_its_row_for_whoever_shot_it)
{
    sortie_start("0 tank gap=26\nooooo\n0 tank x=5");
    arena_run(SECONDS(3), FIRE, EVENT_FIRED);
    assert_int_equal(arena_count(KIND("tank")), 1);
    assert_int_equal(arena.players[0].stats.best_chain, 4);
    assert_true(arena.players[0].score > 5 * raid_kinds[KIND("tank")].points);
}

TEST(a_cloud_lets_the_gun_run_cool)
{
    for (int inside = 0; inside <= 1; inside++) {
        Actor *ship = sortie_start("0 cloud\n9 gem");
        wait_ticks(1);
        sortie_find(KIND("cloud"))->at.y = inside * (ship->at.y - FIXED(20));
        arena_run(100, FIRE, EVENT_FIRED);
        assert_int_equal(ship->heat < 50, inside);
    }
}

TEST(an_erupting_vent_steals_a_lock)
{
    sortie_start("0 vent x=60\n9 gem");
    wait_ticks(SECONDS(2));
    while (sortie_find(KIND("vent"))->frame != 1)
        wait_ticks(1);
    actor_set_course(arena_place(KIND_SEEKER_DIRECT, 120, 40), ANGLE_DOWN, 0);
    assert_int_equal(arena_run(WARNING_TICKS - 1, 0, EVENT_LOCK_STOLEN), 0);
    assert_int_equal(arena_run(5, 0, EVENT_LOCK_STOLEN), 1);
}

TEST(a_corona_makes_missiles_and_overheats)
{
    sortie_start("0 corona\n20 gem");
    wait_ticks(SECONDS(3));
    arena_run(25, FIRE, EVENT_FIRED);
    assert_int_equal(arena_count(KIND_MISSILE), 1);
    assert_int_equal(arena_run(SECONDS(4), 0, EVENT_OVERHEATED), 1);
}

TEST(a_whole_formation_destroyed_leaves_a_gem)
{
    sortie_start("0 drone\nooooo");
    wait_ticks(SECONDS(1));
    for (int i = 0; i < 5; i++) {
        assert_null(sortie_find(KIND_PICKUP_GEM));
        combat_destroy(&arena, sortie_find(KIND("drone")), 0);
    }
    assert_non_null(sortie_find(KIND_PICKUP_GEM));
}

TEST(an_entry_drops_what_it_names_and_flies_as_fast_as_it_says)
{
    sortie_start("0 drone speed=200 drop=shield\noo\n0 drone x=40\noo");
    wait_ticks(SECONDS(1));
    Actor *first = sortie_find(KIND("drone"));
    assert_in_range(first[0].velocity.y * 10 / first[2].velocity.y, 17, 22);
    for (int i = 0; i < 2; i++) {
        assert_null(sortie_find(KIND_PICKUP_SHIELD));
        combat_destroy(&arena, &first[i], 0);
    }
    assert_non_null(sortie_find(KIND_PICKUP_SHIELD));
}

TEST(a_carrier_outlasts_a_burst_of_shots_but_not_a_missile)
{
    sortie_start("0 carrier\n9 gem");
    arena.tuning.enemy_fire_percent = 1;
    arena_run(SECONDS(3), FIRE, EVENT_FIRED);
    assert_in_range(sortie_find(KIND("carrier"))->health, MISSILE_DAMAGE + 1, 59);
    arena_run(1, ACTION_BIT(ACTION_MISSILE), EVENT_FIRED);
    wait_ticks(SECONDS(2));
    assert_null(sortie_find(KIND("carrier")));
}

TEST(a_tall_block_of_pickups_crosses_the_tallest_field)
{
    Setup *setup = sortie_setup("0 gem gap=60\no\no\no\no");
    setup->field_height = FIELD_SIZE_MAX;
    sortie_launch(setup);
    assert_int_equal(arena_run(SECONDS(17), 0, EVENT_COLLECTED), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formation_arrives_on_time_in_its_shape),
        cmocka_unit_test(every_movement_enters_and_leaves),
        cmocka_unit_test(zigzaggers_choose_their_own_way_and_width),
        cmocka_unit_test(a_chaser_turns_to_the_ship_and_fires_along_its_heading),
        cmocka_unit_test(mines_and_silos_notice_only_a_warm_ship),
        cmocka_unit_test(a_wraith_is_lit_by_a_hot_ship_or_a_flare),
        cmocka_unit_test(an_urchin_bursts_under_shots_but_not_under_a_missile),
        cmocka_unit_test(one_tank_sets_off_its_row_for_whoever_shot_it),
        cmocka_unit_test(a_cloud_lets_the_gun_run_cool),
        cmocka_unit_test(an_erupting_vent_steals_a_lock),
        cmocka_unit_test(a_corona_makes_missiles_and_overheats),
        cmocka_unit_test(a_whole_formation_destroyed_leaves_a_gem),
        cmocka_unit_test(an_entry_drops_what_it_names_and_flies_as_fast_as_it_says),
        cmocka_unit_test(a_carrier_outlasts_a_burst_of_shots_but_not_a_missile),
        cmocka_unit_test(a_tall_block_of_pickups_crosses_the_tallest_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
