#include "game/rules/vent.h"

#include "game/rules/combat.h"
#include "game/rules/ruleset.h"
#include "game/rules/score.h"

bool vent_is_in_rules(const World *world)
{
    return world_has(world, VENTING) && world_game(world)->missiles > 0;
}

int vent_ready_pixels(const World *world, const Player *player)
{
    const Actor *ship = actor_peek(world, player->ship);
    int least = vent_least_heat(player);
    if (!ship || ship->heat < least || player->overheated || !vent_is_in_rules(world))
        return 0;
    int growth = (VENT_MOST_PIXELS - VENT_LEAST_PIXELS) * (ship->heat - least) / (HEAT_MAX - least);
    return int_percent(VENT_LEAST_PIXELS + growth,
                       hulls[player->hull].vent_percent + player->perks.vent_percent);
}

// A press while the trigger seemed held means that it was let go during hit-stop.
static bool lets_go(Player *player)
{
    bool holds = command_holds(&player->command, ACTION_FIRE);
    bool pressed = player_pressed(player, ACTION_FIRE);
    bool was_held = player->trigger_held;
    player->trigger_held = holds || pressed;
    return was_held && (!holds || pressed);
}

// Between rivals the swarm is the only weapon, so a ring bats it away instead of spending it.
static void throw_at_rival(const World *world, Actor *seeker, const Actor *ship)
{
    const Actor *rival = actor_peek(world, world->players[1 - ship->player].ship);
    if (rival)
        actor_set_course(seeker, vec_angle(vec_sub(rival->at, seeker->at)), seeker->course.speed);
}

static void spread(World *world, Vent *vent, const Actor *ship)
{
    vent->ticks++;
    int reach = vent_spread_pixels(vent);
    FOR_EACH_ACTOR (Actor, seeker, world) {
        if (seeker->role != ROLE_SEEKER || seeker->shown_ticks == 0 || seeker->arriving ||
            !vec_within(world_offset(world, ship->at, seeker->at),
                        FIXED(reach + actor_radius(seeker))))
            continue;
        if (world_game(world)->versus) {
            throw_at_rival(world, seeker, ship);
            continue;
        }
        vent->caught++;
        score_vented(world, ship->player, seeker);
        combat_detonate(world, seeker, ship->player);
        combat_destroy(world, seeker, ship->player);
    }
}

void vent_step(World *world, Player *player, Actor *ship)
{
    Vent *vent = &player->vent;
    if (vent->ticks == VENT_TICKS)
        *vent = (Vent){0};
    int pixels = lets_go(player) ? vent_ready_pixels(world, player) : 0;
    if (pixels > 0) {
        *vent = (Vent){.pixels = pixels, .full = ship->heat == HEAT_MAX};
        ship->heat = vent_left_heat(player);
        player->stats.vents++;
        world_emit(world, EVENT_VENTED, ship, pixels);
    }
    if (vent->pixels > 0)
        spread(world, vent, ship);
}
