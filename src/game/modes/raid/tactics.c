// How a bot plays Raid: line up under something, and when chased, put an enemy in the way.
#include "game/bots/bot.h"
#include "game/modes/raid/internal.h"
#include "game/rules/combat.h"

#include <stddef.h>

enum {
    HOME_PIXELS = 40,    // above the bottom
    RANGE_PIXELS = 130,  // below its target, where there is room
    CLOSEST_PIXELS = 24, // anything lower is as good as past
    PICKUP_PIXELS = 120,
    SPARE_PIXELS = 90,
    HUG_PIXELS = 14,
    LANE_PIXELS = 10,
    LURE_PIXELS = 140, // a seeker this close is worth leading
    LURE_SHELTER_PIXELS = 26,
    SEEKER_SHOOT_PIXELS = 44,
    FLARE_THROW_PIXELS = 75, // about where one is when a seeker gets to it
    FLARE_PIXELS = 90,
    LAST_RESORT_PIXELS = 26,
};

// The bot spares launchers and shelters, which earn lures, until they are on their way out.
static bool is_spared(const Bot *bot, const Sighting *seen)
{
    const Kind *kind = raid_kind(seen->kind);
    bool useful = kind->flags & RAID_SHELTER ||
                  (!kind->grounded && raid_kind(kind->volley.kind)->role == ROLE_SEEKER);
    bool far = bot->ship.at.y - seen->at.y > FIXED(SPARE_PIXELS);
    return bot->skill.plays_heat && useful && far && seen->velocity.y >= 0;
}

// Where the enemy will be when a shot that is fired now gets there.
static Vec firing_point(const Bot *bot, const Sighting *seen)
{
    Fixed closing = int_max(SHOT_SPEED + seen->velocity.y, FIXED_ONE);
    return vec_ahead(seen->at, seen->velocity, int_max(bot->ship.at.y - seen->at.y, 0) / closing);
}

static const Sighting *pick_target(const Bot *bot)
{
    const Sighting *best = NULL;
    int least = INT32_MAX;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        Point offset = vec_round(vec_sub(firing_point(bot, seen), bot->ship.at));
        if (seen->role != ROLE_ENEMY || offset.y > -CLOSEST_PIXELS || is_spared(bot, seen) ||
            (seen->hardened && !seen->boss))
            continue;
        // A cloaked enemy is a target of last resort.
        int cost = int_abs(offset.x) - offset.y / 4 + (seen->shootable ? 0 : STAGE_WIDTH);
        if (cost < least) {
            best = seen;
            least = cost;
        }
    }
    return best;
}

// The nearest place from which the seeker's way to the ship lies through an enemy.
static bool find_shelter(const Bot *bot, const Sighting *seeker, Vec *shelter)
{
    Fixed nearest = vec_length(vec_sub(seeker->at, bot->ship.at));
    bool found = false;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        if (!seen->stops_seekers || seen->at.y < seeker->at.y)
            continue;
        Angle onward = vec_angle(vec_sub(seen->at, seeker->at));
        Vec behind =
            vec_add(seen->at, vec_polar(onward, FIXED(LURE_SHELTER_PIXELS + seen->half_width)));
        Fixed distance = vec_length(vec_sub(behind, bot->ship.at));
        if (distance < nearest) {
            *shelter = behind;
            nearest = distance;
            found = true;
        }
    }
    return found;
}

// Right under the muzzle of the nearest thing that shoots.
static bool find_hug(const Bot *bot, Vec *goal)
{
    Fixed nearest = INT32_MAX;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        Fixed distance = vec_length(vec_sub(seen->at, bot->ship.at));
        bool shoots = seen->boss || raid_kind(seen->kind)->volley.period_ticks > 0;
        if (seen->role == ROLE_ENEMY && shoots && distance < nearest) {
            *goal = (Vec){seen->at.x, seen->at.y + FIXED(seen->half_height + HUG_PIXELS)};
            nearest = distance;
        }
    }
    return nearest < INT32_MAX;
}

static Vec pick_goal(const Bot *bot, const Sighting *target)
{
    Vec goal = vec_pixels(STAGE_WIDTH / 2, bot_sight(bot)->height - HOME_PIXELS);
    if (bot->skill.hugs && find_hug(bot, &goal))
        return goal;
    const Sighting *seeker = sight_chaser(bot_sight(bot), bot->ship.at, LURE_PIXELS);
    if (bot->skill.plays_heat && seeker && find_shelter(bot, seeker, &goal))
        return goal;
    const Sighting *pickup = sight_nearest(bot_sight(bot), bot->ship.at, ROLE_BIT(ROLE_PICKUP));
    if (pickup && vec_within(vec_sub(pickup->at, bot->ship.at), FIXED(PICKUP_PIXELS)))
        return pickup->at;
    if (!target)
        return goal;
    Vec point = firing_point(bot, target);
    return (Vec){point.x + angle_sin((Angle)bot->aim_error) * RANGE_PIXELS,
                 int_min(point.y + FIXED(RANGE_PIXELS), goal.y)};
}

static bool is_in_lane(const Bot *bot, const Sighting *seen)
{
    return seen->at.y < bot->ship.at.y && int_abs(firing_point(bot, seen).x - bot->ship.at.x) <
                                              FIXED(seen->half_width + LANE_PIXELS);
}

// One who ignores heat never lets go of the button. One who plays it spares seekers until the last
// moment, and keeps the gun from overheating.
static bool should_fire(const Bot *bot)
{
    if (!bot->skill.plays_heat)
        return true;
    bool worth_it = false;
    bool spoils_a_lure = false;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        if (!is_in_lane(bot, seen))
            continue;
        if (seen->role == ROLE_SEEKER &&
            vec_within(vec_sub(seen->at, bot->ship.at), FIXED(SEEKER_SHOOT_PIXELS)))
            return true;
        spoils_a_lure |= seen->role == ROLE_SEEKER;
        worth_it |= seen->role == ROLE_ENEMY && !is_spared(bot, seen);
    }
    return !spoils_a_lure && bot_may_heat(bot, worth_it);
}

// Whether a flare fired now would draw a seeker across an enemy.
static bool flare_would_lure(const Bot *bot)
{
    Vec flare = {bot->ship.at.x, bot->ship.at.y - FIXED(FLARE_THROW_PIXELS)};
    const Sighting *seeker = sight_chaser(bot_sight(bot), flare, FLARE_PIXELS);
    if (!seeker)
        return false;
    Vec on_the_way = vec_add(flare, vec_scale(vec_sub(seeker->at, flare), FIXED_ONE / 4));
    const Sighting *enemy = sight_nearest(bot_sight(bot), on_the_way, ROLE_BIT(ROLE_ENEMY));
    return enemy && enemy->stops_seekers &&
           vec_within(vec_sub(enemy->at, on_the_way), FIXED(enemy->half_width + LANE_PIXELS));
}

static bool is_worth_a_missile(const Bot *bot, const Sighting *target)
{
    if (bot->skill.plays_heat)
        return target && target->shootable;
    return target && target->shootable && raid_kinds[target->kind].health >= MISSILE_DAMAGE &&
           (target->boss || bot->player.missiles > 2);
}

Command raid_play(Bot *bot)
{
    const Sighting *target = pick_target(bot);
    Command command = bot_steer(bot, pick_goal(bot, target), SHIP_SPEED);
    if (should_fire(bot))
        command.held |= ACTION_BIT(ACTION_FIRE);
    command.held |= bot_use_missiles(bot, is_worth_a_missile(bot, target));
    command.held |=
        bot_flare_if_chased(bot, flare_would_lure(bot) ? FIELD_SIZE_MAX : LAST_RESORT_PIXELS);
    return command;
}
