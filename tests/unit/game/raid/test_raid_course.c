#include "game/raid/boss_plans.h"
#include "unit/game/raid/sortie.h"
#include "unit/unit.h"

#include <stdio.h>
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

// The piece of the boss that a player would shoot at: the newest, so the core comes last.
static const Actor *next_piece(void)
{
    const Actor *piece = NULL;
    FOR_EACH_ACTOR (const Actor, actor, &arena)
        if (actor_kind(&arena, actor)->boss && (!piece || actor > piece))
            piece = actor;
    return piece;
}

// It fails if a repainted core hides one of its parts from shots.
TEST(every_boss_falls_to_the_gun_alone_phase_by_phase)
{
    for (int kind = KIND("leviathan"); kind < raid_kind_count; kind++) {
        char lines[40];
        snprintf(lines, sizeof lines, "0 %s", stage_kind_name(kind));
        Actor *ship = sortie_start(lines);
        assert_int_equal(arena_run(1, 0, EVENT_BOSS_COMING), 1);
        assert_true(actor_count(&arena, ROLE_BIT(ROLE_ENEMY)) >= 5);
        const Actor *core = sortie_find(kind);
        int phase = BOSS_GUARDED;
        while (!core->gone && arena.tick < SECONDS(120)) {
            assert_in_range(core->raid.core.phase, phase, phase + 1);
            phase = core->raid.core.phase;
            assert_true(core->armoured || phase != BOSS_GUARDED);
            ship->at = (Vec){next_piece()->at.x, FIXED(170)};
            ship->heat = HEAT_MAX / 2;
            arena_run(1, ACTION_BIT(ACTION_FIRE), EVENT_FIRED);
        }
        assert_true(core->gone);
        assert_int_equal(phase, BOSS_WOUNDED);
    }
}

TEST(a_boss_holds_up_its_stage_and_stops_paying)
{
    sortie_start("0 leviathan\n1 turret");
    arena.tuning.enemy_fire_percent = 1; // or its own seekers would wear it down
    arena_run(SECONDS(59), 0, EVENT_FIRED);
    assert_int_equal(arena.raid.clock, 1);
    assert_false(arena.overtime);
    arena_run(SECONDS(5), 0, EVENT_FIRED);
    assert_true(arena.overtime);
}

TEST(a_boss_is_tougher_for_two_and_on_hard)
{
    int health[3];
    for (int i = 0; i < 3; i++) {
        Setup *setup = sortie_setup("0 rime");
        setup->players = i == 1 ? 3 : 1;
        setup->tuning = tuning_for(i == 2 ? DIFFICULTY_HARD : DIFFICULTY_NORMAL);
        sortie_launch(setup);
        arena_run(1, 0, EVENT_FIRED);
        health[i] = world_boss_health(&arena);
    }
    assert_int_equal(health[1], health[0] * 3 / 2);
    assert_int_equal(health[2], health[0] * 5 / 4);
}

TEST(the_last_stage_leads_to_the_ending_and_a_harder_loop)
{
    sortie_start("title One\n0 drone x=20\nheatlock stage 1\ntitle Two\n0 drone x=20");
    int fired = 0;
    while (!raid_finished(&arena) && arena.tick < SECONDS(30))
        fired += arena_run(1, 0, EVENT_FIRED);
    assert_int_equal(arena.raid.phase, RAID_ENDING);
    assert_string_equal(raid_stage(&arena)->title, "Two");
    assert_int_equal(fired, 0);
    assert_true(arena_run(RAID_ENDING_TICKS + SECONDS(3), 0, EVENT_FIRED) > 0);
    assert_string_equal(raid_stage(&arena)->title, "One");
    assert_int_equal(arena.wave, 3);
    assert_true(arena.tuning.enemy_speed_percent > 100 && arena.tuning.enemy_fire_percent > 100);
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
        for (int kind = KIND("drone"); kind < raid_kind_count; kind++) {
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
        cmocka_unit_test(every_boss_falls_to_the_gun_alone_phase_by_phase),
        cmocka_unit_test(a_boss_holds_up_its_stage_and_stops_paying),
        cmocka_unit_test(a_boss_is_tougher_for_two_and_on_hard),
        cmocka_unit_test(the_last_stage_leads_to_the_ending_and_a_harder_loop),
        cmocka_unit_test(a_stage_waits_for_room_rather_than_lose_its_boss),
        cmocka_unit_test(play_can_start_part_way_in),
        cmocka_unit_test(the_stage_waits_for_a_continue),
        cmocka_unit_test(the_endless_raid_grows_and_sends_a_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
