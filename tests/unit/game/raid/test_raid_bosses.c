#include "game/modes/raid/beam.h"
#include "game/modes/raid/boss_plans.h"
#include "game/rules/combat.h"
#include "unit/game/raid/sortie.h"
#include "unit/unit.h"

#include <stdio.h>

static Actor *meet(const char *boss)
{
    char lines[40];
    snprintf(lines, sizeof lines, "0 %s", boss);
    Actor *ship = sortie_start(lines);
    arena_run(1, 0, EVENT_FIRED);
    return ship;
}

static void expect_kind(const char *name)
{
    if (name && !raid_kind_named(name))
        fail_msg("no kind is called %s", name);
}

TEST(every_boss_has_a_plan_a_path_of_its_own_and_a_barrage)
{
    int bosses = 0;
    for (int kind = 0; kind < raid_kind_count; kind++)
        bosses += raid_is_boss(kind);
    assert_int_equal(bosses, boss_plan_count);
    for (const BossPlan *plan = boss_plans; plan < boss_plans + boss_plan_count; plan++) {
        assert_true(raid_is_boss(raid_kind_named(plan->kind)));
        for (const BossPlan *other = boss_plans; other < plan; other++)
            assert_true(other->path != plan->path);
        expect_kind(plan->successor);
        for (int i = 0; i < BOSS_PARTS_MAX; i++)
            expect_kind(plan->parts[i].kind);
        for (int phase = BOSS_BARE; phase < BOSS_PHASE_COUNT; phase++) {
            int barrages = 0;
            for (int i = 0; i < BOSS_ATTACKS_MAX; i++)
                barrages +=
                    raid_kind(plan->tactics[phase].attacks[i].volley.kind)->role == ROLE_SEEKER;
            assert_true(barrages > 0);
        }
        for (int i = 0; i < 2 * BOSS_PHASE_COUNT; i++) {
            expect_kind(plan->tactics[i / 2].sheds[i % 2]);
            expect_kind(plan->leaves[i % 2]);
        }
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
TEST(every_boss_falls_to_the_gun_phase_by_phase)
{
    for (int kind = 0; kind < raid_kind_count; kind++) {
        if (raid_group(kind) != RAID_GROUP_BOSS || raid_kind(kind)->armour != ARMOUR_NONE)
            continue;
        Actor *ship = meet(raid_kind(kind)->name);
        arena.players[0].gun_level = GUN_LEVEL_MAX;
        arena.tuning.enemy_fire_percent = 1; // or its own seekers would help
        const Actor *core = sortie_find(kind);
        int phase = BOSS_GUARDED;
        while (!core->gone && arena.tick < SECONDS(150)) {
            assert_in_range(core->raid.core.phase, phase, phase + 1);
            phase = core->raid.core.phase;
            assert_true(!actor_takes_fire(core) || phase != BOSS_GUARDED);
            ship->at = (Vec){next_piece()->at.x, FIXED(190)};
            ship->heat = HEAT_MAX * 3 / 4;
            arena_run(1, ACTION_BIT(ACTION_FIRE), EVENT_FIRED);
        }
        assert_true(core->gone);
        assert_int_equal(phase, BOSS_WOUNDED);
    }
}

TEST(a_led_seeker_hurts_a_guarded_core)
{
    meet("leviathan");
    arena.tuning.enemy_fire_percent = 1;
    arena_run(SECONDS(4), 0, EVENT_FIRED);
    const Actor *core = sortie_find(KIND("leviathan"));
    int health = core->health;
    Point at = vec_round(core->at);
    arena_place(RAID_HOUND, at.x, at.y)->age = SEEKER_ARMING_TICKS;
    assert_int_equal(arena_run(1, 0, EVENT_LURED), 1);
    assert_int_equal(health - core->health, 40);
}

TEST(helios_leaves_a_heart_that_only_its_own_missiles_put_out)
{
    Actor *ship = meet("helios");
    arena_run(SECONDS(4), 0, EVENT_FIRED);
    combat_destroy(&arena, sortie_find(KIND("helios")), 0);
    const Actor *heart = sortie_find(KIND("heart"));
    assert_int_equal(world_boss_health(&arena), heart->health);
    while (!heart->gone && arena.tick < SECONDS(90)) {
        assert_false(actor_takes_fire(heart));
        ship->at = vec_add(heart->at, vec_pixels(0, 70));
        arena_run(1, 0, EVENT_FIRED);
    }
    assert_true(heart->gone);
}

// Every shot, seeker and beam must come straight from a glow that has run for half a second.
TEST(every_boss_glows_before_it_fires)
{
    for (int i = 0; i < 2 * boss_plan_count; i++) {
        meet(boss_plans[i / 2].kind);
        Actor *core = sortie_find(KIND(boss_plans[i / 2].kind));
        FOR_EACH_ACTOR (Actor, part, &arena)
            part->gone = part->role == ROLE_ENEMY && part != core;
        core->health = SCORE_MAX;
        core->raid.core.wounded_health = i % 2 ? SCORE_MAX : 0;
        int glowed_ticks = 0;
        int attacks = 0;
        for (int tick = 0; tick < SECONDS(15); tick++) {
            arena_run(1, 0, EVENT_FIRED);
            FOR_EACH_ACTOR (const Actor, fire, &arena) {
                if (fire->age == 1 && actor_peek(&arena, fire->parent) == core) {
                    assert_true(glowed_ticks >= WARNING_TICKS);
                    attacks++;
                }
            }
            glowed_ticks = core->charging ? glowed_ticks + 1 : 0;
        }
        assert_true(attacks > 0);
    }
}

TEST(a_beam_warns_and_then_burns_only_its_own_line)
{
    for (int dodges = 0; dodges <= 1; dodges++) {
        Actor *ship = sortie_start("0 sentinel x=40");
        arena.players[0].shield_ticks = 0;
        while (!sortie_find(RAID_BEAM) && arena.tick < SECONDS(5))
            arena_run(1, 0, EVENT_FIRED);
        Actor *sentinel = sortie_find(KIND("sentinel"));
        sentinel->raid.member.path.hover.station = sentinel->at.y;
        assert_int_equal(arena_run(BEAM_WARNING_TICKS - 2, 0, EVENT_SHIP_LOST), 0);
        ship->at.x += dodges * FIXED(14);
        assert_int_equal(arena_run(20, 0, EVENT_SHIP_LOST), !dodges);
    }
}

TEST(a_boss_holds_up_its_stage_and_stops_paying)
{
    sortie_start("0 leviathan\n1 turret");
    arena.tuning.enemy_fire_percent = 1;
    arena_run(SECONDS(89), 0, EVENT_FIRED);
    assert_int_equal(arena.raid.clock, 1);
    assert_false(arena.overtime);
    arena_run(SECONDS(5), 0, EVENT_FIRED);
    assert_true(arena.overtime);
}

TEST(a_mid_boss_that_is_not_beaten_leaves)
{
    meet("corsair");
    sortie_find(KIND("corsair"))->health = SCORE_MAX;
    assert_int_equal(arena_run(SECONDS(39), 0, EVENT_WAVE_CLEARED), 0);
    assert_int_equal(arena_run(SECONDS(20), 0, EVENT_WAVE_CLEARED), 1);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_boss_has_a_plan_a_path_of_its_own_and_a_barrage),
        cmocka_unit_test(every_boss_falls_to_the_gun_phase_by_phase),
        cmocka_unit_test(a_led_seeker_hurts_a_guarded_core),
        cmocka_unit_test(helios_leaves_a_heart_that_only_its_own_missiles_put_out),
        cmocka_unit_test(every_boss_glows_before_it_fires),
        cmocka_unit_test(a_beam_warns_and_then_burns_only_its_own_line),
        cmocka_unit_test(a_boss_holds_up_its_stage_and_stops_paying),
        cmocka_unit_test(a_mid_boss_that_is_not_beaten_leaves),
        cmocka_unit_test(a_boss_is_tougher_for_two_and_on_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
