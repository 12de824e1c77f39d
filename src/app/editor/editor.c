// The editor's screen: placing, selecting, dragging and scrolling.
#include "app/editor/editor.h"

#include "game/raid/raid.h"

enum {
    MESSAGE_TICKS = SECONDS(4),
    SCROLL_TICKS = SECONDS(1),
    PAGE_TICKS = SECONDS(6),
    FIRST_SIZE = 5,
    DRAG_START_PIXELS = 3,
};

bool editor_open(App *app, const char *path, const char *text, int length, bool on_disk)
{
    Editor *editor = &app->editor;
    if (!document_open(&editor->document, text, length)) {
        notice_post(&app->notices, "%s: %s", path, editor->document.error.cause);
        return false;
    }
    char drafts[STORAGE_PATH_MAX];
    archive_path(&app->archive, drafts, "stages");
    stage_file_open(&editor->file, path, drafts, document_text(&editor->document), on_disk);
    editor->from_tick = 0;
    editor_select(editor, NO_ENTRY);
    editor->sidebars_open = false;
    editor->typing = CAPTION_NONE;
    editor->brush = (Entry){
        .kind = (uint8_t)raid_kind_named("drone"), .x = STAGE_WIDTH / 2, .gap = ENTRY_GAP_DEFAULT};
    editor->shape = SHAPE_SINGLE;
    editor->size = FIRST_SIZE;
    editor->shows_paths = true;
    editor_apply_brush(editor);
    return true;
}

void editor_step_file(App *app)
{
    stage_file_step(&app->editor.file, document_text(&app->editor.document), &app->notices);
}

void editor_say(Editor *editor, const char *message)
{
    editor->message = message;
    editor->message_ticks = MESSAGE_TICKS;
}

void editor_changed(Editor *editor, bool accepted)
{
    editor_select(editor, NO_ENTRY);
    editor->dragging = false;
    if (!accepted)
        editor_say(editor, editor->document.error.cause);
}

static void tidy_brush(Editor *editor)
{
    Entry *brush = &editor->brush;
    if (raid_is_boss(brush->kind))
        editor->shape = SHAPE_SINGLE;
    if (editor->shape == SHAPE_SINGLE)
        formation_stamp(brush, SHAPE_BLOCK, 1);
    else if (editor->shape != SHAPE_DRAWN)
        formation_stamp(brush, (Shape)editor->shape, editor->size);
    entry_tidy(brush);
}

void editor_apply_brush(Editor *editor)
{
    tidy_brush(editor);
    if (editor->selected != NO_ENTRY)
        selection_follow_brush(editor);
}

static void place(App *app, Point at)
{
    Editor *editor = &app->editor;
    map_move_to(app, &editor->brush, at);
    tidy_brush(editor);
    editor_changed(editor, document_add(&editor->document, &editor->brush) != NO_ENTRY);
}

static Route press(App *app, const UiInput *ui)
{
    Editor *editor = &app->editor;
    bool right = ui->buttons_press & MOUSE_RIGHT;
    int under = map_entry_at(app, ui->pointer);
    if (toolbar_covers(app, ui->pointer))
        return toolbar_click(app, ui->pointer, right || ui->shift ? -1 : 1);
    if (sidebars_cover(app, ui->pointer))
        return STAY;
    if (editor->sidebars_open) {
        editor->sidebars_open = false;
    } else if (rect_contains(map_timeline(app), ui->pointer)) {
        editor->scrubbing = true;
    } else if (under != NO_ENTRY && right) {
        editor_changed(editor, document_remove(&editor->document, under));
    } else if (under != NO_ENTRY && ui->shift) {
        selection_toggle(editor, under);
    } else if (ui->shift) {
        editor->banding = true;
        editor->band_corner = ui->pointer;
    } else if (under != NO_ENTRY) {
        (editor->chosen[under] ? selection_lead : editor_select)(editor, under);
        Point anchor = map_anchor(app, &editor->brush);
        editor->grip = (Point){anchor.x - ui->pointer.x, anchor.y - ui->pointer.y};
        editor->dragging = true;
    } else if (editor->selected != NO_ENTRY || right) {
        editor_select(editor, NO_ENTRY);
    } else if (rect_contains(map_area(app), ui->pointer)) {
        place(app, ui->pointer);
    }
    return STAY;
}

// The document hears of a drag only when it ends, so that one undo takes it back.
static void drag(App *app, const UiInput *ui)
{
    Editor *editor = &app->editor;
    const Entry *entry = &document_stage(&editor->document)->entries[editor->selected];
    Point from = map_anchor(app, entry);
    Point to = {ui->pointer.x + editor->grip.x, ui->pointer.y + editor->grip.y};
    bool moved = int_abs(to.x - from.x) + int_abs(to.y - from.y) >= DRAG_START_PIXELS;
    editor->brush = *entry;
    if (moved)
        map_move_to(app, &editor->brush, to);
    tidy_brush(editor);
    editor->dragging = ui->buttons & MOUSE_LEFT;
    if (!editor->dragging && moved)
        editor_apply_brush(editor);
}

static void band(App *app, const UiInput *ui)
{
    Editor *editor = &app->editor;
    const Stage *stage = document_stage(&editor->document);
    editor->banding = ui->buttons & MOUSE_LEFT;
    for (int index = 0; index < stage->entry_count && !editor->banding; index++)
        if (map_band_touches(app, &stage->entries[index]))
            selection_lead(editor, index);
}

static void select_all(Editor *editor)
{
    for (int index = 0; index < document_stage(&editor->document)->entry_count; index++)
        selection_lead(editor, index);
}

static void scrub(App *app, const UiInput *ui)
{
    Editor *editor = &app->editor;
    Rect timeline = map_timeline(app);
    editor->from_tick =
        map_length_ticks(editor) * (timeline.y + timeline.height - ui->pointer.y) / timeline.height;
    editor->scrubbing = ui->buttons & MOUSE_LEFT;
}

static void nudge(Editor *editor, int across, int later)
{
    if (editor->selected == NO_ENTRY) {
        editor->from_tick += later * SCROLL_TICKS;
        return;
    }
    editor->brush.x = (int16_t)(editor->brush.x + across * EDITOR_SNAP_PIXELS);
    editor->brush.tick += later * EDITOR_SNAP_TICKS;
    editor_apply_brush(editor);
}

static void select_next(Editor *editor, int way)
{
    int count = document_stage(&editor->document)->entry_count;
    if (count == 0)
        return;
    int from = editor->selected == NO_ENTRY && way < 0 ? count : editor->selected;
    editor_select(editor, int_wrap(from + way, count));
    editor->from_tick = editor->brush.tick - 2 * SCROLL_TICKS;
}

static Route type(App *app, Keystroke stroke)
{
    Editor *editor = &app->editor;
    int key = stroke.key;
    if (editor->typing != CAPTION_NONE)
        caption_type(editor, stroke);
    else if (key == TYPED_ESCAPE && editor->sidebars_open)
        editor->sidebars_open = false;
    else if (key == 'a' && stroke.ctrl)
        select_all(editor);
    else if (key >= TYPED_LEFT && key <= TYPED_DOWN)
        nudge(editor, (key == TYPED_RIGHT) - (key == TYPED_LEFT),
              (key == TYPED_UP) - (key == TYPED_DOWN));
    else if (key == TYPED_PAGE_UP || key == TYPED_PAGE_DOWN)
        editor->from_tick += key == TYPED_PAGE_UP ? PAGE_TICKS : -PAGE_TICKS;
    else if (key == TYPED_HOME || key == TYPED_END)
        editor->from_tick = key == TYPED_HOME ? 0 : map_length_ticks(editor) - PAGE_TICKS;
    else if (key == TYPED_TAB)
        select_next(editor, stroke.shift ? -1 : 1);
    else if (key == TYPED_ENTER)
        place(app, rect_centre(map_area(app)));
    else if (key == TYPED_ESCAPE && editor->selected != NO_ENTRY)
        editor_select(editor, NO_ENTRY);
    else
        return toolbar_type(app, stroke);
    return STAY;
}

static Route step(App *app)
{
    Editor *editor = &app->editor;
    const UiInput *ui = &app->input.ui;
    Route next = STAY;
    editor->message_ticks -= editor->message_ticks > 0;
    if (editor->typing == CAPTION_NONE && !editor->dragging)
        sidebars_step(app);
    if (editor->typing != CAPTION_NONE && ui->buttons_press)
        caption_end(editor);
    else if (editor->banding)
        band(app, ui);
    else if (editor->dragging)
        drag(app, ui);
    else if (editor->scrubbing)
        scrub(app, ui);
    else if (ui->buttons_press)
        next = press(app, ui);
    else if (ui->keystroke_count == 0 && editor->typing == CAPTION_NONE &&
             controls_pressed(&app->controls, ACTION_START))
        next = GO(SCREEN_EDITOR_CLOSE); // the way out for someone with only a pad
    for (int i = 0; i < ui->keystroke_count && !editor->dragging && !next.screen; i++)
        next = type(app, ui->keystrokes[i]);
    editor->from_tick =
        int_clamp(editor->from_tick + ui->wheel * SCROLL_TICKS, 0, SECONDS(STAGE_SECONDS_MAX));
    if (editor->shows_paths && editor->selected != NO_ENTRY)
        paths_step(&editor->paths, &editor->brush, map_area(app).height);
    editor_step_file(app);
    return next;
}

static void draw(const App *app)
{
    map_draw(app);
    sidebars_draw(app);
    toolbar_draw(app);
    caption_draw(app);
}

const Screen editor_screen = {
    .name = "editor",
    .part = PART_EDITOR,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .step = step,
    .draw = draw,
};
