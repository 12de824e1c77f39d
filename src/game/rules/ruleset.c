#include "game/rules/ruleset.h"

#include "game/rules/combat.h"

#define MODE(id, game, ...) extern const Game game;
#include "game/modes/modes.def"
#undef MODE

const Ruleset main_ruleset = {
    .shared_kinds = shared_kinds,
    .games =
        {
#define MODE(id, game, ...) &(game),
#include "game/modes/modes.def"
#undef MODE
        },
    .join = player_join,
    .step_player = player_step,
    .strikes = combat_strikes,
    .is_sought = combat_is_sought,
    .can_meet = combat_can_meet,
    .meet = combat_meet,
};
