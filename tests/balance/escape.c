#include "balance/escape.h"

enum {
    REWIND_TICKS = TICKS_PER_SECOND / 2,
    SURVIVAL_TICKS = TICKS_PER_SECOND,
    SNAPSHOT_TICKS = SECONDS(2),
    HISTORY_TICKS = 2 * SNAPSHOT_TICKS,
    FIRST_MOVE_TICKS = 20, // an escape is one move, and then another
};

// No flares, missiles or hyperspace: an escape must not depend on having any.
#define UP ACTION_BIT(ACTION_UP)
#define DOWN ACTION_BIT(ACTION_DOWN)
#define LEFT ACTION_BIT(ACTION_LEFT)
#define RIGHT ACTION_BIT(ACTION_RIGHT)
static const uint16_t moves[] = {0,          UP,          LEFT,         RIGHT, UP | LEFT,
                                 UP | RIGHT, DOWN | LEFT, DOWN | RIGHT, DOWN};

static World snapshots[2], rewound, attempt;
static Command history[HISTORY_TICKS][PLAYER_COUNT];

void escape_remember(const World *world, const Command commands[PLAYER_COUNT])
{
    if (world->tick % SNAPSHOT_TICKS == 0)
        snapshots[world->tick / SNAPSHOT_TICKS % 2] = *world;
    for (int number = 0; number < PLAYER_COUNT; number++)
        history[world->tick % HISTORY_TICKS][number] = commands[number];
}

static bool survives(int player, uint16_t first, uint16_t second)
{
    attempt = rewound;
    for (int tick = 0; tick < SURVIVAL_TICKS; tick++) {
        Command commands[PLAYER_COUNT] = {0};
        if (tick < REWIND_TICKS)
            commands[1 - player] = history[attempt.tick % HISTORY_TICKS][1 - player];
        commands[player].held = tick < FIRST_MOVE_TICKS ? first : second;
        world_step(&attempt, commands);
        if (attempt.players[player].stats.ships_lost > rewound.players[player].stats.ships_lost)
            return false;
    }
    return true;
}

bool escape_existed(const World *world, int player)
{
    uint32_t from = world->tick > REWIND_TICKS ? world->tick - REWIND_TICKS : 0;
    rewound = snapshots[from / SNAPSHOT_TICKS % 2];
    while (rewound.tick < from)
        world_step(&rewound, history[rewound.tick % HISTORY_TICKS]);
    // Down alone is hyperspace where the field wraps, and fire is a flare where there is no gun.
    int count = COUNT_OF(moves) - world->wraps;
    for (int firing = 0; firing <= (world->players[player].shots > 0); firing++) {
        uint16_t fire = firing ? ACTION_BIT(ACTION_FIRE) : 0;
        for (int change = 0; change < count; change++)
            for (int first = 0; first < count; first++)
                if (survives(player, moves[first] | fire, moves[(first + change) % count] | fire))
                    return true;
    }
    return false;
}
