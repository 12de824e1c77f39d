// What one arrow key costs in the stage editor, with every entry selected.
#include "host/editor/editor.h"

#include <stdio.h>
#include <time.h>

enum {
    PRESSES = 200
};

static Editor editor;
static NoticeBoard notices;
static char text[STAGE_TEXT_MAX];

static void press(Keystroke stroke)
{
    Rect screen = {0, 0, 480, 270};
    EditorLayout layout = editor_layout(screen, screen, screen, (Point){0}, false);
    editor_step(&editor, &layout, &(UiInput){.keystroke_count = 1, .keystrokes = {stroke}});
}

int main(void)
{
    printf("\n| Entries moved in the editor | Microseconds a key | Steps of undo kept |\n");
    printf("|--:|--:|--:|\n");
    for (int count = STAGE_ENTRIES_MAX / 8; count <= STAGE_ENTRIES_MAX; count *= 2) {
        int length = snprintf(text, sizeof text, "heatlock stage 2\n");
        for (int second = 1; second <= count; second++)
            length += snprintf(text + length, sizeof text - (size_t)length,
                               "%d drone x=100\n o . o\n . o .\n", second);
        if (!editor_open(&editor, "bench.txt", "", (Words){text, length}, false, &notices))
            return 1;
        editor.shows_paths = false;
        press((Keystroke){.key = 'a', .ctrl = true});
        clock_t start = clock();
        for (int i = 0; i < PRESSES; i++)
            press((Keystroke){.key = TYPED_UP});
        printf("| %d | %lld | %d |\n", count,
               (long long)(clock() - start) * 1000000 / CLOCKS_PER_SEC / PRESSES,
               editor.document.history.count);
    }
    return 0;
}
