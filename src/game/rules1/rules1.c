#include "game/rules1/rules1.h"

#include "game/modes/range/range.h"
#include "game/rules1/evade/evade.h"
#include "game/rules1/raid/raid.h"
#include "game/rules1/rocks/rocks.h"

const Ruleset v1_ruleset = {
    .shared_kinds = v1_shared_kinds,
    .games =
        {
            [MODE_ROCKS] = &v1_rocks_game,
            [MODE_RAID] = &v1_raid_game,
            [MODE_ENDLESS] = &v1_endless_game,
            [MODE_EVADE] = &v1_evade_game,
            [MODE_RANGE] = &range_game,
        },
    .join = v1_player_join,
    .step_player = v1_player_step,
    .strikes = v1_combat_strikes,
    .can_meet = v1_combat_can_meet,
    .meet = v1_combat_meet,
};
