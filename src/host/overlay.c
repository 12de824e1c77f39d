#include "host/host.h"

enum {
    WIDTH = 150, // pixels
    LINES = 8,
};

static Point next_line(Point *at)
{
    at->y += LINE_HEIGHT;
    return (Point){at->x, at->y - LINE_HEIGHT};
}

static void draw_use(Canvas *canvas, Point at, const char *name, int count, int capacity,
                     uint32_t dropped)
{
    ui_text(canvas, at, ALIGN_LEFT, dropped ? INK_HOT : INK_TEXT, "%-6s %d/%d, %u lost", name,
            count, capacity, dropped);
}

static void draw_pool(Canvas *canvas, Point at, const char *name, const Pool *pool)
{
    draw_use(canvas, at, name, pool->count, pool->capacity, pool->dropped);
}

void overlay_draw(const Host *host)
{
    const Machine *machine = &host->machine;
    Canvas *canvas = host->canvas;
    const Meter *meter = &host->meter;
    const World *world = &machine->session.world;
    Rect panel = {machine->safe_area.x, machine->safe_area.y + 32, WIDTH, LINES * LINE_HEIGHT + 6};
    ui_panel(canvas, panel);
    Point at = {panel.x + 4, panel.y + 4};
    ui_text(canvas, next_line(&at), ALIGN_LEFT, INK_GOOD, "%d fps, %u missed",
            meter->frames_a_second, meter->missed_flips);
    ui_text(canvas, next_line(&at), ALIGN_LEFT, INK_TEXT, "mean   %d us", meter->mean_microseconds);
    ui_text(canvas, next_line(&at), ALIGN_LEFT, INK_TEXT, "worst  %d us",
            meter->worst_microseconds);
    draw_pool(canvas, next_line(&at), "actors", &world->pool);
    draw_pool(canvas, next_line(&at), "sparks", &machine->session.view.effects.sparks.pool);
    draw_use(canvas, next_line(&at), "events", world->event_count, EVENT_CAPACITY,
             world->events_dropped);
    ui_text(canvas, next_line(&at), ALIGN_LEFT, INK_TEXT, "memory %d KB", meter->resident_kb);
    ui_text(canvas, next_line(&at), ALIGN_LEFT, INK_DIM, "%dx%d on %dx%d", canvas->width,
            canvas->height, host->layout.screen_width, host->layout.screen_height);
}
