// A pad and a touch screen for heatlock-window, since Xvfb has neither. Preloaded, it reads orders
// from the pipe that $HANDS names, four ints each, and gives them to SDL:
//
//     PLUG                 one of SDL's virtual pads, or takes it away again
//     BUTTON number down   by SDL_GameControllerButton
//     AXIS number value
//     FINGER id x y        in ten-thousandths of the window; a negative x lifts it
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

enum {
    PLUG,
    BUTTON,
    AXIS,
    FINGER,
    FINGERS_MAX = 10,
};

static SDL_Joystick *pad;

static void plug(void)
{
    if (pad) {
        SDL_JoystickDetachVirtual(0);
        pad = NULL;
        return;
    }
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

static void touch(int id, int x, int y)
{
    static SDL_Event last[FINGERS_MAX];
    SDL_TouchFingerEvent *finger = &last[id].tfinger;
    bool was_down = finger->type == SDL_FINGERDOWN || finger->type == SDL_FINGERMOTION;
    finger->type = x < 0 ? SDL_FINGERUP : was_down ? SDL_FINGERMOTION : SDL_FINGERDOWN;
    finger->fingerId = id + 100; // a desktop's ids are not slots
    if (x >= 0) {
        finger->x = (float)x / 10000;
        finger->y = (float)y / 10000;
    }
    SDL_PushEvent(&last[id]);
}

// One order a call, so that a press is seen before its release.
void SDL_PumpEvents(void)
{
    static int orders = -1;
    if (orders < 0)
        orders = open(SDL_getenv("HANDS"), O_RDONLY | O_NONBLOCK);
    int order[4];
    if (SDL_WasInit(SDL_INIT_JOYSTICK) && read(orders, order, sizeof order) == sizeof order) {
        if (order[0] == PLUG)
            plug();
        else if (order[0] == BUTTON)
            SDL_JoystickSetVirtualButton(pad, order[1], (Uint8)order[2]);
        else if (order[0] == AXIS)
            SDL_JoystickSetVirtualAxis(pad, order[1], (Sint16)order[2]);
        else
            touch(order[1], order[2], order[3]);
    }
    ((void (*)(void))dlsym(RTLD_NEXT, "SDL_PumpEvents"))();
}
