#include "balance/trial.h"

#include "balance/escape.h"
#include "balance/flashes.h"
#include "game/rules/ruleset.h"

enum {
    HALF_SECOND = TICKS_PER_SECOND / 2,
    CIRCLE_TURN = DEGREES(2), // each tick
    CIRCLE_PIXELS = 80,
    WEAVE_TICKS = 70,
};

static World world;
static Bot bots[PLAYER_COUNT];

typedef struct {
    bool arriving[PLAYER_COUNT];
    int ticks_since_shield[PLAYER_COUNT];
    int boss_ticks;
    uint32_t seeker_ticks;
} Watch;

static Command exploit(Style style)
{
    Command command = {.held = world_game(&world)->missiles == 0 ? 0 : ACTION_BIT(ACTION_FIRE)};
    if (style == STYLE_CIRCLER) {
        Point at = vec_round(vec_polar((Angle)(world.tick * CIRCLE_TURN), FIXED(CIRCLE_PIXELS)));
        command.pointing = true;
        command.pointer_x = (int16_t)(world.field_width / 2 + at.x);
        command.pointer_y = (int16_t)(world.field_height / 2 + at.y);
    } else if (style == STYLE_SPINNER) {
        bool back = !world.wraps && world.tick / WEAVE_TICKS % 2;
        command.held |= ACTION_BIT(back ? ACTION_LEFT : ACTION_RIGHT);
    } else if (!world.wraps) {
        command.held |= ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_DOWN);
    }
    return command;
}

static Command command_of(Style style, int number)
{
    bool scripted = style == STYLE_CAMPER || style == STYLE_SPINNER || style == STYLE_CIRCLER;
    return scripted ? exploit(style) : bot_command(&bots[number], &world);
}

static void seat(const Entrant *entrant, Style style, int number, uint32_t seed)
{
    Bot *bot = &bots[number];
    bool novice = style == STYLE_NOVICE || style == STYLE_NOVICE_VENTING ||
                  style == STYLE_NOVICE_COLD || style == STYLE_NOVICE_HOLDING;
    bot_start(bot, style == STYLE_IDLE ? BOT_IDLE : novice ? BOT_NOVICE : BOT_EXPERT, number, seed);
    if (style == STYLE_COLD || style == STYLE_NOVICE_COLD)
        bot->skill.band = BAND_COLD;
    if (style == STYLE_HOLDER || style == STYLE_NOVICE_HOLDING)
        bot->skill.band = BAND_HOLD;
    if (style == STYLE_NOVICE_VENTING)
        bot->skill.band = BAND_RED;
    bot->skill.taps = style == STYLE_TAPPER;
    bot->skill.lingers = style == STYLE_FARMER;
    bot->skill.hugs = style == STYLE_HUGGER;
    bot->skill.upgrade = entrant->upgrade;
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
    seat(entrant, entrant->style, 0, seed);
    seat(entrant, entrant->partner, 1, seed);
}

static void note_event(Trial *trial, Watch *watch, WaveRecord *wave, const Event *event)
{
    if (event->type == EVENT_SHIP_ARRIVED) {
        watch->arriving[event->player] = true;
    } else if (event->type == EVENT_SHIP_LOST) {
        trial->deaths++;
        wave->deaths++;
        trial->escapable_deaths += escape_existed(&world, event->player);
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
    wave->ticks++;
    wave->seeker_ticks += world.stats.seeker_ticks != watch->seeker_ticks;
    watch->seeker_ticks = world.stats.seeker_ticks;
    wave->lives = world.players[0].lives;
    wave->score = world.players[0].score;
    trial->most_lives = int_max(trial->most_lives, wave->lives);
}

Trial trial_run(const Entrant *entrant, uint32_t seed)
{
    start(entrant, seed);
    Trial trial = {0};
    Watch watch = {.arriving = {true, true}};
    while (!world.over && !world.finished && world.endings == 0 && world.tick < TRIAL_TICKS_MAX) {
        Command commands[PLAYER_COUNT] = {command_of(entrant->style, 0),
                                          command_of(entrant->partner, 1)};
        escape_remember(&world, commands);
        world_step(&world, commands);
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
    trial.winner = world.winner;
    trial.stats = world.stats;
    trial.red_ticks = world.players[0].stats.red_ticks;
    trial.best_chain = world.players[0].stats.best_chain;
    return trial;
}
