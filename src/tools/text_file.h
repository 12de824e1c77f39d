// The bakers' way into a text file.
#pragma once

#include "core/words.h"

#include <stdio.h>

// All of the file, or as far as its first zero byte, which is then the last. The text is good
// until the next call.
static inline Words text_file_read(FILE *file)
{
    static char *text;
    static size_t capacity;
    ssize_t length = getdelim(&text, &capacity, '\0', file);
    return (Words){text, length > 0 ? (int)length : 0};
}
