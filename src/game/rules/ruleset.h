// The two bodies of rules that run on the engine (the tick, actors, collision, guidance and the
// sensing of heat): the frozen rules 1, and the main path, which plays every later version.
#pragma once

#include "game/modes/game.h"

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

extern const Ruleset main_ruleset, v1_ruleset;

static inline const Ruleset *ruleset_of(int rules)
{
    return rules == RULES_1 ? &v1_ruleset : &main_ruleset;
}

static inline bool ruleset_has_mode(int rules, ModeId mode)
{
    return rules >= modes[mode].since && ruleset_of(rules)->games[mode];
}

static inline const Game *world_game(const World *world)
{
    return ruleset_of(world->rules)->games[world->mode];
}

static inline const Kind *world_kind(const World *world, int kind)
{
    return kind < KIND_GAME_FIRST ? &ruleset_of(world->rules)->shared_kinds[kind]
                                  : &world_game(world)->kinds[kind];
}
