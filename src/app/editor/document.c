#include "app/editor/document.h"

#include "core/bytes.h"
#include "game/raid/formation.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

// The next version, as it is put together from pieces of the current one.
static StageText draft;
static ByteWriter writer;
static const char *source, *source_end, *newline;

typedef struct {
    const char *start, *comment, *end; // `comment` is `end` if it has none
    const char *next;                  // past the line's ending
} Line;

static Line line_at(const char *start)
{
    Line line = {.start = start, .end = start};
    while (line.end < source_end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    line.comment = memchr(start, '#', (size_t)(line.end - start));
    if (!line.comment)
        line.comment = line.end;
    line.next = line.end + (line.end < source_end && *line.end == '\r');
    line.next += line.next < source_end && *line.next == '\n';
    return line;
}

static Line line_numbered(int number)
{
    Line line = line_at(source);
    while (--number > 0)
        line = line_at(line.next);
    return line;
}

static void copy(const char *from, const char *to)
{
    bytes_put_block(&writer, from, (size_t)(to - from));
}

__attribute__((format(printf, 1, 2))) static void print(const char *format, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    copy(text, text + strlen(text));
}

static void begin(const char *text, int length)
{
    writer = (ByteWriter){.data = (uint8_t *)draft.text, .size = sizeof draft.text};
    source = text;
    source_end = text + length;
    newline = memchr(text, '\r', (size_t)length) ? "\r\n" : "\n";
}

static void begin_change(const Document *document)
{
    begin(document_text(document)->text, document_text(document)->length);
}

static void parse_current(Document *document)
{
    TextError none;
    stage_parse(&document->campaign, document_text(document)->text, document_text(document)->length,
                &none);
}

static bool refuse(Document *document, const char *cause)
{
    snprintf(document->error.cause, sizeof document->error.cause, "%s", cause);
    return false;
}

// Copies the rest of the text, and makes the draft the current version if it is a stage.
static bool commit(Document *document, const char *rest)
{
    copy(rest, source_end);
    draft.length = (int)writer.at;
    if (writer.overrun)
        return refuse(document, "the stage file is full; remove something first");
    if (!stage_parse(&document->campaign, draft.text, draft.length, &document->error)) {
        parse_current(document);
        return false;
    }
    document->newest = ++document->current;
    document->oldest = int_max(document->oldest, document->newest - (DOCUMENT_VERSIONS - 1));
    StageText *version = &document->versions[document->current % DOCUMENT_VERSIONS];
    version->length = draft.length;
    memcpy(version->text, draft.text, (size_t)draft.length);
    return true;
}

bool document_open(Document *document, const char *text, int length)
{
    begin(text, length);
    if (!commit(document, text))
        return false;
    document->oldest = document->current;
    return document->campaign.stage_count == 1 ||
           refuse(document, "the editor takes one stage a file; split it first");
}

static void print_heading(const Entry *entry)
{
    int hundredths = (entry->tick * 100 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char time[16];
    snprintf(time, sizeof time, "%d.%02d", hundredths / 100, hundredths % 100);
    print("%-6s %s", time, stage_kind_name(entry->kind));
    if (entry->x != STAGE_WIDTH / 2)
        print(" x=%d", entry->x);
    if (entry->gap != ENTRY_GAP_DEFAULT)
        print(" gap=%d", entry->gap);
    if (entry->movement != MOVE_USUAL)
        print(" move=%s", stage_movement_names[entry->movement]);
}

static void print_drawing(const Entry *entry)
{
    for (int row = 0; row < entry->rows && entry->rows * entry->columns > 1; row++) {
        print("       ");
        for (int column = 0; column < entry->columns; column++)
            print(formation_has(entry, column, row) ? " o" : " .");
        print("%s", newline);
    }
}

// What is left of lines that go: their comments.
static void copy_comments(const char *from, const char *to)
{
    for (Line line = line_at(from); line.start < to; line = line_at(line.next)) {
        if (line.comment < line.end) {
            copy(line.comment, line.end);
            print("%s", newline);
        }
    }
}

static void copy_whole_lines(const char *to)
{
    copy(source, to);
    if (to > source && to[-1] != '\n' && to[-1] != '\r')
        print("%s", newline);
}

int document_add(Document *document, const Entry *entry)
{
    // After the last that is no later, so that a file in order of time stays so.
    const Stage *stage = document_stage(document);
    int index = stage->entry_count;
    while (index > 0 && stage->entries[index - 1].tick > entry->tick)
        index--;
    begin_change(document);
    const char *at = index > 0 ? line_numbered(stage->entries[index - 1].last_line).next
                     : stage->entry_count > 0 ? line_numbered(stage->entries[0].first_line).start
                                              : source_end;
    copy_whole_lines(at);
    print_heading(entry);
    print("%s", newline);
    print_drawing(entry);
    return commit(document, at) ? index : NO_ENTRY;
}

static bool same_drawing(const Entry *a, const Entry *b)
{
    return a->rows == b->rows && a->columns == b->columns &&
           memcmp(a->marks, b->marks, a->rows * sizeof *a->marks) == 0;
}

bool document_change(Document *document, int index, const Entry *entry)
{
    const Entry *old = &document_stage(document)->entries[index];
    begin_change(document);
    Line heading = line_numbered(old->first_line);
    copy(source, heading.start);
    print_heading(entry);
    if (heading.comment < heading.end)
        print("  ");
    copy(heading.comment, heading.end);
    print("%s", newline);
    if (same_drawing(old, entry))
        return commit(document, heading.next);
    const char *after = line_numbered(old->last_line).next;
    print_drawing(entry);
    copy_comments(heading.next, after);
    return commit(document, after);
}

bool document_remove(Document *document, int index)
{
    const Entry *old = &document_stage(document)->entries[index];
    begin_change(document);
    const char *first = line_numbered(old->first_line).start;
    const char *after = line_numbered(old->last_line).next;
    copy(source, first);
    copy_comments(first, after);
    return commit(document, after);
}

bool document_set_backdrop(Document *document, Backdrop backdrop)
{
    static const char word[] = "backdrop";
    const int length = (int)strlen(word);
    begin_change(document);
    Line line = line_at(source);
    for (; line.start < source_end; line = line_at(line.next)) {
        const char *first = line.start;
        while (first < line.end && (*first == ' ' || *first == '\t'))
            first++;
        if (line.end - first > length && strncasecmp(first, word, (size_t)length) == 0)
            break;
    }
    copy_whole_lines(line.start);
    print("%s %s%s", word, stage_backdrop_names[backdrop], line.comment < line.end ? "  " : "");
    copy(line.comment, line.end);
    print("%s", newline);
    return commit(document, line.next);
}

bool document_travel(Document *document, int way)
{
    int version = document->current + way;
    if (version < document->oldest || version > document->newest)
        return false;
    document->current = version;
    parse_current(document);
    return true;
}
