#include "core/words.h"

#include <string.h>
#include <strings.h>

enum {
    DIGITS_MAX = 7 // so that hundredths fit an int
};

static Words take(Words *text, int length)
{
    Words taken = {text->start, length};
    *text = (Words){text->start + length, text->length - length};
    return taken;
}

static bool skip(Words *text, const char *prefix)
{
    int length = (int)strlen(prefix);
    if (text->length < length || memcmp(text->start, prefix, (size_t)length) != 0)
        return false;
    take(text, length);
    return true;
}

// The bytes in the blank that the text starts with; 0 if it starts with something else. Word
// processors and web pages put in no-break spaces, wide and narrow.
static int blank_length(Words text)
{
    if (text.length > 0 && (unsigned char)text.start[0] <= ' ')
        return 1;
    Words rest = text;
    return skip(&rest, "\xC2\xA0") || skip(&rest, "\xE2\x80\xAF") ? text.length - rest.length : 0;
}

Words words_next_line(Words *text)
{
    // A byte-order mark starts a file from Notepad, and so any line once files are joined.
    skip(text, "\xEF\xBB\xBF");
    int length = 0;
    while (length < text->length && text->start[length] != '\n' && text->start[length] != '\r')
        length++;
    Words line = take(text, length);
    skip(text, "\r");
    skip(text, "\n");
    return line;
}

static int separator_length(Words text)
{
    return text.length > 0 && text.start[0] == '=' ? 1 : blank_length(text);
}

static void skip_to_word(Words *line)
{
    while (separator_length(*line) > 0)
        take(line, separator_length(*line));
}

Words words_next(Words *line)
{
    skip_to_word(line);
    Words rest = *line;
    while (rest.length > 0 && separator_length(rest) == 0 && rest.start[0] != '#')
        take(&rest, 1);
    return take(line, line->length - rest.length);
}

bool words_are_blank(Words line)
{
    return words_next(&line).length == 0;
}

Words words_trimmed(Words text)
{
    skip_to_word(&text);
    Words kept = {text.start, 0};
    while (text.length > 0) {
        int blank = blank_length(text);
        take(&text, blank > 0 ? blank : 1);
        if (blank == 0)
            kept.length = (int)(text.start - kept.start);
    }
    return kept;
}

bool words_copy(Words text, char *string, int size)
{
    int length = 0;
    for (; text.length > 0 && length < size - 1; length++) {
        int blank = blank_length(text);
        string[length] = (char)(blank > 0 ? ' ' : *text.start);
        take(&text, blank > 0 ? blank : 1);
    }
    string[length] = '\0';
    return text.length == 0;
}

int words_width(Words text, int tab_width)
{
    int width = 0;
    for (int i = 0; i < text.length; i++)
        width += text.start[i] == '\t' ? tab_width - width % tab_width
                                       : ((unsigned char)text.start[i] & 0xC0) != 0x80;
    return width;
}

bool words_same(Words a, Words b)
{
    return a.length == b.length && strncasecmp(a.start, b.start, (size_t)a.length) == 0;
}

bool words_equal(Words word, const char *name)
{
    return words_same(word, (Words){name, (int)strlen(name)});
}

// Returns how many digits it added to the end of `value`.
static int take_digits(Words *word, int *value, int most)
{
    int count = 0;
    for (; count < most && word->length > 0 && *word->start >= '0' && *word->start <= '9'; count++)
        *value = *value * 10 + (*take(word, 1).start - '0');
    return count;
}

int words_hundredths(Words word)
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
