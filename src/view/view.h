// Shows a world: its picture, and the particles, shake and sounds that follow from its events.
// It only ever reads the world.
#pragma once

#include "game/engine/world.h"
#include "gfx/canvas.h"
#include "view/actors/locks.h"
#include "view/effects/effects.h"
#include "view/effects/screen_fx.h"
#include "view/effects/trails.h"
#include "view/hud/notices.h"

typedef struct Scene Scene;

enum {
    SCENE_STATE_BYTES = 64 * 1024,
    HINT_NAME_MAX = 16,
};

// The controls that a hint can name.
typedef enum {
    HINT_STICK,
    HINT_FIRE,
    HINT_MISSILE,
    HINT_FLARE,
    HINT_UP,
    HINT_DOWN,
    HINT_PAUSE,
    HINT_CONTROL_COUNT,
} HintControl;

// All that a picture remembers between ticks. It holds no pointers. It is large, so keep it static;
// it must be zero before its first view_start.
typedef struct {
    ModeId mode;
    int rules;
    Effects effects;
    Trails trails;
    Marks marks;
    ScreenFx screen_fx;
    Notices notices;
    Learned learned; // view_start leaves it alone; whoever starts a game fills it
    unsigned unused_controls[PLAYER_COUNT]; // a bit for each HintControl that is still to be named
    // These follow the options, as of the last step.
    char control_names[PLAYER_COUNT][HINT_CONTROL_COUNT][HINT_NAME_MAX];
    int learners; // a bit for each person who is playing
    bool gun_stays_on, bare;
    bool teaching;                                                  // their `hints`
    _Alignas(int64_t) unsigned char scene_state[SCENE_STATE_BYTES]; // see SCENE_STATE
} View;

typedef struct {
    Rect safe_area; // of the canvas; the HUD stays inside it
    Rect covered;   // by buttons on a touch screen, which words keep clear of
    Point pan;      // moves a bare picture, to bring a part of it out from behind a menu
    int high_score;
    int score_to_beat;   // shown in place of the high score, unless it is 0
    int seconds_left;    // of a limited go that is nearly over; else 0
    const char *assists; // named as the game begins; may be NULL
    int bots;            // a bit for each ship that a bot flies against a person
    bool shake, flashes;
    bool silent;       // for demos and fast-forward
    bool hints;        // a person is playing: teach them, and say each lesson once
    bool bare;         // no HUD, banners or points: for a backdrop to menus
    bool gun_stays_on; // by auto-fire or a touch screen, so a press is what vents
    bool cocktail;     // the second player sits opposite, and gets their gauges upside down
    // Shown in the place of a player who could join, such as "PRESS START". May be NULL.
    const char *invitation;
    // For the hints: at most 15 characters each, such as "Z". NULL shows an arcade control.
    const char *control_names[PLAYER_COUNT][HINT_CONTROL_COUNT];
} ViewOptions;

const Scene *view_scene(const View *view);

void view_start(View *view, const World *world);
// After each world_step.
void view_step(View *view, const World *world, const ViewOptions *options);
// Draws everything. A field that is not the size of the canvas is centred, and shrunk to fit.
void view_draw(const View *view, const World *world, const ViewOptions *options, Canvas *canvas);

// How far something in `box` fades, up to OPAQUE, so that it hides neither a ship nor a threat.
int view_fade(const World *world, Point pan, const Canvas *canvas, Rect box);

// All of the canvas but the still panels that surround some games.
Rect view_live_area(const View *view, const World *world, const Canvas *canvas);

// Where a point of the canvas lies on the field: for a Command's pointer.
Point view_to_field(const World *world, Rect canvas, Point on_canvas);
