// The finer points of sheets.txt:
//
// - It may say "format 1", which is also what it is without that line. A # starts a comment.
// - A name is letters, digits and _, and its PNG's name is in lower case.
// - Any kind of PNG will do. Each alpha of a colour counts as one of the sheet's 255.
// - A cell is at most 512x512.
// - `rotate` smooths staircases before it samples, and adds no colours. Keep the drawing within the
//   circle that fits the cell, or its corners are lost.
//
// A mistake stops the build with the file, line and cause.
#include "tools/sprites/manifest.h"

#include "gfx/packed_format.h"
#include "tools/text_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_BYTES_MAX = 1024,
    HEADINGS_MAX = 360,
    DEFAULT_THRESHOLD = 128,
};

static const char SPACES[] = " ";

void sheet_fail(const SheetSpec *sheet, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", sheet->file, sheet->line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}

static int read_number(const SheetSpec *sheet, const char *what, const char *text, int low,
                       int high)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < low || value > high)
        sheet_fail(sheet, "%s is \"%s\"; it must be a whole number from %d to %d", what, text, low,
                   high);
    return (int)value;
}

// Cuts the word at `separator`, and returns what followed it, or NULL.
static char *split(char *word, char separator)
{
    char *rest = strchr(word, separator);
    if (rest)
        *rest++ = '\0';
    return rest;
}

static void read_size(SheetSpec *sheet, char *width)
{
    const char *height = width ? split(width, 'x') : NULL;
    if (!height)
        sheet_fail(sheet, "the name must be followed by the size of a cell, such as 24x24");
    sheet->width = read_number(sheet, "the width", width, 1, CELL_SIDE_MAX);
    sheet->height = read_number(sheet, "the height", height, 1, CELL_SIDE_MAX);
}

// `field` is still zero unless the row has set it already.
static void read_once(SheetSpec *sheet, int *field, const char *key, const char *value, int high)
{
    if (*field)
        sheet_fail(sheet, "%s repeats an earlier option of this row; keep one", key);
    *field = read_number(sheet, key, value ? value : "", 1, high);
}

static void read_option(SheetSpec *sheet, char *key)
{
    const char *value = split(key, '=');
    if (strcmp(key, "frames") == 0) {
        read_once(sheet, &sheet->frames, key, value, SHEET_CELLS_MAX);
    } else if (strcmp(key, "headings") == 0 || strcmp(key, "rotate") == 0) {
        read_once(sheet, &sheet->headings, key, value, HEADINGS_MAX);
        sheet->rotated = strcmp(key, "rotate") == 0;
    } else if (strcmp(key, "threshold") == 0) {
        read_once(sheet, &sheet->threshold, key, value, 255);
    } else if (strcmp(key, "mask") == 0) {
        sheet->masked = true;
        sheet->erosion = value ? read_number(sheet, key, value, 0, CELL_SIDE_MAX) : 0;
    } else {
        sheet_fail(sheet,
                   "\"%s\" is not an option; use frames=N, headings=N, rotate=N, mask, mask=N or "
                   "threshold=N, with no space round the =",
                   key);
    }
}

static void read_row(SheetSpec *sheet, const char *name)
{
    if (strlen(name) > SHEET_NAME_MAX ||
        name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        sheet_fail(sheet, "a sheet's name is up to %d letters, digits and _", SHEET_NAME_MAX);
    if (strcmp(name, "count") == 0)
        sheet_fail(sheet, "SPRITE_COUNT is taken; choose another name");
    snprintf(sheet->name, sizeof sheet->name, "%s", name);

    read_size(sheet, strtok(NULL, SPACES));
    for (char *option; (option = strtok(NULL, SPACES));)
        read_option(sheet, option);

    if (sheet->threshold && !sheet->masked)
        sheet_fail(sheet, "a threshold does nothing without a mask; add \"mask\"");
    sheet->frames = sheet->frames ? sheet->frames : 1;
    sheet->headings = sheet->headings ? sheet->headings : 1;
    sheet->threshold = sheet->threshold ? sheet->threshold : DEFAULT_THRESHOLD;
    if (sheet->rotated && sheet->width != sheet->height)
        sheet_fail(sheet, "a cell must be square to rotate");
    if (sheet->frames * sheet->headings > SHEET_CELLS_MAX)
        sheet_fail(sheet, "frames times headings must be at most %d", SHEET_CELLS_MAX);
}

// The line is optional, and 1 without it.
static void read_format(const SheetSpec *sheet, const char *version)
{
    if (!version || strcmp(version, "1") != 0)
        sheet_fail(sheet, "this baker reads only \"format 1\"; a later one needs a newer Heatlock");
}

static void add_sheet(Manifest *manifest, const SheetSpec *sheet)
{
    for (const SheetSpec *old = manifest->sheets; old < manifest->sheets + manifest->count; old++)
        if (strcmp(old->name, sheet->name) == 0)
            sheet_fail(sheet, "the name %s is taken at %s:%d", old->name, old->file, old->line);
    if (manifest->count == SHEETS_MAX)
        sheet_fail(sheet, "there may be at most %d sheets", SHEETS_MAX);
    manifest->sheets[manifest->count++] = *sheet;
}

// Drops the comment, and makes the rest lower case.
static void copy_row(Words line, const SheetSpec *sheet, char text[LINE_BYTES_MAX + 1])
{
    if (memchr(line.start, '\0', (size_t)line.length))
        sheet_fail(sheet, "this is not plain text; save it as UTF-8");
    const char *comment = memchr(line.start, '#', (size_t)line.length);
    if (comment)
        line.length = (int)(comment - line.start);
    if (!words_copy(line, text, LINE_BYTES_MAX + 1))
        sheet_fail(sheet, "a row may be at most %d bytes long", LINE_BYTES_MAX);
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
}

void manifest_read(Manifest *manifest, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        fprintf(stderr, "%s: %s\n", path, strerror(errno));
        exit(2);
    }
    Words rest = text_file_read(file);
    fclose(file);
    for (int line = 1; rest.length > 0; line++) {
        SheetSpec sheet = {.file = path, .line = line};
        char text[LINE_BYTES_MAX + 1];
        copy_row(words_next_line(&rest), &sheet, text);
        const char *name = strtok(text, SPACES);
        if (name && strcmp(name, "format") == 0) {
            read_format(&sheet, strtok(NULL, SPACES));
        } else if (name) {
            read_row(&sheet, name);
            add_sheet(manifest, &sheet);
        }
    }
}
