// What the command line can ask to have printed.
#pragma once

#include "host/host.h"

// --stats: one line of JSON.
void report_stats(const Host *host, int64_t nanoseconds, FILE *out);
// --print-scores: a line an entry.
void report_scores(const Host *host, FILE *out);
// --list-devices
void report_devices(const Host *host, FILE *out);
// --show-input: a line a change, until a signal or --ticks.
bool report_input(Host *host, FILE *out);

// Writes the last picture as a PNG, or says why not. libpng allocates, so this is for the exit.
bool screenshot_write(Host *host, const char *path);

// The audit as a table for a spreadsheet.
// Three columns: the item, its count since the last reset, and its lifetime total.
void audit_print_csv(const Saved *saved, FILE *out);
