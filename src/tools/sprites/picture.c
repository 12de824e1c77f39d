#include "tools/sprites/picture.h"

#include <limits.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

static uint8_t index_of(Picture *picture, const SheetSpec *sheet, const uint8_t rgba[4])
{
    if (rgba[3] == 0)
        return TRANSPARENT;
    uint32_t colour = (uint32_t)rgba[3] << 24 | rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    for (int index = 0; index < picture->colour_count; index++)
        if (picture->palette[index] == colour)
            return (uint8_t)index;
    if (picture->colour_count == PALETTE_MAX)
        sheet_fail(sheet, "%s.png has over %d colours, counting each alpha; use fewer", sheet->name,
                   PALETTE_MAX - 1);
    picture->palette[picture->colour_count] = colour;
    return (uint8_t)picture->colour_count++;
}

static void check_size(const Picture *picture, const SheetSpec *sheet)
{
    if (picture->width % sheet->width || picture->height % sheet->height)
        sheet_fail(sheet, "%s.png is %dx%d, which is not a whole number of %dx%d cells",
                   sheet->name, picture->width, picture->height, sheet->width, sheet->height);
    int held = picture->width / sheet->width * (picture->height / sheet->height);
    int needed = sheet->frames * (sheet->rotated ? 1 : sheet->headings);
    if (held < needed)
        sheet_fail(sheet, "%s.png holds %d cells, but this row needs %d", sheet->name, held,
                   needed);
}

void picture_load(Picture *picture, const SheetSpec *sheet)
{
    static uint8_t rgba[PICTURE_PIXELS_MAX][4];

    char path[PATH_MAX];
    const char *slash = strrchr(sheet->file, '/');
    int folder_length = slash ? (int)(slash + 1 - sheet->file) : 0;
    snprintf(path, sizeof path, "%.*s%s.png", folder_length, sheet->file, sheet->name);

    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path))
        sheet_fail(sheet, "cannot read %s: %s", path, image.message);
    if ((uint64_t)image.width * image.height > PICTURE_PIXELS_MAX)
        sheet_fail(sheet, "%s has over %d pixels; split it", path, PICTURE_PIXELS_MAX);
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as paint programs mean it
    if (!png_image_finish_read(&image, NULL, rgba, 0, NULL))
        sheet_fail(sheet, "cannot read %s: %s", path, image.message);

    picture->width = (int)image.width;
    picture->height = (int)image.height;
    check_size(picture, sheet);
    picture->palette[TRANSPARENT] = 0;
    picture->colour_count = 1;
    for (int i = 0; i < picture->width * picture->height; i++)
        picture->indices[i] = index_of(picture, sheet, rgba[i]);
}

void picture_cut(const Picture *picture, const SheetSpec *sheet, int number, Cell *cell)
{
    int drawn = sheet->rotated ? number % sheet->frames : number;
    int columns = picture->width / sheet->width;
    const uint8_t *corner = &picture->indices[drawn / columns * sheet->height * picture->width +
                                              drawn % columns * sheet->width];
    cell->width = sheet->width;
    cell->height = sheet->height;
    for (int y = 0; y < cell->height; y++)
        memcpy(&cell->indices[y * cell->width], &corner[y * picture->width], cell->width);
    if (sheet->rotated)
        cell_rotate(cell, number / sheet->frames, sheet->headings);
}
