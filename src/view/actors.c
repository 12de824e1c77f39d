#include "view/actors.h"

#include "game/game.h"
#include "game/heat.h"
#include "gfx/draw.h"
#include "view/light.h"
#include "view/palette.h"

enum {
    HALO_PIXELS = 20, // how far glows and flames reach beyond a sprite
    ARRIVAL_RING_TICKS = 25,
    EXPIRY_WARNING_TICKS = SECONDS(2),
    SHIELD_WARNING_TICKS = 45,
    LOCK_FAR_PIXELS = 160,
    LOCK_URGENT = 65,
    EXHAUST_PIXELS = 7,
};

static int half_size(const Actor *actor)
{
    return int_max(sheets[actor->sprite].width, sheets[actor->sprite].height) / 2;
}

static SpriteId glow_around(const Actor *actor)
{
    return half_size(actor) > 10 ? SPRITE_GLOW_LARGE : SPRITE_GLOW_MEDIUM;
}

// A ghost inside closing rings: plainly coming, and plainly not here yet.
static void draw_arrival(Canvas *canvas, const Actor *actor, Point at)
{
    Colour colour = actor->role == ROLE_SHIP ? light_of_player(actor->player) : COLOUR_MAGENTA;
    int ring = actor->arriving % ARRIVAL_RING_TICKS;
    draw_circle(canvas, at, half_size(actor) + ring * HALO_PIXELS / ARRIVAL_RING_TICKS,
                paint_additive(colour, OPAQUE - OPAQUE * ring / ARRIVAL_RING_TICKS));
    int solidity = int_max(40, 200 - 4 * actor->arriving);
    sprite_draw_styled(canvas, actor->sprite, actor_cell(actor), at, sprite_faded(solidity));
    sprite_draw_styled(canvas, actor->sprite, actor_cell(actor), at, sprite_silhouette(colour, 90));
    if (actor_is_hostile(actor) && light_blink((uint32_t)actor->arriving, 16))
        sprite_draw(canvas, SPRITE_WARNING, 0, at);
}

static void draw_glow(const World *world, Canvas *canvas, const Actor *actor, Point at)
{
    int flicker = light_pulse(world->tick, 5, 60);
    switch (actor->role) {
    case ROLE_SHIP:
        light_glow(canvas, glow_around(actor), at, light_of_heat(actor->heat),
                   30 + 100 * actor->heat / HEAT_MAX);
        break;
    case ROLE_SHOT:
        light_glow(canvas, SPRITE_GLOW_SMALL, at, light_of_player(actor->player), 170);
        break;
    case ROLE_HOSTILE_SHOT:
        light_glow(canvas, SPRITE_GLOW_SMALL, at, COLOUR_MAGENTA, OPAQUE);
        break;
    case ROLE_MISSILE:
    case ROLE_SEEKER:
        light_glow(canvas, SPRITE_GLOW_SMALL,
                   light_along(at, actor->course.heading, -EXHAUST_PIXELS),
                   actor->role == ROLE_SEEKER ? COLOUR_AMBER : COLOUR_CYAN, 195 + flicker);
        break;
    case ROLE_FLARE:
        light_glow(canvas, SPRITE_GLOW_LARGE, at, COLOUR_ORANGE, actor->heat / 20 + flicker / 2);
        light_glow(canvas, SPRITE_GLOW_SMALL, at, COLOUR_YELLOW, OPAQUE);
        break;
    case ROLE_PICKUP:
        light_glow(canvas, SPRITE_GLOW_MEDIUM, at, COLOUR_LEAF,
                   70 + light_pulse(world->tick, 40, 70));
        break;
    default:
        break;
    }
}

static void draw_charge(Canvas *canvas, const Actor *actor, Point at)
{
    light_glow(canvas, SPRITE_GLOW_MEDIUM, at, COLOUR_PINK, OPAQUE - 7 * actor->charging);
    draw_circle(canvas, at, 3 + actor->charging * 2 / 3, paint_additive(COLOUR_PINK, 170));
}

static void draw_shield(const World *world, Canvas *canvas, const Actor *ship, Point at)
{
    int ticks = world->players[ship->player].shield_ticks;
    if (ticks == 0 || (ticks < SHIELD_WARNING_TICKS && light_blink(world->tick, 8)))
        return;
    Colour colour = colour_mix(light_of_player(ship->player), COLOUR_WHITE, 90);
    sprite_draw_styled(canvas, SPRITE_SHIELD, sheet_cell(SPRITE_SHIELD, 0, ship->age / 3), at,
                       (SpriteStyle){.paint = paint_additive(colour, OPAQUE)});
}

static bool blinks_out(const World *world, const Actor *actor)
{
    return actor->role == ROLE_PICKUP && light_blink(world->tick, 10) &&
           actor_kind(world, actor)->life_ticks - actor->age < EXPIRY_WARNING_TICKS;
}

static void draw_actor(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at)
{
    if (actor->arriving) {
        draw_arrival(canvas, actor, at);
        return;
    }
    draw_glow(world, canvas, actor, at);
    if (view->scene->draw_under)
        view->scene->draw_under(view, world, canvas, actor, at);
    if (!blinks_out(world, actor))
        sprite_draw(canvas, actor->sprite, actor_cell(actor), at);
    // A boss is hit without pause, and would vanish into white: it only brightens.
    if (actor->flash)
        sprite_draw_styled(canvas, actor->sprite, actor_cell(actor), at,
                           actor_kind(world, actor)->boss ? sprite_additive(170)
                                                          : sprite_silhouette(COLOUR_WHITE, 220));
    if (actor->charging)
        draw_charge(canvas, actor, at);
    if (actor->role == ROLE_SHIP)
        draw_shield(world, canvas, actor, at);
}

// How far away its second image is on one axis; 0 if it is clear of both edges.
static int wrap_shift(int position, int reach, int size)
{
    if (position < reach)
        return size;
    return position > size - reach ? -size : 0;
}

// Lists the one, two or four places at which the actor shows, and returns how many.
static int list_images(const World *world, const Actor *actor, Point images[4])
{
    Point at = vec_round(actor->at);
    int count = 0;
    images[count++] = at;
    if (!world->wraps || actor_kind(world, actor)->roams)
        return count;
    int reach = half_size(actor) + HALO_PIXELS;
    int across = wrap_shift(at.x, reach, world->playfield.width);
    int down = wrap_shift(at.y, reach, world->playfield.height);
    if (across)
        images[count++] = (Point){at.x + across, at.y};
    if (down)
        images[count++] = (Point){at.x, at.y + down};
    if (across && down)
        images[count++] = (Point){at.x + across, at.y + down};
    return count;
}

void actors_draw(const View *view, const World *world, Canvas *canvas, unsigned roles)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (!(ROLE_BIT(actor->role) & roles))
            continue;
        Point images[4];
        for (int i = list_images(world, actor, images); i-- > 0;)
            draw_actor(view, world, canvas, actor, images[i]);
    }
}

int actors_lock_urgency(const World *world, const Actor *ship)
{
    const Actor *seeker = heat_nearest_lock(world, ship);
    if (!seeker)
        return 0;
    int distance = fixed_round(vec_length(world_offset(world, ship->at, seeker->at)));
    return int_max(1, 100 - 100 * distance / LOCK_FAR_PIXELS);
}

static void draw_bracket(const World *world, Canvas *canvas, const Actor *target, int slack,
                         Colour colour)
{
    static const Point corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    int reach = half_size(target) + slack;
    Point images[4];
    for (int i = list_images(world, target, images); i-- > 0;)
        for (int corner = 0; corner < COUNT_OF(corners); corner++) {
            Point at = {images[i].x + corners[corner].x * reach,
                        images[i].y + corners[corner].y * reach};
            sprite_draw_styled(canvas, SPRITE_BRACKET, corner, at,
                               (SpriteStyle){.paint = paint_solid(colour)});
        }
}

void actors_draw_locks(const World *world, Canvas *canvas)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->role == ROLE_SHIP) {
            int urgency = actors_lock_urgency(world, actor);
            bool alarm = urgency > LOCK_URGENT && light_blink(world->tick, 8);
            if (urgency > 0)
                draw_bracket(world, canvas, actor, (100 - urgency) / 10,
                             alarm ? COLOUR_YELLOW : COLOUR_RED);
        } else if (actor->role == ROLE_MISSILE) {
            const Actor *target = actor_peek(world, actor->target);
            if (target && target->role == ROLE_ENEMY)
                draw_bracket(world, canvas, target, int_max(0, 10 - actor->age),
                             light_of_player(actor->player));
        }
    }
}
