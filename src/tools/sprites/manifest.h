// Reads sheets.txt, which describes the PNG files beside it. docs/graphics.md has the format.
#pragma once

#include <stdbool.h>

enum {
    SHEET_NAME_MAX = 48,
    SHEETS_MAX = 1024,
    SHEET_CELLS_MAX = 1024,
};

typedef struct {
    const char *file; // the sheets.txt
    int line;
    char name[SHEET_NAME_MAX + 1];
    int width, height, frames, headings;
    bool rotated; // only heading 0 is drawn
    bool masked;
    int erosion;   // pixels
    int threshold; // the least alpha that collides
} SheetSpec;

typedef struct {
    int count;
    SheetSpec sheets[SHEETS_MAX];
} Manifest;

// Adds the rows of one file. `path` must outlive the manifest.
void manifest_read(Manifest *manifest, const char *path);

// Reports a mistake against the sheet's row, and exits.
_Noreturn void sheet_fail(const SheetSpec *sheet, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
