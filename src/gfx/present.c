#include "gfx/present.h"

#include "gfx/enlarge.h"

#include <string.h>

enum {
    DAMAGE_BAND_ROWS = CANVAS_SIDE_MAX / DAMAGE_RECTS_MAX
};

static void paint_borders(const Surface *surface, Rect picture)
{
    int bytes = format_bytes(surface->format);
    int right = picture.x + picture.width;
    for (int y = 0; y < surface->height; y++) {
        uint8_t *row = surface->pixels + y * surface->pitch;
        bool beside_picture = y >= picture.y && y < picture.y + picture.height;
        memset(row, 0, (beside_picture ? picture.x : right) * bytes);
        memset(row + right * bytes, 0, (surface->width - right) * bytes);
    }
}

// One rectangle round the stale parts of each band of rows, for drivers that upload the picture.
static void report_damage(Damage *damage, const Changes *stale, const ShadowBuffer *shadow,
                          const Layout *layout)
{
    damage->count = 0;
    for (int top = 0; top < shadow->height; top += DAMAGE_BAND_ROWS) {
        Changes band = {0};
        int first = shadow->height;
        int last = 0;
        for (int y = top; y < int_min(top + DAMAGE_BAND_ROWS, shadow->height); y++) {
            if (!changes_any(&stale[y]))
                continue;
            first = int_min(first, y);
            last = y;
            changes_add(&band, &stale[y]);
        }
        Stretch stretch;
        if (!changes_take(&band, &stretch))
            continue;
        int left = stretch.left;
        while (changes_take(&band, &stretch))
            continue;
        int right = int_min(stretch.right, shadow->width);
        damage->rects[damage->count++] = (Rect){
            layout->on_screen.x + left * layout->scale_x,
            layout->on_screen.y + first * layout->scale_y,
            (right - left) * layout->scale_x,
            (last + 1 - first) * layout->scale_y,
        };
    }
}

void present(Presenter *presenter, Canvas *canvas, const Layout *layout, bool scanlines,
             const Surface *surface, Damage *damage)
{
    const PresentSetup setup = {*layout, scanlines, surface->format, surface->pitch,
                                surface->epoch};
    bool new_setup = memcmp(&setup, &presenter->setup, sizeof setup) != 0;
    if (new_setup) {
        presenter->setup = setup;
        memset(presenter->primed, 0, sizeof presenter->primed);
    }

    ShadowBuffer *shadow = &presenter->shadow;
    shadow_buffer_update(shadow, canvas, layout->rotation, new_setup);
    // The other buffer misses this frame, so it will need these changes on top of the next.
    for (int y = 0; y < shadow->height; y++) {
        const Changes changed = shadow->changed[y];
        for (int buffer = 0; buffer < SURFACE_BUFFERS; buffer++)
            changes_add(&presenter->stale[buffer][y], &changed);
    }

    Changes *stale = presenter->stale[surface->buffer];
    bool squeezed = layout_is_squeezed(layout);
    if (presenter->primed[surface->buffer] && squeezed) {
        *damage = (Damage){1, {layout->on_screen}};
    } else if (presenter->primed[surface->buffer]) {
        report_damage(damage, stale, shadow, layout);
    } else {
        presenter->primed[surface->buffer] = true;
        paint_borders(surface, layout->on_screen);
        for (int y = 0; y < shadow->height; y++)
            stale[y] = changes_up_to(shadow->width);
        *damage = (Damage){1, {{0, 0, surface->width, surface->height}}};
    }
    if (squeezed)
        enlarge_squeezed(surface, layout, shadow, stale);
    else
        enlarge_fast(surface, layout, scanlines, shadow, stale);
    memset(stale, 0, shadow->height * sizeof *stale);
}
