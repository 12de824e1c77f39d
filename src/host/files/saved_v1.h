// Converts heatlock.sav, the first release's save, into records. Its layout is:
//
//     "HLSV", 1, how many top tens, how many counters, the top tens each with its count of games,
//     the counters, service-menu settings, bindings, CRC-32
//
// A score, a setting and the bindings have the same bytes there as in a record.
#pragma once

#include "machine/data/records.h"

// False if the file does not have that layout.
bool saved_v1_convert(const Records *file, Records *converted);
