// A model of the ARM1176's data cache.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Returns the bytes that this access moves to or from memory.
unsigned cache_pass(uint64_t address, unsigned size, bool store);
