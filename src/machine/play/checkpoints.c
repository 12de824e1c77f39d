#include "machine/play/checkpoints.h"

#include <string.h>

enum {
    SPACING_TICKS_MIN = SECONDS(10),
    BLOCK_BYTES = 16,
    BLOCK_COUNT = (sizeof(World) + BLOCK_BYTES - 1) / BLOCK_BYTES,
    MAP_BYTES = (BLOCK_COUNT + 7) / 8, // a bit for each block, and then come those that changed
};

static size_t block_size(size_t at)
{
    return sizeof(World) - at < BLOCK_BYTES ? sizeof(World) - at : BLOCK_BYTES;
}

void checkpoints_start(Checkpoints *checkpoints, const World *world, const Checkpoint *place)
{
    checkpoints->first = *world;
    checkpoints->list[0] = *place;
    checkpoints->count = 1;
    checkpoints->used = 0;
}

// False if there is no room for them.
static bool keep_changes(Checkpoints *checkpoints, const World *world)
{
    const uint8_t *now = (const uint8_t *)world, *first = (const uint8_t *)&checkpoints->first;
    uint8_t *map = checkpoints->changes + checkpoints->used;
    if ((checkpoints->used += MAP_BYTES) > sizeof checkpoints->changes)
        return false;
    memset(map, 0, MAP_BYTES);
    for (size_t block = 0, at = 0; block < BLOCK_COUNT; block++, at += BLOCK_BYTES) {
        if (memcmp(now + at, first + at, block_size(at)) == 0)
            continue;
        if ((checkpoints->used += BLOCK_BYTES) > sizeof checkpoints->changes)
            return false;
        map[block / 8] |= (uint8_t)(1 << block % 8);
        memcpy(checkpoints->changes + checkpoints->used - BLOCK_BYTES, now + at, block_size(at));
    }
    return true;
}

void checkpoints_offer(Checkpoints *checkpoints, const World *world, const Checkpoint *place)
{
    uint32_t total = place->replay.ticks, used = checkpoints->used;
    uint32_t spacing = (uint32_t)int_max(SPACING_TICKS_MIN, (int)(total / CHECKPOINTS_MAX));
    bool is_due = place->ticks >= checkpoints->list[checkpoints->count - 1].ticks + spacing &&
                  (uint64_t)used * total <= (uint64_t)sizeof checkpoints->changes * place->ticks;
    if (!is_due || checkpoints->count == CHECKPOINTS_MAX || !keep_changes(checkpoints, world))
        return;
    checkpoints->list[checkpoints->count] = *place;
    checkpoints->list[checkpoints->count++].changes_at = used;
}

const Checkpoint *checkpoints_find(const Checkpoints *checkpoints, uint32_t ticks)
{
    const Checkpoint *found = &checkpoints->list[checkpoints->count - 1];
    while (found->ticks > ticks)
        found--;
    return found;
}

void checkpoints_restore(const Checkpoints *checkpoints, const Checkpoint *from, World *world)
{
    *world = checkpoints->first;
    if (from == checkpoints->list)
        return;
    const uint8_t *map = checkpoints->changes + from->changes_at, *next = map + MAP_BYTES;
    for (size_t block = 0, at = 0; block < BLOCK_COUNT; block++, at += BLOCK_BYTES) {
        if (map[block / 8] >> block % 8 & 1) {
            memcpy((uint8_t *)world + at, next, block_size(at));
            next += BLOCK_BYTES;
        }
    }
}
