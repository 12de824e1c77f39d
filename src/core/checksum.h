// CRC-32, as in PNG and zip, for saved files and the hash of a world.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Start with a `sum` of 0; pass the result back in to add more bytes.
uint32_t checksum_add(uint32_t sum, const void *bytes, size_t size);
// If changing one byte would give `bytes` the checksum `expected`, changes it and returns true.
// Any other damage is mistaken for that about once in 2^24 / `size` times.
bool checksum_mend_byte(uint8_t *bytes, size_t size, uint32_t expected);
