#include "game/modes/duel/duel.h"

enum {
    HUD_PIXELS = 20, // kept clear, above and below
    PIECE_ARRIVAL_TICKS = 40,
    OPEN_TICKS = SECONDS(3), // of a fight, before the fence moves
    CLOSING_TICKS = SECONDS(30),
    CLOSED_PERMILLE_MAX = 650,
    CINDERS = 4,       // for world_hazards
    CINDER_ALONG = 55, // at most, which is clear of the ships
    CINDER_ACROSS = 90,
    CINDER_SPEED = FIXED_RATIO(7, 10),
    RAIL_CINDER_SPEED = FIXED(1),
    CRUSH_PIXELS = 10, // between the fence and cover, so that no ship is caught between them
};

const Arena duel_arenas[ARENA_COUNT] = {
    [ARENA_GATE] = {"THE GATE",
                    "Seekers chase the hotter ship. Every hit passes your heat on.",
                    {{DUEL_HIVE, 0, 0}, {DUEL_PILLAR, 62, 37}}},
    [ARENA_MOON] = {"COLD MOON",
                    "The wells grow coolant. Get there first.",
                    {{DUEL_HIVE, 0, 80}, {DUEL_WELL, 34, -40}, {DUEL_PILLAR, 0, 0}}},
    [ARENA_ECLIPSE] = {"ECLIPSE",
                       "Your cover is moving.",
                       {{DUEL_HIVE, 0, 0}, {DUEL_SATELLITE, 0, 62}, {DUEL_SATELLITE, 62, 0}}},
    [ARENA_FOUNDRY] = {"THE FOUNDRY",
                       "The pits are hot. Herd your rival over one.",
                       {{DUEL_HIVE, 0, 0},
                        {DUEL_FIRE_PIT, 36, 50},
                        {DUEL_FIRE_PIT, 42, -38},
                        {DUEL_PILLAR, 0, 78}}},
    [ARENA_HORIZON] = {"EVENT HORIZON",
                       "No cover, and the middle pulls and burns.",
                       {{DUEL_HIVE, 0, 84}, {DUEL_FIRE_PIT, 0, 0}},
                       .gravity = FIXED_RATIO(6, 10)},
};

Vec arena_point(const World *world, int along, int across)
{
    Vec middle = vec_pixels(world->playfield.width / 2, world->playfield.height / 2);
    Vec reach = {middle.x / 100, (middle.y - FIXED(HUD_PIXELS)) / 100};
    bool upright = world->playfield.height > world->playfield.width;
    return vec_add(middle, upright ? (Vec){across * reach.x, -along * reach.y}
                                   : (Vec){along * reach.x, across * reach.y});
}

static void place(World *world, int kind, int along, int across)
{
    Actor *piece = actor_spawn(world, kind, arena_point(world, along, across));
    piece->arriving = PIECE_ARRIVAL_TICKS;
    piece->course.heading = world->duel.twist;
    if (kind == DUEL_HIVE && world_has(world, ARENAS_CLOSE))
        piece->reload_ticks = WARNING_TICKS + 1;
    if (kind != DUEL_SATELLITE)
        return;
    // An orbit is round, so it is measured on the field's shorter side.
    Vec middle = arena_point(world, 0, 0);
    Vec offset = vec_pixels(along, across);
    piece->duel.bearing = vec_angle(offset);
    piece->duel.radius = int_min(middle.x, middle.y) / 100 * vec_whole_pixels(offset);
    piece->at = vec_add(middle, vec_polar(piece->duel.bearing, piece->duel.radius));
}

void arena_light_cinders(World *world, int ticks)
{
    for (int corner = 0; corner < 4; corner++) {
        Vec at = vec_pixels(corner == 1 || corner == 2 ? world->playfield.width : 0,
                            corner >= 2 ? world->playfield.height : 0);
        Actor *cinder = actor_spawn(world, DUEL_RAIL_CINDER, arena_keep_inside(world, at));
        actor_set_course(cinder, (Angle)(corner * ANGLE_DOWN), RAIL_CINDER_SPEED);
        cinder->arriving = ticks;
    }
    for (int pairs = world_hazards(world, CINDERS) / 2; pairs > 0; pairs--) {
        int along = random_between(&world->random, 0, CINDER_ALONG);
        int across = random_between(&world->random, -CINDER_ACROSS, CINDER_ACROSS);
        Angle heading = random_angle(&world->random);
        for (int side = -1; side <= 1; side += 2) {
            Actor *cinder =
                actor_spawn(world, DUEL_CINDER, arena_point(world, side * along, side * across));
            actor_set_course(cinder, angle_add(heading, side < 0 ? ANGLE_LEFT : 0), CINDER_SPEED);
            cinder->arriving = ticks;
        }
    }
}

Point arena_inset(const World *world)
{
    int permille = world->duel.closed_permille;
    return (Point){world->playfield.width * permille / 2000,
                   world->playfield.height * permille / 2000};
}

Vec arena_keep_inside(const World *world, Vec at)
{
    if (!world_has(world, ARENAS_CLOSE))
        return at;
    Point inset = arena_inset(world);
    Vec least = vec_pixels(inset.x + DUEL_EDGE_PIXELS, inset.y + DUEL_EDGE_PIXELS);
    Vec most = vec_sub(vec_pixels(world->playfield.width, world->playfield.height), least);
    return (Vec){int_clamp(at.x, least.x, most.x), int_clamp(at.y, least.y, most.y)};
}

void arena_close(World *world, int fight_ticks)
{
    world->duel.closed_permille =
        CLOSED_PERMILLE_MAX * int_clamp(fight_ticks - OPEN_TICKS, 0, CLOSING_TICKS) / CLOSING_TICKS;
    Point inset = arena_inset(world);
    Rect inside = {inset.x, inset.y, world->playfield.width - 2 * inset.x,
                   world->playfield.height - 2 * inset.y};
    FOR_EACH_ACTOR (Actor, piece, world) {
        if (piece->role != ROLE_ENEMY || inset.x == 0 ||
            rect_contains(rect_inset(inside, actor_radius(piece) + CRUSH_PIXELS),
                          vec_round(piece->at)))
            continue;
        piece->gone = true;
        world_emit(world, EVENT_DESTROYED, piece, BLAST_MEDIUM);
    }
}

void arena_clear(World *world)
{
    FOR_EACH_ACTOR (Actor, actor, world)
        actor->gone = true;
}

void arena_build(World *world, const Arena *arena)
{
    world->duel.twist = random_angle(&world->random);
    arena_clear(world);
    world->duel.closed_permille = 0;
    for (int i = 0; i < ARENA_PIECES_MAX && arena->pieces[i].kind != 0; i++) {
        const ArenaPiece *piece = &arena->pieces[i];
        place(world, piece->kind, piece->along, piece->across);
        if (piece->along != 0 || piece->across != 0)
            place(world, piece->kind, -piece->along, -piece->across);
    }
}
