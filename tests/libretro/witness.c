// Linked into a copy of the core, to show tests what RetroArch does with it. The file named by
// WITNESS_LOG gets a line of JSON for each frame, save and load. WITNESS_SCRIPT fixes the seed and
// works the pad, which RetroArch cannot be made to do on exact frames. WITNESS_TOURNAMENT holds
// one, in which any score is worth signing.
#include "host/program.h"
#include "host/states/timeline.h"
#include "platform/libretro/front_end.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
__typeof__(program_open) __real_program_open, __wrap_program_open;
__typeof__(timeline_advance) __real_timeline_advance, __wrap_timeline_advance;
__typeof__(timeline_save) __real_timeline_save, __wrap_timeline_save;
__typeof__(timeline_load) __real_timeline_load, __wrap_timeline_load;

enum {
    CHECKSUM_OFFSET = 12,
    TICKS_A_MOVE = 7,
};

static FILE *log_file;
// Run-ahead's guesses keep the input of the real frame before them, as a player's would.
static uint64_t real_tick;
static bool has_loaded;

static int16_t scripted_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    (void)index;
    Random dice = random_seeded((uint32_t)(real_tick / TICKS_A_MOVE));
    bool plays = id != RETRO_DEVICE_ID_JOYPAD_START && id != RETRO_DEVICE_ID_JOYPAD_SELECT;
    return (int16_t)(port == 0 && device == RETRO_DEVICE_JOYPAD && plays &&
                     random_next(&dice) >> id & 1);
}

static void note(const char *event, const Host *host, const uint8_t *state)
{
    const Machine *machine = &host->machine;
    const World *world = &machine->session.world;
    uint64_t sum = 0;
    if (state)
        memcpy(&sum, state + CHECKSUM_OFFSET, sizeof sum);
    if (!log_file)
        return;
    fprintf(log_file,
            "{\"event\": \"%s\", \"tick\": %" PRIu64 ", \"sum\": %" PRIu64 ", \"screen\": \"%s\", "
            "\"row\": \"%s\", \"world_tick\": %u, \"hash\": %u, \"boss\": %d}\n",
            event, machine->ticks, sum, machine_screen(machine)->name,
            machine->route.screen == SCREEN_CHOOSE ? machine->menu.rows[machine->menu.cursor].label
                                                   : "",
            world->tick, world->tick ? world_hash(world) : 0,
            world->tick ? world_boss_health(world) : 0);
    fflush(log_file);
}

ExitStatus __wrap_program_open(Host *host)
{
    log_file = fopen(getenv("WITNESS_LOG"), "wx"); // so that a second instance has none
    host->options.has_seed = getenv("WITNESS_SCRIPT");
    host->machine.saved.tournament |= getenv("WITNESS_TOURNAMENT") != NULL;
    return __real_program_open(host);
}

void __wrap_timeline_advance(Host *host)
{
    if (getenv("WITNESS_SCRIPT"))
        front_end.input_state = scripted_input;
    real_tick = has_loaded ? real_tick : host->machine.ticks;
    __real_timeline_advance(host);
    note("frame", host, NULL);
}

bool __wrap_timeline_save(Host *host, StatePurpose purpose, uint8_t bytes[SAVE_STATE_BYTES])
{
    bool saved = __real_timeline_save(host, purpose, bytes);
    note(saved ? "save" : "failure", host, bytes);
    return saved;
}

bool __wrap_timeline_load(Host *host, StatePurpose purpose, const uint8_t *bytes, size_t size)
{
    bool loaded = __real_timeline_load(host, purpose, bytes, size);
    note(loaded ? "load" : "failure", host, bytes);
    has_loaded = purpose == FOR_RUN_AHEAD;
    real_tick = host->machine.ticks;
    return loaded;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
