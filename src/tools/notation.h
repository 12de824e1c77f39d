// Reads the text in assets/sounds and assets/music, which docs/sound.md describes.
// A mistake is reported with its file and line, and ends the program.
#pragma once

#include <stdbool.h>

enum {
    NAME_SIZE = 32,
    SETTINGS_MAX = 32,
    PATCHES_MAX = 256, // a Note keeps each of its fields in a byte
    STEPS_MAX = 255,
    PIECES_MAX = 96,
    PIECE_NOTES_MAX = 4096,
};

// One of a Patch's fields, by the name that both the text and the struct use.
typedef struct {
    const char *name;
    int low, high, default_value;
} Setting;

extern const Setting notation_settings[]; // ends with a null name

typedef struct {
    int values[SETTINGS_MAX];
} Timbre;

typedef enum {
    PIECE_EFFECT,
    PIECE_DRONE,
    PIECE_TUNE,
    PIECE_KINDS,
} PieceKind;

typedef struct {
    int step, length, key, patch;
} TimedNote;

typedef struct {
    PieceKind kind;
    char name[NAME_SIZE];
    int step_frames, steps;
    int note_count;
    TimedNote notes[PIECE_NOTES_MAX]; // in order of time
} Piece;

typedef struct {
    int patch_count, piece_count;
    Timbre patches[PATCHES_MAX];
    Piece pieces[PIECES_MAX];
} Songbook;

// Adds a file's pieces to the book. Its instruments and phrases stay known to later files.
void notation_read(Songbook *book, const char *path);
