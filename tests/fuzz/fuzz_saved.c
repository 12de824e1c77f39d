// Any save can be mended, converted, joined, loaded and changed, and then saves as it loads.
#include "fuzz/fuzz.h"

#include "host/files/saved_merge.h"
#include "host/files/saved_v1.h"
#include "machine/data/saved.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Saved saved;
    static Records file, converted, base, ours, merged;
    if (size > sizeof file.bytes)
        return 0;
    uint8_t *copy = copy_with_checksum(data, size);
    memcpy(file.bytes, copy, file.size = size);
    free(copy);
    records_mend(&file);
    int version = records_version(&file);
    if (version == 0 || (version == 1 && !saved_v1_convert(&file, &converted)))
        return 0;
    const Records *theirs = version == 1 ? &converted : &file;

    saved_decode(&saved, theirs);
    saved_encode(&saved, &base);
    saved_decode(&saved, &base);
    saved_encode(&saved, &ours);
    require(ours.size == base.size && memcmp(ours.bytes, base.bytes, base.size) == 0);
    if (saved_join(&merged, &base, theirs))
        saved_decode(&(Saved){0}, &merged);

    ScoreTable *table = &saved.tables[0][MODE_ROCKS];
    table->places[0] = (ScoreEntry){"NEW", UINT32_MAX, .replay_slot = NO_SLOT};
    audit_add(&saved.audit, COUNTER_COINS, 1);
    saved_encode(&saved, &ours);
    if (saved_apply_changes(&merged, theirs, &base, &ours))
        require(records_version(&merged) == RECORDS_VERSION &&
                records_find(&merged, "scores/1/rocks").data != NULL);
    return 0;
}
