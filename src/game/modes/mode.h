// What can be played. Menus, flags, top tens, the benchmark and the tests all read this table,
// whose rows are in modes.def.
#pragma once

#include "baked/sprite_ids.h"

#include <stdbool.h>

// Files store a mode's name, never this number.
typedef enum {
#define MODE(id, ...) MODE_##id,
#include "game/modes/modes.def"
#undef MODE
    MODE_COUNT,
} ModeId;

typedef struct {
    const char *name;       // on the command line and in files
    const char *variant_of; // the mode whose rules it borrows, and which stands for it; may be NULL
    const char *title, *blurb;
    const char *wave_word;
    const char *file_type; // after "heatlock" in the first line of its files; NULL if it has none
    SpriteId emblem;
    int since;     // the first version of the rules to have it; 0 for any that has its Game
    int par;       // the score to beat under the newest rules; 0 if it has none
    bool ranked;   // has a top ten
    bool practice; // has no score to chase, so it costs no credit and stays out of the audit
    bool steers;   // left and right turn the ship, so they are the same from any side of a table
    int ships_min; // bots fly those that people do not
    int players_max;
} Mode;

extern const Mode modes[MODE_COUNT];

// In any letter case. MODE_COUNT if there is none.
ModeId mode_named(const char *name);
