// Saved data that loads can be used, and saves as something that loads the same.
#include "fuzz/fuzz.h"

#include "app/data/saved_v1.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Saved saved;
    static uint8_t first[SAVED_BYTES_MAX], second[SAVED_BYTES_MAX];
    memset(&saved, 0, sizeof saved);
    uint8_t *copy = copy_with_checksum(data, size);
    SavedOutcome outcome = saved_decode(&saved, copy, size);
    free(copy);
    if (outcome != SAVED_GOOD)
        return 0;

    for (int rules = 0; rules < RULES_VERSION; rules++)
        for (ModeId mode = 0; mode < MODE_COUNT; mode++)
            require(scores_free_replay_slot(&saved.tables[rules][mode]) < REPLAY_SLOTS);
    size_t length = saved_encode(&saved, first);
    require(saved_decode(&saved, first, length) == SAVED_GOOD);
    require(saved_encode(&saved, second) == length && memcmp(first, second, length) == 0);
    require(saved_decode(&saved, second, saved_v1_encode(&saved, second)) == SAVED_GOOD);
    return 0;
}
