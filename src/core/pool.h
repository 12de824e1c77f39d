// Hands out the slots of a static array that the caller owns.
//
// Live slots are listed densely, so a walk costs what is in use and not the capacity. A Ref names
// one tenant of a slot: once the slot is released, the Ref never matches whoever comes next.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    POOL_CAPACITY_MAX = 1024,
    POOL_NO_SLOT = -1,
};

// A zeroed Ref refers to nothing.
typedef struct {
    uint32_t slot;
    uint32_t generation;
} Ref;

typedef struct {
    int capacity;
    int count;
    uint32_t dropped;                       // requests refused because the pool was full
    uint16_t order[POOL_CAPACITY_MAX];      // `count` live slots, then the free ones
    uint16_t place[POOL_CAPACITY_MAX];      // where each slot stands in `order`
    uint32_t generation[POOL_CAPACITY_MAX]; // odd while the slot is live
} Pool;

// Walks the live slots, last first. The body may release `slot`; slots it takes are not visited.
#define FOR_EACH_SLOT(slot, pool)                                                                  \
    for (int slot##_place = (pool)->count, (slot) = 0;                                             \
         slot##_place-- > 0 && ((slot) = (pool)->order[slot##_place], true);)

void pool_init(Pool *pool, int capacity);
// POOL_NO_SLOT when full.
int pool_take(Pool *pool);
void pool_release(Pool *pool, int slot);

static inline Ref pool_ref(const Pool *pool, int slot)
{
    return (Ref){(uint32_t)slot, pool->generation[slot]};
}

static inline bool pool_holds(const Pool *pool, Ref ref)
{
    return ref.generation % 2 == 1 && pool->generation[ref.slot] == ref.generation;
}

static inline bool ref_equal(Ref a, Ref b)
{
    return a.slot == b.slot && a.generation == b.generation;
}
