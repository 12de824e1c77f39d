// How a bot plays Evade: collect what it safely can, and put something between itself and whatever
// is after it.
#include "game/bots/bot.h"
#include "game/modes/evade/evade.h"

#include <stddef.h>

enum {
    LAST_RESORT_PIXELS = 22,
    THREAT_PIXELS = 16, // what would pass this close is a reason to hurry
    CROWD_PIXELS = 70,
    CROWD = 3, // seekers that make a flare or a keg worth its while
    CHASE_PIXELS = 220,
    COVER_PIXELS = 110, // the furthest that it goes for cover, unless that is a boss
    BEHIND_PIXELS = 30,
    WAITING_PIXELS = 60, // from a boss, until it fires
    // The bot keeps warm by flying in a ring.
    WARMING_PIXELS = 40,
    WARMING_TURN = DEGREES(4),
};

static int chasers_within(const Bot *bot, int pixels)
{
    int count = 0;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    count += seen->chasing && vec_within(vec_sub(seen->at, bot->ship.at), FIXED(pixels));
    return count;
}

static const Sighting *nearest_that(const Bot *bot, bool (*is_wanted)(const Sighting *), int pixels)
{
    const Sighting *best = NULL;
    int64_t best_squared = (int64_t)FIXED(pixels) * FIXED(pixels);
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        Vec offset = vec_sub(seen->at, bot->ship.at);
        if (seen->role == ROLE_ENEMY && vec_dot(offset, offset) < best_squared && is_wanted(seen)) {
            best = seen;
            best_squared = vec_dot(offset, offset);
        }
    }
    return best;
}

static bool is_open_boss(const Sighting *seen)
{
    return seen->boss && seen->stops_seekers;
}

static bool is_cover(const Sighting *seen)
{
    return seen->stops_seekers && seen->kind != EVADE_SLEEPER && seen->kind != EVADE_EMBER;
}

static bool is_keg(const Sighting *seen)
{
    return seen->kind == EVADE_KEG;
}

static bool shoots(const Sighting *seen)
{
    return seen->boss || evade_kinds[seen->kind].flags & EVADE_LAUNCHES;
}

// A place that many pixels clear of `seen`, in the direction of `way`.
static Vec beside(const Sighting *seen, Vec way, int pixels)
{
    int radius = int_max(seen->half_width, seen->half_height);
    return vec_add(seen->at, vec_polar(vec_angle(way), FIXED(radius + pixels)));
}

// The next point on the way behind the cover. A straight line would run into the cover itself.
static Vec behind(const Bot *bot, const Sighting *cover, const Sighting *chaser)
{
    Angle here = vec_angle(vec_sub(bot->ship.at, cover->at));
    Angle there = vec_angle(vec_sub(cover->at, chaser->at));
    return beside(cover, vec_polar(angle_approach(here, there, DEGREES(60)), FIXED_ONE),
                  BEHIND_PIXELS);
}

static Vec choose_goal(const Bot *bot)
{
    const Sighting *shooter =
        bot->skill.hugs ? nearest_that(bot, shoots, 2 * FIELD_SIZE_MAX) : NULL;
    if (shooter)
        return shooter->at;
    const Sighting *chaser = sight_chaser(bot_sight(bot), bot->ship.at, CHASE_PIXELS);
    const Sighting *boss = nearest_that(bot, is_open_boss, 2 * FIELD_SIZE_MAX);
    if (boss)
        return chaser ? behind(bot, boss, chaser)
                      : beside(boss, vec_sub(bot->ship.at, boss->at), WAITING_PIXELS);
    if (chaser && bot->skill.plays_heat) {
        const Sighting *keg = nearest_that(bot, is_keg, CHASE_PIXELS);
        const Sighting *cover = nearest_that(bot, is_cover, COVER_PIXELS);
        if (keg && chasers_within(bot, CROWD_PIXELS) >= CROWD)
            return keg->at;
        if (cover && !is_keg(cover))
            return behind(bot, cover, chaser);
    }
    const Sighting *pickup = sight_nearest(bot_sight(bot), bot->ship.at, ROLE_BIT(ROLE_PICKUP));
    return pickup ? pickup->at : vec_pixels(bot_sight(bot)->width / 2, bot_sight(bot)->height / 2);
}

static bool is_threatened(const Bot *bot)
{
    const Path still = {.from = bot->ship.at};
    return sight_danger(bot_sight(bot), &still, bot->skill.horizon_ticks, THREAT_PIXELS) > 0;
}

Command evade_play(Bot *bot)
{
    Vec goal = bot->thinks ? choose_goal(bot) : bot->ship.at;
    if (bot_may_heat(bot, false) && vec_within(vec_sub(goal, bot->ship.at), FIXED(WARMING_PIXELS)))
        goal = vec_add(goal, vec_polar((Angle)(bot->tick * WARMING_TURN), FIXED(WARMING_PIXELS)));
    if (bot->thinks)
        bot->plan = bot_may_heat(bot, !bot->skill.plays_heat || is_threatened(bot))
                        ? EVADE_STICK_SPEED
                        : EVADE_COOL_SPEED;
    Command command = bot_steer(bot, goal, bot->plan);
    command.stick_x = (int8_t)(command.stick_x * bot->plan / EVADE_STICK_SPEED);
    command.stick_y = (int8_t)(command.stick_y * bot->plan / EVADE_STICK_SPEED);

    // A flare would waste the only weapons there are against a boss.
    bool spares = nearest_that(bot, is_open_boss, 2 * FIELD_SIZE_MAX) != NULL;
    int near = chasers_within(bot, CROWD_PIXELS);
    bool crowd = !spares && near >= CROWD && 3 * near >= chasers_within(bot, 2 * FIELD_SIZE_MAX);
    command.held |= bot_flare_if_chased(bot, crowd ? CROWD_PIXELS : LAST_RESORT_PIXELS);
    return command;
}
