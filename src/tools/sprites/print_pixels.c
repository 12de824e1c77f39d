#include "core/integer.h"
#include "tools/sprites/picture.h"
#include "tools/sprites/print.h"

#include <stdio.h>

enum {
    REPEAT_MIN = 3 // a shorter run is no dearer inside a literal packet
};

static uint32_t colours[SHEETS_MAX * PALETTE_MAX];
static uint32_t cell_starts[SHEETS_MAX * SHEET_CELLS_MAX];
static uint32_t first_colours[SHEETS_MAX];
static uint32_t colour_count, cell_count, byte_count;

static uint32_t premultiplied(uint32_t argb)
{
    uint32_t alpha = argb >> 24;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((argb >> shift & 0xff) * alpha + 127) / 255 << shift;
    return result;
}

static void print_packet(int kind, int length, const uint8_t *indices, int index_count)
{
    printf("%d,", kind + length - 1);
    for (int i = 0; i < index_count; i++)
        printf("%d,", indices[i]);
    putchar('\n');
    byte_count += 1 + index_count;
}

static int run_length(const uint8_t *indices, int limit)
{
    int length = 1;
    while (length < limit && indices[length] == indices[0])
        length++;
    return length;
}

// Prints one packet from the next `limit` pixels, and returns how many it took.
static int pack_some(const uint8_t *indices, int limit)
{
    int length = run_length(indices, limit);
    if (indices[0] == TRANSPARENT) {
        print_packet(PACKET_SKIP, length, indices, 0);
    } else if (length >= REPEAT_MIN) {
        print_packet(PACKET_REPEAT, length, indices, 1);
    } else {
        while (length < limit && run_length(&indices[length], limit - length) < REPEAT_MIN)
            length++;
        print_packet(PACKET_LITERAL, length, indices, length);
    }
    return length;
}

static void pack_sheet(const SheetSpec *sheet)
{
    static Picture picture;
    static Cell cell;

    picture_load(&picture, sheet);
    for (int i = 0; i < picture.colour_count; i++)
        colours[colour_count++] = premultiplied(picture.palette[i]);

    for (int number = 0; number < sheet->frames * sheet->headings; number++) {
        picture_cut(&picture, sheet, number, &cell);
        cell_starts[cell_count++] = byte_count;
        int size = cell.width * cell.height;
        for (int done = 0; done < size;)
            done += pack_some(&cell.indices[done], int_min(size - done, PACKET_LENGTH_MAX));
    }
}

static void print_words(const char *name, const uint32_t *words, uint32_t count)
{
    printf("const uint32_t %s[] = {\n", name);
    for (uint32_t i = 0; i < count; i++)
        printf("0x%x,\n", words[i]);
    puts("};");
}

void print_pixels(const Manifest *manifest)
{
    puts("#include \"gfx/packed.h\"");
    puts("const uint8_t packed_bytes[] = {");
    for (int i = 0; i < manifest->count; i++) {
        uint32_t before = byte_count;
        first_colours[i] = colour_count;
        pack_sheet(&manifest->sheets[i]);
        printf("// %s: %u bytes, %u so far\n", manifest->sheets[i].name, byte_count - before,
               byte_count);
    }
    puts("};");
    print_words("packed_cells", cell_starts, cell_count);
    print_words("packed_colours", colours, colour_count);

    puts("const PackedSheet packed_sheets[SPRITE_COUNT] = {");
    for (int i = 0, first_cell = 0; i < manifest->count; i++) {
        printf("    {%d, %u},\n", first_cell, first_colours[i]);
        first_cell += manifest->sheets[i].frames * manifest->sheets[i].headings;
    }
    puts("};");
}
