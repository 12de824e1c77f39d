// One version of the rules. A released one never changes, so that its replays go on playing: the
// newest is the main path of this folder, and each older one is a frozen copy in a folder of its
// own. They share the engine: the tick, actors, collision, guidance and the sensing of heat.
#pragma once

#include "game/game.h"

typedef struct {
    const Kind *shared_kinds;      // the first KIND_GAME_FIRST
    const Game *games[MODE_COUNT]; // NULL for a mode that it lacks

    // As in player.h.
    void (*join)(World *world, int player);
    void (*step_player)(World *world, int player, const Command *command);
    // As in combat.h.
    const unsigned *strikes;
    bool (*is_sought)(const World *world, const Actor *body); // NULL if every body is
    bool (*can_meet)(const World *world, const Actor *striker, const Actor *body);
    void (*meet)(World *world, Actor *striker, Actor *body, Point where);
} Ruleset;

// By version, from 1.
extern const Ruleset *const rulesets[RULES_VERSION + 1];

static inline bool ruleset_has_mode(int rules, ModeId mode)
{
    return rulesets[rules]->games[mode];
}

static inline const Game *world_game(const World *world)
{
    return rulesets[world->rules]->games[world->mode];
}

static inline const Kind *world_kind(const World *world, int kind)
{
    return kind < KIND_GAME_FIRST ? &rulesets[world->rules]->shared_kinds[kind]
                                  : &world_game(world)->kinds[kind];
}
