#include "game/game.h"

#include "game/evade/evade.h"
#include "game/raid/raid.h"
#include "game/range/range.h"
#include "game/rocks/rocks.h"

const Game *const games[GAME_COUNT] = {
    [GAME_ROCKS] = &rocks_game,
    [GAME_RAID] = &raid_game,
    [GAME_EVADE] = &evade_game,
    [GAME_RANGE] = &range_game,
};
