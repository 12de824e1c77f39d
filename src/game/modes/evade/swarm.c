// Swarms: how seekers keep apart, gnats, and the rifts that they pour from by the hundred.
//
// No seeker looks at another. Each tick they are counted into a grid, and each edges towards the
// emptier cells beside it, so a swarm costs the same for each one however large it is.
#include "game/modes/evade/internal.h"
#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/weapons.h"

#include <string.h>

enum {
    CROWD_CELL_PIXELS = 10,
    CROWD_SIDE = FIELD_SIZE_MAX / CROWD_CELL_PIXELS + 3, // cells, with an empty border
    LOOK_TICKS = 8,                       // between a gnat's looks for something hotter
    SEPARATION_SPEED = FIXED_RATIO(1, 5), // for each seeker more on one side than on the other
    SEPARATION_SPEED_MAX = FIXED_RATIO(3, 5),
    WEAVE_TURN = DEGREES(2),   // a tick, at the most
    WEAVE_RATE = DEGREES(5),   // of its phase, a tick
    PHASE_STEP = DEGREES(137), // between one slot's phase and the next's

    RIFT_VOLLEY_TICKS = 30, // ten gnats, or fifteen in the red
    RIFT_GNAT_TICKS = 3,
    RIFT_RED_GNAT_TICKS = 2,
    RIFT_FAN_DEGREES = 70, // either side of the way to the middle
    RIFT_FAN_RATE = DEGREES(9),
};

static int crowd_cell(Fixed position)
{
    return 1 + int_clamp(fixed_floor(position) / CROWD_CELL_PIXELS, 0, CROWD_SIDE - 3);
}

static Angle phase_of(const World *world, const Actor *seeker)
{
    return (Angle)((seeker - world->actors) * PHASE_STEP);
}

static bool jostles(const Actor *actor)
{
    return actor->role == ROLE_SEEKER && actor->kind != KIND_SEEKER_STRAIGHT &&
           actor->kind != EVADE_NEEDLE && !actor->arriving;
}

void evade_spread_crowd(World *world)
{
    static uint8_t crowd[CROWD_SIDE][CROWD_SIDE]; // scratch: counted from nothing every tick
    memset(crowd, 0, sizeof crowd);
    FOR_EACH_ACTOR (const Actor, seeker, world)
        if (jostles(seeker))
            crowd[crowd_cell(seeker->at.y)][crowd_cell(seeker->at.x)]++;
    FOR_EACH_ACTOR (Actor, seeker, world) {
        if (!jostles(seeker))
            continue;
        int x = crowd_cell(seeker->at.x);
        int y = crowd_cell(seeker->at.y);
        Vec push = {(crowd[y][x - 1] - crowd[y][x + 1]) * SEPARATION_SPEED,
                    (crowd[y - 1][x] - crowd[y + 1][x]) * SEPARATION_SPEED};
        // Seekers that share a cell are each pushed in a different direction.
        if (crowd[y][x] > 1)
            push = vec_add(push, vec_polar(phase_of(world, seeker), 2 * SEPARATION_SPEED));
        seeker->at.x += int_clamp(push.x, -SEPARATION_SPEED_MAX, SEPARATION_SPEED_MAX);
        seeker->at.y += int_clamp(push.y, -SEPARATION_SPEED_MAX, SEPARATION_SPEED_MAX);
    }
}

void evade_gnat_step(World *world, Actor *gnat)
{
    int slot = (int)(gnat - world->actors);
    Angle quirk = phase_of(world, gnat);
    const Actor *target = actor_peek(world, gnat->target);
    if (gnat->age == 1 || (world->tick + (unsigned)slot) % LOOK_TICKS == 0)
        target = heat_lock(world, gnat);
    heat_pursue(world, gnat, target);
    gnat->course.heading =
        angle_add(gnat->course.heading,
                  fixed_mul(WEAVE_TURN, angle_sin(angle_add(quirk, gnat->age * WEAVE_RATE))));
    if (gnat->age == actor_kind(world, gnat)->life_ticks)
        combat_destroy(world, gnat, NOBODY);
}

// A rift glows before its first gnat only; the rest follow without a break.
void evade_rift_step(World *world, Actor *rift)
{
    int open_ticks = rift->age - WARNING_TICKS;
    if (rift->age == 1)
        rift->charging = WARNING_TICKS;
    if (open_ticks > rift->evade.launcher.volleys * RIFT_VOLLEY_TICKS || world->truce) {
        rift->gone = true;
        world_emit(world, EVENT_HYPERSPACE, rift, 0);
        return;
    }
    int most = world->mode == MODE_BLITZ ? BLITZ_POURED_MAX : EVADE_SEEKERS_MAX;
    int period = heat_any_red(world) ? RIFT_RED_GNAT_TICKS : RIFT_GNAT_TICKS;
    if (open_ticks <= 0 || open_ticks % period != 0 || world->evade.seekers >= most)
        return;
    int sway = fixed_mul(DEGREES(RIFT_FAN_DEGREES), angle_sin((Angle)(open_ticks * RIFT_FAN_RATE)));
    Angle heading = angle_add(vec_angle(vec_sub(evade_field_middle(world), rift->at)), sway);
    Actor *gnat = actor_launch(world, EVADE_GNAT, rift, heading, FIXED_ONE);
    gnat->announced = true;
    if (open_ticks % RIFT_VOLLEY_TICKS == period)
        world_emit(world, EVENT_FIRED, gnat, 0);
}
