#include "view/evade/mesh.h"

#include "gfx/brush.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    // Each is a divisor, and a power of two so that it is a shift.
    TENSION = 32,   // towards its neighbours
    ANCHORING = 64, // towards its place
    DAMPING = 16,
    SPEED_MAX = FIXED(3),
    CROSS_SHIFT = FIXED(2), // further than this from rest, a point grows into a cross
    LIGHT_PER_PIXEL = 22,   // of 255
    LIT_PIXELS = 56,
};

static int columns(const World *world)
{
    return world->playfield.width / MESH_GAP_PIXELS + 1;
}

static int rows(const World *world)
{
    return world->playfield.height / MESH_GAP_PIXELS + 1;
}

// Columns and rows count from 1.
static Vec rest_of(const World *world, int column, int row)
{
    return vec_pixels((column - 1) * MESH_GAP_PIXELS + world->playfield.width % MESH_GAP_PIXELS / 2,
                      (row - 1) * MESH_GAP_PIXELS + world->playfield.height % MESH_GAP_PIXELS / 2);
}

void mesh_push(Mesh *mesh, const World *world, Vec at, int pixels, Fixed force)
{
    Point from = vec_round(vec_sub(at, rest_of(world, 0, 0)));
    int last_row = int_min((from.y + pixels) / MESH_GAP_PIXELS, rows(world));
    int last_column = int_min((from.x + pixels) / MESH_GAP_PIXELS, columns(world));
    for (int row = int_max((from.y - pixels) / MESH_GAP_PIXELS + 1, 1); row <= last_row; row++) {
        for (int column = int_max((from.x - pixels) / MESH_GAP_PIXELS + 1, 1);
             column <= last_column; column++) {
            Vec out = vec_sub(rest_of(world, column, row), at);
            int distance = vec_whole_pixels(out) + 1;
            if (distance >= pixels)
                continue;
            Vec *velocity = &mesh->points[row][column].velocity;
            *velocity =
                vec_add(*velocity, vec_scale(out, force / pixels * (pixels - distance) / distance));
        }
    }
}

static Fixed accelerated(Fixed velocity, Fixed shift, Fixed neighbours)
{
    velocity += (neighbours - 4 * shift) / TENSION - shift / ANCHORING - velocity / DAMPING;
    return int_clamp(velocity, -SPEED_MAX, SPEED_MAX);
}

void mesh_step(Mesh *mesh, const World *world)
{
    int last_row = rows(world);
    int last_column = columns(world);
    for (int row = 1; row <= last_row; row++) {
        for (int column = 1; column <= last_column; column++) {
            MeshPoint *point = &mesh->points[row][column];
            Vec around = vec_add(
                vec_add(mesh->points[row - 1][column].shift, mesh->points[row + 1][column].shift),
                vec_add(point[-1].shift, point[1].shift));
            point->velocity = (Vec){accelerated(point->velocity.x, point->shift.x, around.x),
                                    accelerated(point->velocity.y, point->shift.y, around.y)};
            point->shift = vec_add(point->shift, point->velocity);
        }
    }
}

static Colour lit_by_sparks(const Actor *const sparks[PLAYER_COUNT], Vec at, Colour colour)
{
    for (int number = 0; number < PLAYER_COUNT; number++)
        if (sparks[number] && vec_within(vec_sub(sparks[number]->at, at), FIXED(LIT_PIXELS)))
            colour =
                colour_mix(colour, light_of_player(number),
                           3 * (LIT_PIXELS - vec_whole_pixels(vec_sub(sparks[number]->at, at))));
    return colour;
}

void mesh_draw(const Mesh *mesh, const World *world, Canvas *canvas, Colour lit)
{
    const Actor *const sparks[PLAYER_COUNT] = {actor_peek(world, world->players[0].ship),
                                               actor_peek(world, world->players[1].ship)};
    const Brush brush = brush_of(canvas);
    const int last_row = rows(world);
    const int last_column = columns(world);
    for (int row = 1; row <= last_row; row++) {
        for (int column = 1; column <= last_column; column++) {
            Vec shift = mesh->points[row][column].shift;
            Vec at = vec_add(rest_of(world, column, row), shift);
            Fixed strain = int_abs(shift.x) + int_abs(shift.y);
            Colour colour = COLOUR_DUSK;
            if (strain > FIXED_HALF)
                colour =
                    colour_mix(colour, lit, int_min(fixed_floor(strain * LIGHT_PER_PIXEL), 255));
            colour = lit_by_sparks(sparks, at, colour);
            Point point = vec_round(at);
            if (strain < CROSS_SHIFT && !(row & column & 1)) {
                brush_dot(&brush, point, colour);
                continue;
            }
            int arm = 2 + int_min(fixed_floor(strain) / 2, 4);
            for (int i = -arm; i <= arm; i++) {
                brush_dot(&brush, (Point){point.x + i, point.y}, colour);
                brush_dot(&brush, (Point){point.x, point.y + i}, colour);
            }
        }
    }
}
