#include "unit/arena.h"

#include "game/rules/combat.h"

enum {
    FAR_OFF_TICKS = 1000000
};

World arena;

Actor *arena_start(ModeId game, int players)
{
    static Setup setup;
    setup_init(&setup, game, 1, 320, 240);
    setup.players = (1 << players) - 1;
    world_start(&arena, &setup);
    arena.wave = 1;
    if (game == MODE_ROCKS)
        arena.rocks.phase = ROCKS_IDLE;
    if (game == MODE_EVADE) {
        arena.evade.clock = -FAR_OFF_TICKS;
        arena.evade.pickup_wait_ticks = FAR_OFF_TICKS;
        arena.caption = (Caption){0};
    }
    for (int number = 0; number < players; number++)
        arena.players[number].shield_ticks = 0;
    return actor_find(&arena, arena.players[0].ship);
}

Actor *arena_place(int kind, int x, int y)
{
    Actor *actor = actor_spawn(&arena, kind, vec_pixels(x, y));
    actor->shown_ticks = WARNING_TICKS;
    if (actor_is_hostile(actor))
        actor->age = SEEKER_ARMING_TICKS;
    return actor;
}

int arena_run(int ticks, uint16_t held, EventType counted)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(&arena, (Command[PLAYER_COUNT]){{.held = held}});
        for (int i = 0; i < arena.event_count; i++)
            count += arena.events[i].type == counted;
    }
    return count;
}

int arena_count(int kind)
{
    int count = 0;
    FOR_EACH_ACTOR (const Actor, actor, &arena)
        count += actor->kind == kind;
    return count;
}
