#include "game/engine/setup.h"

#include "game/rules/ruleset.h"

#include <string.h>

enum {
    PERCENT_MIN = 25,
    PERCENT_MAX = 400,
    EXTRA_LIFE_POINTS_MIN = 1000,
    EXTRA_LIFE_POINTS_MAX = 1000000,
    START_TICK_MAX = SECONDS(3600),
};

Tuning tuning_for(Difficulty difficulty)
{
    static const int percent[DIFFICULTY_COUNT][4] = {
        // speed, fire, agility, hazards
        [DIFFICULTY_EASY] = {85, 70, 80, 80},
        [DIFFICULTY_NORMAL] = {100, 100, 100, 100},
        [DIFFICULTY_HARD] = {115, 135, 115, 125},
    };
    const int *row = percent[difficulty];
    return (Tuning){
        .lives = 3,
        .extra_life_points = 10000,
        .enemy_speed_percent = row[0],
        .enemy_fire_percent = row[1],
        .seeker_agility_percent = row[2],
        .hazard_percent = row[3],
    };
}

void setup_init(Setup *setup, ModeId mode, uint32_t seed, int field_width, int field_height)
{
    setup_init_rules(setup, RULES_VERSION, mode, seed, field_width, field_height);
}

void setup_init_rules(Setup *setup, int rules, ModeId mode, uint32_t seed, int field_width,
                      int field_height)
{
    memset(setup, 0, sizeof *setup);
    setup->rules = rules;
    setup->mode = mode;
    setup->seed = seed;
    setup->field_width = field_width;
    setup->field_height = field_height;
    setup->players = (1 << modes[mode].ships_min) - 1;
    setup->tuning = tuning_for(DIFFICULTY_NORMAL);
    const Game *game = ruleset_of(rules)->games[mode];
    if (game->prepare)
        game->prepare(setup);
}

void setup_set_text(Setup *setup, const void *text, int length)
{
    memcpy(setup->stage_text, text, (size_t)length);
    setup->stage_length = length;
}

static bool within(int value, int low, int high)
{
    return value >= low && value <= high;
}

bool setup_is_valid(const Setup *setup)
{
    const Tuning *tuning = &setup->tuning;
    return within(setup->rules, 1, RULES_VERSION) && within((int)setup->mode, 0, MODE_COUNT - 1) &&
           ruleset_has_mode(setup->rules, setup->mode) &&
           within(setup->field_width, FIELD_SIZE_MIN, FIELD_SIZE_MAX) &&
           within(setup->field_height, FIELD_SIZE_MIN, FIELD_SIZE_MAX) &&
           within(setup->players, 1, (1 << PLAYER_COUNT) - 1) &&
           within(tuning->lives, 1, LIVES_MAX) &&
           within(tuning->extra_life_points, EXTRA_LIFE_POINTS_MIN, EXTRA_LIFE_POINTS_MAX) &&
           within(tuning->enemy_speed_percent, PERCENT_MIN, PERCENT_MAX) &&
           within(tuning->enemy_fire_percent, PERCENT_MIN, PERCENT_MAX) &&
           within(tuning->seeker_agility_percent, PERCENT_MIN, PERCENT_MAX) &&
           within(tuning->hazard_percent, PERCENT_MIN, PERCENT_MAX) &&
           within(setup->hulls[0], 0, HULL_COUNT - 1) &&
           within(setup->hulls[1], 0, HULL_COUNT - 1) && within(setup->assists, 0, ASSIST_ALL) &&
           within(setup->start_wave, 0, WAVE_MAX) && within(setup->start_at_boss, 0, 1) &&
           within(setup->start_tick, 0, START_TICK_MAX) &&
           within(setup->stage_length, 0, SETUP_STAGE_TEXT_MAX);
}

bool setup_text_is_readable(const Setup *setup, TextError *error)
{
    const Game *game = ruleset_of(setup->rules)->games[setup->mode];
    return !game->check || game->check(setup, error);
}
