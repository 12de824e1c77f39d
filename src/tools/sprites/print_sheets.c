#include "core/rect.h"
#include "tools/sprites/picture.h"
#include "tools/sprites/print.h"

#include <inttypes.h>
#include <stdio.h>

static Picture picture;

// Leaves 1 in the pixels that collide and 0 in the rest.
static void cut_at_threshold(Cell *cell, int threshold)
{
    for (int i = 0; i < cell->width * cell->height; i++)
        cell->indices[i] = (int)(picture.palette[cell->indices[i]] >> 24) >= threshold;
}

static void erode(Cell *cell)
{
    static Cell old;
    old = *cell;
    for (int y = 0; y < cell->height; y++)
        for (int x = 0; x < cell->width; x++)
            cell->indices[y * cell->width + x] &= cell_at(&old, x - 1, y) &
                                                  cell_at(&old, x + 1, y) &
                                                  cell_at(&old, x, y - 1) & cell_at(&old, x, y + 1);
}

static Rect set_bounds(const Cell *cell)
{
    Rect bounds = {0};
    for (int y = 0; y < cell->height; y++)
        for (int x = 0; x < cell->width; x++)
            if (cell_at(cell, x, y))
                bounds = rect_union(bounds, (Rect){x, y, 1, 1});
    return bounds;
}

static void print_mask(const SheetSpec *sheet, int number)
{
    static Cell cell;
    picture_cut(&picture, sheet, number, &cell);
    cut_at_threshold(&cell, sheet->threshold);
    bool blank = rect_is_empty(set_bounds(&cell));
    for (int i = 0; i < sheet->erosion; i++)
        erode(&cell);

    Rect box = set_bounds(&cell);
    if (blank) {
        puts("    {0},");
        return;
    }
    if (rect_is_empty(box))
        sheet_fail(sheet, "mask=%d leaves nothing of cell %d; erode less", sheet->erosion, number);

    printf("    {%d, %d, %d, %d, (const uint64_t[]){", box.x - cell.width / 2,
           box.y - cell.height / 2, box.width, box.height);
    for (int y = box.y; y < box.y + box.height; y++) {
        for (int x = box.x; x < box.x + box.width; x += 64) {
            uint64_t word = 0;
            for (int bit = 0; bit < 64; bit++)
                word |= (uint64_t)cell_at(&cell, x + bit, y) << bit;
            printf("0x%" PRIx64 ",", word);
        }
    }
    puts("}},");
}

void print_sheets(const Manifest *manifest)
{
    const SheetSpec *end = manifest->sheets + manifest->count;
    puts("#include \"core/sheet.h\"");
    for (const SheetSpec *sheet = manifest->sheets; sheet < end; sheet++) {
        if (!sheet->masked)
            continue;
        picture_load(&picture, sheet);
        printf("static const Mask masks_%s[] = {\n", sheet->name);
        for (int number = 0; number < sheet->frames * sheet->headings; number++)
            print_mask(sheet, number);
        puts("};");
    }

    puts("const Sheet sheets[SPRITE_COUNT] = {");
    for (const SheetSpec *sheet = manifest->sheets; sheet < end; sheet++)
        printf("    {%d, %d, %d, %d, %s%s},\n", sheet->width, sheet->height, sheet->frames,
               sheet->headings, sheet->masked ? "masks_" : "0", sheet->masked ? sheet->name : "");
    puts("};");
}
