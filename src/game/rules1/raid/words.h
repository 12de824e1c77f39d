// Cuts a stage's text into lines, words and numbers, without copying or changing it.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *start;
    int length;
} V1Words;

// Takes a line off the front. It may end in LF, CRLF or CR.
V1Words v1_words_next_line(V1Words *text);
// Takes a word off the front. Blanks and = part words. Empty at the end, or at a # comment.
V1Words v1_words_next(V1Words *line);
// Without blanks at either end, or a leading =.
V1Words v1_words_trimmed(V1Words text);
// In any letter case.
bool v1_words_equal(V1Words word, const char *name);
// A number with up to two decimals after a point or comma, times 100. Otherwise -1.
int v1_words_hundredths(V1Words word);
