// Where entries lie on the editor's map, and drawing it.
#include "app/editor/editor.h"
#include "game/raid/raid.h"
#include "gfx/sprite.h"
#include "view/raid/landscape.h"

enum {
    FOOT_PIXELS = 44, // below time zero, clear of the bars
    TIMELINE_WIDTH = 8,
    TAIL_TICKS = SECONDS(8), // of timeline, past the last entry
    LENGTH_MIN_TICKS = SECONDS(60),
    GHOST_OPACITY = 130,
};

Rect map_area(const App *app)
{
    return (Rect){(app->canvas->width - STAGE_WIDTH) / 2, 0, STAGE_WIDTH, app->canvas->height};
}

Rect map_timeline(const App *app)
{
    Rect safe = app->safe_area;
    int x = int_min(map_area(app).x + STAGE_WIDTH + 1, safe.x + safe.width - TIMELINE_WIDTH);
    return (Rect){x, safe.y + EDITOR_BAR_HEIGHT + 2, TIMELINE_WIDTH,
                  safe.height - 3 * EDITOR_BAR_HEIGHT - 4};
}

static int y_of(const App *app, int tick)
{
    const Editor *editor = &app->editor;
    return app->canvas->height - FOOT_PIXELS - tick / EDITOR_TICKS_PER_PIXEL +
           editor->from_tick / EDITOR_TICKS_PER_PIXEL;
}

Point map_anchor(const App *app, const Entry *entry)
{
    return (Point){map_area(app).x + entry->x, y_of(app, entry->tick)};
}

static int snap(int value, int step)
{
    return (int_max(value, 0) + step / 2) / step * step;
}

void map_move_to(const App *app, Entry *entry, Point anchor)
{
    entry->x = (int16_t)snap(anchor.x - map_area(app).x, EDITOR_SNAP_PIXELS);
    entry->tick = snap((y_of(app, 0) - anchor.y) * EDITOR_TICKS_PER_PIXEL, EDITOR_SNAP_TICKS);
}

static SpriteId sprite_of(const Entry *entry)
{
    return raid_kind(entry->kind)->sprite;
}

// Empty if that place of the drawing is.
static Rect member_box(const App *app, const Entry *entry, int place)
{
    int column = place % entry->columns;
    int row = place / entry->columns;
    if (!formation_has(entry, column, row))
        return (Rect){0};
    const Sheet *sheet = &sheets[sprite_of(entry)];
    Point at = formation_place(entry, column, row);
    return (Rect){map_area(app).x + at.x - sheet->width / 2,
                  y_of(app, entry->tick) + at.y - sheet->height / 2, sheet->width, sheet->height};
}

int map_entry_at(const App *app, Point point)
{
    const Editor *editor = &app->editor;
    const Stage *stage = document_stage(&editor->document);
    for (int index = stage->entry_count; index-- > 0;) {
        const Entry *entry = &stage->entries[index];
        for (int place = 0; place < entry->rows * entry->columns; place++)
            if (rect_contains(member_box(app, entry, place), point))
                return index;
    }
    return NO_ENTRY;
}

Rect map_band(const App *app)
{
    Point from = app->editor.band_corner;
    Point to = app->input.ui.pointer;
    return (Rect){int_min(from.x, to.x), int_min(from.y, to.y), int_abs(to.x - from.x) + 1,
                  int_abs(to.y - from.y) + 1};
}

bool map_band_touches(const App *app, const Entry *entry)
{
    for (int place = 0; place < entry->rows * entry->columns; place++)
        if (!rect_is_empty(rect_intersect(member_box(app, entry, place), map_band(app))))
            return true;
    return false;
}

int map_length_ticks(const Editor *editor)
{
    const Stage *stage = document_stage(&editor->document);
    int length = LENGTH_MIN_TICKS;
    for (int index = 0; index < stage->entry_count; index++)
        length = int_max(length, stage->entries[index].tick + TAIL_TICKS);
    return length;
}

static void draw_entry(const App *app, const Entry *entry, int opacity, bool selected)
{
    for (int place = 0; place < entry->rows * entry->columns; place++) {
        Rect box = member_box(app, entry, place);
        if (rect_is_empty(box))
            continue;
        sprite_draw_styled(app->canvas, sprite_of(entry),
                           sheet_cell(sprite_of(entry), ANGLE_DOWN, 0), rect_centre(box),
                           sprite_faded(opacity));
        if (selected)
            ui_brackets(app->canvas, rect_inset(box, -1), 3, INK_GOLD);
    }
}

static void draw_ruler(const App *app, Rect area)
{
    const Editor *editor = &app->editor;
    for (int second = editor->from_tick / TICKS_PER_SECOND; y_of(app, SECONDS(second)) > 0;
         second++) {
        int y = y_of(app, SECONDS(second));
        ui_fill(app->canvas, (Rect){area.x, y, 4, 1}, INK_CHOSEN);
        ui_text(app->canvas, (Point){area.x + 6, y - 3}, ALIGN_LEFT, INK_CHOSEN, "%d", second);
    }
}

static void draw_timeline(const App *app)
{
    const Editor *editor = &app->editor;
    const Stage *stage = document_stage(&editor->document);
    Rect bar = map_timeline(app);
    int length = map_length_ticks(editor);
    int foot = bar.y + bar.height - 1;
    ui_fill(app->canvas, bar, INK_BLACK);
    Viewport whole = canvas_clip(app->canvas, bar);
    for (const Entry *entry = stage->entries; entry < stage->entries + stage->entry_count; entry++)
        ui_fill(app->canvas, (Rect){bar.x + 2, foot - entry->tick * bar.height / length, 4, 1},
                entry->kind < KIND_GAME_FIRST ? INK_GOOD : INK_DANGER);
    int shown = app->canvas->height * EDITOR_TICKS_PER_PIXEL * bar.height / length;
    int bottom = foot - editor->from_tick * bar.height / length;
    ui_outline(app->canvas, (Rect){bar.x, bottom - shown, bar.width, shown + 1}, INK_CHOSEN);
    app->canvas->viewport = whole;
}

void map_draw(const App *app)
{
    const Editor *editor = &app->editor;
    const Stage *stage = document_stage(&editor->document);
    Canvas *canvas = app->canvas;
    Rect area = map_area(app);
    // Scrolled so that what stands on the ground is where it will stand in play.
    Viewport whole = canvas_enter(canvas, area);
    landscape_draw(canvas, stage->backdrop, y_of(app, 0) + ENTRANCE_PIXELS, area.height);
    canvas->viewport = whole;
    draw_ruler(app, area);

    Point pointer = app->input.ui.pointer;
    Entry ghost = editor->brush;
    bool placing = editor->selected == NO_ENTRY && rect_contains(area, pointer) &&
                   !editor->banding && !editor->sidebars_open && !toolbar_covers(app, pointer) &&
                   map_entry_at(app, pointer) == NO_ENTRY;
    if (placing)
        map_move_to(app, &ghost, pointer);
    if (editor->shows_paths && editor->selected != NO_ENTRY)
        paths_draw(&editor->paths, canvas, area);
    for (int index = 0; index < stage->entry_count; index++) {
        Entry entry = selection_preview(editor, index);
        draw_entry(app, &entry, OPAQUE, editor->chosen[index]);
    }
    if (placing)
        draw_entry(app, &ghost, GHOST_OPACITY, false);
    if (editor->banding)
        ui_outline(canvas, map_band(app), INK_GOLD);
    draw_timeline(app);
}
