#include "game/ruleset.h"

#include "game/combat.h"
#include "game/rules1/rules1.h"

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
    .step_player = player_step,
    .strikes = combat_strikes,
    .is_sought = combat_is_sought,
    .can_meet = combat_can_meet,
    .meet = combat_meet,
};

const Ruleset *const rulesets[RULES_VERSION + 1] = {
    [1] = &v1_ruleset,
    [RULES_VERSION] = &newest,
};
