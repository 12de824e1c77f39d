// CRC-32, as in PNG and zip, for saved files and the hash of a world.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Start with a `sum` of 0; pass the result back in to add more bytes.
uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size);
