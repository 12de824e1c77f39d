// What the machine remembers, and the records that hold it. saved.c lists them.
#pragma once

#include "machine/career/progress.h"
#include "machine/data/audit.h"
#include "machine/data/records.h"
#include "machine/data/scores.h"
#include "machine/data/settings.h"
#include "platform/bindings.h"
#include "view/hud/learned.h"

// What the machine knows of the people who play on it.
typedef struct {
    char initials[PLAYER_COUNT][INITIALS_LENGTH + 1]; // the last signed at each seat; may be empty
    bool lesson_offered;
    Learned learned;
} Profile;

typedef struct {
    ScoreTable tables[RULES_VERSION][MODE_COUNT]; // use SAVED_TABLE
    // During a tournament the house's own top tens wait here.
    bool tournament;
    ScoreTable house_tables[RULES_VERSION][MODE_COUNT];
    Audit audit;
    Profile profile;
    Progress progress;
    Settings settings;   // only the service menu's changes are saved
    bool hull_unchecked; // see saved_check_hull
    Bindings bindings;
} Saved;

#define SAVED_TABLE(saved, id) (&(saved)->tables[(id).rules - 1][(id).mode])

void saved_encode(const Saved *saved, Records *records);
// Replaces all that is saved. Records that this release cannot use are passed over.
void saved_decode(Saved *saved, const Records *records);

// Reads one block of a top ten's record. False if a field is out of range.
bool saved_get_score(ByteReader *block, ScoreEntry *entry);
// Finds the top ten that a record holds. False if it holds none that this release has.
bool saved_table_of(const char *record_name, TableId *table);

// A tournament starts with empty top tens. At its end the house's come back, and take in any of its
// scores that are good enough.
void saved_start_tournament(Saved *saved);
void saved_end_tournament(Saved *saved);
// Forgets everything but the lifetime totals.
void saved_factory_reset(Saved *saved);

// The next top ten to show, `direction` being 1 or -1: those of the rules in force, and any other
// that has a score in it.
TableId saved_next_table(const Saved *saved, int rules_in_force, TableId from, int direction);

// A top ten as players see it, where each empty place has a score to beat: par, or a share of it.
// Those have no rank and are in no file. A tournament has none, and nor has the top ten of older
// rules.
typedef struct {
    uint32_t score; // 0 if there is neither
    int place;      // in the table; TABLE_PLACES for a score to beat
} Standing;

void saved_standings(const Saved *saved, TableId id, Standing standings[TABLE_PLACES]);
// The lowest above `score` of the table's own and, until it is full, of all that there are to beat.
// 0 if there is none.
uint32_t saved_next_to_beat(const Saved *saved, TableId id, uint32_t score);
// A score below the lowest that there is to beat is kept, but nobody is asked to sign it unless it
// beats the best of an earlier game.
bool saved_is_worth_signing(const Saved *saved, TableId id, const ScoreEntry *entry);

// 1.1.0 saved a locked hull that had only been looked at, and hulls now open sooner. This forgets
// such a choice. True if there is a change to save.
bool saved_check_hull(Saved *saved);
