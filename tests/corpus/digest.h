// Plays kept replays and sums up every tick, because a world's last hash forgets most of its past.
// docs/formats.md describes the corpus.
#pragma once

#include <stdbool.h>

enum {
    DIGEST_LINE_MAX = 256
};

// The version of the rules that the file was played under; 0 if it does not open.
int digest_rules_of(const char *path);

// Plays the file and writes its line for a digests.txt. False if it does not open.
bool digest_replay(const char *path, char line[DIGEST_LINE_MAX]);

// Plays what a digests.txt lists, and stops with a message at the first replay that differs.
// Returns how many it played, or 0 after a difference.
int digest_check_list(const char *list_path);
