#include "game/modes/duel/duel.h"

enum {
    HUD_PIXELS = 20, // kept clear, above and below
    PIECE_ARRIVAL_TICKS = 40,
};

const Arena duel_arenas[ARENA_COUNT] = {
    [ARENA_GATE] = {"THE GATE",
                    "Seekers chase the hotter ship. Shoot your rival to heat them.",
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
    if (kind != DUEL_SATELLITE)
        return;
    // An orbit is round, so it is measured on the field's shorter side.
    Vec middle = arena_point(world, 0, 0);
    Vec offset = vec_pixels(along, across);
    piece->duel.bearing = vec_angle(offset);
    piece->duel.radius = int_min(middle.x, middle.y) / 100 * vec_whole_pixels(offset);
    piece->at = vec_add(middle, vec_polar(piece->duel.bearing, piece->duel.radius));
}

void arena_build(World *world, const Arena *arena)
{
    world->duel.twist = random_angle(&world->random);
    FOR_EACH_ACTOR (Actor, actor, world)
        actor->gone = true;
    for (int i = 0; i < ARENA_PIECES_MAX && arena->pieces[i].kind != 0; i++) {
        const ArenaPiece *piece = &arena->pieces[i];
        place(world, piece->kind, piece->along, piece->across);
        if (piece->along != 0 || piece->across != 0)
            place(world, piece->kind, -piece->along, -piece->across);
    }
}
