#include "unit/view/bot_game.h"

enum {
    SHIPS_KEPT = 2
};

void bot_game_start(BotGame *game, BotLevel level)
{
    game->setup.players |= (1 << modes[game->setup.mode].ships_min) - 1;
    world_start(&game->world, &game->setup);
    for (int number = 0; number < PLAYER_COUNT; number++)
        bot_start(&game->bots[number], level, number, game->setup.seed);
}

void bot_game_step(BotGame *game)
{
    bool rivals = modes[game->setup.mode].ships_min > 1;
    Command commands[PLAYER_COUNT] = {0};
    for (int number = 0; number < PLAYER_COUNT; number++) {
        if (!(game->setup.players >> number & 1))
            continue;
        Player *player = &game->world.players[number];
        if (!rivals)
            player->lives = int_max(player->lives, SHIPS_KEPT);
        commands[number] = bot_command(&game->bots[number], &game->world);
    }
    world_step(&game->world, commands);
}
