// How a bot takes the lesson. It cannot read, so it goes by what is on the field.
#include "game/bots/bot.h"
#include "game/modes/lesson/lesson.h"

#include <stddef.h>

enum {
    SHELTER_PIXELS = 50,
    FLARE_PIXELS = 70,
    FLARE_WAIT_TICKS = SECONDS(1),
    // Among drones it fires for a while, and then tries a salvo.
    GUN_TICKS = SECONDS(4),
    ROUND_TICKS = SECONDS(5),
};

static const Sighting *find(const Sight *sight, int kind)
{
    FOR_EACH_SIGHTING(seen, sight)
    if (seen->kind == kind)
        return seen;
    return NULL;
}

static Command fly_to(const Bot *bot, Vec goal)
{
    Point at = vec_round(goal);
    return (Command){.pointing = true,
                     .pointer_x = (int16_t)(bot->origin.x + at.x),
                     .pointer_y = (int16_t)(bot->origin.y + at.y)};
}

Command lesson_play(Bot *bot)
{
    const Sighting *gem = find(bot_sight(bot), LESSON_GEM);
    const Sighting *rock = find(bot_sight(bot), LESSON_ROCK);
    const Sighting *seeker = sight_nearest(bot_sight(bot), bot->ship.at, ROLE_BIT(ROLE_SEEKER));
    if (gem)
        return fly_to(bot, gem->at);
    if (find(bot_sight(bot), LESSON_SWARMER))
        return (Command){.held = bot->player.critical_ticks > 0 ? 0 : ACTION_BIT(ACTION_FIRE)};
    if (rock && seeker)
        return fly_to(bot, vec_add(rock->at, vec_polar(vec_angle(vec_sub(rock->at, seeker->at)),
                                                       FIXED(SHELTER_PIXELS))));
    if (rock)
        return fly_to(bot, rock->at);
    if (sight_chaser(bot_sight(bot), bot->ship.at, FLARE_PIXELS) && bot->flare_wait_ticks == 0) {
        bot->flare_wait_ticks = FLARE_WAIT_TICKS;
        return (Command){.held = ACTION_BIT(ACTION_FLARE)};
    }
    if (!find(bot_sight(bot), LESSON_DRONE))
        return (Command){0};
    bool gun = bot->plan++ % ROUND_TICKS < GUN_TICKS;
    return (Command){.held = ACTION_BIT(gun ? ACTION_FIRE : ACTION_MISSILE)};
}
