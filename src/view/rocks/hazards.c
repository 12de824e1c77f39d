// The hazards of Rocks that are larger than their sprites.
#include "core/random.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/palette.h"
#include "view/rocks/internal.h"

enum {
    FAR_PIXELS = 600, // past any edge

    LANE_FADE_TICKS = 20,
    CHEVRON_GAP_PIXELS = 30,
    CHEVRON_PIXELS = 5,

    DUST_SEED = 5,
    DUST_SPECKS = 70,
    DUST_REACH_PIXELS = 200,
    DUST_TWIST = DEGREES(1), // for each pixel that it falls
    DUST_LENGTH_PIXELS = 4,

    BEAM_FADE_TICKS = 16,

    COLD_LIGHT_PIXELS = 36,
    HOT_LIGHT_PIXELS = 140,
    BLAST_LIGHT_PIXELS = 70,
    SHOT_LIGHT_PIXELS = 34,
    LIGHT_EDGE_PIXELS = 24, // over which it fades out
};

// Fills the rows that lie within a convex outline.
static void fill_convex(const World *world, Canvas *canvas, const Point *corners, int count,
                        Paint paint)
{
    for (int y = 0; y < world->playfield.height; y++) {
        int left = INT32_MAX;
        int right = INT32_MIN;
        for (int i = 0; i < count; i++) {
            Point from = corners[i];
            Point to = corners[(i + 1) % count];
            if ((from.y <= y) == (to.y <= y))
                continue;
            int x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            left = int_min(left, x);
            right = int_max(right, x);
        }
        if (left < right)
            draw_fill(canvas, (Rect){left, y, right - left, 1}, paint);
    }
}

// The way that something is about to come. `strength` is out of LANE_FADE_TICKS.
static void draw_lane(const World *world, Canvas *canvas, const Actor *from, int length,
                      int half_width, int strength)
{
    Angle heading = from->course.heading;
    Angle across = angle_add(heading, DEGREES(90));
    Point at = vec_round(from->at);
    Point start = light_along(at, heading, from->arriving ? -2 * half_width : 0);
    Point end = light_along(at, heading, length);
    Point corners[] = {light_along(start, across, -half_width),
                       light_along(start, across, half_width), light_along(end, across, half_width),
                       light_along(end, across, -half_width)};
    fill_convex(world, canvas, corners, COUNT_OF(corners),
                paint_additive(COLOUR_RED, 44 * strength / LANE_FADE_TICKS));
    Paint line = paint_additive(COLOUR_RED, 150 * strength / LANE_FADE_TICKS);
    draw_line(canvas, corners[0], corners[3], line);
    draw_line(canvas, corners[1], corners[2], line);
    if (!from->arriving && !vec_within(from->velocity, 0))
        return;
    for (int along = (int)(world->tick % CHEVRON_GAP_PIXELS); along < length;
         along += CHEVRON_GAP_PIXELS) {
        Point tip = light_along(at, heading, along);
        Point back = light_along(tip, heading, -CHEVRON_PIXELS);
        draw_line(canvas, tip, light_along(back, across, CHEVRON_PIXELS), line);
        draw_line(canvas, tip, light_along(back, across, -CHEVRON_PIXELS), line);
    }
}

static void draw_infall(const World *world, Canvas *canvas, const Actor *well)
{
    Point at = vec_round(well->at);
    sprite_draw_styled(canvas, SPRITE_BLACK_HOLE, 0, at, sprite_faded(OPAQUE - 2 * well->arriving));
    Random dust = random_seeded(DUST_SEED);
    for (int i = 0; i < DUST_SPECKS; i++) {
        Angle way = random_angle(&dust);
        uint32_t fallen = (uint32_t)random_between(&dust, 0, DUST_REACH_PIXELS) + world->tick / 2;
        int out = DUST_REACH_PIXELS - (int)(fallen % DUST_REACH_PIXELS);
        int behind = out + DUST_LENGTH_PIXELS;
        draw_line(canvas, light_along(at, angle_add(way, -out * DUST_TWIST), out),
                  light_along(at, angle_add(way, -behind * DUST_TWIST), behind),
                  paint_additive(COLOUR_ORANGE, (DUST_REACH_PIXELS - out) * 3 / 4));
    }
}

static void draw_beams(const World *world, Canvas *canvas, const Actor *pulsar)
{
    static const Colour colours[] = {COLOUR_MAROON, COLOUR_RED, COLOUR_AMBER};
    Point at = vec_round(pulsar->at);
    int strength = int_min(pulsar->age, BEAM_FADE_TICKS);
    for (int side = 0; side < 2; side++) {
        Angle heading = angle_add(pulsar->course.heading, side * ANGLE_TURN / 2);
        for (int narrowing = 1; narrowing <= COUNT_OF(colours); narrowing++) {
            int half = PULSAR_BEAM_HALF_ANGLE / (narrowing * narrowing);
            Point corners[] = {at, light_along(at, angle_add(heading, -half), FAR_PIXELS),
                               light_along(at, angle_add(heading, half), FAR_PIXELS)};
            fill_convex(world, canvas, corners, COUNT_OF(corners),
                        paint_additive(colours[narrowing - 1],
                                       40 * narrowing * strength / BEAM_FADE_TICKS));
            for (int edge = 1; narrowing == 1 && edge <= 2; edge++)
                draw_line(canvas, at, corners[edge],
                          paint_additive(COLOUR_THREAT_LIGHT, 130 * strength / BEAM_FADE_TICKS));
        }
    }
}

// How far the actor lights a blackout, in pixels.
static int light_reach(const Actor *actor)
{
    switch (actor->role) {
    case ROLE_SHIP:
        return COLD_LIGHT_PIXELS + (HOT_LIGHT_PIXELS - COLD_LIGHT_PIXELS) * actor->heat / HEAT_MAX;
    case ROLE_FLARE:
        return HOT_LIGHT_PIXELS;
    case ROLE_BLAST:
        return BLAST_LIGHT_PIXELS * int_min(actor->heat, HEAT_MAX / 2) / (HEAT_MAX / 2);
    case ROLE_SHOT:
    case ROLE_MISSILE:
    case ROLE_SEEKER:
        return SHOT_LIGHT_PIXELS;
    default:
        return 0;
    }
}

int rocks_light_at(const World *world, Vec at)
{
    int most = 0;
    FOR_EACH_ACTOR (const Actor, source, world) {
        int reach = light_reach(source);
        Vec offset = world_offset(world, source->at, at);
        if (reach > 0 && vec_within(offset, FIXED(reach)))
            most = int_max(most, reach - vec_whole_pixels(offset));
    }
    return OPAQUE * int_min(most, LIGHT_EDGE_PIXELS) / LIGHT_EDGE_PIXELS;
}

// In a blackout, a ship's light wraps round the field's edges as the ship does.
static void draw_lamp(const World *world, Canvas *canvas, const Actor *ship)
{
    Point at = vec_round(ship->at);
    int width = world->playfield.width;
    int height = world->playfield.height;
    const int xs[] = {at.x, at.x < width / 2 ? at.x + width : at.x - width};
    const int ys[] = {at.y, at.y < height / 2 ? at.y + height : at.y - height};
    int radius = light_reach(ship) - LIGHT_EDGE_PIXELS / 2;
    for (int i = 0; i < 4; i++) {
        Point centre = {xs[i % 2], ys[i / 2]};
        draw_disc(canvas, centre, radius, paint_additive(COLOUR_SKY, 16));
        draw_circle(canvas, centre, radius, paint_additive(COLOUR_SKY, 40));
    }
}

void rocks_draw_hazards(const World *world, Canvas *canvas)
{
    bool dark = rocks_wave(world)->sky == SKY_ECLIPSE;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->kind == ROCKS_METEOR)
            draw_lane(world, canvas, actor, FAR_PIXELS, METEOR_LANE_HALF_WIDTH,
                      int_min(actor->shown_ticks, LANE_FADE_TICKS));
        else if (actor_kind(world, actor)->blast == BLAST_BOSS && actor->rocks.rig.rearing)
            draw_lane(world, canvas, actor, LUNGE_PIXELS, LUNGE_HALF_WIDTH, LANE_FADE_TICKS);
        else if (actor->kind == ROCKS_WELL)
            draw_infall(world, canvas, actor);
        else if (actor->kind == ROCKS_PULSAR)
            draw_beams(world, canvas, actor);
        else if (dark && actor->role == ROLE_SHIP)
            draw_lamp(world, canvas, actor);
    }
}
