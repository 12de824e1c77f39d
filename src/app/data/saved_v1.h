// Version 1 of the saved data, which is all that the first release can read:
//
//     "HLSV", 1, how many top tens, how many counters, the top tens each with its count of games,
//     the counters, service-menu settings, bindings, CRC-32
//
// That release sets aside any other file, replays and all. So this is still written, as a copy of
// what it can hold, and read, in case that release has been run since.
#pragma once

#include "app/data/saved.h"

size_t saved_v1_encode(const Saved *saved, uint8_t bytes[SAVED_BYTES_MAX]);
// Lays the body of such a file over `saved`, which is spoilt unless the outcome is good.
SavedOutcome saved_v1_read(Saved *saved, ByteReader *body);
