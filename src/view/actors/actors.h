// Draws actors in playfield pixels, with the glows and warnings that show their state.
#pragma once

#include "view/scene.h"

// The actors of each role, so that a layer of the picture need not walk all the others.
typedef struct {
    int16_t first[ROLE_COUNT], next[ACTOR_CAPACITY]; // slots; -1 ends a list
} DrawLists;

void actors_sort(DrawLists *lists, const World *world);
void actors_draw(const View *view, const World *world, Canvas *canvas, const DrawLists *lists,
                 Role role);
