#include "unit/game/raid/sortie.h"
#include "unit/unit.h"

#include <string.h>

TEST(the_ship_banks_and_its_flame_leans_until_released)
{
    const Actor *ship = sortie_start("9 gem");
    assert_int_equal(arena.playfield.x, 40);
    for (int way = -1; way <= 1; way += 2) {
        arena_run(15, ACTION_BIT(way < 0 ? ACTION_LEFT : ACTION_RIGHT), EVENT_FIRED);
        assert_int_equal(ship->frame, RAID_LEAN_MAX + way * RAID_LEAN_MAX);
        assert_int_equal(raid_flame_lean(ship), -way * RAID_LEAN_MAX);
        arena_run(15, 0, EVENT_FIRED);
        assert_int_equal(ship->frame, RAID_LEAN_MAX);
        assert_int_equal(raid_flame_lean(ship), 0);
    }
}

TEST(a_shell_falls_where_a_ship_vented_once_it_has_left)
{
    Actor *ship = sortie_start("60 gem");
    arena_run(SECONDS(21), 0, EVENT_FIRED);
    ship->heat = HEAT_MAX;
    arena_run(1, ACTION_BIT(ACTION_FIRE), EVENT_FIRED);
    assert_int_equal(arena_run(SECONDS(1), 0, EVENT_VENTED), 1);
    assert_null(sortie_find(KIND("shell")));
    Vec vented_at = ship->at;
    arena_run(SECONDS(1), ACTION_BIT(ACTION_LEFT), EVENT_FIRED);
    assert_int_equal(arena_count(KIND("shell")), 1);
    assert_true(vec_within(vec_sub(sortie_find(KIND("shell"))->at, vented_at), 0));
    arena_run(SECONDS(9), 0, EVENT_FIRED);
    assert_null(sortie_find(KIND("shell")));
}

static void run_until(RaidPhase phase)
{
    for (int tick = 0; tick < SECONDS(40) && arena.raid.phase != phase; tick++)
        arena_run(1, 0, EVENT_FIRED);
    assert_int_equal(arena.raid.phase, phase);
}

TEST(the_ending_leads_to_a_harder_loop)
{
    sortie_start("title One\n0 drone x=20\nheatlock stage 2\ntitle Two\nending\n0 drone x=20");
    assert_int_equal(arena_run(SECONDS(6), 0, EVENT_FIRED), 0);
    run_until(RAID_ENDING);
    assert_int_equal(arena.endings, 1);
    assert_false(arena.finished);
    assert_true(arena_run(RAID_ENDING_TICKS + SECONDS(3), 0, EVENT_FIRED) > 0);
    assert_string_equal(raid_stage(&arena)->title, "One");
    assert_int_equal(arena.wave, 3);
    assert_true(arena.tuning.enemy_speed_percent > 100 && arena.tuning.enemy_fire_percent > 100);
}

TEST(a_players_stage_ends_with_its_result)
{
    static const char *const stages[] = {"0 drone x=20", "ending\n0 drone x=20"};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        sortie_start(stages[i]);
        assert_int_equal(arena_run(SECONDS(30), 0, EVENT_WAVE_STARTED), 1);
        assert_true(arena.finished && arena.over);
        assert_int_equal(arena.endings, 0);
        assert_int_equal(arena.wave, 1);
    }
}

TEST(the_tally_counts_the_stage_and_pays_for_it)
{
    sortie_start("0 drone gap=100\no o o\n0 turret x=20");
    arena_run(SECONDS(2), ACTION_BIT(ACTION_FIRE), EVENT_FIRED);
    run_until(RAID_CLEARED);
    assert_int_equal(arena.raid.tally.percent, 25);
    assert_int_equal(arena.raid.tally.paid, 25 * 5 + 1000);
    assert_true(arena.truce);
}

static Setup *shipped(ModeId mode, int width, int height)
{
    static Setup setup;
    setup_init(&setup, mode, 1, width, height);
    return &setup;
}

TEST(the_first_lure_comes_wherever_the_ship_waits)
{
    static const uint16_t ways[] = {0, ACTION_BIT(ACTION_LEFT), ACTION_BIT(ACTION_RIGHT),
                                    ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_FIRE)};
    for (int i = 0; i < 4 * COUNT_OF(ways); i++) {
        world_start(&arena, shipped(i & 1 ? MODE_ENDLESS : MODE_RAID, 320, i & 2 ? 480 : 240));
        assert_true(arena_run(SECONDS(7), ways[i / 4], EVENT_LURED) > 0);
        assert_true(arena.players[0].stats.best_chain >= 5);
        assert_int_equal(arena.players[0].stats.ships_lost, 0);
    }
}

TEST(practice_starts_at_any_stage_or_its_boss)
{
    Setup *setup = shipped(MODE_RAID, 320, 240);
    setup->start_wave = 3;
    sortie_launch(setup);
    arena_run(1, 0, EVENT_FIRED);
    assert_int_equal(arena.wave, 3);
    assert_int_equal(raid_stage(&arena)->backdrop, BACKDROP_VOLCANO);
    assert_true(arena.players[0].gun_level > 0);
    setup->start_at_boss = 1;
    sortie_launch(setup);
    assert_int_equal(arena_run(1, 0, EVENT_BOSS_COMING), 1);
    assert_non_null(sortie_find(KIND("crucible")));

    setup->mode = MODE_ENDLESS;
    sortie_launch(setup);
    arena_run(1, 0, EVENT_FIRED);
    assert_non_null(sortie_find(KIND("leviathan")));
}

TEST(only_a_ship_in_the_red_calls_in_interceptors)
{
    for (int red = 0; red <= 1; red++) {
        sortie_start("90 gem");
        arena.players[0].shield_ticks = SECONDS(60);
        int seen = 0;
        for (int second = 0; second < 40; second++) {
            arena_run(SECONDS(1), red ? ACTION_BIT(ACTION_FIRE) : 0, EVENT_FIRED);
            seen += arena_count(RAID_SWARMER);
            assert_true(second >= 19 || seen == 0);
        }
        assert_int_equal(seen > 0, red);
        assert_int_equal(arena.raid.dangers_named > 0, red);
    }
}

TEST(a_stage_waits_for_room_rather_than_lose_its_boss)
{
    Setup *setup = sortie_setup("");
    char *end = setup->stage_text + setup->stage_length;
    for (int block = 0; block < 7; block++) {
        end = stpcpy(end, "1 cloud gap=8\n");
        for (int row = 0; row < ENTRY_SIDE_MAX; row++)
            end = stpcpy(end, "oooooooooooo\n");
    }
    setup->stage_length = (int)(stpcpy(end, "2 leviathan") - setup->stage_text);
    sortie_launch(setup);
    assert_int_equal(arena_run(SECONDS(30), 0, EVENT_BOSS_COMING), 1);
    assert_int_equal(arena.pool.dropped, 0);
}

TEST(a_lost_gun_level_can_be_won_back)
{
    Actor *ship = sortie_start("30 gem");
    arena_run(1, 0, EVENT_FIRED);
    arena.players[0].gun_level = 3;
    player_lose_ship(&arena, ship, ship);
    assert_int_equal(arena.players[0].gun_level, 2);
    arena_run(SECONDS(6), 0, EVENT_FIRED);
    assert_int_equal(arena.players[0].gun_level, 3);
}

TEST(play_can_start_part_way_in)
{
    Setup *setup = sortie_setup("59 drone\n60 turret");
    setup->start_tick = SECONDS(60);
    sortie_launch(setup);
    arena_run(1, 0, EVENT_FIRED);
    assert_null(sortie_find(KIND("drone")));
    assert_non_null(sortie_find(KIND("turret")));
}

TEST(the_stage_waits_for_a_continue)
{
    Setup *setup = sortie_setup("0 drone\n30 gem");
    setup->tuning.lives = 1;
    sortie_launch(setup);
    arena.players[0].shield_ticks = 0;
    assert_int_equal(arena_run(SECONDS(20), 0, EVENT_GAME_OVER), 1);
    int clock = arena.raid.clock;
    assert_in_range(clock, SECONDS(1), SECONDS(5));
    arena_run(10, ACTION_BIT(ACTION_START), EVENT_FIRED);
    assert_int_equal(arena.raid.clock, clock + 10);
}

TEST(the_endless_raid_grows_and_sends_a_boss)
{
    Setup *setup = sortie_setup("");
    setup->mode = MODE_ENDLESS;
    sortie_launch(setup);
    bool met[RAID_KINDS_MAX] = {false};
    int kinds = 0;
    while (!sortie_find(KIND("leviathan")) && arena.tick < SECONDS(120)) {
        arena_run(SECONDS(1), 0, EVENT_FIRED);
        if (sortie_find(KIND("corsair")))
            sortie_find(KIND("corsair"))->gone = true;
        for (int kind = KIND_GAME_FIRST; kind < raid_kind_count; kind++) {
            kinds += !met[kind] && sortie_find(kind);
            met[kind] |= sortie_find(kind) != NULL;
        }
    }
    assert_true(met[KIND("leviathan")]);
    assert_int_equal(arena.wave, 4);
    assert_true(kinds >= 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_banks_and_its_flame_leans_until_released),
        cmocka_unit_test(a_shell_falls_where_a_ship_vented_once_it_has_left),
        cmocka_unit_test(the_ending_leads_to_a_harder_loop),
        cmocka_unit_test(a_players_stage_ends_with_its_result),
        cmocka_unit_test(the_tally_counts_the_stage_and_pays_for_it),
        cmocka_unit_test(the_first_lure_comes_wherever_the_ship_waits),
        cmocka_unit_test(practice_starts_at_any_stage_or_its_boss),
        cmocka_unit_test(only_a_ship_in_the_red_calls_in_interceptors),
        cmocka_unit_test(a_stage_waits_for_room_rather_than_lose_its_boss),
        cmocka_unit_test(a_lost_gun_level_can_be_won_back),
        cmocka_unit_test(play_can_start_part_way_in),
        cmocka_unit_test(the_stage_waits_for_a_continue),
        cmocka_unit_test(the_endless_raid_grows_and_sends_a_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
