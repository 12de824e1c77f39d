// Reads the rows of o and . under a stage's entry as a formation.
//
// There are two readings. Counting takes each o or . as the next place, whatever the blanks between
// them. Measuring takes each where it stands in the line, so that blanks can leave gaps too.
#pragma once

#include "game/modes/raid/stage.h"
#include "game/modes/reader.h"

typedef struct {
    int row_count;
    Words rows[ENTRY_SIDE_MAX]; // whole lines of the text
    int lines[ENTRY_SIDE_MAX];
} Drawing;

// Whether the line has words, and all of them look like parts of a drawing.
bool drawing_is_row(Words line);
bool drawing_add_row(Reader *reader, Drawing *drawing, Words line);
// Gives the entry its columns, rows and marks. `format` is the stage's.
bool drawing_read(Reader *reader, const Drawing *drawing, int format, Entry *entry);
