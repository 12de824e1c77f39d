#include "host/editor/palette.h"

#include "game/modes/raid/raid.h"
#include "host/editor/layout.h"
#include "machine/ui/ui.h"

enum {
    COLUMNS = 5,
    CELL_WIDTH = SIDEBAR_WIDTH / COLUMNS,
    CELL_HEIGHT_MAX = 22,
};

// The kind in that place of the palette, or 0 past the last.
static int kind_in(int place)
{
    for (RaidGroup group = RAID_GROUP_NONE + 1; group < RAID_GROUP_COUNT; group++)
        for (int kind = 0; kind < raid_kind_count; kind++)
            if (raid_group(kind) == group && place-- == 0)
                return kind;
    return 0;
}

static int cell_height(Rect panel)
{
    int count = 0;
    for (int kind = 0; kind < raid_kind_count; kind++)
        count += raid_group(kind) != RAID_GROUP_NONE;
    return int_min(panel.height / int_max((count + COLUMNS - 1) / COLUMNS, 1), CELL_HEIGHT_MAX);
}

int palette_kind_at(Rect panel, Point point)
{
    if (!rect_contains(panel, point))
        return 0;
    return kind_in((point.y - panel.y) / cell_height(panel) * COLUMNS +
                   (point.x - panel.x) / CELL_WIDTH);
}

// A sprite too large for its cell is cropped to its middle. Bosses look alike there, so each has a
// small portrait.
static void draw_picture(Canvas *canvas, SpriteId sprite, Point at)
{
    static const SpriteId portrayed[] = {
        SPRITE_RAID_CORSAIR, SPRITE_RAID_PLOUGH,    SPRITE_RAID_SALAMANDER, SPRITE_RAID_WARDEN,
        SPRITE_RAID_HERALD,  SPRITE_RAID_LEVIATHAN, SPRITE_RAID_RIME,       SPRITE_RAID_CRUCIBLE,
        SPRITE_RAID_PHANTOM, SPRITE_RAID_HELIOS,    SPRITE_RAID_HEART};
    int frame = 0;
    while (frame < COUNT_OF(portrayed) && portrayed[frame] != sprite)
        frame++;
    if (frame < COUNT_OF(portrayed))
        ui_sprite(canvas, SPRITE_BOSS_PORTRAITS, at, ANGLE_DOWN, frame);
    else
        ui_sprite(canvas, sprite, at, ANGLE_DOWN, 0);
}

static void draw_cell(Canvas *canvas, Rect cell, int kind, bool chosen, bool hovered)
{
    ui_fill(canvas, rect_inset(cell, 1),
            hovered                ? INK_BAR
            : raid_group(kind) % 2 ? INK_FAINT
                                   : INK_PANEL);
    Viewport whole = canvas_clip(canvas, rect_inset(cell, 1));
    draw_picture(canvas, raid_kind(kind)->sprite, rect_centre(cell));
    canvas->viewport = whole;
    if (chosen)
        ui_outline(canvas, cell, INK_GOLD);
}

void palette_draw(Rect panel, int chosen, int hovered, Canvas *canvas)
{
    int height = cell_height(panel);
    ui_fill(canvas, panel, INK_BLACK);
    int place = 0;
    for (RaidGroup group = RAID_GROUP_NONE + 1; group < RAID_GROUP_COUNT; group++) {
        for (int kind = 0; kind < raid_kind_count; kind++) {
            if (raid_group(kind) != group)
                continue;
            Rect cell = {panel.x + place % COLUMNS * CELL_WIDTH, panel.y + place / COLUMNS * height,
                         CELL_WIDTH, height};
            draw_cell(canvas, cell, kind, kind == chosen, kind == hovered);
            place++;
        }
    }
}
