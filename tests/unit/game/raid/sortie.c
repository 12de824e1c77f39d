#include "unit/game/raid/sortie.h"

#include "unit/unit.h"

#include <stdio.h>

Setup *sortie_setup(const char *lines)
{
    static Setup setup;
    setup_init(&setup, MODE_RAID, 1, 320, 240);
    setup.stage_length =
        snprintf(setup.stage_text, sizeof setup.stage_text, "heatlock stage 1\n%s", lines);
    return &setup;
}

Actor *sortie_launch(const Setup *setup)
{
    world_start(&arena, setup);
    assert_false(arena.unplayable); // or the lines hold a mistake
    arena.players[0].shield_ticks = SECONDS(STAGE_SECONDS_MAX);
    return actor_find(&arena, arena.players[0].ship);
}

Actor *sortie_start(const char *lines)
{
    return sortie_launch(sortie_setup(lines));
}

Actor *sortie_find(int kind)
{
    FOR_EACH_ACTOR (Actor, actor, &arena)
        if (actor->kind == kind)
            return actor;
    return NULL;
}
