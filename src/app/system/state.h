// The machine around the game: its health, its Bluetooth pads and its backups. The last two are
// the card image's helpers' work (platform/helper.h); this is what they have said so far.
#pragma once

#include "platform/board.h"
#include "platform/helper.h"
#include "platform/input.h"

enum {
    PAIRED_PADS_MAX = 16,
    PAD_ID_MAX = 48,
    BACKUPS_MAX = 12,
    BACKUP_ID_MAX = 288, // a drive and a file name
    BACKUP_LABEL_MAX = 40,
    SYSTEM_NEWS_MAX = 160,
};

typedef struct {
    Board board;
    bool ever_under_voltage;
    int controllers;
    Job job;
    bool reading_due;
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

typedef struct {
    char id[BACKUP_ID_MAX], label[BACKUP_LABEL_MAX];
} Backup;

typedef enum {
    CHORE_NONE,
    CHORE_SAVE,
    CHORE_LIST,
    CHORE_RESTORE,
    CHORE_REPORT,
} ChoreKind;

// One request at a time to the helpers that use the drives.
typedef struct {
    Helper helper;
    ChoreKind kind;
    bool failed;
    char news[SYSTEM_NEWS_MAX]; // the last one's outcome
} Chore;

typedef struct {
    Helper watcher; // looks for a backup while the machine is new
    bool watched, offer_due, list_wanted;
    int count;
    Backup found[BACKUPS_MAX];
    Backup chosen;        // being asked about, if its id is not empty
    int ticks_to_restart; // after a restore; otherwise 0
} Backups;

// A report for a machine with no helper to write one.
typedef struct {
    Job job;
    bool outcome_due;
    // The worker's while the job is busy.
    char path[STORAGE_PATH_MAX], text[HELPER_ARGUMENT_MAX];
    int error;
} Report;

typedef struct {
    Health health;
    Bluetooth bluetooth;
    Chore chore;
    Backups backups;
    Report report;
} System;
