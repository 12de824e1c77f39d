// How the parts of a rig keep their places on its body.
#include "game/engine/ship.h"
#include "game/modes/rocks/internal.h"
#include "game/modes/rocks/rigs.h"
#include "game/rules/combat.h"
#include "game/rules/weapons.h"

enum {
    TRAIL_SPEED_MAX = FIXED(4),
};

static const Part *row_of(const Actor *body, const Actor *part)
{
    return &rocks_rig(body->kind)->parts[part->rocks.part.row];
}

// A part's offset from its body, for any mount but a trail.
static Vec mount_offset(const Actor *body, const Actor *part)
{
    const Part *row = row_of(body, part);
    int number = part->rocks.part.number;
    if (row->mount == MOUNT_MIRROR)
        return vec_pixels(number & 1 ? -row->x : row->x, number & 2 ? -row->y : row->y);
    int turn = DEGREES(row->y) + number * ANGLE_TURN / row->count;
    return vec_polar(angle_add(body->rocks.rig.spin, turn), FIXED(row->x));
}

void rocks_rig_assemble(World *world, Actor *body)
{
    const Rig *rig = rocks_rig(body->kind);
    for (int row = 0; rig && row < RIG_PARTS_MAX; row++)
        for (int number = 0; number < rig->parts[row].count; number++) {
            Actor *part = actor_launch(world, rig->parts[row].kind, body, body->course.heading, 0);
            part->arriving = body->arriving;
            part->rocks.part.row = row;
            part->rocks.part.number = number;
            // A trail starts coiled under its body, and is drawn out as that moves off.
            if (rig->parts[row].mount != MOUNT_TRAIL)
                part->at = rocks_wrap(world, vec_add(body->at, mount_offset(body, part)));
        }
}

// The nearest that is left of those ahead of it in the trail, or else the body.
static const Actor *leader_of(const World *world, const Actor *body, const Actor *part)
{
    const Actor *leader = body;
    int nearest = -1;
    FOR_EACH_ACTOR (const Actor, other, world) {
        if (other->kind != part->kind || !ref_equal(other->parent, part->parent))
            continue;
        int number = other->rocks.part.number;
        if (number < part->rocks.part.number && number > nearest) {
            leader = other;
            nearest = number;
        }
    }
    return leader;
}

// A trailing part never takes the short way across a seam, so it stays on the field as its body
// does.
static void trail(const World *world, const Actor *body, Actor *part)
{
    Vec offset = vec_sub(leader_of(world, body, part)->at, part->at);
    Fixed slack = vec_length(offset) - FIXED(row_of(body, part)->x);
    actor_set_course(part, vec_angle(offset), int_clamp(slack, 0, TRAIL_SPEED_MAX));
}

void rocks_part_step(World *world, Actor *part)
{
    const Actor *body = actor_peek(world, part->parent);
    if (!body) {
        combat_destroy(world, part, NOBODY);
        return;
    }
    const Volley *volley = &actor_kind(world, part)->volley;
    if (row_of(body, part)->mount == MOUNT_TRAIL) {
        trail(world, body, part);
    } else {
        Vec offset = mount_offset(body, part);
        part->velocity = world_offset(world, part->at, vec_add(body->at, offset));
        // A rack faces outwards, so that its seekers are clear of the body before they arm.
        bool aims = volley->period_ticks > 0 && volley->aim == AIM_SHIP;
        part->course.heading = aims ? ship_bearing(world, part) : vec_angle(offset);
    }
    rocks_volley_step(world, part, volley);
}

void rocks_flail_step(World *world, Actor *hub)
{
    (void)world;
    hub->rocks.rig.spin = angle_add(hub->rocks.rig.spin, rocks_rig(hub->kind)->spin);
}
