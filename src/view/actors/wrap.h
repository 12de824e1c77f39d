// Where an actor shows. On a field that wraps, one that straddles an edge shows on both sides.
#pragma once

#include "game/engine/world.h"

enum {
    GLOW_REACH_PIXELS = 20 // how far glows, flames and brackets reach beyond a sprite
};

typedef struct {
    int count; // one, two or four
    Point at[4];
} WrapCopies;

static inline int drawn_radius(const Actor *actor)
{
    return int_max(sheets[actor->sprite].width, sheets[actor->sprite].height) / 2;
}

// How far away its wrapped copy is on one axis; 0 if it is clear of both edges.
static inline int wrap_shift(int position, int reach, int size)
{
    if (position < reach)
        return size;
    return position > size - reach ? -size : 0;
}

static inline void wrap_list_copies(WrapCopies *copies, const World *world, const Actor *actor)
{
    Point at = vec_round(actor->at);
    copies->count = 0;
    copies->at[copies->count++] = at;
    if (!world->wraps || actor_kind(world, actor)->roams)
        return;
    int reach = drawn_radius(actor) + GLOW_REACH_PIXELS;
    int across = wrap_shift(at.x, reach, world->playfield.width);
    int down = wrap_shift(at.y, reach, world->playfield.height);
    if (across)
        copies->at[copies->count++] = (Point){at.x + across, at.y};
    if (down)
        copies->at[copies->count++] = (Point){at.x, at.y + down};
    if (across && down)
        copies->at[copies->count++] = (Point){at.x + across, at.y + down};
}
