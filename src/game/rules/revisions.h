// Versions of the rules. From version 2 on there is one path through the code, and where it has
// changed, it asks whether the game in hand has that revision. So an old replay takes the old
// branch, and plays as it was recorded. revisions.def lists the changes.
#pragma once

#include "game/modes/mode.h"

// A revision's value is the version that it arrived in.
typedef enum {
    RULES_1 = 1, // the frozen copy in game/rules1
    RULES_2 = 2, // the main path, with no revisions
#define REVISION(version, name, ...) name = (version),
#include "game/rules/revisions.def"
#undef REVISION
    RULES_END,
} Revision;

enum {
    RULES_VERSION = RULES_END - 1 // the newest
};

static inline bool rules_have(int rules, Revision revision)
{
    return rules >= (int)revision;
}

// The version that names the mode's top ten under these rules: the last that started it afresh.
int top_ten_version(int rules, ModeId mode);

// Whether scores made under these rules go into the same top ten as those of a new game.
static inline bool top_ten_is_current(int rules, ModeId mode)
{
    return top_ten_version(rules, mode) == top_ten_version(RULES_VERSION, mode);
}
