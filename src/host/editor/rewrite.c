#include "host/editor/rewrite.h"

#include "game/modes/raid/formation.h"
#include "host/editor/edit.h"

#include <stdio.h>

enum {
    WORD_BYTES = 16,
    TIME_COLUMNS = 7, // a new line's time is padded to this, and its drawing is indented as far
};

static const char *end_of(Words words)
{
    return words.start + words.length;
}

static void put(Rewrite *rewrite, const char *text)
{
    bytes_put_block(&rewrite->writer, text, strlen(text));
}

static void put_words(Rewrite *rewrite, Words words)
{
    bytes_put_block(&rewrite->writer, words.start, (size_t)words.length);
}

static void copy_to(Rewrite *rewrite, const char *to)
{
    put_words(rewrite, (Words){rewrite->copied, (int)(to - rewrite->copied)});
    rewrite->copied = to;
}

static void replace(Rewrite *rewrite, const char *from, const char *to, const char *text)
{
    copy_to(rewrite, from);
    put(rewrite, text);
    rewrite->copied = to;
}

// Returns the next line without its ending.
static Words read_line(Rewrite *rewrite)
{
    rewrite->line++;
    return words_next_line(&rewrite->unread);
}

static void seek(Rewrite *rewrite, int line)
{
    while (rewrite->line < line && rewrite->unread.length > 0)
        read_line(rewrite);
}

// Copies the lines that have been read. A file's last line may need an ending.
static void start_new_line(Rewrite *rewrite)
{
    copy_to(rewrite, rewrite->unread.start);
    const ByteWriter *writer = &rewrite->writer;
    if (writer->data[writer->at - 1] != '\n' && writer->data[writer->at - 1] != '\r')
        put_words(rewrite, rewrite->newline);
}

// Drops the rest of the line just read, from `rest` on, but for its comment.
static void remove_line(Rewrite *rewrite, Words line, const char *rest)
{
    const char *comment = memchr(rest, '#', (size_t)(end_of(line) - rest));
    replace(rewrite, line.start, comment ? comment : rewrite->unread.start, "");
}

// Lines that hold only a comment, or nothing, stay as they are.
static void remove_lines_to(Rewrite *rewrite, int last_line)
{
    while (rewrite->line <= last_line) {
        Words line = read_line(rewrite), rest = line;
        if (words_next(&rest).length > 0)
            remove_line(rewrite, line, line.start);
    }
}

Rewrite rewrite_begin(const StageText *source, StageText *result)
{
    Words text = {source->text, source->length}, rest = text;
    const char *ending = end_of(words_next_line(&rest));
    return (Rewrite){
        .source = text,
        .copied = text.start,
        .unread = text,
        .line = 1,
        .newline =
            ending < rest.start ? (Words){ending, (int)(rest.start - ending)} : (Words){"\n", 1},
        .writer = {.data = (uint8_t *)result->text, .size = sizeof result->text},
    };
}

bool rewrite_end(Rewrite *rewrite, StageText *result)
{
    copy_to(rewrite, end_of(rewrite->source));
    result->length = (int)rewrite->writer.at;
    return !rewrite->writer.overrun;
}

// Rounded up, so that it reads back as the same tick.
static int format_time(char text[WORD_BYTES], int tick)
{
    int hundredths = (tick * 100 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return snprintf(text, WORD_BYTES, "%d.%02d", hundredths / 100, hundredths % 100);
}

static void put_time(Rewrite *rewrite, int tick, int columns)
{
    char text[WORD_BYTES];
    int length = format_time(text, tick);
    put(rewrite, text);
    do
        put(rewrite, " ");
    while (++length < columns);
}

// Takes the time off the front of the line. Where spaces line the next word up, it keeps its
// column.
static void change_time(Rewrite *rewrite, Words *line, int old_tick, int tick)
{
    Words time = words_next(line);
    if (tick == old_tick)
        return;
    int spaces = 0;
    while (spaces < line->length && line->start[spaces] == ' ')
        spaces++;
    char text[WORD_BYTES];
    format_time(text, tick);
    replace(rewrite, time.start, end_of(time) + (spaces > 1 ? spaces : 0), spaces > 1 ? "" : text);
    if (spaces > 1)
        put_time(rewrite, tick, time.length + spaces);
}

static void put_options(Rewrite *rewrite, const Entry *entry)
{
    char options[ENTRY_OPTION_COUNT * 2 * WORD_BYTES];
    entry_print_options(entry, options, sizeof options);
    put(rewrite, options);
}

static void put_drawing(Rewrite *rewrite, const Entry *entry)
{
    for (int row = 0; row < entry->rows && entry->rows * entry->columns > 1; row++) {
        for (int column = 0; column < TIME_COLUMNS; column++)
            put(rewrite, " ");
        for (int column = 0; column < entry->columns; column++)
            put(rewrite, formation_has(entry, column, row) ? " o" : " .");
        put_words(rewrite, rewrite->newline);
    }
}

// `rest` is the line after its kind. Options that the line lacks are added after its last.
static void change_options(Rewrite *rewrite, Words rest, const Entry *old, const Entry *entry)
{
    Entry unwritten = *entry;
    const char *last_end = rest.start;
    for (Words name = words_next(&rest); name.length > 0; name = words_next(&rest)) {
        Words word = words_next(&rest);
        EntryOption option = 0;
        while (option < ENTRY_OPTION_COUNT - 1 && !words_equal(name, entry_options[option].name))
            option++;
        const EntryOptionRow *row = &entry_options[option];
        int value = entry_get(entry, option);
        bool changed = value != entry_get(old, option);
        char number[WORD_BYTES];
        snprintf(number, sizeof number, "%d", value);
        if (changed && value != row->default_value)
            replace(rewrite, word.start, end_of(word), row->word ? row->word(value) : number);
        else if (changed || (entry->kind != old->kind && !entry_takes(entry->kind, option)))
            replace(rewrite, last_end, end_of(word), "");
        entry_set(&unwritten, option, row->default_value);
        last_end = end_of(word);
    }
    copy_to(rewrite, last_end);
    put_options(rewrite, &unwritten);
}

void rewrite_change_entry(Rewrite *rewrite, const Entry *old, const Entry *entry)
{
    seek(rewrite, old->first_line);
    Words rest = read_line(rewrite);
    change_time(rewrite, &rest, old->tick, entry->tick);
    Words kind = words_next(&rest);
    if (entry->kind != old->kind)
        replace(rewrite, kind.start, end_of(kind), stage_kind_name(entry->kind));
    change_options(rewrite, rest, old, entry);
    // A boss may not have even a drawing of one place.
    if (entry_same_drawing(old, entry) && entry_takes(entry->kind, ENTRY_GAP))
        return;
    if (entry->rows * entry->columns > 1) {
        start_new_line(rewrite);
        put_drawing(rewrite, entry);
    }
    remove_lines_to(rewrite, old->last_line);
}

void rewrite_remove_entry(Rewrite *rewrite, const Entry *old)
{
    seek(rewrite, old->first_line);
    remove_lines_to(rewrite, old->last_line);
}

static void start_timed_line(Rewrite *rewrite, int line, int tick)
{
    seek(rewrite, line);
    start_new_line(rewrite);
    put_time(rewrite, tick, TIME_COLUMNS);
}

void rewrite_insert_entry(Rewrite *rewrite, int line, const Entry *entry)
{
    start_timed_line(rewrite, line, entry->tick);
    put(rewrite, stage_kind_name(entry->kind));
    put_options(rewrite, entry);
    put_words(rewrite, rewrite->newline);
    put_drawing(rewrite, entry);
}

void rewrite_insert_saying(Rewrite *rewrite, int line, const Saying *saying)
{
    start_timed_line(rewrite, line, saying->tick);
    put(rewrite, "say ");
    put(rewrite, saying->text);
    put_words(rewrite, rewrite->newline);
}

// `rest` is the line after its keyword. The parser has said how much of that is text: `old`.
static void change_text(Rewrite *rewrite, Words line, Words rest, const char *old, const char *text)
{
    const char *start = words_trimmed(rest).start;
    if (*text)
        replace(rewrite, start, start + strlen(old), text);
    else
        remove_line(rewrite, line, start + strlen(old));
    if (*text && !*old)
        put(rewrite, " "); // the line had only a comment
}

void rewrite_change_saying(Rewrite *rewrite, int index, const Saying *old, const Saying *saying)
{
    while (rewrite->unread.length > 0) {
        Words line = read_line(rewrite), rest = line;
        if (words_hundredths(words_next(&rest)) < 0 || !words_equal(words_next(&rest), "say") ||
            index-- > 0)
            continue;
        if (*saying->text)
            change_time(rewrite, &(Words){line.start, line.length}, old->tick, saying->tick);
        change_text(rewrite, line, rest, old->text, saying->text);
        return;
    }
}

void rewrite_setting(Rewrite *rewrite, const char *word, const char *old, const char *value)
{
    Words place = rewrite->unread; // for a new line: under the settings at the top
    bool at_top = true;
    while (rewrite->unread.length > 0) {
        Words line = read_line(rewrite), rest = line;
        Words first = words_next(&rest);
        if (words_equal(first, word)) {
            change_text(rewrite, line, rest, old, value);
            return;
        }
        at_top &= words_hundredths(first) < 0;
        if (at_top && first.length > 0)
            place = rewrite->unread;
    }
    if (!*value)
        return;
    rewrite->unread = place;
    start_new_line(rewrite);
    put(rewrite, word);
    put(rewrite, " ");
    put(rewrite, value);
    put_words(rewrite, rewrite->newline);
}
