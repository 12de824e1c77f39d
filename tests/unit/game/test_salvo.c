// Salvos, and the chains that they and lures set off.
#include "game/modes/rocks/rocks.h"
#include "game/rules/combat.h"
#include "game/rules/salvo.h"
#include "unit/arena.h"
#include "unit/unit.h"

#define MISSILE ACTION_BIT(ACTION_MISSILE)
#define STONE ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL)

static Player *const player = &arena.players[0];

static void ring_of_rocks(int count)
{
    arena_start(MODE_ROCKS, 1);
    player->missiles = SALVO_MAX;
    for (int i = 0; i < count; i++) {
        Point at = vec_round(vec_polar((Angle)(i * ANGLE_TURN / count), FIXED(90)));
        arena_place(STONE, 160 + at.x, 120 + at.y);
    }
}

TEST(a_tap_fires_one_missile)
{
    ring_of_rocks(4);
    assert_int_equal(arena_run(5, MISSILE, EVENT_PAINTED), 0);
    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_FIRED), 1);
    assert_int_equal(arena_count(STONE), 3);
}

TEST(holding_paints_eight_targets_and_letting_go_destroys_them_in_one_chain)
{
    ring_of_rocks(9);
    assert_int_equal(arena_run(SECONDS(2), MISSILE, EVENT_PAINTED), SALVO_MAX);
    assert_int_equal(arena_count(KIND_MISSILE), 0);
    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_FIRED), SALVO_MAX);
    assert_int_equal(arena_count(STONE), 1);
    assert_int_equal(player->stats.best_chain, SALVO_MAX);
    assert_int_equal(player->stats.overheats, 0);
}

TEST(a_full_salvo_from_the_red_overheats)
{
    ring_of_rocks(8);
    arena_run(SECONDS(1), MISSILE, EVENT_HIT);
    actor_find(&arena, player->ship)->heat = 850;
    assert_int_equal(arena_run(SECONDS(1), 0, EVENT_OVERHEATED), 1);
}

TEST(marks_are_limited_by_the_rack_and_by_what_can_be_harmed)
{
    ring_of_rocks(8);
    player->missiles = 3;
    assert_int_equal(arena_run(SECONDS(2), MISSILE, EVENT_PAINTED), 3);

    ring_of_rocks(0);
    arena_place(STONE, 60, 120)->armour = ARMOUR_HARDENED;
    arena_place(STONE, 260, 120)->invulnerable = true;
    arena_place(STONE, 160, 40)->health = 2 * MISSILE_DAMAGE;
    assert_int_equal(arena_run(SECONDS(2), MISSILE, EVENT_PAINTED), 2);
}

TEST(an_empty_rack_clicks_and_reloads_by_itself)
{
    arena_start(MODE_RAID, 1);
    player->missiles = 0;
    arena_run(1, MISSILE, EVENT_HIT);
    assert_int_equal(arena_run(1, 0, EVENT_EMPTY), 1);
    arena_run(SECONDS(4), 0, EVENT_HIT);
    assert_int_equal(player->missiles, 1);
}

TEST(a_lure_sets_off_its_neighbours_one_after_another)
{
    ring_of_rocks(0);
    for (int i = 0; i < 5; i++)
        arena_place(STONE, 80, 120 - 20 * i);
    arena_place(STONE, 30, 200);
    arena_place(KIND_SEEKER_DIRECT, 60, 120);
    assert_int_equal(arena_run(SECONDS(3), 0, EVENT_CHAIN_ENDED), 1);
    assert_int_equal(arena_count(STONE), 1);
    assert_int_equal(player->stats.best_chain, 6);
    // The lure, five rocks and links of 5, 10 and so on, all doubled by the lure.
    assert_int_equal(player->score, 2 * (50 + 5 * 100 + 5 * 21));
}

TEST(only_a_led_seeker_cracks_a_hardened_hide_and_nothing_a_solid_one)
{
    for (Armour armour = ARMOUR_HARDENED; armour <= ARMOUR_SOLID; armour++) {
        ring_of_rocks(0);
        arena_place(STONE, 160, 70)->armour = armour;
        arena_run(1, MISSILE, EVENT_HIT);
        arena_run(SECONDS(1), ACTION_BIT(ACTION_FIRE), EVENT_HIT);
        arena_run(SECONDS(1), 0, EVENT_HIT);
        assert_int_equal(arena_count(STONE), 1);
        arena_place(KIND_SEEKER_DIRECT, 160, 50);
        assert_int_equal(arena_run(SECONDS(2), 0, EVENT_LURED), 1);
        assert_int_equal(arena_count(STONE), armour == ARMOUR_SOLID);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_fires_one_missile),
        cmocka_unit_test(holding_paints_eight_targets_and_letting_go_destroys_them_in_one_chain),
        cmocka_unit_test(a_full_salvo_from_the_red_overheats),
        cmocka_unit_test(marks_are_limited_by_the_rack_and_by_what_can_be_harmed),
        cmocka_unit_test(an_empty_rack_clicks_and_reloads_by_itself),
        cmocka_unit_test(a_lure_sets_off_its_neighbours_one_after_another),
        cmocka_unit_test(only_a_led_seeker_cracks_a_hardened_hide_and_nothing_a_solid_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
