#include "platform/controls/fingers.h"

#include "platform/controls/player.h"

void fingers_set_down(Fingers *fingers, int slot, bool down)
{
    Finger *finger = &fingers->slots[slot];
    finger->landed |= down && !finger->down;
    finger->down = down;
}

void fingers_lift_all(Fingers *fingers)
{
    for (int slot = 0; slot < TOUCHES_MAX; slot++)
        fingers_set_down(fingers, slot, false);
}

void fingers_take(Fingers *fingers, const InputOptions *options, Touch touches[TOUCHES_MAX])
{
    for (int slot = 0; slot < TOUCHES_MAX; slot++) {
        Finger *finger = &fingers->slots[slot];
        touches[slot] = (Touch){.down = finger->down || finger->landed, .began = finger->landed};
        if (finger->place.x || finger->place.y || touches[slot].down)
            touches[slot].at = player_canvas_point(options, finger->place);
        finger->landed = false;
    }
}
