// How a bot plays Duel: circle the rival, and fire when that would leave the rival the hotter.
#include "game/bots/bot.h"
#include "game/modes/duel/duel.h"

#include <stddef.h>

enum {
    RANGE_PIXELS = 120,  // from the rival
    PASSING_PIXELS = 70, // when it has the swarm to hand over
    CIRCLE_ANGLE = DEGREES(40),
    CIRCLE_REVERSE_TICKS = SECONDS(3),
    PICKUP_PIXELS = 110,
    THIRSTY_HEAT = 300,
    SAFE_LEAD_HEAT = 450, // cooler than the rival by this much, it has no need to fire
    LAST_RESORT_PIXELS = 30,
};

static bool has_clear_shot(const Bot *bot)
{
    Vec line = vec_sub(bot_sight(bot)->rival.at, bot->ship.at);
    Fixed length = vec_length(line);
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        Vec offset = vec_sub(seen->at, bot->ship.at);
        Fixed distance = vec_length(offset);
        if (seen->role == ROLE_ENEMY && distance < length &&
            vec_within(vec_sub(offset, vec_limit(line, distance)), FIXED(seen->half_width)))
            return false;
    }
    return true;
}

static Vec pick_goal(const Bot *bot)
{
    const Sighting *pickup = sight_nearest(bot_sight(bot), bot->ship.at, ROLE_BIT(ROLE_PICKUP));
    if (pickup && bot->ship.heat > THIRSTY_HEAT &&
        vec_within(vec_sub(pickup->at, bot->ship.at), FIXED(PICKUP_PIXELS)))
        return pickup->at;
    Vec rival = bot_sight(bot)->rival.at;
    int way = bot->tick / CIRCLE_REVERSE_TICKS % 2 ? 1 : -1;
    Angle bearing = angle_add(vec_angle(vec_sub(bot->ship.at, rival)), way * CIRCLE_ANGLE);
    bool passing = bot->skill.plays_heat && bot->player.locks > 0;
    return vec_add(rival, vec_polar(bearing, FIXED(passing ? PASSING_PIXELS : RANGE_PIXELS)));
}

Command duel_play(Bot *bot)
{
    if (!bot_sight(bot)->has_rival)
        return (Command){0};
    Command command = bot_steer(bot, pick_goal(bot), DUEL_SHIP_SPEED);
    bool worth_it =
        !bot->skill.plays_heat ||
        (has_clear_shot(bot) && bot_sight(bot)->rival.heat < bot->ship.heat + SAFE_LEAD_HEAT);
    if (worth_it)
        command.held |= ACTION_BIT(ACTION_FIRE);
    command.held |= bot_use_missiles(bot, worth_it) | bot_flare_if_chased(bot, LAST_RESORT_PIXELS);
    return command;
}
