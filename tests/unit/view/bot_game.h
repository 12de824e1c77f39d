// A game played by bots who never run out of ships, so that they meet everything.
#pragma once

#include "game/bots/bot.h"
#include "game/engine/world.h"

typedef struct {
    Setup setup;
    World world;
    Bot bots[PLAYER_COUNT];
} BotGame;

// Fill `setup` first. A mode that needs two ships gets them.
void bot_game_start(BotGame *game, BotLevel level);
void bot_game_step(BotGame *game);
