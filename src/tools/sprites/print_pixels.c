#include "core/integer.h"
#include "tools/sprites/picture.h"
#include "tools/sprites/print.h"

#include <stdio.h>

enum {
    // Anything shorter is no dearer inside a literal packet.
    REPEAT_MIN = 3,
    COPY_MIN = 5,
    COPY_REACH_PIXELS = 2048, // looking further back slows the build more than it shrinks the game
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

static void print_packet(int kind, int length, const uint8_t *bytes, int size)
{
    printf("%d,", kind + length - 1);
    for (int i = 0; i < size; i++)
        printf("%d,", bytes[i]);
    putchar('\n');
    byte_count += 1 + size;
}

// For how long the pixels from `at` on are the same as those `back` before them.
static int match_length(const Cell *cell, int at, int back)
{
    int limit = int_min(cell->width * cell->height - at, PACKET_LENGTH_MAX);
    int length = 0;
    while (length < limit && cell->indices[at + length] == cell->indices[at + length - back])
        length++;
    return length;
}

typedef struct {
    int kind, length, back;
} Packet;

// The best way to start at that pixel; a literal if there is nothing better.
static Packet choose_packet(const Cell *cell, int at)
{
    int run = int_min(1 + match_length(cell, at + 1, 1), PACKET_LENGTH_MAX);
    Packet copy = {PACKET_COPY, 0, 0};
    for (int back = 1; run < PACKET_LENGTH_MAX && back <= int_min(at, COPY_REACH_PIXELS); back++) {
        int length = match_length(cell, at, back);
        if (length > copy.length)
            copy = (Packet){PACKET_COPY, length, back};
    }
    if (copy.length >= int_max(COPY_MIN, run + REPEAT_MIN))
        return copy;
    if (run >= REPEAT_MIN)
        return (Packet){cell->indices[at] == TRANSPARENT ? PACKET_SKIP : PACKET_REPEAT, run, 0};
    return (Packet){PACKET_LITERAL, 1, 0};
}

// Prints one packet, and returns how many pixels it took.
static int pack_some(const Cell *cell, int at)
{
    Packet packet = choose_packet(cell, at);
    const uint8_t *indices = &cell->indices[at];
    if (packet.kind == PACKET_LITERAL) {
        int limit = int_min(cell->width * cell->height - at, PACKET_LENGTH_MAX);
        while (packet.length < limit &&
               choose_packet(cell, at + packet.length).kind == PACKET_LITERAL)
            packet.length++;
        print_packet(packet.kind, packet.length, indices, packet.length);
    } else if (packet.kind == PACKET_COPY) {
        print_packet(packet.kind, packet.length,
                     (uint8_t[]){(uint8_t)packet.back, (uint8_t)(packet.back >> 8)}, 2);
    } else {
        print_packet(packet.kind, packet.length, indices, packet.kind == PACKET_REPEAT);
    }
    return packet.length;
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
        for (int done = 0; done < cell.width * cell.height;)
            done += pack_some(&cell, done);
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
