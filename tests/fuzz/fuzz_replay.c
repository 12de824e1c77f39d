// A replay that opens can be played, whatever its setup and commands.
#include "fuzz/fuzz.h"

#include "game/replay/replay.h"

static ByteReader records; // of the replay that was last opened

static ByteReader *reader_of(const uint8_t *bytes, size_t size)
{
    records = (ByteReader){.data = bytes, .size = size};
    return &records;
}

enum {
    TICKS_PLAYED_MAX = 200
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Setup setup;
    static World world;
    Replay replay;
    uint8_t *copy = copy_with_checksum(data, size);
    if (replay_open(&replay, &setup, reader_of(copy, size)) == REPLAY_OK) {
        world_start(&world, &setup);
        Command commands[PLAYER_COUNT];
        for (int tick = 0; tick < TICKS_PLAYED_MAX && replay_next(&replay, &records, commands);
             tick++) {
            world_step(&world, commands);
            replay_check(&replay, &records, &world);
        }
    } else {
        require(*replay.problem);
    }
    free(copy);
    return 0;
}
