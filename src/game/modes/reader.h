// What the parsers of stages and waves share: reading a word, or saying what is wrong with it.
// Each function is false, or -1, once it has filled in the error.
#pragma once

#include "core/integer.h"
#include "core/words.h"
#include "game/engine/setup.h"

typedef struct Reader {
    int line;
    TextError *error;
    int rules; // the version whose reading is wanted
    // For a parser that reads on, these follow each filling in of the error. They may be NULL.
    void (*refused)(struct Reader *reader);
    void (*warned)(struct Reader *reader);
} Reader;

// For "%.*s". A long word is cut short, to leave room for the cure.
#define QUOTED(word) int_min((word).length, 24), (word).start

__attribute__((format(printf, 2, 3))) bool reader_fail(Reader *reader, const char *format, ...);
// For what can be played, but perhaps not as its writer meant.
__attribute__((format(printf, 2, 3))) void reader_warn(Reader *reader, const char *format, ...);

// The mode that a text's first line says it is for; MODE_COUNT if it names none.
ModeId reader_mode_of(const char *text, int length);
// Reads a line such as "heatlock stage 2", and returns the format's version, up to `newest`.
int reader_header(Reader *reader, Words line, ModeId mode, int newest);
// Walks a file of waves. It checks the size and the header, and hands every other line that has
// words to `read_line`, as its first word and the rest. There must be at least one.
bool reader_waves(Reader *reader, Words text, ModeId mode, int newest,
                  bool (*read_line)(Reader *reader, Words word, Words rest));
// Whether the line is free of the zero bytes that UTF-16 and binary files have.
bool reader_expect_text(Reader *reader, Words line);

// Whether the word starts as a time does, if only a mistaken one.
bool reader_is_time(Words word);
// A time in seconds, with up to two decimals.
bool reader_ticks(Reader *reader, Words word, int seconds_max, int *ticks);
// The word's index among the names, any of which may be NULL.
int reader_choose(Reader *reader, Words word, const char *const *names, int count);
bool reader_whole(Reader *reader, const char *name, Words word, int low, int high, int *value);
// The rest of the line, up to any comment. `text` has room for `length_max` and a NUL.
bool reader_text(Reader *reader, const char *name, Words rest, char *text, int length_max);
bool reader_expect_end(Reader *reader, Words rest);
// Sets `given`, which must not be set already.
bool reader_once(Reader *reader, bool *given, const char *name);
