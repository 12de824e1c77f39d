#include "game/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool reader_fail(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->error->cause, sizeof reader->error->cause, format, arguments);
    va_end(arguments);
    reader->error->line = reader->line;
    if (reader->refused)
        reader->refused(reader);
    return false;
}

int reader_choose(Reader *reader, Words word, const char *const *names, int count)
{
    char list[sizeof reader->error->cause] = "";
    for (int i = 0; i < count; i++) {
        if (words_equal(word, names[i]))
            return i;
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s %s", i > 0 ? "," : "",
                 names[i]);
    }
    reader_fail(reader, "\"%.*s\" is not one of%s", QUOTED(word), list);
    return -1;
}

bool reader_whole(Reader *reader, const char *name, Words word, int low, int high, int *value)
{
    int hundredths = words_hundredths(word);
    *value = hundredths / 100;
    return (hundredths % 100 == 0 && *value >= low && *value <= high) ||
           reader_fail(reader, "%s must be a whole number from %d to %d, not \"%.*s\"", name, low,
                       high, QUOTED(word));
}

bool reader_text(Reader *reader, const char *name, Words rest, char *text, int length_max)
{
    rest = words_trimmed(rest);
    if (rest.length == 0 || rest.length > length_max)
        return reader_fail(reader, "a %s is 1 to %d bytes long, and this one is %d", name,
                           length_max, rest.length);
    snprintf(text, (size_t)length_max + 1, "%.*s", rest.length, rest.start);
    return true;
}

bool reader_expect_end(Reader *reader, Words rest)
{
    Words word = words_next(&rest);
    return word.length == 0 ||
           reader_fail(reader, "\"%.*s\" is one word too many; a comment starts with #",
                       QUOTED(word));
}

bool reader_once(Reader *reader, bool *given, const char *name)
{
    if (*given)
        return reader_fail(reader, "%s is given twice; keep one", name);
    *given = true;
    return true;
}
