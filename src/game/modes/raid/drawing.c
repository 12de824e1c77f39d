#include "game/modes/raid/drawing.h"

#include "game/modes/raid/formation.h"

#include <string.h>

enum {
    // Editors differ, so a drawing must look the same with both.
    TAB_NARROW = 4,
    TAB_WIDE = 8,
};

// Where the places of a row stand, in characters from the start of the line.
typedef struct {
    int count;
    int at[ENTRY_SIDE_MAX];
    unsigned marks;        // a bit for each that is an o, the first lowest
    int nearest, farthest; // between neighbours; both 0 if there is one place
} Row;

typedef struct {
    Row rows[ENTRY_SIDE_MAX];
    int row_count;
    int left, right; // of the outermost places
    int pitch;       // the widest step, in characters, that lands on every place
} Grid;

bool drawing_is_row(Words line)
{
    int count = 0;
    for (Words word = words_next(&line); word.length > 0; word = words_next(&line))
        for (int i = 0; i < word.length; i++, count++)
            if (!strchr("0oO.", word.start[i]))
                return false;
    return count > 0;
}

bool drawing_add_row(Reader *reader, Drawing *drawing, Words line)
{
    int count = 0;
    Words rest = line;
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        for (int i = 0; i < word.length; i++, count++) {
            if (word.start[i] == '0')
                return reader_fail(reader, "this drawing has a zero; type the letter o");
            if (!strchr("oO.", word.start[i]))
                return reader_fail(reader,
                                   "\"%.*s\" is in a drawing, which is made of o and . alone",
                                   QUOTED(word));
            if (count == ENTRY_SIDE_MAX || drawing->row_count == ENTRY_SIDE_MAX)
                return reader_fail(reader, "a drawing is at most %d places each way; split it",
                                   ENTRY_SIDE_MAX);
        }
    }
    drawing->lines[drawing->row_count] = reader->line;
    drawing->rows[drawing->row_count++] = line;
    return true;
}

static Row find_places(Words line, int tab_width)
{
    Row row = {0};
    Words rest = line;
    for (Words word = words_next(&rest); word.length > 0; word = words_next(&rest)) {
        int at = words_width((Words){line.start, (int)(word.start - line.start)}, tab_width);
        for (int i = 0; i < word.length; i++) {
            row.marks |= (unsigned)(word.start[i] != '.') << row.count;
            row.at[row.count++] = at + i;
        }
    }
    for (int i = 1; i < row.count; i++) {
        int distance = row.at[i] - row.at[i - 1];
        row.nearest = i == 1 ? distance : int_min(row.nearest, distance);
        row.farthest = int_max(row.farthest, distance);
    }
    return row;
}

static int common_divisor(int a, int b)
{
    while (b != 0) {
        int remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

static Grid find_grid(const Drawing *drawing, int tab_width)
{
    Grid grid = {.row_count = drawing->row_count, .left = INT32_MAX};
    for (int y = 0; y < grid.row_count; y++) {
        const Row *row = &grid.rows[y];
        grid.rows[y] = find_places(drawing->rows[y], tab_width);
        grid.left = int_min(grid.left, row->at[0]);
        for (int i = 0; i < row->count; i++) {
            grid.right = int_max(grid.right, row->at[i]);
            grid.pitch = common_divisor(grid.pitch, int_abs(row->at[i] - grid.rows[0].at[0]));
        }
    }
    grid.pitch = int_max(grid.pitch, 1);
    return grid;
}

static bool has_dot(const Row *row)
{
    return row->marks != (1U << row->count) - 1;
}

// Whether its blanks leave room for a whole place, as in "o o   o".
static bool has_blank_place(const Row *row)
{
    return row->count > 1 && row->farthest >= 2 * row->nearest;
}

static bool check_on_field(Reader *reader, const Entry *entry)
{
    reader->line = entry->first_line;
    int count = 0;
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            if (!formation_has(entry, column, row))
                continue;
            count++;
            int x = formation_place(entry, column, row).x;
            if (x < 0 || x > STAGE_WIDTH)
                return reader_fail(reader,
                                   "the drawing reaches x=%d, outside 0 to %d; change x or gap", x,
                                   STAGE_WIDTH);
        }
    }
    return count > 0 || reader_fail(reader, "the drawing is empty; put an o where each one goes");
}

static bool read_by_counting(Reader *reader, const Drawing *drawing, int format, Entry *entry)
{
    entry->rows = (uint8_t)drawing->row_count;
    for (int y = 0; y < drawing->row_count; y++) {
        Row row = find_places(drawing->rows[y], 1);
        reader->line = drawing->lines[y];
        if (y > 0 && row.count != entry->columns)
            return reader_fail(reader,
                               "this row has %d places and the one above has %d; fill gaps with .",
                               row.count, entry->columns);
        if (format > 1 && !has_dot(&row) && has_blank_place(&row))
            return reader_fail(reader,
                               "spaces leave no gap in a drawing; put a . in each empty place");
        entry->columns = (uint8_t)row.count;
        entry->marks[y] = (uint16_t)row.marks;
    }
    return check_on_field(reader, entry);
}

// False if the drawing has too many places across.
static bool mark_places(const Grid *grid, Entry *entry)
{
    int columns = (grid->right - grid->left) / grid->pitch + 1;
    if (columns > ENTRY_SIDE_MAX)
        return false;
    entry->columns = (uint8_t)columns;
    entry->rows = (uint8_t)grid->row_count;
    for (int y = 0; y < grid->row_count; y++) {
        const Row *row = &grid->rows[y];
        for (int i = 0; i < row->count; i++)
            entry->marks[y] |=
                (uint16_t)((row->marks >> i & 1) << (row->at[i] - grid->left) / grid->pitch);
    }
    return true;
}

// As in "o o  o o", where the second blank may be a narrow gap or a slip.
static bool is_uneven_block(const Grid *grid)
{
    const Row *first = &grid->rows[0];
    for (int y = 1; y < grid->row_count; y++)
        if (memcmp(grid->rows[y].at, first->at, sizeof first->at) != 0)
            return false;
    return first->farthest != first->nearest && !has_blank_place(first);
}

static bool read_by_measuring(Reader *reader, const Drawing *drawing, Entry *entry)
{
    Grid wide = find_grid(drawing, TAB_WIDE);
    Grid narrow = find_grid(drawing, TAB_NARROW);
    Entry other = *entry;
    bool fits = mark_places(&wide, entry);
    reader->line = drawing->lines[0];
    if (fits != mark_places(&narrow, &other) || entry->columns != other.columns ||
        memcmp(entry->marks, other.marks, sizeof other.marks) != 0)
        return reader_fail(reader, "this drawing depends on how wide a tab is; use spaces alone");
    if (is_uneven_block(&wide))
        return reader_fail(reader, "this drawing is unevenly spaced; put a . in each empty place");
    if (!fits)
        return reader_fail(reader, "with its blanks, this drawing is over %d places wide; split it",
                           ENTRY_SIDE_MAX);
    return check_on_field(reader, entry);
}

// Dots that fill out a rectangle say where the gaps are, however carelessly they are spaced. The
// exception is a drawing that is spaced evenly, but for gaps of whole places or its indents.
static bool is_spelled_out(const Drawing *drawing)
{
    Grid grid = find_grid(drawing, TAB_WIDE);
    bool dotted = false, indented = false, even = true;
    for (const Row *row = grid.rows; row < grid.rows + grid.row_count; row++) {
        if (row->count != grid.rows[0].count || (grid.pitch > 1 && has_blank_place(row)))
            return false;
        dotted |= has_dot(row);
        indented |= row->at[0] != grid.rows[0].at[0];
        even &= row->nearest == grid.rows[0].nearest && row->farthest == row->nearest;
    }
    return dotted && !(indented && even);
}

bool drawing_read(Reader *reader, const Drawing *drawing, int format, Entry *entry)
{
    if (drawing->row_count == 0) {
        formation_stamp(entry, SHAPE_BLOCK, 1);
        return true;
    }
    if (!rules_have(reader->rules, DRAWINGS_KEEP_SPACES) || is_spelled_out(drawing))
        return read_by_counting(reader, drawing, format, entry);

    TextError doubt;
    Entry measured = *entry;
    if (read_by_measuring(&(Reader){.error = &doubt}, drawing, &measured)) {
        *entry = measured;
        reader->line = drawing->lines[0];
        if (find_grid(drawing, TAB_NARROW).pitch > TAB_NARROW)
            reader_warn(
                reader,
                "these marks are far apart, yet count as neighbours; put a . in each empty place");
        return true;
    }
    // A stage that earlier rules played must go on playing, so for that it is only a warning.
    TextError unused;
    reader->line = doubt.line;
    if (!read_by_counting(&(Reader){.error = &unused}, drawing, format, entry))
        return reader_fail(reader, "%s", doubt.cause);
    reader_warn(reader, "%s (its blanks are ignored for now)", doubt.cause);
    return true;
}
