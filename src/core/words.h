// Cuts a text that a person typed into lines, words and numbers, without changing it. Every format
// of ours reads through this, so that all agree on what a line and a blank are.
//
// Replays carry stages and waves as text, so a change here may need a revision of the rules.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *start;
    int length;
} Words;

// Takes a line off the front. It may end in LF, CRLF or CR, and a byte-order mark is dropped.
Words words_next_line(Words *text);
// Takes a word off the front. Blanks and = part words. Empty at the end, or at a # comment.
Words words_next(Words *line);
// Whether there is no word before the end or a comment.
bool words_are_blank(Words line);
// Without blanks at either end, or a leading =.
Words words_trimmed(Words text);
// For a parser that wants a string: every kind of blank becomes a space. False if it does not fit.
bool words_copy(Words text, char *string, int size);
// In characters, with a tab stop at every `tab_width`.
int words_width(Words text, int tab_width);
// In any letter case.
bool words_same(Words a, Words b);
bool words_equal(Words word, const char *name);
// A number with up to two decimals after a point or comma, times 100. Otherwise -1.
int words_hundredths(Words word);
