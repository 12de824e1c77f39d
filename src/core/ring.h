// A queue between exactly two threads, with no lock: neither side can ever make the other wait.
//
// The ring only counts. The caller owns the array, whose length is a power of two:
//
//     int slot = ring_to_write(&ring, COUNT_OF(items));
//     if (slot != RING_NO_SLOT) { items[slot] = item; ring_written(&ring); }
#pragma once

#include <stdatomic.h>

enum {
    RING_NO_SLOT = -1
};

// A zeroed Ring is empty.
typedef struct {
    atomic_uint written, read;
} Ring;

static inline int ring_to_write(Ring *ring, int length)
{
    unsigned written = ring->written;
    return written - ring->read == (unsigned)length ? RING_NO_SLOT : (int)(written % length);
}

static inline void ring_written(Ring *ring)
{
    ring->written++;
}

static inline int ring_to_read(Ring *ring, int length)
{
    unsigned read = ring->read;
    return read == ring->written ? RING_NO_SLOT : (int)(read % length);
}

static inline void ring_read(Ring *ring)
{
    ring->read++;
}
