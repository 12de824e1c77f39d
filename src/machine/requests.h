// What the machine asks of its host. host/effects.c carries it out.
#pragma once

#include "machine/data/scores.h"
#include "machine/ui/notice_board.h"

typedef enum {
    SAVE_NOTHING,
    SAVE_SOON,
    SAVE_NOW,
} SaveRequest;

typedef enum {
    RANKED_GAME_STARTS,
    OTHER_GAME_STARTS,
    GAME_ENDS,
} RecordingEvent;

// A place among the recorder's waiting bytes where one game's replay starts or ends.
typedef struct {
    RecordingEvent event;
    uint32_t offset;
    uint32_t kept_hash; // of a replay that has earned a place in a top ten; otherwise 0
} RecordingMark;

enum {
    RECORDING_MARKS_MAX = 4 // a tick ends one game and starts another, at most
};

// The host clears these after every tick.
typedef struct {
    SaveRequest save;
    bool screen_changed;
    char notice[NOTICE_LENGTH_MAX];
    int mark_count;
    RecordingMark marks[RECORDING_MARKS_MAX];
} Requests;

typedef enum {
    LOAD_NOTHING,
    LOAD_STAGE,        // into `own_stage`
    LOAD_SCORE_REPLAY, // these two start the session
    LOAD_NAMED_REPLAY, // the one that the command line or the FILES page chose
} LoadKind;

// A file that the screen is waiting for. The request stands until the host has answered it by
// clearing `kind`, so a machine that is copied in the meantime is answered by its new host.
typedef struct {
    LoadKind kind;
    int stage; // its place in the list
    TableId table;
    int place;
    bool failed;
} Load;
