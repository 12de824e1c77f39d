// Prints one of the three C files that the sprite sheets become.
#include "core/integer.h"
#include "tools/sprites/print.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void print_ids(const Manifest *manifest)
{
    int cell_count = 0;
    int most_pixels = 0;
    puts("#pragma once\ntypedef enum {");
    for (int i = 0; i < manifest->count; i++) {
        const SheetSpec *sheet = &manifest->sheets[i];
        printf("    SPRITE_");
        for (const char *letter = sheet->name; *letter; letter++)
            putchar(toupper(*letter));
        puts(",");
        cell_count += sheet->frames * sheet->headings;
        most_pixels = int_max(most_pixels, sheet->width * sheet->height);
    }
    puts("    SPRITE_COUNT\n} SpriteId;");
    printf("enum { BAKED_CELL_COUNT = %d, BAKED_CELL_PIXELS_MAX = %d };\n", cell_count,
           most_pixels);
}

int main(int argc, char **argv)
{
    static Manifest manifest;
    for (int i = 2; i < argc; i++)
        manifest_read(&manifest, argv[i]);

    const char *part = argc > 1 ? argv[1] : "";
    if (strcmp(part, "ids") == 0) {
        print_ids(&manifest);
    } else if (strcmp(part, "sheets") == 0) {
        print_sheets(&manifest);
    } else if (strcmp(part, "pixels") == 0) {
        print_pixels(&manifest);
    } else {
        fputs("usage: bake_sprites ids|sheets|pixels SHEETS.TXT...\n", stderr);
        return 2;
    }
    return 0;
}
