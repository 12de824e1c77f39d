// Saved data that loads can be used, and saves as something that loads the same.
#include "fuzz/fuzz.h"

#include "app/data/saved.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Saved saved;
    static uint8_t first[SAVED_BYTES_MAX], second[SAVED_BYTES_MAX];
    uint8_t *copy = copy_with_checksum(data, size);
    SavedOutcome outcome = saved_decode(&saved, copy, size);
    free(copy);
    if (outcome != SAVED_GOOD)
        return 0;

    for (TableId table = 0; table < TABLE_COUNT; table++)
        require(scores_free_replay_slot(&saved.tables[table]) < REPLAY_SLOTS);
    size_t length = saved_encode(&saved, first);
    require(saved_decode(&saved, first, length) == SAVED_GOOD);
    require(saved_encode(&saved, second) == length && memcmp(first, second, length) == 0);
    return 0;
}
