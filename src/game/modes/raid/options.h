// The options of a stage's entry, such as x=80: what each is called, takes and applies to.
#pragma once

#include "game/modes/raid/stage.h"

#include <stddef.h>

typedef enum {
    ENTRY_X,
    ENTRY_GAP,
    ENTRY_MOVE,
    ENTRY_SPEED,
    ENTRY_DROP,
    ENTRY_OPTION_COUNT,
} EntryOption;

typedef struct {
    const char *name, *description;
    int low, high, default_value;
    unsigned groups; // a bit for each RaidGroup that takes it
    // NULL if it takes a number. Otherwise the word for a value, or NULL for one that it skips.
    const char *(*word)(int value);
    const char *only_with; // those groups, in words
} EntryOptionRow;

extern const EntryOptionRow entry_options[ENTRY_OPTION_COUNT];

bool entry_takes(int kind, EntryOption option);
int entry_get(const Entry *entry, EntryOption option);
void entry_set(Entry *entry, EntryOption option, int value);
// Writes those that are not as usual, each after a space, as a file has them.
void entry_print_options(const Entry *entry, char *text, size_t size);
