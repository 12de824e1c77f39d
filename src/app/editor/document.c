#include "app/editor/document.h"

#include "core/bytes.h"
#include "game/raid/formation.h"
#include "game/raid/options.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *start, *comment, *end; // `comment` is `end` if it has none
    const char *next;                  // past the line's ending
} Line;

static Line line_at(const Draft *draft, const char *start)
{
    Line line = {.start = start, .end = start};
    while (line.end < draft->source_end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    line.comment = memchr(start, '#', (size_t)(line.end - start));
    if (!line.comment)
        line.comment = line.end;
    line.next = line.end + (line.end < draft->source_end && *line.end == '\r');
    line.next += line.next < draft->source_end && *line.next == '\n';
    return line;
}

static Line line_numbered(const Draft *draft, int number)
{
    Line line = line_at(draft, draft->source);
    while (--number > 0)
        line = line_at(draft, line.next);
    return line;
}

static void copy(Draft *draft, const char *from, const char *to)
{
    bytes_put_block(&draft->writer, from, (size_t)(to - from));
}

__attribute__((format(printf, 2, 3))) static void print(Draft *draft, const char *format, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    copy(draft, text, text + strlen(text));
}

static void begin(Draft *draft, const char *text, int length)
{
    draft->writer =
        (ByteWriter){.data = (uint8_t *)draft->next.text, .size = sizeof draft->next.text};
    draft->source = text;
    draft->source_end = text + length;
    draft->newline = memchr(text, '\r', (size_t)length) ? "\r\n" : "\n";
}

static Draft *begin_change(Document *document)
{
    begin(&document->draft, document_text(document)->text, document_text(document)->length);
    return &document->draft;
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
    Draft *draft = &document->draft;
    copy(draft, rest, draft->source_end);
    draft->next.length = (int)draft->writer.at;
    if (draft->writer.overrun)
        return refuse(document, "the stage file is full; remove something first");
    if (!stage_parse(&document->campaign, draft->next.text, draft->next.length, &document->error)) {
        parse_current(document);
        return false;
    }
    document->current += !document->group_started;
    document->group_started = document->grouping;
    document->newest = document->current;
    document->oldest = int_max(document->oldest, document->newest - (DOCUMENT_VERSIONS - 1));
    StageText *version = &document->versions[document->current % DOCUMENT_VERSIONS];
    version->length = draft->next.length;
    memcpy(version->text, draft->next.text, (size_t)draft->next.length);
    return true;
}

bool document_open(Document *document, const char *text, int length)
{
    begin(&document->draft, text, length);
    if (!commit(document, text))
        return false;
    document->oldest = document->current;
    return document->campaign.stage_count == 1 ||
           refuse(document, "the editor takes one stage a file; split it first");
}

static void print_heading(Draft *draft, const Entry *entry)
{
    int hundredths = (entry->tick * 100 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char time[16];
    snprintf(time, sizeof time, "%d.%02d", hundredths / 100, hundredths % 100);
    print(draft, "%-6s %s", time, stage_kind_name(entry->kind));
    char options[64];
    entry_print_options(entry, options, sizeof options);
    print(draft, "%s", options);
}

static void print_drawing(Draft *draft, const Entry *entry)
{
    for (int row = 0; row < entry->rows && entry->rows * entry->columns > 1; row++) {
        print(draft, "       ");
        for (int column = 0; column < entry->columns; column++)
            print(draft, formation_has(entry, column, row) ? " o" : " .");
        print(draft, "%s", draft->newline);
    }
}

// What is left of lines that go: their comments.
static void copy_comments(Draft *draft, const char *from, const char *to)
{
    for (Line line = line_at(draft, from); line.start < to; line = line_at(draft, line.next)) {
        if (line.comment < line.end) {
            copy(draft, line.comment, line.end);
            print(draft, "%s", draft->newline);
        }
    }
}

static void copy_whole_lines(Draft *draft, const char *to)
{
    copy(draft, draft->source, to);
    if (to > draft->source && to[-1] != '\n' && to[-1] != '\r')
        print(draft, "%s", draft->newline);
}

int document_add(Document *document, const Entry *entry)
{
    // After the last that is no later, so that a file in order of time stays so.
    const Stage *stage = document_stage(document);
    int index = stage->entry_count;
    while (index > 0 && stage->entries[index - 1].tick > entry->tick)
        index--;
    Draft *draft = begin_change(document);
    const char *at = index > 0 ? line_numbered(draft, stage->entries[index - 1].last_line).next
                     : stage->entry_count > 0
                         ? line_numbered(draft, stage->entries[0].first_line).start
                         : draft->source_end;
    copy_whole_lines(draft, at);
    print_heading(draft, entry);
    print(draft, "%s", draft->newline);
    print_drawing(draft, entry);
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
    Draft *draft = begin_change(document);
    Line heading = line_numbered(draft, old->first_line);
    copy(draft, draft->source, heading.start);
    print_heading(draft, entry);
    if (heading.comment < heading.end)
        print(draft, "  ");
    copy(draft, heading.comment, heading.end);
    print(draft, "%s", draft->newline);
    if (same_drawing(old, entry))
        return commit(document, heading.next);
    const char *after = line_numbered(draft, old->last_line).next;
    print_drawing(draft, entry);
    copy_comments(draft, heading.next, after);
    return commit(document, after);
}

bool document_remove(Document *document, int index)
{
    const Entry *old = &document_stage(document)->entries[index];
    Draft *draft = begin_change(document);
    const char *first = line_numbered(draft, old->first_line).start;
    const char *after = line_numbered(draft, old->last_line).next;
    copy(draft, draft->source, first);
    copy_comments(draft, first, after);
    return commit(document, after);
}

// The line that starts with the word; if there is none, an empty one under the other settings.
static Line line_of_setting(const Document *document, const char *word)
{
    const Draft *draft = &document->draft;
    const Stage *stage = document_stage(document);
    const char *entries = stage->entry_count > 0
                              ? line_numbered(draft, stage->entries[0].first_line).start
                              : draft->source_end;
    const int length = (int)strlen(word);
    const char *place = entries;
    for (Line line = line_at(draft, draft->source); line.start < draft->source_end;
         line = line_at(draft, line.next)) {
        const char *first = line.start;
        while (first < line.end && (*first == ' ' || *first == '\t'))
            first++;
        if (line.end - first > length && strncasecmp(first, word, (size_t)length) == 0)
            return line;
        if (line.start < entries && first < line.comment)
            place = line.next;
    }
    return (Line){place, place, place, place};
}

bool document_set_text(Document *document, const char *word, const char *text)
{
    Draft *draft = begin_change(document);
    Line line = line_of_setting(document, word);
    copy_whole_lines(draft, line.start);
    if (text[strspn(text, " ")]) {
        print(draft, "%s ", word);
        copy(draft, text, text + strlen(text));
        print(draft, "%s", draft->newline);
    }
    return commit(document, line.next);
}

bool document_set_backdrop(Document *document, Backdrop backdrop)
{
    Draft *draft = begin_change(document);
    Line line = line_of_setting(document, "backdrop");
    copy_whole_lines(draft, line.start);
    print(draft, "backdrop %s%s", stage_backdrop_names[backdrop],
          line.comment < line.end ? "  " : "");
    copy(draft, line.comment, line.end);
    print(draft, "%s", draft->newline);
    return commit(document, line.next);
}

void document_begin_group(Document *document)
{
    document->grouping = true;
}

void document_end_group(Document *document)
{
    document->grouping = document->group_started = false;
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
