// How a bot plays Rocks: shoot what is soonest dangerous, and thrust clear when that will not do.
#include "game/bot.h"
#include "game/heat.h"
#include "game/rocks/internal.h"

#include <stddef.h>

enum {
    ESCAPE_DIRECTIONS = 12,
    ESCAPE_THRUST_TICKS = 16,
    CLEARANCE_PIXELS = 8,
    ALARM = SIGHT_DEADLY / 4,
    SHOT_RANGE_PIXELS = SHOT_TICKS * (SHOT_SPEED / FIXED_ONE) - 10,
    CRUISE_SPEED = FIXED_RATIO(8, 10),
    THRUST_ANGLE = DEGREES(40),
    PICKUP_RANGE_PIXELS = 110,
    CHASER_PIXELS = 56,
    SEEKER_SHOOT_PIXELS = 45,
    NO_ESCAPE = -1,
};

static Vec offset_to(const Bot *bot, const Thing *thing)
{
    return sight_offset(bot->sight, bot->ship.at, thing->at);
}

static int pixels_to(const Bot *bot, const Thing *thing)
{
    return fixed_floor(vec_length(offset_to(bot, thing)));
}

static Angle firing_angle(const Bot *bot, const Thing *thing)
{
    Quarry quarry = {offset_to(bot, thing), thing->velocity};
    return angle_add(vec_angle(guidance_intercept(&quarry, SHOT_SPEED)), bot->aim_error);
}

static int turn_to(const Bot *bot, Angle goal)
{
    return angle_between(bot->ship.course.heading, goal);
}

// Turns to `direction`, thrusts for a moment, and coasts.
static int danger_of_escape(const Bot *bot, Angle direction)
{
    Path path = {.from = bot->ship.at, .velocity = bot->ship.velocity};
    path.ticks = int_abs(turn_to(bot, direction)) / SHIP_TURN + ESCAPE_THRUST_TICKS / 2;
    path.drift = vec_add(path.velocity, vec_polar(direction, SHIP_THRUST * ESCAPE_THRUST_TICKS));
    return sight_danger(bot->sight, &path, bot->skill.horizon_ticks, CLEARANCE_PIXELS) +
           path.ticks * 10;
}

static int plan_escape(const Bot *bot)
{
    Path coasting = {.from = bot->ship.at, .drift = bot->ship.velocity};
    int least = sight_danger(bot->sight, &coasting, bot->skill.horizon_ticks, CLEARANCE_PIXELS);
    int best = NO_ESCAPE;
    if (least < ALARM || bot->player.shield_ticks > SECONDS(1))
        return best;
    least = least * 3 / 4;
    for (int i = 0; i < ESCAPE_DIRECTIONS; i++) {
        Angle direction = angle_add(bot->ship.course.heading, i * ANGLE_TURN / ESCAPE_DIRECTIONS);
        int danger = danger_of_escape(bot, direction);
        if (danger < least) {
            least = danger;
            best = direction;
        }
    }
    return best;
}

static bool is_worth_a_shot(const Bot *bot, const Thing *thing, int rocks)
{
    if (!thing->shootable || (bot->skill.lingers && rocks == 1 && rocks_is_rock(thing->kind)))
        return false;
    // A seeker is worth more in a rock than shot down.
    return !(bot->skill.plays_heat && thing->role == ROLE_SEEKER &&
             (!thing->chasing || pixels_to(bot, thing) > SEEKER_SHOOT_PIXELS));
}

static const Thing *pick_target(const Bot *bot)
{
    const Sight *sight = bot->sight;
    int rocks = 0;
    for (int i = 0; i < sight->count; i++)
        rocks += rocks_is_rock(sight->things[i].kind);
    const Thing *best = NULL;
    int least = INT32_MAX;
    for (const Thing *thing = sight->things; thing < sight->things + sight->count; thing++) {
        if (!is_worth_a_shot(bot, thing, rocks))
            continue;
        Vec soon =
            vec_ahead(offset_to(bot, thing), vec_sub(thing->velocity, bot->ship.velocity), 20);
        int cost = fixed_floor(vec_length(soon)) +
                   2 * int_abs(turn_to(bot, firing_angle(bot, thing))) / SHIP_TURN;
        if (cost < least) {
            best = thing;
            least = cost;
        }
    }
    return best;
}

static bool is_lined_up(const Bot *bot, const Thing *thing)
{
    int distance = pixels_to(bot, thing);
    int width = angle_atan2(thing->half_width + 2, distance) + bot->skill.aim_error;
    return distance < SHOT_RANGE_PIXELS && int_abs(turn_to(bot, firing_angle(bot, thing))) <= width;
}

static uint16_t use_weapons(Bot *bot, const Thing *target)
{
    uint16_t held = 0;
    if (bot_may_heat(bot, target && is_lined_up(bot, target)))
        held |= ACTION_BIT(ACTION_FIRE);
    held |= bot_use_missiles(bot, target && target->role == ROLE_ENEMY &&
                                      (bot->skill.plays_heat || !rocks_is_rock(target->kind)));
    return held | bot_flare_if_chased(bot, CHASER_PIXELS);
}

Command rocks_play(Bot *bot)
{
    if (bot->thinks)
        bot->plan = plan_escape(bot);
    const Thing *target = pick_target(bot);
    const Thing *pickup = sight_nearest(bot->sight, bot->ship.at, ROLE_BIT(ROLE_PICKUP));
    bool slow = vec_within(bot->ship.velocity, CRUISE_SPEED);

    Angle goal = bot->ship.course.heading;
    bool thrust = false;
    if (bot->plan != NO_ESCAPE) {
        goal = (Angle)bot->plan;
        thrust = true;
    } else if (pickup && pixels_to(bot, pickup) < PICKUP_RANGE_PIXELS &&
               (!target || pixels_to(bot, target) > pixels_to(bot, pickup))) {
        Vec wish = vec_limit(offset_to(bot, pickup), CRUISE_SPEED);
        Vec change = vec_sub(wish, bot->ship.velocity);
        thrust = !vec_within(change, CRUISE_SPEED / 2);
        goal = thrust || !target ? vec_angle(change) : firing_angle(bot, target);
    } else if (target) {
        goal = firing_angle(bot, target);
        thrust = slow && pixels_to(bot, target) > SHOT_RANGE_PIXELS * 3 / 4;
    }

    int turn = turn_to(bot, goal);
    Command command = {.held = use_weapons(bot, target)};
    command.stick_x = (int8_t)int_clamp(turn * STICK_FULL / SHIP_TURN, -STICK_FULL, STICK_FULL);
    if (thrust && int_abs(turn) < THRUST_ANGLE)
        command.held |= ACTION_BIT(ACTION_UP);
    return command;
}
