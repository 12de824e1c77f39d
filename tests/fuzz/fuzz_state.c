// Any save state is refused or loads. The checksum is made good, to reach what lies behind it, but
// the image of this very build is trusted, and a fuzzer does not guess its name.
#include "fuzz/fuzz.h"

#include "host/states/rebuild.h"

enum {
    SUM_AT = 12,
    HEADER_BYTES = SUM_AT + 8,
    TICKS_MAX = SECONDS(20), // a longer game would only take longer
};

static void mend_sums(uint8_t *state, size_t size)
{
    uint32_t sums[2] = {0};
    for (size_t at = HEADER_BYTES; at + 4 <= size; at += 4) {
        sums[0] += bytes_get(&(ByteReader){state, size, at}, 4);
        sums[1] += sums[0];
    }
    bytes_put(&(ByteWriter){state, size, SUM_AT - 4}, (uint32_t)size, 4);
    bytes_put_block(&(ByteWriter){state, size, SUM_AT}, sums, sizeof sums);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Host host;
    static Setup setup;
    uint8_t *copy = malloc(size + !size);
    memcpy(copy, data, size);
    SaveState state;
    save_state_open(&state, copy, size);
    if (size >= HEADER_BYTES)
        mend_sums(copy, size);
    if (!save_state_open(&state, copy, size) && !state.has_image && state.replay.size >= 4) {
        uint8_t *replay = copy_with_checksum(state.replay.data, state.replay.size);
        state.replay.data = replay;
        ByteReader records = state.replay;
        Replay opened;
        settings_start(&host.machine.saved.settings);
        if (replay_open(&opened, &setup, &records) != REPLAY_OK || opened.ticks <= TICKS_MAX)
            rebuild_game(&host, &state);
        free(replay);
    }
    free(copy);
    return 0;
}
