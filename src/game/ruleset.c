#include "game/ruleset.h"

#include "game/tick.h"

#define MODE(id, game, ...) extern const Game game;
#include "game/modes.def"
#undef MODE

static const Ruleset newest = {
    .shared_kinds = shared_kinds,
    .games =
        {
#define MODE(id, game, ...) &(game),
#include "game/modes.def"
#undef MODE
        },
    .join = player_join,
    .step = tick_step,
};

const Ruleset *const rulesets[RULES_VERSION + 1] = {
    [RULES_VERSION] = &newest,
};
