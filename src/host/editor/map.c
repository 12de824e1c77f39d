#include "host/editor/map.h"

#include "game/modes/raid/raid.h"
#include "gfx/sprite.h"
#include "host/editor/selection.h"
#include "machine/ui/ui.h"
#include "view/raid/landscape.h"

#include <stdio.h>

enum {
    TICKS_PER_PIXEL = 2,
    FOOT_PIXELS = 18,        // from time zero down to the end of the timeline, just above the bars
    RULER_PIXELS = 32,       // that the seconds may take up
    TAIL_TICKS = SECONDS(8), // of timeline, past the last entry
    LENGTH_MIN_TICKS = SECONDS(60),
    GHOST_OPACITY = 130,
};

static int y_of(const Editor *editor, const EditorLayout *layout, int tick)
{
    int safe_foot = layout->timeline.y + layout->timeline.height;
    return safe_foot - FOOT_PIXELS - tick / TICKS_PER_PIXEL + editor->from_tick / TICKS_PER_PIXEL;
}

int map_snap(int value, int step)
{
    return int_sign(value) * ((int_abs(value) + step / 2) / step * step);
}

int map_tick_at(const Editor *editor, const EditorLayout *layout, Point point)
{
    return (y_of(editor, layout, 0) - point.y) * TICKS_PER_PIXEL;
}

int map_x_at(const EditorLayout *layout, Point point)
{
    return point.x - layout->map.x;
}

// Empty if that place of the drawing is.
static Rect member_box(const Editor *editor, const EditorLayout *layout, const Entry *entry,
                       int place)
{
    int column = place % entry->columns;
    int row = place / entry->columns;
    if (!formation_has(entry, column, row))
        return (Rect){0};
    const Sheet *sheet = &sheets[raid_kind(entry->kind)->sprite];
    Point at = formation_place(entry, column, row);
    return (Rect){layout->map.x + at.x - sheet->width / 2,
                  y_of(editor, layout, entry->tick) + at.y - sheet->height / 2, sheet->width,
                  sheet->height};
}

static bool touches(const Editor *editor, const EditorLayout *layout, const Entry *entry, Rect rect)
{
    for (int place = 0; place < entry->rows * entry->columns; place++)
        if (!rect_is_empty(rect_intersect(member_box(editor, layout, entry, place), rect)))
            return true;
    return false;
}

int map_entry_at(const Editor *editor, const EditorLayout *layout)
{
    const Stage *stage = editor_stage(editor);
    Rect pixel = {layout->pointer.x, layout->pointer.y, 1, 1};
    int index = stage->entry_count - 1;
    while (index > NO_ENTRY && !touches(editor, layout, &stage->entries[index], pixel))
        index--;
    return index;
}

// Sayings of one time are stacked, so that each can be reached.
static Rect saying_box(const Editor *editor, const EditorLayout *layout, int index)
{
    const Saying *sayings = editor_stage(editor)->sayings;
    const Drag *drag = &editor->drag;
    int dragged = drag->type == DRAG_SAYING && drag->saying == index ? drag->ticks : 0;
    int y = y_of(editor, layout, sayings[index].tick + dragged) - LINE_HEIGHT / 2;
    for (int earlier = 0; earlier < index; earlier++)
        y -= sayings[earlier].tick == sayings[index].tick ? LINE_HEIGHT : 0;
    int width = int_min(ui_width(sayings[index].text, false) + 4, STAGE_WIDTH - 2 * RULER_PIXELS);
    return (Rect){layout->map.x + RULER_PIXELS, y, width, LINE_HEIGHT};
}

int map_saying_at(const Editor *editor, const EditorLayout *layout)
{
    int index = editor_stage(editor)->saying_count - 1;
    while (index > NO_ENTRY && !rect_contains(saying_box(editor, layout, index), layout->pointer))
        index--;
    return index;
}

static Rect dragged_box(const Editor *editor, const EditorLayout *layout)
{
    Point from = editor->drag.start, to = layout->pointer;
    return (Rect){int_min(from.x, to.x), int_min(from.y, to.y), int_abs(to.x - from.x) + 1,
                  int_abs(to.y - from.y) + 1};
}

bool map_box_touches(const Editor *editor, const EditorLayout *layout, const Entry *entry)
{
    return touches(editor, layout, entry, dragged_box(editor, layout));
}

int map_length_ticks(const Editor *editor)
{
    const Stage *stage = editor_stage(editor);
    int length = LENGTH_MIN_TICKS;
    for (int index = 0; index < stage->entry_count; index++)
        length = int_max(length, stage->entries[index].tick + TAIL_TICKS);
    for (int index = 0; index < stage->saying_count; index++)
        length = int_max(length, stage->sayings[index].tick + TAIL_TICKS);
    return length;
}

static void draw_entry(const Editor *editor, const EditorLayout *layout, const Entry *entry,
                       int opacity, bool selected, Canvas *canvas)
{
    SpriteId sprite = raid_kind(entry->kind)->sprite;
    for (int place = 0; place < entry->rows * entry->columns; place++) {
        Rect box = member_box(editor, layout, entry, place);
        if (rect_is_empty(box))
            continue;
        sprite_draw_styled(canvas, sprite, sheet_cell(sprite, ANGLE_DOWN, 0), rect_centre(box),
                           sprite_faded(opacity));
        if (selected)
            ui_brackets(canvas, rect_inset(box, -1), 3, INK_GOLD);
    }
}

// Text is left out where it would run under the bars.
static bool is_between_bars(const EditorLayout *layout, int y)
{
    Rect span = layout->timeline;
    return y - LINE_HEIGHT / 2 >= span.y && y + LINE_HEIGHT / 2 <= span.y + span.height + 2;
}

static void draw_saying(const EditorLayout *layout, Rect box, const char *text, Canvas *canvas)
{
    if (!is_between_bars(layout, rect_centre(box).y))
        return;
    Rect inside = {box.x + 2, box.y, box.width - 4, box.height};
    char shown[STAGE_HINT_MAX + sizeof "..."];
    int length = snprintf(shown, sizeof shown, "%s", text);
    while (ui_width(shown, false) > inside.width) {
        length--;
        if ((text[length] & 0xC0) != 0x80) // not within a UTF-8 character
            snprintf(shown, sizeof shown, "%.*s...", length, text);
    }
    ui_fill(canvas, box, INK_BLACK);
    ui_label(canvas, inside, ALIGN_LEFT, false, INK_COLD, shown);
}

static void draw_ruler(const Editor *editor, const EditorLayout *layout, Canvas *canvas)
{
    for (int second = editor->from_tick / TICKS_PER_SECOND;
         y_of(editor, layout, SECONDS(second)) > 0; second++) {
        int y = y_of(editor, layout, SECONDS(second));
        ui_fill(canvas, (Rect){layout->map.x, y, 4, 1}, INK_CHOSEN);
        if (is_between_bars(layout, y))
            ui_text(canvas, (Point){layout->map.x + 6, y - 3}, ALIGN_LEFT, INK_CHOSEN, "%d",
                    second);
    }
}

static void draw_timeline(const Editor *editor, const EditorLayout *layout, Canvas *canvas)
{
    const Stage *stage = editor_stage(editor);
    Rect bar = layout->timeline;
    int length = map_length_ticks(editor);
    int foot = bar.y + bar.height - 1;
    ui_fill(canvas, bar, INK_BLACK);
    Viewport whole = canvas_clip(canvas, bar);
    for (const Entry *entry = stage->entries; entry < stage->entries + stage->entry_count; entry++)
        ui_fill(canvas, (Rect){bar.x + 2, foot - entry->tick * bar.height / length, 4, 1},
                entry->kind < KIND_GAME_FIRST ? INK_GOOD : INK_DANGER);
    for (const Saying *said = stage->sayings; said < stage->sayings + stage->saying_count; said++)
        ui_fill(canvas, (Rect){bar.x + 1, foot - said->tick * bar.height / length, 6, 1}, INK_COLD);
    int shown = layout->map.height * TICKS_PER_PIXEL * bar.height / length;
    int bottom = foot - editor->from_tick * bar.height / length;
    ui_outline(canvas, (Rect){bar.x, bottom - shown, bar.width, shown + 1}, INK_CHOSEN);
    canvas->viewport = whole;
}

void map_draw(const Editor *editor, const EditorLayout *layout, const Entry *ghost, Canvas *canvas)
{
    const Stage *stage = editor_stage(editor);
    // The landscape is scrolled so that ground entries stand where they will in play.
    Viewport whole = canvas_enter(canvas, layout->map);
    landscape_draw(canvas, stage->backdrop, y_of(editor, layout, 0) + ENTRANCE_PIXELS,
                   layout->map.height);
    canvas->viewport = whole;
    draw_ruler(editor, layout, canvas);

    if (editor->shows_paths && editor_has_selection(editor))
        paths_draw(&editor->paths, canvas, layout->map);
    for (int index = 0; index < stage->entry_count; index++) {
        Entry entry = selection_preview(editor, index);
        draw_entry(editor, layout, &entry, OPAQUE, editor->selection.chosen[index], canvas);
    }
    for (int index = 0; index < stage->saying_count; index++)
        draw_saying(layout, saying_box(editor, layout, index), stage->sayings[index].text, canvas);
    if (ghost)
        draw_entry(editor, layout, ghost, GHOST_OPACITY, false, canvas);
    if (editor->drag.type == DRAG_BOX)
        ui_outline(canvas, dragged_box(editor, layout), INK_GOLD);
    draw_timeline(editor, layout, canvas);
}
