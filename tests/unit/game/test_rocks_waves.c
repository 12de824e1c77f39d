// The course of a game of Rocks: its opening, waves, bosses, upgrades and ending.
#include "game/bots/bot.h"
#include "game/modes/rocks/rocks.h"
#include "game/rules/combat.h"
#include "unit/arena.h"
#include "unit/unit.h"

#include <string.h>

#define FIRE ACTION_BIT(ACTION_FIRE)

enum {
    FOR_EVER_TICKS = SECONDS(3600)
};

static const Point fields[] = {{480, 270}, {320, 240}, {270, 480}, {240, 240}};
static Setup setup;

static const RocksWaves *shipped(void)
{
    static RocksWaves list;
    assert_true(rocks_waves_parse(&list, RULES_VERSION, (const char *)rocks_shipped_text,
                                  rocks_shipped_length, &(TextError){0}));
    return &list;
}

static const RocksWave *shipped_wave(int number)
{
    return &shipped()->waves[number - 1];
}

static void prepare(int wave, Point field, uint32_t seed)
{
    setup_init(&setup, MODE_ROCKS, seed, field.x, field.y);
    setup.start_wave = wave;
}

// With ships that nothing can hurt.
static void begin(void)
{
    world_start(&arena, &setup);
    for (int number = 0; number < PLAYER_COUNT; number++)
        arena.players[number].shield_ticks = FOR_EVER_TICKS;
    arena_run(1, 0, EVENT_HIT);
}

static void begin_wave(int wave)
{
    prepare(wave, fields[1], 1);
    begin();
}

static Actor *first_of(int kind)
{
    FOR_EACH_ACTOR (Actor, actor, &arena)
        if (actor->kind == kind)
            return actor;
    return NULL;
}

static void run_until(RocksPhase phase, uint16_t held)
{
    for (int tick = 0; tick < SECONDS(60) && arena.rocks.phase != phase; tick++)
        arena_run(1, held, EVENT_HIT);
    assert_int_equal(arena.rocks.phase, phase);
}

static void win_wave(void)
{
    run_until(ROCKS_FIGHTING, 0);
    for (int tick = 0; tick < SECONDS(60) && arena.rocks.phase == ROCKS_FIGHTING; tick++) {
        FOR_EACH_ACTOR (Actor, actor, &arena)
            if (actor->role == ROLE_ENEMY)
                combat_destroy(&arena, actor, NOBODY);
        arena_run(1, 0, EVENT_HIT);
    }
    assert_int_equal(arena.rocks.phase, ROCKS_CLEARED);
}

static void begin_choice(int players, uint32_t seed)
{
    prepare(2, fields[1], seed);
    setup.players = players;
    begin();
    win_wave();
    run_until(ROCKS_CHOOSING, FIRE);
}

static uint32_t bit_of_card(int place)
{
    return rocks_upgrade_bit(arena.rocks.offer[place]);
}

TEST(nothing_hostile_comes_until_a_ship_has_turned_and_thrust)
{
    const uint16_t up = ACTION_BIT(ACTION_UP);
    const uint16_t left = ACTION_BIT(ACTION_LEFT);
    const uint16_t halves[] = {0, FIRE, left | FIRE, up | FIRE, ACTION_BIT(ACTION_DOWN)};
    for (int i = 0; i < COUNT_OF(halves); i++) {
        prepare(0, fields[i % COUNT_OF(fields)], 1);
        world_start(&arena, &setup);
        assert_int_equal(arena_run(SECONDS(8), halves[i], EVENT_WAVE_STARTED), 0);
        assert_int_equal(actor_count(&arena, ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER)), 0);
        assert_int_equal(arena_count(ROCKS_MORTAR), 0);
        assert_int_equal(arena_run(SECONDS(1), up | left, EVENT_WAVE_STARTED), 1);
    }
}

TEST(the_first_wave_is_four_large_rocks_and_the_next_waits_for_the_last_blast)
{
    begin_wave(1);
    run_until(ROCKS_FIGHTING, 0);
    assert_int_equal(arena_count(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE)), 4);
    win_wave();
    assert_int_equal(arena_run(SECONDS(1), 0, EVENT_WAVE_STARTED), 0);
    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_WAVE_STARTED), 1);
}

TEST(every_wave_has_its_own_name_and_brings_a_new_kind)
{
    bool seen[ROCKS_KIND_COUNT] = {false};
    int ordinary = 0;
    for (int number = 1; number <= shipped()->count; number++) {
        const RocksWave *wave = shipped_wave(number);
        bool brings = false;
        for (const RocksGroup *group = wave->groups; group < wave->groups + ROCKS_GROUPS_MAX;
             group++) {
            brings |= group->count > 0 && !seen[group->kind];
            seen[group->kind] = true;
        }
        assert_true(brings);
        assert_true(strlen(wave->name) <= CAPTION_TITLE_MAX);
        for (int other = 1; other < number; other++)
            assert_string_not_equal(wave->name, shipped_wave(other)->name);
        assert_int_not_equal(wave->sky, shipped_wave(number - 1 + (number == 1) * 2)->sky);
        ordinary += !shipped_wave(number)->has_boss;
    }
    assert_true(ordinary >= 12);
}

TEST(lingering_past_par_earns_nothing)
{
    begin_wave(2);
    actor_find(&arena, arena.players[0].ship)->arriving = FOR_EVER_TICKS;
    arena_place(ROCKS_GEODE, 20, 20)->arriving = FOR_EVER_TICKS;
    arena_run(SECONDS(shipped_wave(2)->par_seconds + 1), 0, EVENT_HIT);
    int score = arena.players[0].score;
    combat_destroy(&arena, arena_place(ROCKS_SAUCER_SMALL, 20, 20), 0);
    assert_int_equal(arena.players[0].score, score);
}

// Nothing is out of reach: stragglers come to a ship that never moves, and seekers to geodes.
TEST(a_ship_that_only_turns_and_fires_sees_every_ordinary_wave_end)
{
    for (int wave = 2; wave <= shipped()->count; wave++) {
        if (shipped_wave(wave)->has_boss)
            continue;
        prepare(wave, fields[wave % COUNT_OF(fields)], (uint32_t)wave);
        begin();
        for (int second = 0; second < 180 && arena.wave == wave; second++) {
            arena.players[0].shield_ticks = FOR_EVER_TICKS;
            arena_run(SECONDS(1), FIRE | ACTION_BIT(ACTION_LEFT), EVENT_HIT);
        }
        assert_int_equal(arena.wave, wave + 1);
    }
}

TEST(a_last_rock_comes_to_the_ship)
{
    begin_wave(1);
    run_until(ROCKS_FIGHTING, 0);
    FOR_EACH_ACTOR (Actor, actor, &arena)
        actor->gone |= actor->role == ROLE_ENEMY;
    const Actor *rock = arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL), 20, 20);
    arena_run(STRAGGLER_WARNING_TICKS - 2, 0, EVENT_HIT);
    assert_true(vec_within(rock->velocity, 0));
    arena_run(SECONDS(1), 0, EVENT_HIT);
    assert_true(rock->velocity.x > FIXED_HALF && rock->velocity.y > FIXED_ONE / 4);
}

static int most_seekers(int wave, int heat)
{
    begin_wave(wave);
    for (int tick = 0; tick < SECONDS(10); tick++) {
        actor_find(&arena, arena.players[0].ship)->heat = heat;
        arena_run(1, 0, EVENT_HIT);
    }
    return (int)arena.stats.most_seekers;
}

TEST(more_seekers_come_in_the_red_and_on_the_second_lap)
{
    assert_int_equal(most_seekers(3, 0), shipped_wave(3)->seekers);
    assert_true(most_seekers(3, 800) >= 2 * shipped_wave(3)->seekers);
    assert_true(most_seekers(3 + shipped()->count, 0) > shipped_wave(3)->seekers);
}

static int bonus_after_sparing_a_rock(int ticks, int wave, int spared_wave)
{
    begin_wave(wave);
    arena.rocks.spared_wave = spared_wave;
    run_until(ROCKS_FIGHTING, 0);
    FOR_EACH_ACTOR (Actor, actor, &arena)
        actor->gone |= actor->role != ROLE_SHIP;
    Actor *rock = arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL), 160, 20);
    rock->arriving = FOR_EVER_TICKS;
    arena_run(ticks, 0, EVENT_HIT);
    rock->gone = true;
    int score = arena.players[0].score;
    run_until(ROCKS_CLEARED, 0);
    return (arena.players[0].score - score) / arena.players[0].multiplier;
}

TEST(sparing_the_last_rock_loses_the_bonus)
{
    assert_true(bonus_after_sparing_a_rock(SECONDS(1), 1, 0) > 2000);
    assert_int_equal(arena.rocks.spared_wave, 0);
    assert_int_equal(bonus_after_sparing_a_rock(SECONDS(8), 1, 0), 0);
    assert_int_equal(arena.rocks.spared_wave, 1);
    assert_true(bonus_after_sparing_a_rock(1, 3, 2) < bonus_after_sparing_a_rock(1, 3, 0));
}

static void check_bosses_are_whole(void)
{
    Rect field = {0, 0, arena.playfield.width, arena.playfield.height};
    FOR_EACH_ACTOR (const Actor, actor, &arena) {
        if (!actor_kind(&arena, actor)->boss)
            continue;
        Rect box = mask_box(actor_mask(actor), vec_round(actor->at));
        assert_true(rect_contains(field, (Point){box.x, box.y}));
        assert_true(rect_contains(field, (Point){box.x + box.width - 1, box.y + box.height - 1}));
    }
}

static void check_fire_was_announced(void)
{
    FOR_EACH_ACTOR (const Actor, actor, &arena)
        if (actor->role == ROLE_SEEKER || actor->role == ROLE_HOSTILE_SHOT)
            assert_true(actor->announced);
}

TEST(through_a_whole_game_every_attack_glows_first_and_no_boss_is_split)
{
    static Bot bot;
    for (int field = 0; field < COUNT_OF(fields); field++) {
        prepare(1, fields[field], 7);
        begin();
        bot_start(&bot, BOT_EXPERT, 0, 7);
        while (arena.endings == 0 && arena.tick < SECONDS(20 * 60)) {
            arena.players[0].lives = 3;
            arena.players[0].shield_ticks = int_min(arena.players[0].shield_ticks, SECONDS(3));
            world_step(&arena, (Command[PLAYER_COUNT]){bot_command(&bot, &arena)});
            check_bosses_are_whole();
            check_fire_was_announced();
        }
        assert_int_equal(arena.players[0].stats.bosses, 3);
        assert_int_equal(arena.pool.dropped, 0);
    }
}

TEST(the_furnace_is_armoured_until_its_pods_are_gone)
{
    prepare(0, fields[1], 1);
    setup.start_at_boss = 1;
    begin();
    arena_run(SECONDS(3), 0, EVENT_HIT);
    while (first_of(ROCKS_FURNACE_GUN))
        combat_destroy(&arena, first_of(ROCKS_FURNACE_GUN), 0);
    arena_run(5, 0, EVENT_HIT);
    assert_true(first_of(ROCKS_FURNACE)->invulnerable);
    while (first_of(ROCKS_FURNACE_RACK))
        combat_destroy(&arena, first_of(ROCKS_FURNACE_RACK), 0);
    arena_run(5, 0, EVENT_HIT);
    assert_true(actor_takes_fire(first_of(ROCKS_FURNACE)));
}

TEST(practice_starts_at_a_wave_or_at_the_boss_after_it)
{
    prepare(6, fields[1], 1);
    begin();
    assert_string_equal(arena.caption.title, "METEOR STORM");
    setup.start_at_boss = 1;
    begin();
    assert_non_null(first_of(ROCKS_WYRM));
}

TEST(stick_spinner_and_pointer_each_pick_a_card)
{
    const Command ways[] = {
        {.held = ACTION_BIT(ACTION_RIGHT)},
        {.spin = 10},
        {.pointing = true, .pointer_x = 270, .pointer_y = 100},
    };
    for (int way = 0; way < COUNT_OF(ways); way++) {
        begin_choice(1, 1);
        arena_run(CHOICE_DELAY_TICKS, 0, EVENT_HIT);
        for (int tick = 0; tick < 3; tick++)
            world_step(&arena, (Command[PLAYER_COUNT]){ways[way]});
        assert_int_equal(arena_run(1, FIRE, EVENT_COLLECTED), 1);
        assert_int_equal(arena.rocks.pilots[0].upgrades, bit_of_card(2));
        assert_int_equal(arena_run(SECONDS(2), 0, EVENT_WAVE_STARTED), 1);
    }
}

TEST(a_busy_trigger_takes_nothing_and_time_takes_the_card_in_hand)
{
    begin_choice(1, 1);
    arena_run(5, 0, EVENT_HIT);
    assert_int_equal(arena_run(CHOICE_TICKS - 10, FIRE, EVENT_COLLECTED), 0);
    assert_int_equal(arena_run(10, FIRE, EVENT_COLLECTED), 1);
    assert_int_equal(arena.rocks.pilots[0].upgrades, bit_of_card(1));
}

TEST(two_players_choose_apart_and_an_upgrade_outlasts_every_ship)
{
    begin_choice(3, 1);
    arena_run(CHOICE_DELAY_TICKS, ACTION_BIT(ACTION_LEFT), EVENT_HIT);
    arena_run(1, FIRE, EVENT_HIT);
    assert_int_equal(arena_run(SECONDS(3), 0, EVENT_WAVE_STARTED), 0);
    world_step(&arena, (Command[PLAYER_COUNT]){{0}, {.held = FIRE}});
    run_until(ROCKS_FIGHTING, 0);
    assert_int_equal(arena.rocks.pilots[1].upgrades, bit_of_card(1));

    Actor *ship = actor_find(&arena, arena.players[0].ship);
    arena.players[0].lives = 1;
    player_lose_ship(&arena, ship, ship);
    arena_run(20, ACTION_BIT(ACTION_START), EVENT_HIT);
    assert_int_equal(arena.players[0].state, PLAYER_FLYING);
    assert_int_equal(arena.rocks.pilots[0].upgrades, bit_of_card(0));
}

TEST(every_second_wave_offers_three_that_are_not_held_until_too_few_are_left)
{
    const int choices = ROCKS_UPGRADE_COUNT - ROCKS_OFFER_SIZE + 1;
    begin_wave(1);
    for (int wave = 1; wave <= 2 * choices + 2; wave++) {
        arena.players[0].shield_ticks = FOR_EVER_TICKS;
        win_wave();
        uint32_t held = arena.rocks.pilots[0].upgrades;
        run_until(ROCKS_FIGHTING, 0);
        bool due = wave % 2 == 0 && wave <= 2 * choices;
        assert_int_equal(arena.rocks.pilots[0].upgrades != held, due);
        uint32_t offered = due ? bit_of_card(0) | bit_of_card(1) | bit_of_card(2) : 0;
        assert_int_equal(__builtin_popcount(offered & ~held), due * ROCKS_OFFER_SIZE);
    }
}

TEST(any_upgrade_may_be_in_the_first_offer)
{
    uint32_t seen = 0;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        begin_choice(1, seed);
        seen |= bit_of_card(0) | bit_of_card(1) | bit_of_card(2);
    }
    assert_int_equal(__builtin_popcount(seen), ROCKS_UPGRADE_COUNT);
}

TEST(the_last_boss_brings_the_ending_and_then_a_harder_lap)
{
    begin_wave(shipped()->count);
    win_wave();
    int score = arena.players[0].score;
    int ships = arena.players[0].lives;
    assert_int_equal(arena.endings, 0);
    run_until(ROCKS_ENDING, 0);
    assert_int_equal(arena.endings, 1);
    assert_int_equal(arena.players[0].score - score, ships * ENDING_POINTS_PER_SHIP);
    run_until(ROCKS_FIGHTING, 0);
    assert_int_equal(arena.wave, shipped()->count + 1);
    assert_true(arena_count(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE)) > 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_hostile_comes_until_a_ship_has_turned_and_thrust),
        cmocka_unit_test(the_first_wave_is_four_large_rocks_and_the_next_waits_for_the_last_blast),
        cmocka_unit_test(every_wave_has_its_own_name_and_brings_a_new_kind),
        cmocka_unit_test(lingering_past_par_earns_nothing),
        cmocka_unit_test(a_ship_that_only_turns_and_fires_sees_every_ordinary_wave_end),
        cmocka_unit_test(a_last_rock_comes_to_the_ship),
        cmocka_unit_test(more_seekers_come_in_the_red_and_on_the_second_lap),
        cmocka_unit_test(sparing_the_last_rock_loses_the_bonus),
        cmocka_unit_test(through_a_whole_game_every_attack_glows_first_and_no_boss_is_split),
        cmocka_unit_test(the_furnace_is_armoured_until_its_pods_are_gone),
        cmocka_unit_test(practice_starts_at_a_wave_or_at_the_boss_after_it),
        cmocka_unit_test(stick_spinner_and_pointer_each_pick_a_card),
        cmocka_unit_test(a_busy_trigger_takes_nothing_and_time_takes_the_card_in_hand),
        cmocka_unit_test(two_players_choose_apart_and_an_upgrade_outlasts_every_ship),
        cmocka_unit_test(every_second_wave_offers_three_that_are_not_held_until_too_few_are_left),
        cmocka_unit_test(any_upgrade_may_be_in_the_first_offer),
        cmocka_unit_test(the_last_boss_brings_the_ending_and_then_a_harder_lap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
