// Writes a new version of a stage's text in one pass down the old one. Whatever a call does not
// replace is copied byte for byte, so comments, spelling and layout survive.
#pragma once

#include "core/bytes.h"
#include "core/words.h"
#include "host/editor/history.h"

typedef struct {
    Words source;
    const char *copied; // the source before this has been copied or replaced
    Words unread;       // the source from line `line` on
    int line;
    Words newline; // as the source ends its first line
    ByteWriter writer;
} Rewrite;

Rewrite rewrite_begin(const StageText *source, StageText *result);
// Copies the rest. False if the result is too long for a stage file.
bool rewrite_end(Rewrite *rewrite, StageText *result);

// Calls must come in the order of the text. `old` is an entry as parsed from the source.
void rewrite_change_entry(Rewrite *rewrite, const Entry *old, const Entry *entry);
void rewrite_remove_entry(Rewrite *rewrite, const Entry *old);
// `line` is the number that the new line is to have; past the last, it goes at the end.
void rewrite_insert_entry(Rewrite *rewrite, int line, const Entry *entry);
void rewrite_insert_saying(Rewrite *rewrite, int line, const Saying *saying);

// An empty text removes the saying.
void rewrite_change_saying(Rewrite *rewrite, int index, const Saying *old, const Saying *saying);
// `word` is "title", "hint" or "backdrop". An empty value removes its line.
void rewrite_setting(Rewrite *rewrite, const char *word, const char *old, const char *value);
