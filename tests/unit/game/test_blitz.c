#include "core/checksum.h"
#include "game/bots/bot.h"
#include "game/modes/evade/evade.h"
#include "game/rules/score.h"
#include "unit/arena.h"
#include "unit/unit.h"

static Setup setup;

static void start_course(int course)
{
    setup_init(&setup, MODE_BLITZ, (uint32_t)course, 320, 240);
    world_start(&arena, &setup);
}

// Of the hazards that the waves place, and where. Hit-stop can delay one, so not of when.
static uint32_t fixtures_met(int course, BotLevel level)
{
    static Bot bot;
    start_course(course);
    bot_start(&bot, level, 0, 1);
    uint32_t sum = 0;
    while (arena.tick < SECONDS(59)) {
        static Pool before;
        before = arena.pool;
        world_step(&arena, (Command[PLAYER_COUNT]){bot_command(&bot, &arena)});
        FOR_EACH_ACTOR (const Actor, actor, &arena)
            if (!pool_holds(&before, actor_ref(&arena, actor)) && actor->arriving)
                sum += checksum_add((uint32_t)actor->kind, &actor->at, sizeof actor->at);
    }
    return sum;
}

TEST(a_course_has_the_same_waves_however_it_is_played)
{
    for (int course = 1; course <= 3; course++) {
        uint32_t idle = fixtures_met(course, BOT_IDLE);
        assert_int_equal(fixtures_met(course, BOT_NOVICE), idle);
        assert_int_not_equal(fixtures_met(course + 3, BOT_IDLE), idle);
    }
}

TEST(every_course_is_different_and_fills_the_three_minutes)
{
    uint32_t sums[BLITZ_COURSES];
    for (int course = 1; course <= BLITZ_COURSES; course++) {
        start_course(course);
        assert_int_equal(arena.wave, course);
        const WaveList *list = &arena.evade.list;
        int ticks = 0;
        uint32_t sum = 0;
        for (const EvadeWave *leg = list->waves; leg < list->waves + list->wave_count; leg++) {
            ticks += leg->ticks;
            for (int i = leg->first_cue; i < leg->first_cue + leg->cue_count; i++) {
                const Cue *cue = &list->cues[i];
                assert_int_not_equal(cue->anchor, ANCHOR_ANYWHERE);
                assert_true(cue->every_ticks == 0 || cue->is_row || cue->ring > 0);
                sum = checksum_add(sum, &cue->at, sizeof cue->at);
            }
        }
        assert_int_equal(ticks, BLITZ_TICKS);
        for (int other = 0; other < course - 1; other++)
            assert_int_not_equal(sums[other], sum);
        sums[course - 1] = sum;
    }
    assert_int_equal(blitz_course(BLITZ_COURSES + 1), 1);
}

TEST(ships_never_run_out_and_the_bell_ends_it_with_a_chain)
{
    setup_init(&setup, MODE_BLITZ, 1, 320, 240);
    setup.tuning.lives = 1;
    world_start(&arena, &setup);
    assert_true(arena_run(BLITZ_TICKS - 1, 0, EVENT_SHIP_LOST) > LIVES_MAX);
    assert_false(arena.truce);
    Player *player = &arena.players[0];
    player->wait_ticks = 1;
    arena.freeze_ticks = 0;
    for (int i = 0; i < 20; i++)
        arena_place(EVADE_GNAT, 10 * i + 10, 5);
    assert_true(arena_run(SECONDS(2), 0, EVENT_CHAINED) >= 15);
    assert_true(arena.finished);
    assert_int_equal(arena_run(SECONDS(2), ACTION_BIT(ACTION_START), EVENT_SHIP_LOST), 0);
    assert_true(arena.over);
}

TEST(chains_leave_gems_that_raise_the_multiplier_until_a_ship_is_lost)
{
    start_course(1);
    arena.evade.list.waves[0].cue_count = 0;
    Player *player = &arena.players[0];
    const Actor *spark = actor_peek(&arena, player->ship);
    player->multiplier = MULTIPLIER_MAX;
    for (int link = 0; link < 3 * blitz_game.gem_links; link++)
        score_link(&arena, 0, spark);
    assert_int_equal(arena_run(SECONDS(10), 0, EVENT_COLLECTED), 3);
    score_lure(&arena, 0, spark);
    assert_int_equal(player->multiplier, MULTIPLIER_MAX + 3);
    arena_place(EVADE_EMBER, fixed_round(spark->at.x), fixed_round(spark->at.y));
    assert_int_equal(arena_run(2, 0, EVENT_SHIP_LOST), 1);
    assert_int_equal(player->multiplier, 1);
}

TEST(earlier_rules_have_no_blitz)
{
    setup_init_rules(&setup, RULES_2, MODE_BLITZ, 1, 320, 240);
    assert_false(setup_is_valid(&setup));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_course_has_the_same_waves_however_it_is_played),
        cmocka_unit_test(every_course_is_different_and_fills_the_three_minutes),
        cmocka_unit_test(ships_never_run_out_and_the_bell_ends_it_with_a_chain),
        cmocka_unit_test(chains_leave_gems_that_raise_the_multiplier_until_a_ship_is_lost),
        cmocka_unit_test(earlier_rules_have_no_blitz),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
