// How a bot plays Evade: collect what it safely can, and bring seekers together on flares.
#include "game/bot.h"
#include "game/rules1/evade/evade.h"

enum {
    LAST_RESORT_PIXELS = 22,
    CROWD_PIXELS = 70,
    CROWD = 3, // seekers that make a flare worth its while
};

static int chasers_within(const Bot *bot, int pixels)
{
    int count = 0;
    for (int i = 0; i < bot->sight->count; i++) {
        const Thing *thing = &bot->sight->things[i];
        count += thing->chasing && vec_within(vec_sub(thing->at, bot->ship.at), FIXED(pixels));
    }
    return count;
}

Command v1_evade_play(Bot *bot)
{
    const Thing *pickup = sight_nearest(bot->sight, bot->ship.at, ROLE_BIT(ROLE_PICKUP));
    Vec goal = pickup ? pickup->at : vec_pixels(bot->sight->width / 2, bot->sight->height / 2);
    Command command = bot_steer(bot, goal, V1_EVADE_STICK_SPEED);
    bool crowd = chasers_within(bot, CROWD_PIXELS) >= CROWD;
    command.held |= bot_flare_if_chased(bot, crowd ? CROWD_PIXELS : LAST_RESORT_PIXELS);
    return command;
}
