#include "host/reports.h"

#include "host/loop.h"

#include <errno.h>
#include <png.h>
#include <string.h>

static Colour colour_at(const Surface *picture, int x, int y)
{
    const void *row = picture->pixels + (size_t)y * picture->pitch;
    if (picture->format == PIXEL_XRGB8888)
        return ((const uint32_t *)row)[x];
    uint32_t pixel = ((const uint16_t *)row)[x];
    return (pixel >> 11) * 255 / 31 << 16 | (pixel >> 5 & 63) * 255 / 63 << 8 |
           (pixel & 31) * 255 / 31;
}

static void write_rows(png_structp png, const Surface *picture)
{
    uint8_t row[LAYOUT_SCREEN_MAX][3];
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++)
            for (int channel = 0; channel < 3; channel++)
                row[x][channel] = (uint8_t)(colour_at(picture, x, y) >> (16 - 8 * channel));
        png_write_row(png, (png_const_bytep)row);
    }
}

// libpng reports a failure by jumping back to the setjmp.
static bool write_png(png_structp png, png_infop info, const Surface *picture, FILE *file)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, file);
    png_set_IHDR(png, info, picture->width, picture->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    write_rows(png, picture);
    png_write_end(png, NULL);
    return true;
}

bool screenshot_write(Host *host, const char *path)
{
    Surface picture;
    FILE *file = loop_last_picture(host, &picture) ? fopen(path, "wb") : NULL;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    bool written = file && info && write_png(png, info, &picture, file);
    png_destroy_write_struct(&png, &info);
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        notice_post(&host->machine.notices, "cannot write the screenshot %s: %s", path,
                    strerror(errno));
    return written;
}
