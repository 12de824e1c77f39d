#include "bench/armv6/cache.h"

// 16 KB, write-back, filled by reads only, replacing each way in turn.
enum {
    LINE_BYTES = 32,
    WAYS = 4,
    SETS = 128,
};

static struct {
    uint64_t lines[WAYS];
    bool dirty[WAYS];
    int victim;
} cache[SETS];

unsigned cache_pass(uint64_t address, unsigned size, bool store)
{
    uint64_t line = address / LINE_BYTES;
    int set = (int)(line % SETS);
    for (int way = 0; way < WAYS; way++) {
        if (cache[set].lines[way] == line) {
            cache[set].dirty[way] |= store;
            return 0;
        }
    }
    if (store)
        return size;
    int way = cache[set].victim = (cache[set].victim + 1) % WAYS;
    bool written_back = cache[set].dirty[way];
    cache[set].lines[way] = line;
    cache[set].dirty[way] = false;
    return written_back ? 2 * LINE_BYTES : LINE_BYTES;
}
