// A step is a list of hunks. A hunk is the number of unchanged bytes before it, the lengths of its
// old and new text, and then those two texts, so it can be applied in either direction.
#include "host/editor/history.h"

#include "core/bytes.h"
#include "core/integer.h"
#include "core/words.h"

enum {
    COUNT_BYTES = 3,
    HUNK_HEADER_BYTES = 3 * COUNT_BYTES,
};

_Static_assert(HISTORY_BYTES >= HUNK_HEADER_BYTES + 2 * STAGE_TEXT_MAX, "any one step fits");

// Takes off the front the whole text, or one line with its ending.
static Words take_piece(Words *text, bool by_line)
{
    Words whole = *text;
    if (by_line)
        words_next_line(text);
    else
        *text = (Words){whole.start + whole.length, 0};
    return (Words){whole.start, whole.length - text->length};
}

static void drop_common_ends(Words *a, Words *b)
{
    for (; a->length > 0 && b->length > 0 && *a->start == *b->start; a->start++, b->start++) {
        a->length--;
        b->length--;
    }
    while (a->length > 0 && b->length > 0 && a->start[a->length - 1] == b->start[b->length - 1]) {
        a->length--;
        b->length--;
    }
}

// Returns the step's size. With a writer that has no room, it only measures.
static int write_step(ByteWriter *writer, const StageText *before, const StageText *after,
                      bool by_line)
{
    Words old_rest = {before->text, before->length}, new_rest = {after->text, after->length};
    const char *unchanged = before->text;
    int size = 0;
    while (old_rest.length > 0 || new_rest.length > 0) {
        Words removed = take_piece(&old_rest, by_line), added = take_piece(&new_rest, by_line);
        drop_common_ends(&removed, &added);
        if (removed.length == 0 && added.length == 0)
            continue;
        bytes_put(writer, (uint32_t)(removed.start - unchanged), COUNT_BYTES);
        bytes_put(writer, (uint32_t)removed.length, COUNT_BYTES);
        bytes_put(writer, (uint32_t)added.length, COUNT_BYTES);
        bytes_put_block(writer, removed.start, (size_t)removed.length);
        bytes_put_block(writer, added.start, (size_t)added.length);
        unchanged = removed.start + removed.length;
        size += HUNK_HEADER_BYTES + removed.length + added.length;
    }
    return size;
}

static void drop_oldest(History *history)
{
    int size = history->starts[1];
    memmove(history->bytes, history->bytes + size,
            (size_t)(history->starts[history->count] - size));
    for (int step = 0; step < history->count; step++)
        history->starts[step] = history->starts[step + 1] - size;
    history->count--;
}

void history_clear(History *history)
{
    history->count = history->done = 0;
}

void history_record(History *history, const StageText *before, const StageText *after)
{
    // A hunk a line is smaller when many lines change in place, and one hunk when lines come or go.
    ByteWriter no_room = {.data = history->bytes};
    int size_by_line = write_step(&no_room, before, after, true);
    int size = int_min(size_by_line, write_step(&no_room, before, after, false));
    history->count = history->done;
    while (history->count == HISTORY_STEPS_MAX ||
           history->starts[history->count] + size > HISTORY_BYTES)
        drop_oldest(history);
    int start = history->starts[history->count];
    ByteWriter writer = {.data = history->bytes + start, .size = (size_t)size};
    write_step(&writer, before, after, size == size_by_line);
    history->done = ++history->count;
    history->starts[history->count] = start + size;
}

bool history_travel(History *history, int way, const StageText *text, StageText *result)
{
    int step = way < 0 ? history->done - 1 : history->done;
    if (step < 0 || step == history->count)
        return false;
    history->done += way;
    ByteReader hunks = {.data = history->bytes + history->starts[step],
                        .size = (size_t)(history->starts[step + 1] - history->starts[step])};
    ByteWriter writer = {.data = (uint8_t *)result->text, .size = sizeof result->text};
    const char *from = text->text;
    while (hunks.at < hunks.size) {
        size_t unchanged = bytes_get(&hunks, COUNT_BYTES);
        size_t old_length = bytes_get(&hunks, COUNT_BYTES);
        size_t new_length = bytes_get(&hunks, COUNT_BYTES);
        const uint8_t *old_text = bytes_get_block(&hunks, old_length);
        const uint8_t *new_text = bytes_get_block(&hunks, new_length);
        bytes_put_block(&writer, from, unchanged);
        bytes_put_block(&writer, way < 0 ? old_text : new_text, way < 0 ? old_length : new_length);
        from += unchanged + (way < 0 ? new_length : old_length);
    }
    bytes_put_block(&writer, from, (size_t)(text->text + text->length - from));
    result->length = (int)writer.at;
    return true;
}
