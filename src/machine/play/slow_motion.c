#include "machine/play/slow_motion.h"

#include <string.h>

enum {
    CYCLE_TICKS = 4, // one of which is left out
    // Further in a tick is a wrap or a jump, which has no way between.
    TRAVEL_MAX = FIXED(24),
};

void slow_motion_start(SlowMotion *slow)
{
    slow->phase = 0;
    memset(slow->carried, 0, sizeof slow->carried);
}

bool slow_motion_step(SlowMotion *slow, const World *world, Command commands[PLAYER_COUNT])
{
    slow->phase = (slow->phase + 1) % CYCLE_TICKS;
    bool runs = slow->phase > 0;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        Command *carried = &slow->carried[i];
        commands[i].held |= carried->held;
        commands[i].spin = (int8_t)int_clamp(commands[i].spin + carried->spin, INT8_MIN, INT8_MAX);
        *carried = runs ? (Command){0} : commands[i];
    }
    FOR_EACH_SLOT (slot, &world->pool) {
        slow->generations[slot] = world->pool.generation[slot];
        slow->before[slot] = world->actors[slot].at;
    }
    return runs;
}

// Each tick that runs puts the world a further quarter of a tick ahead of an even pace.
const World *slow_motion_pose(const SlowMotion *slow, const World *world)
{
    static World posed;
    posed = *world;
    FOR_EACH_SLOT (slot, &world->pool) {
        Vec *at = &posed.actors[slot].at;
        Vec travel = vec_sub(*at, slow->before[slot]);
        if (slow->generations[slot] == world->pool.generation[slot] &&
            vec_within(travel, TRAVEL_MAX))
            *at = vec_sub(*at, vec_scale(travel, FIXED(slow->phase) / CYCLE_TICKS));
    }
    return &posed;
}
