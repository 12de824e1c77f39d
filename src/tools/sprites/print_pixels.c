#include "core/integer.h"
#include "tools/sprites/picture.h"
#include "tools/sprites/print.h"

#include <stdio.h>

enum {
    USUAL_BITS_A_PIXEL = 3, // in the busy parts of a cell
    READ_AHEAD_BITS = 32,   // packed_read takes a word at a time
};

static uint32_t colours[SHEETS_MAX * PALETTE_MAX];
static uint32_t cell_starts[SHEETS_MAX * SHEET_CELLS_MAX];
static uint32_t first_colours[SHEETS_MAX];
static uint32_t colour_count, cell_count, bit_count;
static int index_bits[SHEETS_MAX];

static uint32_t premultiplied(uint32_t argb)
{
    uint32_t alpha = argb >> 24;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((argb >> shift & 0xff) * alpha + 127) / 255 << shift;
    return result;
}

static void print_bits(int value, int count)
{
    static int byte;
    for (int i = 0; i < count; i++) {
        byte |= (value >> i & 1) << bit_count % 8;
        if (++bit_count % 8 == 0) {
            printf(bit_count % 256 ? "%d," : "%d,\n", byte);
            byte = 0;
        }
    }
}

// How many bits a number has below its top one.
static int low_bits(int number)
{
    return 31 - __builtin_clz(number | 1);
}

static const int detail_bits[] = {[SOURCE_NEAR] = NEAR_BITS, [SOURCE_FAR] = FAR_BITS};

typedef struct {
    Source source;
    int detail, length;
    int gain; // bits saved, against what pixels usually take
} Copy;

// Takes this source as the best, if it is.
static inline void try_source(Copy *best, const Cell *cell, int at, int back, Source source,
                              int detail)
{
    const uint8_t *next = &cell->indices[at];
    if (back < 1 || back > at || next[0] != next[-back])
        return;
    int limit = int_min(cell->width * cell->height - at, COPY_LENGTH_MAX);
    int length = 1;
    while (length < limit && next[length] == next[length - back])
        length++;
    int bits = 1 + SOURCE_BITS + detail_bits[source] + 2 * low_bits(length) + 1;
    int gain = length * USUAL_BITS_A_PIXEL - bits;
    if (gain > best->gain)
        *best = (Copy){source, detail, length, gain};
}

// Its length is 0 if the pixel's own index is better.
static Copy choose_copy(const Cell *cell, int at, int bits_an_index)
{
    Copy best = {.gain = USUAL_BITS_A_PIXEL - 1 - bits_an_index};
    try_source(&best, cell, at, 1, SOURCE_LEFT, 0);
    try_source(&best, cell, at, cell->width, SOURCE_ABOVE, 0);
    for (int near = 0; near < 1 << NEAR_BITS; near++)
        try_source(&best, cell, at, near_back(near, cell->width), SOURCE_NEAR, near);
    // Only one that goes further than the best so far is worth measuring.
    const uint8_t *next = &cell->indices[at];
    int left = int_min(cell->width * cell->height - at, COPY_LENGTH_MAX);
    for (int back = 1; back <= int_min(at, 1 << FAR_BITS) && best.length < left; back++)
        if (next[best.length] == next[best.length - back])
            try_source(&best, cell, at, back, SOURCE_FAR, back - 1);
    return best;
}

static void pack_cell(const Cell *cell, int bits_an_index)
{
    for (int at = 0; at < cell->width * cell->height;) {
        Copy copy = choose_copy(cell, at, bits_an_index);
        print_bits(copy.length > 0, 1);
        if (copy.length == 0) {
            print_bits(cell->indices[at++], bits_an_index);
            continue;
        }
        print_bits(copy.source, SOURCE_BITS);
        print_bits(copy.detail, detail_bits[copy.source]);
        print_bits(1 << low_bits(copy.length), low_bits(copy.length) + 1);
        print_bits(copy.length, low_bits(copy.length));
        at += copy.length;
    }
}

// Returns how many bits its indices have.
static int pack_sheet(const SheetSpec *sheet)
{
    static Picture picture;
    static Cell cell;

    picture_load(&picture, sheet);
    for (int i = 0; i < picture.colour_count; i++)
        colours[colour_count++] = premultiplied(picture.palette[i]);

    int bits_an_index = low_bits(picture.colour_count - 1) + 1;
    for (int number = 0; number < sheet->frames * sheet->headings; number++) {
        picture_cut(&picture, sheet, number, &cell);
        cell_starts[cell_count++] = bit_count;
        pack_cell(&cell, bits_an_index);
    }
    return bits_an_index;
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
        uint32_t before = bit_count;
        first_colours[i] = colour_count;
        index_bits[i] = pack_sheet(&manifest->sheets[i]);
        printf("\n// %s: %u bytes, %u so far\n", manifest->sheets[i].name, (bit_count - before) / 8,
               bit_count / 8);
    }
    print_bits(0, READ_AHEAD_BITS);
    puts("};");
    print_words("packed_cells", cell_starts, cell_count);
    print_words("packed_colours", colours, colour_count);

    puts("const PackedSheet packed_sheets[SPRITE_COUNT] = {");
    for (int i = 0, first_cell = 0; i < manifest->count; i++) {
        printf("    {%d, %u, %d},\n", first_cell, first_colours[i], index_bits[i]);
        first_cell += manifest->sheets[i].frames * manifest->sheets[i].headings;
    }
    puts("};");
}
