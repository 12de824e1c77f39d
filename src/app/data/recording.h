// Streams the game being played to disk through the worker, a few kilobytes at a time: to the file
// of --record, and to a draft in the data folder in case the game earns a place in a table.
#pragma once

#include "app/notice.h"
#include "game/replay/replay.h"
#include "platform/storage.h"
#include "platform/worker.h"

typedef struct {
    char path[STORAGE_PATH_MAX]; // empty if not in use
    int error;                   // once it has failed it is left alone
} RecordingSink;

// The worker's while its job is busy.
typedef struct {
    Job job;
    RecordingSink *named, *draft;
    char keep_as[STORAGE_PATH_MAX];
    bool first;
    size_t length;
    uint8_t bytes[RECORDER_BUFFER_BYTES];
} RecordingPiece;

typedef struct {
    // What the next pieces will be. The paths are empty if not in use.
    Recorder recorder;
    const char *named_path;
    char draft_path[STORAGE_PATH_MAX], keep_as[STORAGE_PATH_MAX];
    bool running, first_due, named_failed;

    RecordingSink named, draft; // the worker's while it has either piece
    RecordingPiece piece;
    RecordingPiece tail; // of a game that the next followed at once
} Recording;

// Either path may be NULL. `named_path` must outlive the recording.
void recording_start(Recording *recording, const Setup *setup, const char *named_path,
                     const char *draft_path);
void recording_add(Recording *recording, const World *world, const Command commands[PLAYER_COUNT]);
// False, doing nothing, unless a recording is running.
bool recording_finish(Recording *recording, const World *world, NoticeBoard *notices);
// Has the finished draft moved to `path`. The last call counts. False if there is no good draft.
bool recording_keep(Recording *recording, const char *path);

// Once a frame. Without pacing, frames would outrun the disk, so `may_wait` lets it catch up.
void recording_step(Recording *recording, bool may_wait, NoticeBoard *notices);
// Waits for the disk. False if the file of --record could not be written.
bool recording_close(Recording *recording, NoticeBoard *notices);
