// Where an actor shows. On a field that wraps, one that straddles an edge shows on both sides.
#pragma once

#include "game/engine/world.h"

enum {
    IMAGE_HALO_PIXELS = 20 // how far glows, flames and brackets reach beyond a sprite
};

typedef struct {
    int count; // one, two or four
    Point at[4];
} Images;

static inline int image_radius(const Actor *actor)
{
    return int_max(sheets[actor->sprite].width, sheets[actor->sprite].height) / 2;
}

// How far away its second image is on one axis; 0 if it is clear of both edges.
static inline int image_shift(int position, int reach, int size)
{
    if (position < reach)
        return size;
    return position > size - reach ? -size : 0;
}

static inline void images_list(Images *images, const World *world, const Actor *actor)
{
    Point at = vec_round(actor->at);
    images->count = 0;
    images->at[images->count++] = at;
    if (!world->wraps || actor_kind(world, actor)->roams)
        return;
    int reach = image_radius(actor) + IMAGE_HALO_PIXELS;
    int across = image_shift(at.x, reach, world->playfield.width);
    int down = image_shift(at.y, reach, world->playfield.height);
    if (across)
        images->at[images->count++] = (Point){at.x + across, at.y};
    if (down)
        images->at[images->count++] = (Point){at.x, at.y + down};
    if (across && down)
        images->at[images->count++] = (Point){at.x + across, at.y + down};
}
