#include "balance/trial.h"

#include "balance/escape.h"
#include "balance/flashes.h"
#include "game/modes/rocks/rocks.h"
#include "game/rules/ruleset.h"

enum {
    HALF_SECOND = TICKS_PER_SECOND / 2,
};

static World world;
static Bot bots[PLAYER_COUNT];

typedef struct {
    bool tries_escapes;
    bool arriving[PLAYER_COUNT];
    int ticks_since_shield[PLAYER_COUNT];
    int boss_ticks;
    uint32_t seeker_ticks;
} Watch;

// What sets each style apart from the plain bot of its level.
static const struct {
    BotLevel level;
    BandChoice band;
} styles[STYLE_COUNT] = {
    [STYLE_NOVICE] = {BOT_NOVICE, BAND_ANY},       [STYLE_EXPERT] = {BOT_EXPERT, BAND_RED},
    [STYLE_COLD] = {BOT_EXPERT, BAND_COLD},        [STYLE_HOLDER] = {BOT_EXPERT, BAND_HOLD},
    [STYLE_TAPPER] = {BOT_EXPERT, BAND_RED},       [STYLE_NOVICE_VENTING] = {BOT_NOVICE, BAND_RED},
    [STYLE_NOVICE_COLD] = {BOT_NOVICE, BAND_COLD}, [STYLE_NOVICE_HOLDING] = {BOT_NOVICE, BAND_HOLD},
    [STYLE_FARMER] = {BOT_EXPERT, BAND_RED},       [STYLE_HUGGER] = {BOT_EXPERT, BAND_RED},
};

static void seat(Style style, int number, uint32_t seed)
{
    Bot *bot = &bots[number];
    bot_start(bot, styles[style].level, number, seed);
    bot->skill.band = styles[style].band;
    bot->skill.taps = style == STYLE_TAPPER;
    bot->skill.lingers = style == STYLE_FARMER;
    bot->skill.hugs = style == STYLE_HUGGER;
}

static void start(const Entrant *entrant, uint32_t seed)
{
    static Setup setup;
    setup_init(&setup, entrant->mode, seed, entrant->width ? entrant->width : 480,
               entrant->height ? entrant->height : 270);
    setup.tuning = tuning_for((Difficulty)(DIFFICULTY_NORMAL + entrant->harder));
    setup.hulls[0] = setup.hulls[1] = (int)entrant->hull;
    setup.players |= entrant->partnered ? 3 : 1;
    world_start(&world, &setup);
    seat(entrant->style, 0, seed);
    seat(entrant->partner, 1, seed);
}

static void note_event(Trial *trial, Watch *watch, WaveRecord *wave, const Event *event)
{
    if (event->type == EVENT_SHIP_ARRIVED) {
        watch->arriving[event->player] = true;
    } else if (event->type == EVENT_SHIP_LOST) {
        if (trial->deaths++ == 0)
            trial->first_death_tick = (int)world.tick;
        trial->ships_lost[event->player]++;
        wave->deaths++;
        trial->escapable_deaths += watch->tries_escapes && escape_existed(&world, event->player);
        trial->trapped_deaths += watch->ticks_since_shield[event->player] < HALF_SECOND;
    } else if (event->type == EVENT_DESTROYED && event->value == BLAST_BOSS &&
               trial->boss_count < TRIAL_BOSSES) {
        trial->bosses[trial->boss_count].kind = event->kind;
        trial->bosses[trial->boss_count++].ticks = watch->boss_ticks;
    }
}

static void observe(Trial *trial, Watch *watch)
{
    WaveRecord *wave = &trial->waves[int_min(world.wave, TRIAL_WAVES)];
    for (int i = 0; i < world.event_count; i++)
        note_event(trial, watch, wave, &world.events[i]);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        int *ticks = &watch->ticks_since_shield[number];
        *ticks = watch->arriving[number] ? 0 : *ticks + 1;
        watch->arriving[number] &= world.players[number].shield_ticks > 0;
    }
    watch->boss_ticks = world.boss_health_max > 0 ? watch->boss_ticks + 1 : 0;
    if (world.tick <= SECONDS(60))
        trial->first_minute_seekers = (int)world.stats.most_seekers;
    wave->ticks++;
    wave->seeker_ticks += world.stats.seeker_ticks != watch->seeker_ticks;
    watch->seeker_ticks = world.stats.seeker_ticks;
    wave->lives = world.players[0].lives;
    wave->score = world.players[0].score;
    trial->most_lives = int_max(trial->most_lives, wave->lives);
}

// From the first choice on, whatever the bot took is swapped for this.
static void hold_only(int upgrade)
{
    uint32_t *held = &world.rocks.pilots[0].upgrades;
    if (*held != 0)
        *held = upgrade == NO_UPGRADES ? 0 : rocks_upgrade_bit(upgrade);
}

Trial trial_run(const Entrant *entrant, uint32_t seed)
{
    start(entrant, seed);
    Trial trial = {0};
    Watch watch = {.tries_escapes = !entrant->script, .arriving = {true, true}};
    while (!world.over && !world.finished && world.endings == 0 && world.tick < TRIAL_TICKS_MAX) {
        Command commands[PLAYER_COUNT] = {entrant->script
                                              ? script_command(entrant->script, &world, 0)
                                              : bot_command(&bots[0], &world),
                                          bot_command(&bots[1], &world)};
        if (entrant->unarmed)
            commands[0].held = 0;
        if (watch.tries_escapes)
            escape_remember(&world, commands);
        world_step(&world, commands);
        if (entrant->upgrade != 0)
            hold_only(entrant->upgrade);
        observe(&trial, &watch);
        if (entrant->drawn)
            trial.flashes = int_max(trial.flashes, flashes_in_last_second(&world));
    }
    for (int number = 0; number < PLAYER_COUNT; number++)
        trial.scores[number] = world.players[number].score;
    trial.ticks = (int)world.tick;
    trial.wave = world.wave;
    trial.over = world.over;
    trial.finished = world.finished || world.endings > 0;
    trial.upgrades = world.mode == MODE_ROCKS ? world.rocks.pilots[0].upgrades : 0;
    trial.winner = world.winner;
    trial.stats = world.stats;
    trial.red_ticks = world.players[0].stats.red_ticks;
    trial.best_chain = world.players[0].stats.best_chain;
    return trial;
}
