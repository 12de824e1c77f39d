// Obstacles, which do a spark no harm and are there to lead seekers into.
#include "game/engine/ship.h"
#include "game/modes/evade/internal.h"
#include "game/rules/combat.h"

enum {
    KEG_TOUCH_PIXELS = 15,
    KEG_FUSE_TICKS = 20,
    KEG_SHOCKWAVES = 7, // in a ring, which is how its blast reaches further than one

    BUMPER_REACH_PIXELS = 12, // beyond its rim, so that a seeker's nose never touches
    BUMPER_LIT_TICKS = 8,

    WELL_TURN = DEGREES(3), // a tick at its heart, and less further out
};

void evade_crystal_ended(World *world, Actor *crystal, int player)
{
    if (player != NOBODY)
        actor_spawn(world, KIND_PICKUP_GEM, crystal->at);
}

// A touch lights it. The fuse is for whatever is following to catch up.
void evade_keg_step(World *world, Actor *keg)
{
    if (keg->evade.fuse.ticks > 0) {
        keg->flash = keg->evade.fuse.ticks % 6 < 3;
        if (--keg->evade.fuse.ticks == 0)
            combat_destroy(world, keg, keg->player);
        return;
    }
    const Actor *spark = ship_nearest(world, keg->at);
    if (spark && vec_within(vec_sub(spark->at, keg->at), FIXED(KEG_TOUCH_PIXELS))) {
        keg->evade.fuse.ticks = KEG_FUSE_TICKS;
        keg->player = spark->player;
        world_emit(world, EVENT_HIT, keg, 0);
    }
}

void evade_keg_ended(World *world, Actor *keg, int player)
{
    for (int i = 0; i <= KEG_SHOCKWAVES && player != NOBODY; i++) {
        Fixed out = i < KEG_SHOCKWAVES ? FIXED(EVADE_KEG_PIXELS - SHOCKWAVE_PIXELS) : 0;
        Vec at = vec_add(keg->at, vec_polar((Angle)(i * ANGLE_TURN / KEG_SHOCKWAVES), out));
        actor_spawn(world, KIND_SHOCKWAVE, at)->player = player;
    }
}

void evade_bumper_step(World *world, Actor *bumper)
{
    Fixed reach = FIXED(actor_radius(bumper) + BUMPER_REACH_PIXELS);
    bumper->invulnerable = true;
    bumper->reload_ticks = int_max(bumper->reload_ticks - 1, 0);
    FOR_EACH_ACTOR (Actor, seeker, world) {
        Vec out = vec_sub(seeker->at, bumper->at);
        if (seeker->role != ROLE_SEEKER || seeker->arriving || !vec_within(out, reach) ||
            vec_dot(out, vec_polar(seeker->course.heading, FIXED_ONE)) >= 0)
            continue;
        Angle mirrored = (Angle)(2 * vec_angle(out) + ANGLE_LEFT - seeker->course.heading);
        actor_set_course(seeker, mirrored, seeker->course.speed);
        if (bumper->reload_ticks == 0)
            world_emit(world, EVENT_DEFLECTED, seeker, 0);
        bumper->reload_ticks = BUMPER_LIT_TICKS;
    }
    bumper->frame = bumper->reload_ticks > 0;
}

// A well bends every seeker's course towards itself, even that of one that cannot steer.
void evade_well_step(World *world, Actor *well)
{
    FOR_EACH_ACTOR (Actor, seeker, world) {
        Vec in = vec_sub(well->at, seeker->at);
        if (seeker->role != ROLE_SEEKER || seeker->arriving ||
            !vec_within(in, FIXED(EVADE_WELL_PIXELS)))
            continue;
        int turn = WELL_TURN * (EVADE_WELL_PIXELS - vec_whole_pixels(in)) / EVADE_WELL_PIXELS;
        seeker->course.heading = angle_approach(seeker->course.heading, vec_angle(in), turn);
    }
}
