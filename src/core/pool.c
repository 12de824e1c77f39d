#include "core/pool.h"

static void put(Pool *pool, int slot, int place)
{
    pool->order[place] = (uint16_t)slot;
    pool->place[slot] = (uint16_t)place;
}

void pool_init(Pool *pool, int capacity)
{
    *pool = (Pool){.capacity = capacity};
    for (int slot = 0; slot < capacity; slot++)
        put(pool, slot, slot);
}

int pool_take(Pool *pool)
{
    if (pool->count == pool->capacity) {
        pool->dropped++;
        return POOL_NO_SLOT;
    }
    int slot = pool->order[pool->count++];
    pool->generation[slot]++;
    return slot;
}

void pool_release(Pool *pool, int slot)
{
    pool->count--;
    put(pool, pool->order[pool->count], pool->place[slot]);
    put(pool, slot, pool->count);
    pool->generation[slot]++;
}
