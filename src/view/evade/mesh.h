// The sensor grid behind Evade: a mesh of points on springs, which blasts send ripples through.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"

enum {
    MESH_GAP_PIXELS = 20,
    MESH_SIDE = FIELD_SIZE_MAX / MESH_GAP_PIXELS + 4, // with a border of points that never move
};

typedef struct {
    Vec shift, velocity; // from its place at rest
} MeshPoint;

// Zero it to start.
typedef struct {
    MeshPoint points[MESH_SIDE][MESH_SIDE];
} Mesh;

// Drives the points within `pixels` away from `at`, or towards it if `force` is negative.
void mesh_push(Mesh *mesh, const World *world, Vec at, int pixels, Fixed force);
void mesh_step(Mesh *mesh, const World *world);
// A point is brighter, up to `lit`, the further it is from rest. A spark lights those near it.
void mesh_draw(const Mesh *mesh, const World *world, Canvas *canvas, Colour lit);
