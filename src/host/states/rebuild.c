#include "host/states/rebuild.h"

static bool plays_as_recorded(Replay replay, ByteReader records, const Setup *setup, World *world)
{
    world_start(world, setup);
    for (Command commands[PLAYER_COUNT];
         !replay.astray && replay_next(&replay, &records, commands);) {
        world_step(world, commands);
        replay_check(&replay, &records, world);
    }
    return !replay.astray;
}

const char *rebuild_game(Host *host, const SaveState *state)
{
    Machine *machine = &host->machine;
    Setup *setup = &host->timeline.setup;
    if (state->notes.id && !state->replay.size)
        return "is from another release, and its game was too long to keep";
    if (!state->replay.size) {
        gameplay_end(machine);
        host_go(host, GO(SCREEN_TITLE));
        return NULL;
    }
    Replay replay;
    ByteReader records = state->replay;
    ReplayError error = replay_open(&replay, setup, &records);
    if (error >= REPLAY_NEWER)
        return "is from a newer Heatlock";
    if (error || setup->rules == RULES_1 ||
        !plays_as_recorded(replay, records, setup, &host->timeline.world))
        return "is damaged";

    gameplay_resume(machine, setup, state->notes);
    for (Command commands[PLAYER_COUNT]; replay_next(&replay, &records, commands);) {
        effects_perform(host);
        gameplay_repeat_tick(machine, commands);
    }
    gameplay_resumed(machine, state->notes);
    host->bindings_on_trial = NULL;
    host_go(host, GO(machine->session.world.over ? SCREEN_GAME_OVER : SCREEN_PAUSE));
    return NULL;
}
