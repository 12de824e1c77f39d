#include "host/editor/document.h"

#include "host/editor/edit.h"
#include "host/editor/rewrite.h"

#include <limits.h>
#include <stdio.h>

static bool parse(Document *document, const StageText *text, TextError *error)
{
    return stage_parse(&document->campaign, text->text, text->length, error);
}

// Goes back to the stage of the current text. `cause` may be NULL if the parser has given it.
static bool refuse(Document *document, const char *cause)
{
    if (cause)
        snprintf(document->error.cause, sizeof document->error.cause, "%s", cause);
    parse(document, &document->text, &(TextError){0});
    return false;
}

static Rewrite begin(Document *document)
{
    document->has_base = false;
    return rewrite_begin(&document->text, &document->next);
}

static bool parse_next(Document *document, Rewrite *rewrite)
{
    if (!rewrite_end(rewrite, &document->next))
        return refuse(document, "the stage file is full; remove something first");
    return parse(document, &document->next, &document->error) || refuse(document, NULL);
}

static bool accept_next(Document *document)
{
    if (!stage_text_equal(&document->text, &document->next))
        history_record(&document->history, &document->text, &document->next);
    stage_text_copy(&document->text, &document->next);
    return true;
}

static bool commit(Document *document, Rewrite *rewrite)
{
    return parse_next(document, rewrite) && accept_next(document);
}

bool document_open(Document *document, const char *text, int length)
{
    if (!stage_parse(&document->campaign, text, length, &document->error))
        return refuse(document, NULL);
    if (document->campaign.stage_count > 1)
        return refuse(document, "the editor takes one stage a file; split it first");
    document->text.length = length;
    memcpy(document->text.text, text, (size_t)length);
    document->has_base = false;
    history_clear(&document->history);
    return true;
}

// A new line follows the last entry that is no later, so that a file in order of time stays so.
static int entries_before(const Stage *stage, int tick)
{
    int count = stage->entry_count;
    while (count > 0 && stage->entries[count - 1].tick > tick)
        count--;
    return count;
}

static int line_after(const Stage *stage, int entries)
{
    if (entries > 0)
        return stage->entries[entries - 1].last_line + 1;
    return stage->entry_count > 0 ? stage->entries[0].first_line : INT_MAX;
}

bool document_add(Document *document, const Entry *entries, int count,
                  bool added[STAGE_ENTRIES_MAX])
{
    const Stage *stage = document_stage(document);
    int places[STAGE_ENTRIES_MAX];
    for (int i = 0; i < count; i++)
        places[i] = entries_before(stage, entries[i].tick);
    memset(added, 0, STAGE_ENTRIES_MAX * sizeof *added);
    Rewrite rewrite = begin(document);
    for (int place = 0, index = 0; place <= stage->entry_count; place++, index++) {
        for (int i = 0; i < count; i++) {
            if (places[i] != place)
                continue;
            rewrite_insert_entry(&rewrite, line_after(stage, place), &entries[i]);
            if (index < STAGE_ENTRIES_MAX) // or else the parser is about to refuse
                added[index++] = true;
        }
    }
    return commit(document, &rewrite);
}

static bool parse_changed(Document *document, const Entry *entries, int count, const bool *respelt)
{
    Rewrite rewrite = rewrite_begin(&document->base, &document->next);
    for (int index = 0; index < count; index++) {
        Entry old = document->base_entries[index];
        old.rows = respelt[index] ? 0 : old.rows;
        rewrite_change_entry(&rewrite, &old, &entries[index]);
    }
    return parse_next(document, &rewrite);
}

bool document_change(Document *document, const Entry *entries)
{
    const Stage *stage = document_stage(document);
    if (!document->has_base) {
        stage_text_copy(&document->base, &document->text);
        memcpy(document->base_entries, stage->entries, sizeof stage->entries);
        document->has_base = true;
    }
    // The parser ignores blanks that would put a drawing off the field, so a new x or gap can
    // change how one is read. Such a drawing is spelt out with dots, to keep its shape.
    int count = stage->entry_count;
    bool respelt[STAGE_ENTRIES_MAX] = {false}, again = false;
    if (!parse_changed(document, entries, count, respelt))
        return false;
    for (int index = 0; index < count; index++)
        again |= respelt[index] = !entry_same_drawing(&stage->entries[index], &entries[index]);
    return (!again || parse_changed(document, entries, count, respelt)) && accept_next(document);
}

bool document_remove(Document *document, const bool *removed)
{
    const Stage *stage = document_stage(document);
    Rewrite rewrite = begin(document);
    for (int index = 0; index < stage->entry_count; index++)
        if (removed[index])
            rewrite_remove_entry(&rewrite, &stage->entries[index]);
    return commit(document, &rewrite);
}

bool document_set_backdrop(Document *document, Backdrop backdrop)
{
    Rewrite rewrite = begin(document);
    rewrite_setting(&rewrite, "backdrop", stage_backdrop_names[document_stage(document)->backdrop],
                    stage_backdrop_names[backdrop]);
    return commit(document, &rewrite);
}

// Typed text is refused, and not cut short, if the parser would take part of it for a comment.
static bool accept_if_read_back(Document *document, bool read_back)
{
    return read_back ? accept_next(document)
                     : refuse(document, "a # there would start a comment; leave it out");
}

// `parsed` is the member of the stage that the line sets.
static bool set_text(Document *document, const char *word, const char *parsed, const char *text)
{
    if (strcmp(parsed, text) == 0)
        return true;
    Rewrite rewrite = begin(document);
    rewrite_setting(&rewrite, word, parsed, text);
    return parse_next(document, &rewrite) &&
           accept_if_read_back(document, !*text || strcmp(parsed, text) == 0);
}

bool document_set_title(Document *document, const char *text)
{
    return set_text(document, "title", document_stage(document)->title, text);
}

bool document_set_hint(Document *document, const char *text)
{
    return set_text(document, "hint", document_stage(document)->hint, text);
}

bool document_set_saying(Document *document, int index, const Saying *saying)
{
    const Stage *stage = document_stage(document);
    Rewrite rewrite = begin(document);
    if (index != NO_ENTRY)
        rewrite_change_saying(&rewrite, index, &stage->sayings[index], saying);
    else if (*saying->text)
        rewrite_insert_saying(&rewrite, line_after(stage, entries_before(stage, saying->tick)),
                              saying);
    if (!parse_next(document, &rewrite))
        return false;
    bool read_back = !*saying->text;
    for (int i = 0; i < stage->saying_count; i++)
        read_back |= stage->sayings[i].tick == saying->tick &&
                     strcmp(stage->sayings[i].text, saying->text) == 0;
    return accept_if_read_back(document, read_back);
}

bool document_travel(Document *document, int way)
{
    if (!history_travel(&document->history, way, &document->text, &document->next))
        return false;
    stage_text_copy(&document->text, &document->next);
    document->has_base = false;
    return parse(document, &document->text, &document->error);
}
