// A stage being edited. The text is the truth: a change rewrites only the lines of its own entry
// and parses the result, so comments and layout survive, and what is saved always loads.
#pragma once

#include "core/bytes.h"
#include "game/raid/stage.h"

enum {
    NO_ENTRY = -1,
    DOCUMENT_VERSIONS = 64, // how far undo reaches
};

typedef struct {
    int length;
    char text[STAGE_TEXT_MAX];
} StageText;

// The next version, as it is put together from pieces of the current one.
typedef struct {
    const char *source, *source_end, *newline;
    ByteWriter writer;
    StageText next;
} Draft;

// Large, though only the part of each version that holds text is ever touched. Keep it static.
typedef struct {
    Campaign campaign;
    TextError error;             // why the last change was refused
    int oldest, current, newest; // versions; they count up, and wrap round `versions`
    bool grouping, group_started;
    Draft draft;
    StageText versions[DOCUMENT_VERSIONS];
} Document;

// These are false, or NO_ENTRY, when the result would not be a valid stage. Nothing changes then.
bool document_open(Document *document, const char *text, int length);
// Returns the new entry's index.
int document_add(Document *document, const Entry *entry);
bool document_change(Document *document, int index, const Entry *entry);
bool document_remove(Document *document, int index);
bool document_set_backdrop(Document *document, Backdrop backdrop);
// `word` is "title" or "hint". An empty text removes the line.
bool document_set_text(Document *document, const char *word, const char *text);

// The changes between these are one step of undo.
void document_begin_group(Document *document);
void document_end_group(Document *document);

// -1 undoes and 1 redoes. False if there is nothing there.
bool document_travel(Document *document, int way);

static inline const StageText *document_text(const Document *document)
{
    return &document->versions[document->current % DOCUMENT_VERSIONS];
}

static inline const Stage *document_stage(const Document *document)
{
    return &document->campaign.stages[0];
}
