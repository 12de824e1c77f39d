// A beam is an actor at its source. It shows as a harmless line, and then burns from there to the
// edge of the field. Its row's `variant` is half its width, and its agility is how fast it turns.
#pragma once

#include "game/modes/game.h"

enum {
    BEAM_WARNING_TICKS = 45,
    BEAM_LENGTH_PIXELS = 540, // across the largest field
};

void beam_step(World *world, Actor *beam);
// Shows bots each beam, as a row of shots.
void beam_look(Sight *sight, const World *world);

static inline bool beam_is(const World *world, const Actor *actor)
{
    return actor->role == ROLE_SCENERY && actor_kind(world, actor)->step == beam_step;
}
