// The editor's screen: placing, selecting, dragging and scrolling.
#include "app/editor/editor.h"

#include "app/editor/stage_file.h"
#include "app/notice.h"
#include "game/raid/raid.h"

enum {
    MESSAGE_TICKS = SECONDS(4),
    SCROLL_TICKS = SECONDS(1),
    PAGE_TICKS = SECONDS(6),
    FIRST_SIZE = 5,
    DRAG_START_PIXELS = 3,
};

Editor editor;

bool editor_open(App *app, const char *path, const char *text, int length, bool on_disk)
{
    if (!document_open(&editor.document, text, length)) {
        notice_post("%s: %s", path, editor.document.error.cause);
        return false;
    }
    stage_file_open(path, document_text(&editor.document), on_disk);
    editor.from_tick = 0;
    editor.selected = NO_ENTRY;
    editor.brush = (Entry){.kind = RAID_DRONE, .x = STAGE_WIDTH / 2, .gap = ENTRY_GAP_DEFAULT};
    editor.shape = SHAPE_SINGLE;
    editor.size = FIRST_SIZE;
    editor.shows_paths = true;
    editor_apply_brush();
    app_go(app, SCREEN_EDITOR);
    return true;
}

void editor_say(const char *message)
{
    editor.message = message;
    editor.message_ticks = MESSAGE_TICKS;
}

void editor_select(int index)
{
    editor.selected = index;
    if (index == NO_ENTRY)
        return;
    editor.brush = document_stage(&editor.document)->entries[index];
    editor.shape = editor.brush.rows * editor.brush.columns == 1 ? SHAPE_SINGLE : SHAPE_DRAWN;
}

void editor_changed(bool accepted)
{
    editor.selected = NO_ENTRY;
    editor.dragging = false;
    if (!accepted)
        editor_say(editor.document.error.cause);
}

static void tidy_brush(void)
{
    Entry *brush = &editor.brush;
    if (raid_is_boss(brush->kind)) {
        editor.shape = SHAPE_SINGLE;
        brush->gap = ENTRY_GAP_DEFAULT;
        brush->x = STAGE_WIDTH / 2;
    }
    if (!raid_takes_movement(brush->kind))
        brush->movement = MOVE_USUAL;
    if (editor.shape == SHAPE_SINGLE)
        formation_stamp(brush, SHAPE_BLOCK, 1);
    else if (editor.shape != SHAPE_DRAWN)
        formation_stamp(brush, (Shape)editor.shape, editor.size);
    if (brush->columns > 1)
        brush->gap = (uint8_t)int_min(brush->gap, STAGE_WIDTH / (brush->columns - 1));
    int half_width = ((brush->columns - 1) * brush->gap + 1) / 2;
    brush->x = (int16_t)int_clamp(brush->x, half_width, STAGE_WIDTH - half_width);
    brush->tick = int_clamp(brush->tick, 0, SECONDS(STAGE_SECONDS_MAX));
}

void editor_apply_brush(void)
{
    tidy_brush();
    if (editor.selected != NO_ENTRY &&
        !document_change(&editor.document, editor.selected, &editor.brush))
        editor_changed(false);
}

static void place(const App *app, Point at)
{
    map_move_to(app, &editor.brush, at);
    tidy_brush();
    editor_changed(document_add(&editor.document, &editor.brush) != NO_ENTRY);
}

static void press(App *app, const Desk *desk)
{
    bool right = desk->buttons_press & MOUSE_RIGHT;
    int under = map_entry_at(app, desk->pointer);
    if (toolbar_covers(app, desk->pointer)) {
        toolbar_click(app, desk->pointer, right ? -1 : 1);
    } else if (rect_contains(map_timeline(app), desk->pointer)) {
        editor.scrubbing = true;
    } else if (under != NO_ENTRY && right) {
        editor_changed(document_remove(&editor.document, under));
    } else if (under != NO_ENTRY) {
        editor_select(under);
        Point anchor = map_anchor(app, &editor.brush);
        editor.grip = (Point){anchor.x - desk->pointer.x, anchor.y - desk->pointer.y};
        editor.dragging = true;
    } else if (editor.selected != NO_ENTRY || right) {
        editor_select(NO_ENTRY);
    } else if (rect_contains(map_area(app), desk->pointer)) {
        place(app, desk->pointer);
    }
}

// The document hears of a drag only when it ends, so that one undo takes it back.
static void drag(const App *app, const Desk *desk)
{
    const Entry *entry = &document_stage(&editor.document)->entries[editor.selected];
    Point from = map_anchor(app, entry);
    Point to = {desk->pointer.x + editor.grip.x, desk->pointer.y + editor.grip.y};
    bool moved = int_abs(to.x - from.x) + int_abs(to.y - from.y) >= DRAG_START_PIXELS;
    editor.brush = *entry;
    if (moved)
        map_move_to(app, &editor.brush, to);
    tidy_brush();
    editor.dragging = desk->buttons & MOUSE_LEFT;
    if (!editor.dragging && moved)
        editor_apply_brush();
}

static void scrub(const App *app, const Desk *desk)
{
    Rect timeline = map_timeline(app);
    editor.from_tick =
        map_length_ticks() * (timeline.y + timeline.height - desk->pointer.y) / timeline.height;
    editor.scrubbing = desk->buttons & MOUSE_LEFT;
}

static void nudge(int across, int later)
{
    if (editor.selected == NO_ENTRY) {
        editor.from_tick += later * SCROLL_TICKS;
        return;
    }
    editor.brush.x = (int16_t)(editor.brush.x + across * EDITOR_SNAP_PIXELS);
    editor.brush.tick += later * EDITOR_SNAP_TICKS;
    editor_apply_brush();
}

static void select_next(int way)
{
    int count = document_stage(&editor.document)->entry_count;
    if (count == 0)
        return;
    int from = editor.selected == NO_ENTRY && way < 0 ? count : editor.selected;
    editor_select(int_wrap(from + way, count));
    editor.from_tick = editor.brush.tick - 2 * SCROLL_TICKS;
}

static void type(App *app, Keystroke stroke)
{
    int key = stroke.key;
    if (key >= TYPED_LEFT && key <= TYPED_DOWN)
        nudge((key == TYPED_RIGHT) - (key == TYPED_LEFT), (key == TYPED_UP) - (key == TYPED_DOWN));
    else if (key == TYPED_PAGE_UP || key == TYPED_PAGE_DOWN)
        editor.from_tick += key == TYPED_PAGE_UP ? PAGE_TICKS : -PAGE_TICKS;
    else if (key == TYPED_HOME || key == TYPED_END)
        editor.from_tick = key == TYPED_HOME ? 0 : map_length_ticks() - PAGE_TICKS;
    else if (key == TYPED_TAB)
        select_next(stroke.shift ? -1 : 1);
    else if (key == TYPED_ENTER)
        place(app, rect_centre(map_area(app)));
    else if (key == TYPED_ESCAPE && editor.selected != NO_ENTRY)
        editor_select(NO_ENTRY);
    else
        toolbar_type(app, stroke);
}

static void step(App *app)
{
    const Desk *desk = &app->input.desk;
    editor.message_ticks -= editor.message_ticks > 0;
    if (editor.dragging)
        drag(app, desk);
    else if (editor.scrubbing)
        scrub(app, desk);
    else if (desk->buttons_press)
        press(app, desk);
    else if (desk->keystroke_count == 0 && controls_pressed(&app->controls, ACTION_START))
        editor_leave(app); // the way out for someone with only a pad
    for (int i = 0; i < desk->keystroke_count && !editor.dragging && app->screen == SCREEN_EDITOR;
         i++)
        type(app, desk->keystrokes[i]);
    editor.from_tick =
        int_clamp(editor.from_tick + desk->wheel * SCROLL_TICKS, 0, SECONDS(STAGE_SECONDS_MAX));
    stage_file_step(document_text(&editor.document));
}

static void draw(const App *app)
{
    map_draw(app);
    toolbar_draw(app);
}

const Screen editor_screen = {
    .name = "editor",
    .part = PART_EDITOR,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .step = step,
    .draw = draw,
};
