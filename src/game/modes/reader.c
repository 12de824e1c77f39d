#include "game/modes/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 0))) static void describe(Reader *reader, const char *format,
                                                           va_list arguments)
{
    vsnprintf(reader->error->cause, sizeof reader->error->cause, format, arguments);
    reader->error->line = reader->line;
}

bool reader_fail(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(reader, format, arguments);
    va_end(arguments);
    if (reader->refused)
        reader->refused(reader);
    return false;
}

void reader_warn(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(reader, format, arguments);
    va_end(arguments);
    if (reader->warned)
        reader->warned(reader);
}

// Takes the first two words of a header.
static ModeId take_mode(Words *line)
{
    bool is_header = words_equal(words_next(line), "heatlock");
    Words type = words_next(line);
    for (ModeId mode = 0; mode < MODE_COUNT && is_header; mode++)
        if (modes[mode].file_type && words_equal(type, modes[mode].file_type))
            return mode;
    return MODE_COUNT;
}

ModeId reader_mode_of(const char *text, int length)
{
    for (Words rest = {text, length}; rest.length > 0;) {
        Words line = words_next_line(&rest);
        if (!words_are_blank(line))
            return take_mode(&line);
    }
    return MODE_COUNT;
}

int reader_header(Reader *reader, Words line, ModeId mode, int newest)
{
    const char *type = modes[mode].file_type;
    ModeId named = take_mode(&line);
    int hundredths = words_hundredths(words_next(&line));
    if (named != mode && named != MODE_COUNT)
        reader_fail(reader, "\"heatlock %s\" starts a file for %s, not for %s",
                    modes[named].file_type, modes[named].name, modes[mode].name);
    else if (named != mode || hundredths < 100 || hundredths % 100 != 0)
        reader_fail(reader, "a file for %s starts with \"heatlock %s %d\"", modes[mode].name, type,
                    newest);
    else if (hundredths / 100 > newest)
        reader_fail(reader, "%s format %d needs a newer Heatlock; this one reads format %d", type,
                    hundredths / 100, newest);
    else if (reader_expect_end(reader, line))
        return hundredths / 100;
    return -1;
}

bool reader_expect_text(Reader *reader, Words line)
{
    return !memchr(line.start, '\0', (size_t)line.length) ||
           reader_fail(reader, "this is not plain text; save the file as UTF-8");
}

bool reader_waves(Reader *reader, Words text, ModeId mode, int newest,
                  bool (*read_line)(Reader *reader, Words word, Words rest))
{
    if (text.length > SETUP_STAGE_TEXT_MAX)
        return reader_fail(reader, "a file of waves holds at most %d KB; split it",
                           SETUP_STAGE_TEXT_MAX / 1024);
    bool has_header = false;
    bool has_body = false;
    for (; text.length > 0; reader->line++) {
        Words line = words_next_line(&text);
        if (!reader_expect_text(reader, line))
            return false;
        Words rest = line;
        Words word = words_next(&rest);
        if (word.length == 0)
            continue;
        // Files may be joined end to end, so a header can come again.
        bool is_header = !has_header || words_equal(word, "heatlock");
        if (is_header ? reader_header(reader, line, mode, newest) < 0
                      : !read_line(reader, word, rest))
            return false;
        has_header = true;
        has_body |= !is_header;
    }
    reader->line = 1;
    if (!has_header)
        return reader_header(reader, text, mode, newest) > 0;
    return has_body || reader_fail(reader, "there are no waves; start one with \"wave NAME\"");
}

bool reader_is_time(Words word)
{
    return strchr("0123456789.,-", word.start[0]);
}

bool reader_ticks(Reader *reader, Words word, int seconds_max, int *ticks)
{
    int hundredths = words_hundredths(word);
    if (hundredths < 0 || hundredths > seconds_max * 100)
        return reader_fail(reader,
                           "\"%.*s\" is not a time; give seconds from 0 to %d, such as 12 or 2.75",
                           QUOTED(word), seconds_max);
    *ticks = (SECONDS(hundredths) + 50) / 100;
    return true;
}

int reader_choose(Reader *reader, Words word, const char *const *names, int count)
{
    char list[sizeof reader->error->cause] = "";
    for (int i = 0; i < count; i++) {
        if (!names[i])
            continue;
        if (words_equal(word, names[i]))
            return i;
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s %s", *list ? "," : "",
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

// In words for the screen, a # is often meant: "Room #1", "C# minor", or "#WINNING" as the first
// word. Any other word that starts with one starts a comment.
static Words before_comment(Words text, int length_max)
{
    for (int at = 0; at < text.length; at++) {
        if (text.start[at] != '#')
            continue;
        Words before = words_trimmed((Words){text.start, at});
        Words after = {text.start + at + 1, text.length - at - 1};
        bool stands_alone = after.length == 0 || words_trimmed(after).start != after.start;
        bool is_number = after.length > 0 && *after.start >= '0' && *after.start <= '9';
        if (at == 0 ? stands_alone : before.length < at && !is_number)
            return before;
        if (before.length > length_max)
            break;
    }
    return text;
}

bool reader_text(Reader *reader, const char *name, Words rest, char *text, int length_max)
{
    rest = words_trimmed(rest);
    bool is_missing = rest.length == 0;
    if (rules_have(reader->rules, TEXTS_END_AT_COMMENTS))
        rest = before_comment(rest, length_max);
    if (is_missing || rest.length > length_max)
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
