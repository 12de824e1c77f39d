// How a bot plays Rocks: shoot what is soonest dangerous, and thrust clear when that will not do.
#include "game/bots/bot.h"
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/rules/heat.h"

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
    SEEKER_SHOOT_PIXELS = 70,
    COVER_RANGE_PIXELS = 220,
    COVER_PIXELS = 34, // behind its edge
    THERE_PIXELS = 14,
    BUSY_PIXELS = 90, // a target this near comes before taking cover
    WARY_PIXELS = 22,
    WELL_WARY_PIXELS = 60,
    BOSS_WARY_PIXELS = 36,
    HUG_PIXELS = 16,
    LANE_WARY_PIXELS = 8,
    MORTAR_FLIGHT_TICKS = 36, // that it allows itself to get clear of one
    CHOICE_PRESS_TICKS = 80,
    NO_ESCAPE = -1,
};

static Vec offset_to(const Bot *bot, const Sighting *seen)
{
    return sight_offset(bot_sight(bot), bot->ship.at, seen->at);
}

static int pixels_to(const Bot *bot, const Sighting *seen)
{
    return fixed_floor(vec_length(offset_to(bot, seen)));
}

static Angle firing_angle(const Bot *bot, const Sighting *seen)
{
    Target target = {offset_to(bot, seen), seen->velocity};
    return angle_add(vec_angle(guidance_intercept(&target, SHOT_SPEED)), bot->aim_error);
}

static int turn_to(const Bot *bot, Angle goal)
{
    return angle_between(bot->ship.course.heading, goal);
}

// A mortar's mark is deadly to a path that ends in it.
static int danger_on(const Bot *bot, const Path *path)
{
    int danger = sight_danger(bot_sight(bot), path, bot->skill.horizon_ticks, CLEARANCE_PIXELS);
    Vec end = vec_ahead(vec_ahead(path->from, path->velocity, path->ticks), path->drift,
                        int_max(MORTAR_FLIGHT_TICKS - path->ticks, 0));
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        if (seen->kind != ROCKS_MORTAR)
            continue;
        int reach = seen->half_width + CLEARANCE_PIXELS;
        int depth = reach - vec_whole_pixels(sight_offset(bot_sight(bot), end, seen->at));
        if (depth > 0)
            danger += ALARM + SIGHT_DEADLY * depth / reach;
    }
    return danger;
}

// Turns to `direction`, thrusts for a moment, and coasts.
static int danger_of_escape(const Bot *bot, Angle direction)
{
    Path path = {.from = bot->ship.at, .velocity = bot->ship.velocity};
    path.ticks = int_abs(turn_to(bot, direction)) / SHIP_TURN + ESCAPE_THRUST_TICKS / 2;
    path.drift = vec_add(path.velocity, vec_polar(direction, SHIP_THRUST * ESCAPE_THRUST_TICKS));
    return danger_on(bot, &path) + path.ticks * 10;
}

static int plan_escape(const Bot *bot)
{
    Path coasting = {.from = bot->ship.at, .drift = bot->ship.velocity};
    int least = danger_on(bot, &coasting);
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

// Whether something that would stop the seeker lies between it and the ship.
static bool is_screened(const Bot *bot, const Sighting *seeker)
{
    Vec line = offset_to(bot, seeker);
    Vec along = vec_polar(vec_angle(line), FIXED_ONE);
    Vec across = {along.y, -along.x};
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        Vec offset = offset_to(bot, seen);
        if (seen->stops_seekers && vec_dot(offset, along) > 0 &&
            vec_dot(offset, along) < vec_dot(line, along) &&
            int_abs((int)(vec_dot(offset, across) >> 2 * FIXED_SHIFT)) < seen->half_width)
            return true;
    }
    return false;
}

static bool is_worth_a_shot(const Bot *bot, const Sighting *seen, int rocks)
{
    if (!seen->shootable || (bot->skill.lingers && rocks == 1 && rocks_is_rock(seen->kind)))
        return false;
    // A seeker is worth more in a rock than shot down.
    return !(
        bot->skill.plays_heat && seen->role == ROLE_SEEKER &&
        (!seen->chasing || pixels_to(bot, seen) > SEEKER_SHOOT_PIXELS || is_screened(bot, seen)));
}

static const Sighting *pick_target(const Bot *bot)
{
    const Sight *sight = bot_sight(bot);
    int rocks = 0;
    for (int i = 0; i < sight->count; i++)
        rocks += rocks_is_rock(sight->sightings[i].kind);
    const Sighting *best = NULL;
    int least = INT32_MAX;
    for (const Sighting *seen = sight->sightings; seen < sight->sightings + sight->count; seen++) {
        if (!is_worth_a_shot(bot, seen, rocks))
            continue;
        Vec soon = vec_ahead(offset_to(bot, seen), vec_sub(seen->velocity, bot->ship.velocity), 20);
        int cost = fixed_floor(vec_length(soon)) +
                   2 * int_abs(turn_to(bot, firing_angle(bot, seen))) / SHIP_TURN;
        if (cost < least) {
            best = seen;
            least = cost;
        }
    }
    return best;
}

static bool is_lined_up(const Bot *bot, const Sighting *seen)
{
    int distance = pixels_to(bot, seen);
    int width = angle_atan2(seen->half_width + 2, distance) + bot->skill.aim_error;
    return distance < SHOT_RANGE_PIXELS && int_abs(turn_to(bot, firing_angle(bot, seen))) <= width;
}

static uint16_t use_weapons(Bot *bot, const Sighting *target)
{
    uint16_t held = 0;
    if (bot_may_heat(bot, target && is_lined_up(bot, target)))
        held |= ACTION_BIT(ACTION_FIRE);
    held |= bot_use_missiles(bot, target && target->role == ROLE_ENEMY &&
                                      (bot->skill.plays_heat || !rocks_is_rock(target->kind)));
    return held | bot_flare_if_chased(bot, CHASER_PIXELS);
}

// Something that is drawn, but that nothing can touch.
static void see_sign(Sight *sight, int kind, Vec at, uint8_t half_width)
{
    if (sight->count < SIGHTINGS_MAX)
        sight->sightings[sight->count++] = (Sighting){
            .at = at, .kind = (int16_t)kind, .role = ROLE_SCENERY, .half_width = half_width};
}

// A meteor or a lunge has its lane drawn in red. This adds the point of it that is beside a ship.
static void see_lane(Sight *sight, const World *world, const Actor *from, int length,
                     uint8_t half_width)
{
    const Actor *ship = ship_nearest(world, from->at);
    if (!ship)
        return;
    Vec along = vec_polar(from->course.heading, FIXED_ONE);
    int abreast = (int)(vec_dot(vec_sub(ship->at, from->at), along) >> 2 * FIXED_SHIFT);
    if (abreast > 0)
        see_sign(sight, from->kind, vec_ahead(from->at, along, int_min(abreast, length)),
                 half_width);
}

void rocks_look(Sight *sight, const World *world)
{
    if (world->rocks.phase == ROCKS_CHOOSING && world_has(world, UPGRADE_DRAFT))
        for (int place = 0; place < ROCKS_OFFER_SIZE; place++)
            see_sign(sight, world->rocks.offer[place],
                     vec_pixels(rocks_pointer_for_card(world, place), 0), 0);
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (actor->kind == ROCKS_MORTAR)
            see_sign(sight, actor->kind, actor->at, MORTAR_PIXELS);
        else if (actor->kind == ROCKS_METEOR)
            see_lane(sight, world, actor, 2 * FIELD_SIZE_MAX, METEOR_LANE_HALF_WIDTH);
        else if (actor_kind(world, actor)->blast == BLAST_BOSS && actor->rocks.rig.rearing)
            see_lane(sight, world, actor, LUNGE_PIXELS, LUNGE_HALF_WIDTH);
}

// It takes the middle card, so its build is as random as the draw.
static bool choose(Bot *bot, Command *command)
{
    const Sighting *chosen = NULL;
    int offered = 0;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        if (rocks_has(seen->kind, ROCKS_IS_UPGRADE) && offered++ <= ROCKS_OFFER_SIZE / 2)
            chosen = seen;
    }
    if (!chosen)
        return false;
    Point at = vec_round(chosen->at);
    *command = (Command){.pointing = true,
                         .pointer_x = (int16_t)(bot->origin.x + at.x),
                         .pointer_y = (int16_t)(bot->origin.y + at.y),
                         .held = bot->tick % CHOICE_PRESS_TICKS == 0 ? ACTION_BIT(ACTION_FIRE) : 0};
    return true;
}

// The offset to a place that has something hardened between it and the seeker on the ship's tail.
static bool find_cover(const Bot *bot, Vec *offset)
{
    const Sighting *chaser = sight_chaser(bot_sight(bot), bot->ship.at, COVER_RANGE_PIXELS);
    if (!bot->skill.plays_heat || !chaser)
        return false;
    int least = COVER_RANGE_PIXELS;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        if (!seen->hardened)
            continue;
        Angle away = vec_angle(sight_offset(bot_sight(bot), chaser->at, seen->at));
        Vec beyond = vec_polar(away, FIXED(seen->half_width + COVER_PIXELS));
        Vec place = vec_add(offset_to(bot, seen), beyond);
        if (vec_whole_pixels(place) < least) {
            least = vec_whole_pixels(place);
            *offset = place;
        }
    }
    return least < COVER_RANGE_PIXELS;
}

static bool find_shooter(const Bot *bot, Vec *offset)
{
    int least = INT32_MAX;
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        const Kind *kind = &rocks_kinds[seen->kind];
        int gap = pixels_to(bot, seen) - seen->half_width - HUG_PIXELS;
        if (seen->harmful && (kind->volley.period_ticks > 0 || kind->boss) && gap < least) {
            least = gap;
            *offset = vec_polar(vec_angle(offset_to(bot, seen)), FIXED(gap));
        }
    }
    return least < INT32_MAX;
}

// How far the bot keeps from the edge of something that it cannot shoot.
static int wary_pixels(const Sighting *seen)
{
    if (seen->kind == ROCKS_WELL || seen->kind == ROCKS_FLAIL)
        return WELL_WARY_PIXELS;
    if (seen->role == ROLE_SCENERY)
        return LANE_WARY_PIXELS;
    if (seen->boss)
        return BOSS_WARY_PIXELS;
    return seen->hardened || seen->kind == ROCKS_PULSAR || seen->kind == ROCKS_SHELL ? WARY_PIXELS
                                                                                     : 0;
}

static bool find_room(const Bot *bot, Vec *offset)
{
    Vec away = {0};
    FOR_EACH_SIGHTING(seen, bot_sight(bot))
    {
        int wary = wary_pixels(seen);
        if (wary > 0 && vec_within(offset_to(bot, seen), FIXED(seen->half_width + wary)))
            away = vec_sub(away, vec_polar(vec_angle(offset_to(bot, seen)), FIXED_ONE));
    }
    *offset = away;
    return away.x != 0 || away.y != 0;
}

// Whether there is somewhere better to be, and the offset to it.
static bool find_errand(const Bot *bot, const Sighting *target, Vec *offset)
{
    if ((bot->skill.hugs && find_shooter(bot, offset)) || find_room(bot, offset))
        return true;
    int target_pixels = target ? pixels_to(bot, target) : INT32_MAX;
    const Sighting *pickup = sight_nearest(bot_sight(bot), bot->ship.at, ROLE_BIT(ROLE_PICKUP));
    if (pickup && pixels_to(bot, pickup) < int_min(PICKUP_RANGE_PIXELS, target_pixels)) {
        *offset = offset_to(bot, pickup);
        return true;
    }
    return target_pixels > BUSY_PIXELS && find_cover(bot, offset) &&
           !vec_within(*offset, FIXED(THERE_PIXELS));
}

Command rocks_play(Bot *bot)
{
    Command command = {0};
    if (choose(bot, &command))
        return command;
    if (bot->thinks)
        bot->plan = plan_escape(bot);
    const Sighting *target = pick_target(bot);
    bool slow = vec_within(bot->ship.velocity, CRUISE_SPEED);

    Angle goal = bot->ship.course.heading;
    bool thrust = false;
    Vec errand;
    if (bot->plan != NO_ESCAPE) {
        goal = (Angle)bot->plan;
        thrust = true;
    } else if (find_errand(bot, target, &errand)) {
        Vec change = vec_sub(vec_limit(errand, CRUISE_SPEED), bot->ship.velocity);
        thrust = !vec_within(change, CRUISE_SPEED / 2);
        goal = thrust || !target ? vec_angle(change) : firing_angle(bot, target);
    } else if (target) {
        goal = firing_angle(bot, target);
        thrust = slow && pixels_to(bot, target) > SHOT_RANGE_PIXELS * 3 / 4;
    }

    int turn = turn_to(bot, goal);
    command.held = use_weapons(bot, target);
    command.stick_x = (int8_t)int_clamp(turn * STICK_FULL / SHIP_TURN, -STICK_FULL, STICK_FULL);
    if (thrust && int_abs(turn) < THRUST_ANGLE)
        command.held |= ACTION_BIT(ACTION_UP);
    return command;
}
