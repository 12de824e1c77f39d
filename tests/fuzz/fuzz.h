// What libFuzzer calls, and what the targets share.
#pragma once

#include "core/bytes.h"
#include "core/checksum.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds)
{
    if (!holds)
        abort();
}

// A copy whose last four bytes are the CRC of the rest; a fuzzer would never get past it otherwise.
// It is on the heap so that the sanitizer guards its exact end. The caller frees it.
static inline uint8_t *copy_with_checksum(const uint8_t *data, size_t size)
{
    uint8_t *copy = malloc(size + !size);
    memcpy(copy, data, size);
    if (size >= 4) {
        ByteWriter writer = {.data = copy, .size = size, .at = size - 4};
        bytes_put(&writer, checksum_add(0, copy, size - 4), 4);
    }
    return copy;
}
