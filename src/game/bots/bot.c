#include "game/bots/bot.h"

#include "game/rules/ruleset.h"
#include "game/rules/vent.h"

#include <string.h>

enum {
    AIM_WANDER_TICKS = 20,
    FLARE_WAIT_TICKS = SECONDS(2),
    MISSILE_WAIT_TICKS = SECONDS(2),
    TAP_WAIT_TICKS = 20,    // for one who taps in earnest
    VENT_EARLY_PIXELS = 22, // a seeker this near cannot wait for the full ring
    SALVO_LEAST = 4,        // missiles that make one worth starting
    SALVO_HOLD_TICKS = 55,
    // These heats are measured from the start of the red band.
    RED_TOP_UP_HEAT = 60,
    COLD_MARGIN_HEAT = 120,
    OVERHEAT_MARGIN_HEAT = 70,
    HEAT_PER_MARK = 40, // about what each missile of a salvo costs
    STEER_DIRECTIONS = 16,
    STEER_MOVE_TICKS = 15,
    STEER_CLEARANCE_PIXELS = 10,
    STEER_EDGE_PIXELS = 20,
    // Steering costs are for each pixel, on the scale of SIGHT_DEADLY.
    STEER_GOAL_COST = 6,
    STEER_EDGE_COST = 25,
    STEER_OFF_FIELD_COST = 200,
};

const Skill bot_skills[BOT_LEVEL_COUNT] = {
    [BOT_IDLE] = {.plays = false},
    [BOT_NOVICE] = {.plays = true,
                    .delay_ticks = 15,
                    .think_ticks = 10,
                    .horizon_ticks = 24,
                    .aim_error = DEGREES(12)},
    [BOT_EXPERT] = {.plays = true,
                    .delay_ticks = 3,
                    .think_ticks = 4,
                    .horizon_ticks = 36,
                    .plays_heat = true,
                    .band = BAND_RED},
};

void bot_start(Bot *bot, BotLevel level, int number, uint32_t seed)
{
    memset(bot, 0, sizeof *bot);
    bot->skill = bot_skills[level];
    bot->number = number;
    bot->random = random_seeded(~seed - (uint32_t)number);
}

// It is as late in seeing the ship turn critical as in seeing anything else.
static bool is_time_to_vent(const Bot *bot)
{
    return bot->player.critical_ticks > bot->skill.delay_ticks ||
           sight_chaser(bot_sight(bot), bot->ship.at, VENT_EARLY_PIXELS);
}

// The bot's way with heat has the last word on the trigger, whatever its tactics wanted.
static bool pulls_trigger(const Bot *bot, bool wanted)
{
    switch (bot->skill.band) {
    case BAND_HOLD:
        return true;
    case BAND_COLD:
        return bot_may_heat(bot, wanted);
    case BAND_RED:
        if (bot->vent_pixels > 0)
            return !bot->player.trigger_held || !is_time_to_vent(bot);
        return wanted;
    default:
        return wanted;
    }
}

Command bot_command(Bot *bot, const World *world)
{
    if (!bot->skill.plays)
        return (Command){0};
    uint32_t now = bot->tick++;
    uint32_t delay = (uint32_t)bot->skill.delay_ticks;
    sight_look(&bot->recent[now % (delay + 1)], world, bot->number);
    // The bot extrapolates the motion that it last saw, as a person does, so only changes reach it
    // late.
    Sight *sight = &bot->recent[(now + 1) % (delay + 1)];
    for (Sighting *seen = sight->sightings; seen < sight->sightings + sight->count; seen++)
        seen->at = vec_ahead(seen->at, seen->velocity, (int)delay);
    if (now < delay)
        sight = &bot->recent[0];
    bot->seen = (int)(sight - bot->recent);
    bot->player = world->players[bot->number];
    const Actor *ship = actor_peek(world, bot->player.ship);
    if (!ship)
        return (Command){0};

    bot->ship = *ship;
    bot->origin = (Point){world->playfield.x, world->playfield.y};
    bot->thinks = now % (uint32_t)bot->skill.think_ticks == 0;
    if (now % AIM_WANDER_TICKS == 0)
        bot->aim_error = random_between(&bot->random, -bot->skill.aim_error, bot->skill.aim_error);
    bot->missile_wait_ticks = int_max(bot->missile_wait_ticks - 1, 0);
    bot->flare_wait_ticks = int_max(bot->flare_wait_ticks - 1, 0);
    bot->vents = vent_is_in_rules(world);
    bot->vent_pixels = vent_ready_pixels(world, &bot->player);
    Command command = world_game(world)->play(bot);
    // Fire is also how things are picked, with the pointer on them.
    if (bot->vents && !command.pointing) {
        bool fires = pulls_trigger(bot, command_holds(&command, ACTION_FIRE));
        command.held &= (uint16_t)~ACTION_BIT(ACTION_FIRE);
        command.held |= fires ? ACTION_BIT(ACTION_FIRE) : 0;
    }
    return command;
}

uint16_t bot_flare_if_chased(Bot *bot, int pixels)
{
    if (!bot->skill.plays_heat || bot->flare_wait_ticks > 0 || bot->player.flares == 0 ||
        bot->player.shield_ticks > 1 || !sight_chaser(bot_sight(bot), bot->ship.at, pixels))
        return 0;
    bot->flare_wait_ticks = FLARE_WAIT_TICKS;
    return ACTION_BIT(ACTION_FLARE);
}

static int heat_ceiling(const Bot *bot)
{
    if (bot->skill.band == BAND_COLD)
        return hulls[bot->player.hull].red_heat - COLD_MARGIN_HEAT;
    return bot->vents ? INT32_MAX : HEAT_MAX - OVERHEAT_MARGIN_HEAT;
}

bool bot_may_heat(const Bot *bot, bool wanted)
{
    if (bot->skill.band == BAND_ANY)
        return wanted;
    bool slipping =
        bot->skill.band == BAND_RED &&
        (bot->vents || bot->ship.heat < hulls[bot->player.hull].red_heat + RED_TOP_UP_HEAT);
    return (wanted || slipping) && bot->ship.heat < heat_ceiling(bot);
}

uint16_t bot_use_missiles(Bot *bot, bool wanted)
{
    const Salvo *salvo = &bot->player.salvo;
    bool has_room = bot->ship.heat + (salvo->count + 1) * HEAT_PER_MARK < heat_ceiling(bot);
    bool paints = bot->skill.plays_heat && !bot->skill.taps;
    if (salvo->held_ticks > 0) {
        bool goes_on = paints && has_room && salvo->count < bot->player.missiles &&
                       salvo->held_ticks < SALVO_HOLD_TICKS;
        return goes_on ? ACTION_BIT(ACTION_MISSILE) : 0;
    }
    bool able = paints ? has_room && bot->player.missiles >= SALVO_LEAST : bot->player.missiles > 0;
    if (!wanted || !able || bot->missile_wait_ticks > 0)
        return 0;
    bot->missile_wait_ticks = bot->skill.taps ? TAP_WAIT_TICKS : MISSILE_WAIT_TICKS;
    return ACTION_BIT(ACTION_MISSILE);
}

static int edge_cost(Fixed position, int size, int inset)
{
    int room = int_min(fixed_floor(position), size - fixed_floor(position)) - inset;
    return STEER_EDGE_COST * int_max(STEER_EDGE_PIXELS - room, 0) +
           STEER_OFF_FIELD_COST * int_max(-room, 0);
}

static int move_cost(const Bot *bot, Vec velocity, Vec goal)
{
    Path path = {.from = bot->ship.at, .velocity = velocity, .ticks = STEER_MOVE_TICKS};
    path.drift = vec_scale(velocity, FIXED_ONE / 3);
    Vec end = vec_ahead(path.from, velocity, STEER_MOVE_TICKS);
    Vec soon = vec_ahead(path.from, velocity, STEER_MOVE_TICKS / 3);
    return sight_danger(bot_sight(bot), &path, bot->skill.horizon_ticks, STEER_CLEARANCE_PIXELS) +
           STEER_GOAL_COST * fixed_floor(vec_length(vec_sub(goal, soon))) +
           edge_cost(end.x, bot_sight(bot)->width, bot_sight(bot)->inset.x) +
           edge_cost(end.y, bot_sight(bot)->height, bot_sight(bot)->inset.y);
}

static Vec best_push(const Bot *bot, Vec goal, Fixed speed)
{
    Vec best = {0};
    int best_cost = move_cost(bot, best, goal);
    for (int i = 0; i < STEER_DIRECTIONS; i++) {
        Angle direction = (Angle)(i * ANGLE_TURN / STEER_DIRECTIONS);
        // Every other direction is tried gently too, for threading gaps.
        for (int gentle = 0; gentle <= (i % 2 == 0); gentle++) {
            Fixed push = gentle ? FIXED_ONE / 3 : FIXED_ONE;
            int cost = move_cost(bot, vec_polar(direction, fixed_mul(speed, push)), goal);
            if (cost < best_cost) {
                best = vec_polar(angle_add(direction, bot->aim_error), push);
                best_cost = cost;
            }
        }
    }
    return best;
}

Command bot_steer(Bot *bot, Vec goal, Fixed speed)
{
    if (bot->thinks)
        bot->move = best_push(bot, goal, speed);
    return (Command){
        .stick_x = (int8_t)fixed_round(bot->move.x * STICK_FULL),
        .stick_y = (int8_t)fixed_round(bot->move.y * STICK_FULL),
    };
}
