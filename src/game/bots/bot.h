// Computer players, for the attract mode, tests and balancing. A bot sees only a Sight and its own
// ship and gauges, and acts through an ordinary Command. Each game's folder holds its tactics.
#pragma once

#include "game/bots/sight.h"

typedef enum {
    BOT_IDLE,
    BOT_NOVICE,
    BOT_EXPERT,
    BOT_LEVEL_COUNT,
} BotLevel;

enum {
    BOT_DELAY_MAX_TICKS = 15
};

// Where on the gauge it tries to fly.
typedef enum {
    BAND_ANY,  // it does not look, and fires as its game's tactics say
    BAND_RED,  // it runs hot and, where it can, times its vents
    BAND_COLD, // it stays out of the red
    BAND_HOLD, // it never lets go of fire
} BandChoice;

typedef struct {
    int delay_ticks;   // how old its picture of everything but its own ship is
    int think_ticks;   // how long it sticks to a move
    int horizon_ticks; // how far ahead it looks for danger
    int aim_error;     // Angle units, either way
    BandChoice band;
    bool plays;
    bool plays_heat; // uses flares and salvos, and leads seekers into things
    bool taps;       // launches missiles one by one, even though it plays the heat
    bool hugs;       // flies as close as it can to whatever shoots
    bool lingers;    // leaves a wave unfinished, to farm whatever keeps coming
} Skill;

// Large: keep it static.
typedef struct Bot {
    Skill skill;
    int number;
    Random random;
    uint32_t tick;
    Sight recent[BOT_DELAY_MAX_TICKS + 1];

    // For the game's tactics to read.
    int seen; // which of `recent` it acts on: see bot_sight
    Actor ship;
    Player player;
    Point origin;    // of the playfield, to add to a pointer position
    int aim_error;   // wanders within the skill's
    bool vents;      // the game has venting
    int vent_pixels; // of the ring that letting go would vent, as drawn round its ship
    bool thinks;     // it is time to choose a new move

    // For the game's tactics to keep between ticks.
    Vec move;
    int plan;
    int missile_wait_ticks, flare_wait_ticks; // counted down for them
} Bot;

static inline const Sight *bot_sight(const Bot *bot)
{
    return &bot->recent[bot->seen];
}

extern const Skill bot_skills[BOT_LEVEL_COUNT];

void bot_start(Bot *bot, BotLevel level, int number, uint32_t seed);
// Once a tick, before world_step.
Command bot_command(Bot *bot, const World *world);

// The flare button, if the bot plays the heat and a seeker on its tail is within `pixels`.
uint16_t bot_flare_if_chased(Bot *bot, int pixels);

// Whether to do something that heats the ship, such as firing, given that there is or is not a
// reason to: one who rides the red does it also to stay there, and one who stays cold holds back.
bool bot_may_heat(const Bot *bot, bool wanted);
// The missile button. The novice taps it; one who plays the heat holds it for a salvo, as large as
// its band allows.
uint16_t bot_use_missiles(Bot *bot, bool wanted);

// For games where the ship goes where it is pushed. Weighs moves in 16 directions at up to
// `speed`, and standing still, by danger and by nearness to `goal`; returns the stick for the best.
Command bot_steer(Bot *bot, Vec goal, Fixed speed);
