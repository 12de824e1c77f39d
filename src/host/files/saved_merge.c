#include "host/files/saved_merge.h"

#include "core/integer.h"
#include "machine/data/saved.h"

#include <string.h>

// One record as each side has it. A side that lacks it has NULL for its `data`.
typedef struct {
    ByteReader theirs, base, ours;
    bool joining; // there is no base, and what both sides have is to count once
} Versions;

static bool same_bytes(ByteReader a, ByteReader b)
{
    return !a.data == !b.data && a.size == b.size &&
           (!a.data || !b.data || memcmp(a.data, b.data, a.size) == 0);
}

static uint32_t higher(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

// A top ten whose entries keep their bytes, since a later release may have added to them.
typedef struct {
    int count;
    struct {
        ScoreEntry entry;
        ByteReader bytes;
    } rows[2 * TABLE_PLACES];
} ScoreList;

static ScoreList read_scores(ByteReader body)
{
    ScoreList list = {0};
    while (body.at < body.size && !body.overrun && list.count < TABLE_PLACES) {
        ByteReader block = list.rows[list.count].bytes = record_get_block(&body);
        saved_get_score(&block, &list.rows[list.count].entry);
        list.count += !block.overrun;
    }
    return list;
}

// Removes the last row that is this entry, and says whether there was one. Saves that are being
// joined may hold one game from before and after it was signed, so there initials are ignored.
static bool remove_score(ScoreList *list, const ScoreEntry *entry, bool joining)
{
    for (int i = list->count - 1; i >= 0; i--) {
        const ScoreEntry *row = &list->rows[i].entry;
        bool same_signature =
            strcmp(row->initials, entry->initials) == 0 && row->replay_hash == entry->replay_hash;
        if (score_is_same_game(row, entry) && (joining || same_signature)) {
            list->count--;
            memmove(&list->rows[i], &list->rows[i + 1],
                    (size_t)(list->count - i) * sizeof *list->rows);
            return true;
        }
    }
    return false;
}

static void merge_scores(ByteWriter *writer, Versions record)
{
    ScoreList kept = read_scores(record.theirs), added = read_scores(record.ours);
    ScoreList known = record.joining ? kept : read_scores(record.base);
    for (int i = 0; i < known.count; i++) {
        const ScoreEntry *entry = &known.rows[i].entry;
        if (!remove_score(&added, entry, record.joining) && !record.joining)
            remove_score(&kept, entry, false);
    }
    // Of equal scores the one that was there first leads.
    for (int k = 0, a = 0; k + a < TABLE_PLACES && (k < kept.count || a < added.count);) {
        bool take_kept = a == added.count ||
                         (k < kept.count && kept.rows[k].entry.score >= added.rows[a].entry.score);
        record_put_block(writer, take_kept ? kept.rows[k++].bytes : added.rows[a++].bytes);
    }
}

static void merge_counter(ByteWriter *writer, Versions record)
{
    uint32_t theirs = bytes_get(&record.theirs, 4), ours = bytes_get(&record.ours, 4);
    int64_t sum = (int64_t)theirs + ours - bytes_get(&record.base, 4);
    uint32_t clamped = sum < 0 ? 0 : sum > UINT32_MAX ? UINT32_MAX : (uint32_t)sum;
    bytes_put(writer, record.joining ? higher(theirs, ours) : clamped, 4);
}

static void merge_reach(ByteWriter *writer, Versions record)
{
    bytes_put(writer, higher(bytes_get(&record.theirs, 1), bytes_get(&record.ours, 1)), 1);
    bytes_put(writer, bytes_get(&record.theirs, 4) | bytes_get(&record.ours, 4), 4);
}

// 0 if the stage is not listed.
static uint32_t stage_best(ByteReader bests, uint32_t stage)
{
    for (int i = 0; i < STAGE_BESTS_MAX && bests.at < bests.size; i++) {
        uint32_t listed = bytes_get(&bests, 4), score = bytes_get(&bests, 4);
        if (listed == stage)
            return score;
    }
    return 0;
}

// The stages that were played last come first, so ours lead.
static void merge_stage_bests(ByteWriter *writer, Versions record)
{
    int count = 0;
    for (int side = 0; side < 2; side++) {
        ByteReader bests = side ? record.theirs : record.ours;
        while (count < STAGE_BESTS_MAX && bests.at < bests.size && !bests.overrun) {
            uint32_t stage = bytes_get(&bests, 4), score = bytes_get(&bests, 4);
            if (side && (stage_best(record.ours, stage) || stage_best(record.base, stage)))
                continue;
            bytes_put(writer, stage, 4);
            bytes_put(writer, higher(score, stage_best(record.theirs, stage)), 4);
            count++;
        }
    }
}

// The records of which both sides' changes can be kept. Of any other, one side's is.
static const struct {
    const char *prefix;
    void (*merge)(ByteWriter *writer, Versions record);
} mergers[] = {
    {"scores/", merge_scores},
    {"count/", merge_counter},
    {"reach/", merge_reach},
    {"stage_bests", merge_stage_bests},
};

static void put_merged(ByteWriter *writer, const char *name, Versions record)
{
    bool both_changed = !same_bytes(record.theirs, record.base);
    for (int i = 0; both_changed && i < COUNT_OF(mergers); i++) {
        if (strncmp(name, mergers[i].prefix, strlen(mergers[i].prefix)) == 0) {
            size_t start = record_begin(writer, "%s", name);
            mergers[i].merge(writer, record);
            record_end_block(writer, start);
            return;
        }
    }
    ByteReader body = record.joining && record.theirs.data ? record.theirs : record.ours;
    if (body.data) {
        record_put_text(writer, name);
        record_put_block(writer, body);
    }
}

// `base` is NULL for a join.
static Versions versions_of(const char *name, const Records *base, const Records *ours)
{
    // Credit is a balance, and taking the higher would give back what has been spent.
    if (!base && (strcmp(name, "count/credits") == 0 || strcmp(name, "count/coins_held") == 0))
        return (Versions){.joining = true};
    return (Versions){.base = base ? records_find(base, name) : (ByteReader){0},
                      .ours = records_find(ours, name),
                      .joining = !base};
}

static bool merge(Records *merged, const Records *theirs, const Records *base, const Records *ours)
{
    ByteWriter writer = records_begin(merged);
    Record record;
    for (ByteReader all = records_body(theirs); records_next(&all, &record);) {
        Versions versions = versions_of(record.name, base, ours);
        versions.theirs = record.body;
        if (!same_bytes(versions.base, versions.ours))
            put_merged(&writer, record.name, versions);
        else
            record_put(&writer, &record);
    }
    for (ByteReader all = records_body(ours); records_next(&all, &record);) {
        Versions versions = versions_of(record.name, base, ours);
        if (!same_bytes(versions.base, versions.ours) && !records_find(theirs, record.name).data)
            put_merged(&writer, record.name, versions);
    }
    return records_finish(merged, &writer);
}

bool saved_apply_changes(Records *merged, const Records *theirs, const Records *base,
                         const Records *ours)
{
    return merge(merged, theirs, base, ours);
}

bool saved_join(Records *merged, const Records *first, const Records *second)
{
    return merge(merged, first, NULL, second);
}
