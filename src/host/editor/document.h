// A stage being edited. The text is the truth: a change rewrites only the words that it alters and
// parses the result, so what is saved always loads. Each call is one pass, and one step of undo.
#pragma once

#include "host/editor/history.h"

enum {
    NO_ENTRY = -1
};

// Large, though only the parts that hold text are ever touched. Keep it static.
typedef struct {
    Campaign campaign;
    TextError error; // why the last change was refused
    StageText text, next;
    History history;

    // The stage before a run of `document_change`. Each of the run rewrites this, so an entry that
    // is changed and changed back is spelt as it was.
    bool has_base;
    StageText base;
    Entry base_entries[STAGE_ENTRIES_MAX];
} Document;

// These are false when the result would not be a valid stage. Nothing changes then.
bool document_open(Document *document, const char *text, int length);
// `added` gets a flag for each entry of the result, true for the new ones.
bool document_add(Document *document, const Entry *entries, int count,
                  bool added[STAGE_ENTRIES_MAX]);
// `entries` and `removed` have an element for each entry of the stage, and are no part of it.
bool document_change(Document *document, const Entry *entries);
bool document_remove(Document *document, const bool *removed);
bool document_set_backdrop(Document *document, Backdrop backdrop);
// An empty text removes the line.
bool document_set_title(Document *document, const char *text);
bool document_set_hint(Document *document, const char *text);
// NO_ENTRY adds one.
bool document_set_saying(Document *document, int index, const Saying *saying);

// -1 undoes and 1 redoes. False if there is nothing there.
bool document_travel(Document *document, int way);

static inline const StageText *document_text(const Document *document)
{
    return &document->text;
}

static inline const Stage *document_stage(const Document *document)
{
    return &document->campaign.stages[0];
}
