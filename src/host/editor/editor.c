#include "host/editor/editor.h"

#include "game/modes/raid/raid.h"
#include "host/editor/caption.h"
#include "host/editor/map.h"
#include "host/editor/selection.h"
#include "host/editor/sidebars.h"
#include "host/editor/toolbar.h"
#include "machine/ui/ui.h"

enum {
    SCROLL_TICKS = SECONDS(1),
    PAGE_TICKS = SECONDS(6),
    FIRST_SIZE = 5,
    DRAG_START_PIXELS = 3,
};

bool editor_open(Editor *editor, const char *path, const char *draft_folder, Words text,
                 bool on_disk, NoticeBoard *notices)
{
    if (!document_open(&editor->document, text.start, text.length)) {
        notice_post(notices, "%s: %s", path, editor->document.error.cause);
        return false;
    }
    stage_file_open(&editor->file, path, draft_folder, document_text(&editor->document), on_disk);
    selection_set(editor, NO_ENTRY);
    editor->from_tick = editor->message_ticks = 0;
    editor->drag.type = DRAG_NONE;
    editor->caption.field = CAPTION_NONE;
    editor->sidebars_open = false;
    editor->shows_paths = true;
    Entry drone = {.kind = (uint8_t)raid_kind_named("drone"), .gap = ENTRY_GAP_DEFAULT};
    formation_stamp(&drone, SHAPE_BLOCK, 1);
    editor->brush = (Brush){drone, SHAPE_SINGLE, FIRST_SIZE, drone};
    return true;
}

void editor_finish_input(Editor *editor)
{
    if (editor->caption.field != CAPTION_NONE)
        caption_end(editor);
    editor->drag.type = DRAG_NONE;
}

static Entry brush_under(const Editor *editor, const EditorLayout *layout, Point point)
{
    return brush_at(editor, map_snap(map_x_at(layout, point), MAP_STEP_PIXELS),
                    map_snap(map_tick_at(editor, layout, point), MAP_STEP_TICKS));
}

static void place(Editor *editor, const EditorLayout *layout, Point point)
{
    Entry entry = brush_under(editor, layout, point);
    bool added[STAGE_ENTRIES_MAX];
    editor_report(editor, document_add(&editor->document, &entry, 1, added));
    selection_set(editor, NO_ENTRY);
}

// Returns how the press goes on if the button is held.
static DragType press_on_map(Editor *editor, const EditorLayout *layout, const UiInput *ui)
{
    bool right = ui->buttons_press & MOUSE_RIGHT;
    int saying = editor->drag.saying;
    int entry = map_entry_at(editor, layout);
    if (rect_contains(layout->timeline, ui->pointer))
        return DRAG_TIMELINE;
    if (saying != NO_ENTRY && !right)
        return DRAG_SAYING;
    if (saying != NO_ENTRY) {
        editor_report(editor, document_set_saying(&editor->document, saying, &(Saying){0}));
    } else if (entry != NO_ENTRY && right) {
        selection_set(editor, entry);
        selection_remove(editor);
    } else if (entry != NO_ENTRY && ui->shift) {
        selection_toggle(editor, entry);
    } else if (ui->shift) {
        return DRAG_BOX;
    } else if (entry != NO_ENTRY) {
        (editor->selection.chosen[entry] ? selection_lead : selection_set)(editor, entry);
        return DRAG_SELECTION;
    } else if (editor_has_selection(editor) || right) {
        selection_set(editor, NO_ENTRY);
    } else if (rect_contains(layout->map, ui->pointer)) {
        place(editor, layout, ui->pointer);
    }
    return DRAG_NONE;
}

static EditorRequest press(Editor *editor, const EditorLayout *layout, const UiInput *ui)
{
    Tool tool = toolbar_under_pointer(layout);
    if (tool != TOOL_NONE) {
        ui_cue(SOUND_MENU_MOVE);
        return tool_use(editor, tool == TOOL_KIND && !layout->docked ? TOOL_SIDEBARS : tool,
                        ui->buttons_press & MOUSE_RIGHT || ui->shift ? -1 : 1);
    }
    if (rect_contains(layout->palette, ui->pointer) ||
        rect_contains(layout->sidebar, ui->pointer) || rect_contains(layout->status, ui->pointer))
        return EDITOR_STAY;
    editor->drag = (Drag){.start = ui->pointer,
                          .start_tick = map_tick_at(editor, layout, ui->pointer),
                          .saying = map_saying_at(editor, layout)};
    if (!editor->sidebars_open)
        editor->drag.type = press_on_map(editor, layout, ui);
    editor->sidebars_open = false;
    return EDITOR_STAY;
}

// The distance is snapped, and not the place, so a drag straight up leaves x as it was.
static void follow_pointer(Editor *editor, const EditorLayout *layout)
{
    Drag *drag = &editor->drag;
    int pixels = layout->pointer.x - drag->start.x;
    int ticks = map_tick_at(editor, layout, layout->pointer) - drag->start_tick;
    drag->moved |= int_abs(pixels) >= DRAG_START_PIXELS || int_abs(ticks) >= MAP_STEP_TICKS;
    if (!drag->moved)
        return;
    Edit move = {EDIT_MOVE, map_snap(pixels, MAP_STEP_PIXELS), map_snap(ticks, MAP_STEP_TICKS)};
    if (drag->type == DRAG_SELECTION) {
        move = selection_limit_move(editor, move);
    } else {
        int tick = editor_stage(editor)->sayings[drag->saying].tick;
        move.ticks = int_clamp(move.ticks, -tick, SECONDS(STAGE_SECONDS_MAX) - tick);
    }
    drag->pixels = move.pixels;
    drag->ticks = move.ticks;
}

static void end_drag(Editor *editor, const EditorLayout *layout)
{
    const Stage *stage = editor_stage(editor);
    Drag drag = editor->drag;
    editor->drag.type = DRAG_NONE;
    if (drag.type == DRAG_SELECTION && drag.moved) {
        selection_edit(editor, (Edit){EDIT_MOVE, drag.pixels, drag.ticks});
    } else if (drag.type == DRAG_SAYING && drag.moved) {
        Saying saying = stage->sayings[drag.saying];
        saying.tick += drag.ticks;
        editor_report(editor, document_set_saying(&editor->document, drag.saying, &saying));
    } else if (drag.type == DRAG_SAYING) {
        caption_begin(editor, CAPTION_SAYING, drag.saying);
    } else if (drag.type == DRAG_BOX) {
        for (int index = 0; index < stage->entry_count; index++)
            if (map_box_touches(editor, layout, &stage->entries[index]))
                selection_lead(editor, index);
    }
}

static void step_drag(Editor *editor, const EditorLayout *layout, const UiInput *ui)
{
    Rect timeline = layout->timeline;
    if (editor->drag.type == DRAG_TIMELINE)
        editor->from_tick = map_length_ticks(editor) *
                            (timeline.y + timeline.height - ui->pointer.y) / timeline.height;
    else if (editor->drag.type != DRAG_BOX)
        follow_pointer(editor, layout);
    if (!(ui->buttons & MOUSE_LEFT))
        end_drag(editor, layout);
}

static void nudge(Editor *editor, int across, int later)
{
    if (editor_has_selection(editor))
        selection_edit(editor, (Edit){EDIT_MOVE, across * MAP_STEP_PIXELS, later * MAP_STEP_TICKS});
    else
        editor->from_tick += later * SCROLL_TICKS;
}

static void select_all(Editor *editor)
{
    for (int index = 0; index < editor_stage(editor)->entry_count; index++)
        selection_lead(editor, index);
}

static void select_next(Editor *editor, int way)
{
    int count = editor_stage(editor)->entry_count;
    if (count == 0)
        return;
    int from = !editor_has_selection(editor) && way < 0 ? count : editor->selection.leader;
    selection_set(editor, int_wrap(from + way, count));
    editor->from_tick = editor->brush.entry.tick - 2 * SCROLL_TICKS;
}

static EditorRequest type(Editor *editor, const EditorLayout *layout, Keystroke stroke)
{
    int key = stroke.key;
    if (editor->caption.field != CAPTION_NONE)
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
        place(editor, layout, rect_centre(layout->map));
    else if (key == TYPED_ESCAPE && editor_has_selection(editor))
        selection_set(editor, NO_ENTRY);
    else
        return tool_use(editor, toolbar_for_key(stroke), stroke.shift ? -1 : 1);
    return EDITOR_STAY;
}

static void scroll(Editor *editor, int ticks)
{
    editor->from_tick = int_clamp(editor->from_tick + ticks, 0, SECONDS(STAGE_SECONDS_MAX));
}

EditorRequest editor_step(Editor *editor, const EditorLayout *layout, const UiInput *ui)
{
    EditorRequest request = EDITOR_STAY;
    editor->message_ticks -= editor->message_ticks > 0;
    if (editor->caption.field != CAPTION_NONE) {
        if (ui->buttons_press)
            caption_end(editor);
    } else if (editor->drag.type != DRAG_NONE) {
        step_drag(editor, layout, ui);
    } else {
        sidebars_step(editor, layout, ui);
        if (ui->buttons_press)
            request = press(editor, layout, ui);
    }
    for (int i = 0; i < ui->keystroke_count && editor->drag.type == DRAG_NONE && !request; i++) {
        request = type(editor, layout, ui->keystrokes[i]);
        scroll(editor, 0);
    }
    scroll(editor, ui->wheel * SCROLL_TICKS);
    editor->sidebars_open &= !layout->docked;
    if (editor->shows_paths && editor_has_selection(editor)) {
        Entry leader = selection_preview(editor, editor->selection.leader);
        paths_step(&editor->paths, &leader, layout->map.height);
    }
    return request;
}

static bool click_would_place(const Editor *editor, const EditorLayout *layout)
{
    return rect_contains(layout->map, layout->pointer) && !editor_has_selection(editor) &&
           editor->drag.type == DRAG_NONE && editor->caption.field == CAPTION_NONE &&
           !editor->sidebars_open && !rect_contains(layout->status, layout->pointer) &&
           toolbar_under_pointer(layout) == TOOL_NONE && map_entry_at(editor, layout) == NO_ENTRY &&
           map_saying_at(editor, layout) == NO_ENTRY;
}

void editor_draw(const Editor *editor, const EditorLayout *layout, Canvas *canvas)
{
    Entry ghost = brush_under(editor, layout, layout->pointer);
    map_draw(editor, layout, click_would_place(editor, layout) ? &ghost : NULL, canvas);
    sidebars_draw(editor, layout, canvas);
    toolbar_draw(editor, layout, canvas);
    caption_draw(&editor->caption, layout->page, canvas);
}
