#include "app/data/saved_progress.h"

#include "app/data/saved_fields.h"

#include <string.h>

enum {
    REACH_BYTES = 1 + 4,
    STAGE_BEST_BYTES = 4 + 4,
};

void saved_put_medals(ByteWriter *writer, const Saved *saved)
{
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        if (medal_is_in(saved->progress.medals, medal))
            saved_end_block(writer, saved_begin_record(writer, "medal/%s", medals[medal].key));
}

bool saved_get_medal(ByteReader *body, Saved *saved, const char *name)
{
    for (int medal = 0; medal < MEDAL_COUNT && body->size == 0; medal++) {
        if (strcmp(name, medals[medal].key) == 0) {
            saved->progress.medals |= 1U << medal;
            return true;
        }
    }
    return false;
}

void saved_put_reach(ByteWriter *writer, const Saved *saved)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const Reach *reach = &saved->progress.reach[mode];
        if (reach->wave == 0)
            continue;
        size_t record = saved_begin_record(writer, "reach/%s", modes[mode].name);
        bytes_put(writer, (uint32_t)reach->wave, 1);
        bytes_put(writer, reach->bosses, 4);
        saved_end_block(writer, record);
    }
}

bool saved_get_reach(ByteReader *body, Saved *saved, const char *name)
{
    ModeId mode = mode_named(name);
    int wave = (int)bytes_get(body, 1);
    if (mode == MODE_COUNT || body->size != REACH_BYTES || wave < 1 || wave > PRACTICE_WAVES_MAX)
        return false;
    // There is no wave 0.
    saved->progress.reach[mode] = (Reach){wave, bytes_get(body, 4) & ~1U};
    return true;
}

void saved_put_stage_bests(ByteWriter *writer, const Saved *saved)
{
    const StageBest *bests = saved->progress.stage_bests;
    if (bests[0].score == 0)
        return;
    size_t record = saved_begin_record(writer, "stage_bests");
    for (int i = 0; i < STAGE_BESTS_MAX && bests[i].score > 0; i++) {
        bytes_put(writer, bests[i].checksum, 4);
        bytes_put(writer, bests[i].score, 4);
    }
    saved_end_block(writer, record);
}

bool saved_get_stage_bests(ByteReader *body, Saved *saved, const char *name)
{
    if (*name || body->size % STAGE_BEST_BYTES != 0 ||
        body->size / STAGE_BEST_BYTES > STAGE_BESTS_MAX)
        return false;
    for (StageBest *best = saved->progress.stage_bests; body->at < body->size; best++) {
        best->checksum = bytes_get(body, 4);
        best->score = bytes_get(body, 4);
    }
    return true;
}
