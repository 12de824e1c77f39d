#include "view/hud/layout.h"

#include "gfx/paint.h"
#include "view/actors/wrap.h"

enum {
    FADE_PIXELS = 8
};

int layout_fade(const WordLayout *layout, const World *world, Rect box)
{
    Rect shown = layout->playfield;
    if (rect_is_empty(rect_intersect(box, shown)))
        return 0;
    // The field may have been shrunk to fit, so work in its own pixels.
    box = rect_moved(rect_inset(box, -1), (Point){-shown.x, -shown.y});
    int left = box.x * world->playfield.width / shown.width;
    int right = (box.x + box.width) * world->playfield.width / shown.width;
    int top = box.y * world->playfield.height / shown.height;
    int bottom = (box.y + box.height) * world->playfield.height / shown.height;
    int gap = FADE_PIXELS;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->role != ROLE_SHIP && !actor_is_hostile(actor))
            continue;
        WrapCopies copies;
        wrap_list_copies(&copies, world, actor);
        for (const Point *at = copies.at; at < copies.at + copies.count; at++) {
            int across = int_max(left - at->x, at->x - right) - sheets[actor->sprite].width / 2;
            int down = int_max(top - at->y, at->y - bottom) - sheets[actor->sprite].height / 2;
            gap = int_min(gap, int_max(across, down));
        }
        if (gap <= 0)
            return OPAQUE;
    }
    return OPAQUE - OPAQUE * gap / FADE_PIXELS;
}
