#include "platform/window/window_input_touch.h"

#include "platform/controls/panel/panel.h"

#include <string.h>

static struct {
    Device *screen;
    SDL_FingerID ids[TOUCHES_MAX];
    bool down[TOUCHES_MAX];
} touch;

// SDL gives a place as a float from 0 to 1, and the program has no floating point.
static Fixed fixed_from_float(const void *number)
{
    enum {
        FRACTION_BITS = 23,
        EXPONENT_OF_ONE = 127,
        FIXED_BITS = 16,
    };
    uint32_t bits;
    memcpy(&bits, number, sizeof bits);
    int halvings = EXPONENT_OF_ONE - (int)(bits >> FRACTION_BITS & 0xff);
    if (bits >> 31 || halvings > FIXED_BITS)
        return 0;
    uint32_t significand = (bits & ((1U << FRACTION_BITS) - 1)) | 1U << FRACTION_BITS;
    return halvings <= 0 ? FIXED_ONE - 1
                         : (Fixed)(significand >> (FRACTION_BITS - FIXED_BITS + halvings));
}

// The finger's own, or for one that lands the first free. TOUCHES_MAX if there is none.
static int slot_of(const SDL_TouchFingerEvent *event)
{
    int slot = 0;
    while (slot < TOUCHES_MAX && (event->type == SDL_FINGERDOWN
                                      ? touch.down[slot]
                                      : !touch.down[slot] || touch.ids[slot] != event->fingerId))
        slot++;
    return slot;
}

static Device *attach_screen(void)
{
    Capabilities caps = {.name = "Touch screen", .is_direct = true, .is_multitouch = true};
    caps.axes[ABS_X] = caps.axes[ABS_Y] = (AxisRange){0, FIXED_ONE - 1, 0};
    control_set_put(&caps.keys, BTN_TOUCH, true);
    return panel_attach(&caps);
}

void window_touch_take(const SDL_TouchFingerEvent *event)
{
    int slot = slot_of(event);
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->touchId);
    if (slot == TOUCHES_MAX || type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return;
    touch.screen = touch.screen ? touch.screen : attach_screen();
    touch.ids[slot] = event->fingerId;
    touch.down[slot] = event->type != SDL_FINGERUP;
    Vec place = {fixed_from_float(&event->x), fixed_from_float(&event->y)};
    panel_touch(touch.screen, slot, touch.down[slot], place);
    if (slot == 0) {
        panel_axis(touch.screen, ABS_X, place.x);
        panel_axis(touch.screen, ABS_Y, place.y);
        panel_key(touch.screen, BTN_TOUCH, touch.down[slot] ? PANEL_KEY_DOWN : PANEL_KEY_UP);
    }
}

void window_touch_forget(void)
{
    memset(&touch, 0, sizeof touch);
}
