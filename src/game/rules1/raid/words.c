#include "game/rules1/raid/words.h"

#include <string.h>
#include <strings.h>

enum {
    DIGITS_MAX = 7 // so that hundredths fit an int
};

static V1Words take(V1Words *text, int length)
{
    V1Words taken = {text->start, length};
    *text = (V1Words){text->start + length, text->length - length};
    return taken;
}

static bool skip(V1Words *text, const char *prefix)
{
    int length = (int)strlen(prefix);
    if (text->length < length || memcmp(text->start, prefix, (size_t)length) != 0)
        return false;
    take(text, length);
    return true;
}

static bool is_blank(char c)
{
    return (unsigned char)c <= ' ';
}

V1Words v1_words_next_line(V1Words *text)
{
    // A byte-order mark starts a file from Notepad, and so any line once files are joined.
    skip(text, "\xEF\xBB\xBF");
    int length = 0;
    while (length < text->length && text->start[length] != '\n' && text->start[length] != '\r')
        length++;
    V1Words line = take(text, length);
    skip(text, "\r");
    skip(text, "\n");
    return line;
}

static bool parts_words(char c)
{
    return is_blank(c) || c == '=';
}

static void skip_to_word(V1Words *line)
{
    while (line->length > 0 && parts_words(line->start[0]))
        take(line, 1);
}

V1Words v1_words_next(V1Words *line)
{
    skip_to_word(line);
    int length = 0;
    while (length < line->length && !parts_words(line->start[length]) && line->start[length] != '#')
        length++;
    return take(line, length);
}

V1Words v1_words_trimmed(V1Words text)
{
    skip_to_word(&text);
    while (text.length > 0 && is_blank(text.start[text.length - 1]))
        text.length--;
    return text;
}

bool v1_words_equal(V1Words word, const char *name)
{
    return strlen(name) == (size_t)word.length &&
           strncasecmp(word.start, name, (size_t)word.length) == 0;
}

// Returns how many digits it added to the end of `value`.
static int take_digits(V1Words *word, int *value, int most)
{
    int count = 0;
    for (; count < most && word->length > 0 && *word->start >= '0' && *word->start <= '9'; count++)
        *value = *value * 10 + (*take(word, 1).start - '0');
    return count;
}

int v1_words_hundredths(V1Words word)
{
    int value = 0;
    int digits = take_digits(&word, &value, DIGITS_MAX);
    int decimals = skip(&word, ".") || skip(&word, ",") ? take_digits(&word, &value, 2) : 0;
    if (word.length > 0 || digits + decimals == 0)
        return -1;
    for (; decimals < 2; decimals++)
        value *= 10;
    return value;
}
