// The machine around the game: its health, its Bluetooth pads, its backups and its files. Most is
// the card image's helpers' work (platform/helper.h); this is what they have said so far.
#pragma once

#include "host/benchmark.h"
#include "platform/board.h"
#include "platform/helper.h"
#include "platform/input.h"

#include <limits.h>

enum {
    PAIRED_PADS_MAX = 16,
    PAD_ID_MAX = 48,
    FOUND_MAX = 256,
    FOUND_LABEL_MAX = 64,
    SYSTEM_NEWS_MAX = 160,
    ADVICE_MAX = 96,
};

typedef struct {
    Board board;
    bool ever_under_voltage;
    int controllers;
    Job job;
    Board reading; // the worker's while the job is busy
} Health;

typedef struct {
    char id[PAD_ID_MAX], name[INPUT_NAME_MAX];
    bool connected;
} PairedPad;

typedef struct {
    Helper helper;
    bool answered, has_radio, pairing;
    int seconds_left;           // of the window in which a pad may pair
    int seconds_with_nothing;   // to play with
    bool search_wanted;         // by the owner, and not yet asked of the helper
    char news[SYSTEM_NEWS_MAX]; // who is pairing, or how the last attempt went
    int count;
    PairedPad pads[PAIRED_PADS_MAX];
    PairedPad to_forget; // being asked about, if its id is not empty
} Bluetooth;

// Something that a helper has found on a drive.
typedef struct {
    char id[HELPER_LINE_MAX], label[FOUND_LABEL_MAX];
} Found;

typedef struct {
    int count;
    Found items[FOUND_MAX];
} FoundList;

typedef enum {
    DRIVE_NONE,
    DRIVE_SAVE,
    DRIVE_LIST,
    DRIVE_RESTORE,
    DRIVE_RESET,
    DRIVE_REPORT,
    DRIVE_AUDIT,
    DRIVE_LIST_FILES,
    DRIVE_TAKE,
    DRIVE_TO_STICK,
    DRIVE_TO_CARD,
    DRIVE_DELETE,
} DriveTaskKind;

// One request at a time to the helpers that use the drives.
typedef struct {
    Helper helper;
    DriveTaskKind kind;
    bool failed;
    char news[SYSTEM_NEWS_MAX]; // the last one's outcome
} DriveTask;

typedef struct {
    Helper watcher; // looks for a backup while the machine is new
    bool watched, offer_due, list_wanted;
    FoundList found;
    Found chosen;         // being asked about, if its id is not empty
    int ticks_to_restart; // after a restore or a reset; otherwise 0
} Backups;

typedef enum {
    FILES_STAGES,
    FILES_REPLAYS,
    FILES_DRIVES,
} FilesView;

typedef enum {
    FILES_AT_HOME,
    FILES_AT_LIST,
    FILES_AT_FILE,
    FILES_AT_QUESTION,
    FILES_DEPTH_COUNT,
} FilesDepth;

typedef struct {
    char name[NAME_MAX + 1]; // that says what it is, and that a copy gets
    char path[STORAGE_PATH_MAX];
    const char *problem; // of a broken stage, until the next listing; otherwise NULL
} OwnFile;

typedef struct {
    int count;
    char names[FOUND_MAX][NAME_MAX + 1];
} CopiedReplays;

typedef struct {
    FilesDepth depth;
    FilesView view;
    int cursors[FILES_DEPTH_COUNT];
    int page; // of a long list
    OwnFile chosen;
    FoundList on_drives;
    CopiedReplays copied;
    bool refreshing, deleting;

    Job job;
    // The worker's while the job is busy.
    char folder[STORAGE_PATH_MAX], to_delete[STORAGE_PATH_MAX];
    CopiedReplays listed;
    int error;
} Files;

// A report for a machine with no helper to write one.
typedef struct {
    Job job;
    // The worker's while the job is busy.
    char path[STORAGE_PATH_MAX], text[HELPER_ARGUMENT_MAX];
    int error;
} Report;

// Counts the flips that are missed in play, a stretch at a time.
typedef struct {
    uint32_t missed_before, missed;
    int ticks, bad_stretches;
} FlipWatch;

typedef struct {
    bool known;
    int least, most;
} SensorRange;

// The last self test, or the one under way.
typedef struct {
    bool finished, had_sound;
    Benchmark benchmark;
    SensorRange degrees, megahertz;
    char advice[ADVICE_MAX];
    Stopwatch stopwatch;
} SelfTest;

typedef struct {
    Health health;
    FlipWatch flips;
    SelfTest self_test;
    Bluetooth bluetooth;
    DriveTask task;
    Backups backups;
    Files files;
    Report report;
} System;
