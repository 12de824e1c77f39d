#include "view/actors/actors.h"

#include "game/rules/vent.h"
#include "gfx/draw.h"
#include "view/actors/hulls.h"
#include "view/actors/wrap.h"
#include "view/effects/light.h"
#include "view/palette.h"

#include <string.h>

enum {
    ARRIVAL_RING_TICKS = 25,
    EXPIRY_WARNING_TICKS = SECONDS(2),
    SHIELD_WARNING_TICKS = 45,
    EXHAUST_PIXELS = 7,
    // With more seekers than this, only their trails show their engines.
    GLOWING_SEEKERS_MAX = 16,
    NEAR_OVERHEAT = HEAT_MAX * 92 / 100,
    BOLT_RED_FRAME = PLAYER_COUNT,    // and the next, in turn
    TRACER_SPEED = FIXED_RATIO(8, 5), // pixels a tick; a slower shot is a pellet
};

static void draw_silhouette(Canvas *canvas, const Actor *actor, Point at, Colour colour,
                            int opacity)
{
    sprite_draw_styled(canvas, actor->sprite, actor_cell(actor), at,
                       sprite_silhouette(colour, opacity));
}

// An arriving actor is a ghost inside closing rings, since it cannot be touched yet.
static void draw_arrival(const World *world, Canvas *canvas, const Actor *actor, Point at,
                         bool swarm)
{
    Colour colour = actor->role == ROLE_SHIP             ? light_of_player(actor->player)
                    : actor_kind(world, actor)->grounded ? COLOUR_LURE_LIGHT
                                                         : COLOUR_THREAT;
    if (swarm && actor->role == ROLE_SEEKER) {
        draw_silhouette(canvas, actor, at, colour, int_max(90, 220 - 3 * actor->arriving));
        return;
    }
    int ring = actor->arriving % ARRIVAL_RING_TICKS;
    draw_circle(canvas, at, drawn_radius(actor) + ring * GLOW_REACH_PIXELS / ARRIVAL_RING_TICKS,
                paint_alpha(colour, OPAQUE - OPAQUE * ring / ARRIVAL_RING_TICKS));
    int solidity = int_max(40, 200 - 4 * actor->arriving);
    sprite_draw_styled(canvas, actor->sprite, actor_cell(actor), at, sprite_faded(solidity));
    draw_silhouette(canvas, actor, at, colour, 90);
    if (actor_is_hostile(actor) && colour == COLOUR_THREAT &&
        light_blink((uint32_t)actor->arriving, 16))
        sprite_draw(canvas, SPRITE_WARNING, 0, at);
}

// In the red band a ship has a white rim, in a dark one that throbs and turns white near
// overheating.
static void draw_ship_heat(const World *world, Canvas *canvas, const Actor *ship, Point at)
{
    static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Player *player = &world->players[ship->player];
    if (!player->red) {
        light_glow(canvas, SPRITE_GLOW_MEDIUM, at, light_of_player(ship->player),
                   60 + 140 * ship->heat / HEAT_MAX);
        return;
    }
    int throb = light_pulse(world->tick, 24, OPAQUE);
    bool alarm = vent_is_in_rules(world)
                     ? player->critical_ticks > 0
                     : ship->heat >= NEAR_OVERHEAT && light_blink(world->tick, 8);
    for (int reach = 2; reach > 0; reach--) {
        Colour outer = alarm ? COLOUR_WHITE : colour_mix(COLOUR_INK, COLOUR_NAVY, throb);
        for (const Point *side = sides; side < sides + COUNT_OF(sides); side++)
            draw_silhouette(canvas, ship, (Point){at.x + side->x * reach, at.y + side->y * reach},
                            reach == 1 ? COLOUR_WHITE : outer, OPAQUE);
    }
}

static void draw_behind(const World *world, Canvas *canvas, const Actor *actor, Point at,
                        bool swarm)
{
    switch (actor->role) {
    case ROLE_SHIP:
        draw_ship_heat(world, canvas, actor, at);
        break;
    case ROLE_MISSILE:
    case ROLE_SEEKER:
        if (!swarm)
            light_glow(canvas, SPRITE_GLOW_SMALL,
                       light_along(at, actor->course.heading, -EXHAUST_PIXELS),
                       actor->role == ROLE_SEEKER ? COLOUR_THREAT : COLOUR_BLUE,
                       195 + light_pulse(world->tick, 5, 60));
        break;
    case ROLE_FLARE:
        light_glow(canvas, SPRITE_GLOW_LARGE, at, COLOUR_BLUE,
                   actor->heat / 20 + light_pulse(world->tick, 5, 30));
        light_glow(canvas, SPRITE_GLOW_SMALL, at, COLOUR_CYAN, OPAQUE);
        break;
    case ROLE_PICKUP:
        light_glow(canvas, SPRITE_GLOW_MEDIUM, at, COLOUR_PICKUP,
                   40 + light_pulse(world->tick, 40, 40));
        break;
    default:
        break;
    }
}

// A ring closes on the shooter, and is a star at the moment that it fires.
static void draw_charge(Canvas *canvas, const Actor *actor, Point at)
{
    int left = int_min(actor->charging, WARNING_TICKS);
    sprite_draw(canvas, SPRITE_CHARGE,
                (WARNING_TICKS - left) * sheets[SPRITE_CHARGE].frames / WARNING_TICKS, at);
}

static void draw_shield(const World *world, Canvas *canvas, const Actor *ship, Point at)
{
    int ticks = world->players[ship->player].shield_ticks;
    if (ticks == 0 || (ticks < SHIELD_WARNING_TICKS && light_blink(world->tick, 8)))
        return;
    draw_circle(canvas, at, sheets[SPRITE_SHIELD].width / 2, paint_alpha(COLOUR_NAVY, 150));
    sprite_draw_styled(canvas, SPRITE_SHIELD, sheet_cell(SPRITE_SHIELD, 0, ship->age / 3), at,
                       (SpriteStyle){.paint = paint_solid(light_pale_of_player(ship->player))});
}

static void draw_over_ship(const World *world, Canvas *canvas, const Actor *ship, Point at)
{
    const Player *player = &world->players[ship->player];
    if (player->overheated)
        draw_silhouette(canvas, ship, at, COLOUR_DUSK, 90 + light_pulse(world->tick, 30, 70));
    // The ship pales as its ring grows, and is white hot when critical.
    int least = vent_least_heat(player);
    if (player->critical_ticks > 0)
        draw_silhouette(canvas, ship, at, COLOUR_WHITE, 230);
    else if (vent_ready_pixels(world, player) > 0)
        draw_silhouette(canvas, ship, at, light_pale_of_player(ship->player),
                        110 * (ship->heat - least) / (HEAT_MAX - least));
    draw_shield(world, canvas, ship, at);
    if (ship->has_core)
        sprite_draw(canvas, SPRITE_CORE, 2 * ship->player + light_blink(world->tick, 20), at);
}

static bool blinks_out(const World *world, const Actor *actor)
{
    return actor->role == ROLE_PICKUP && light_blink(world->tick, 10) &&
           actor_kind(world, actor)->life_ticks - actor->age < EXPIRY_WARNING_TICKS;
}

// SPRITE_SHOT gives a shot its mask; what is seen is longer, and tells whose it is and how hot.
static void draw_bolt(const World *world, Canvas *canvas, const Actor *shot, Point at)
{
    int frame = actor_kind(world, shot)->damage > 1 ? BOLT_RED_FRAME + shot->age / 2 % 2
                                                    : int_max(shot->player, 0);
    sprite_draw(canvas, SPRITE_BOLT, sheet_cell(SPRITE_BOLT, shot->course.heading, frame), at);
}

// A shot's own sheet gives its mask. What is seen tells how it flies: a fast one points the way.
static void draw_hostile_shot(Canvas *canvas, const Actor *shot, Point at)
{
    SpriteId sprite = shot->sprite;
    if (sprite == SPRITE_RAID_SHARD)
        sprite = SPRITE_DIAMOND;
    else if (sprite == SPRITE_RAID_SLAG)
        sprite = SPRITE_CLUSTER;
    else if (sprite == SPRITE_HOSTILE_SHOT)
        sprite = shot->course.speed >= TRACER_SPEED ? SPRITE_TRACER : SPRITE_PELLET;
    int frame = sprite == SPRITE_TRACER ? 0 : shot->frame;
    sprite_draw(canvas, sprite, sheet_cell(sprite, shot->course.heading, frame), at);
}

static void draw_actor(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    bool swarm = view->trails.seekers > GLOWING_SEEKERS_MAX;
    if (actor->arriving) {
        draw_arrival(world, canvas, actor, at, swarm);
        return;
    }
    if (view_scene(view)->draw_under)
        view_scene(view)->draw_under(view, world, canvas, actor, at);
    draw_behind(world, canvas, actor, at, swarm);
    if (actor->role == ROLE_SHOT && actor->sprite == SPRITE_SHOT)
        draw_bolt(world, canvas, actor, at);
    else if (actor->role == ROLE_HOSTILE_SHOT)
        draw_hostile_shot(canvas, actor, at);
    else if (!blinks_out(world, actor))
        sprite_draw(canvas, actor->sprite, actor_cell(actor), at);
    if (actor->role == ROLE_ENEMY && actor->armour == ARMOUR_HARDENED && !actor->invulnerable)
        sprite_draw(canvas, SPRITE_BULLSEYE, 0, at);
    // A boss is hit without pause, and would vanish into white: it only brightens.
    if (actor->flash)
        sprite_draw_styled(canvas, actor->sprite, actor_cell(actor), at,
                           actor_kind(world, actor)->boss ? sprite_additive(170)
                                                          : sprite_silhouette(COLOUR_WHITE, 220));
    // A ring round each of a crowd of shots would hide the gaps between them.
    if (actor->charging && actor->role == ROLE_HOSTILE_SHOT)
        draw_silhouette(canvas, actor, at, COLOUR_WHITE, light_pulse(world->tick, 10, OPAQUE));
    else if (actor->charging)
        draw_charge(canvas, actor, at);
    if (actor->role == ROLE_SHIP)
        draw_over_ship(world, canvas, actor, at);
}

void actors_sort(DrawLists *lists, const World *world)
{
    memset(lists->first, -1, sizeof lists->first);
    for (int place = world->pool.count; place-- > 0;) {
        int slot = world->pool.order[place];
        const Actor *actor = &world->actors[slot];
        if (actor->gone)
            continue;
        lists->next[slot] = lists->first[actor->role];
        lists->first[actor->role] = (int16_t)slot;
    }
}

void actors_draw(const View *view, const World *world, Canvas *canvas, const DrawLists *lists,
                 Role role)
{
    for (int slot = lists->first[role]; slot >= 0; slot = lists->next[slot]) {
        const Actor *actor = &world->actors[slot];
        Actor ship;
        if (role == ROLE_SHIP) {
            ship = *actor;
            ship.sprite = hull_sprite(ship.sprite, world->players[ship.player].hull);
            actor = &ship;
        }
        WrapCopies copies;
        wrap_list_copies(&copies, world, actor);
        for (int i = copies.count; i-- > 0;)
            draw_actor(view, world, canvas, actor, copies.at[i]);
    }
}
