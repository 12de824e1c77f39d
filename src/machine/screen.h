// A screen is a row of functions. It keeps its own state in the machine (see SCREEN_STATE), and it
// leaves by returning the Route to the next, so no screen calls another.
#pragma once

#include "core/command.h"
#include "gfx/canvas.h"
#include "machine/data/settings.h"
#include "platform/display.h"

typedef struct Machine Machine;

typedef enum {
    SCREEN_NONE,
#define SCREEN(id, ...) SCREEN_##id,
#define HOST_SCREEN SCREEN
#include "machine/screens.def"
#undef HOST_SCREEN
#undef SCREEN
    SCREEN_COUNT,
} ScreenId;

// What the lock stands in front of.
typedef enum {
    OWNER_OPENS_SERVICE,
    OWNER_RESTORES_SAFE_SETTINGS,
} OwnerTask;

// Where to go, and with what. The screen finds it again in `machine->route`.
typedef struct {
    ScreenId screen;
    union {
        int rank;             // watch, scores, top ten: an entry of `machine->table`, from 1; or 0
        PageId page;          // service: the page that it opens at, and closes from
        int unplugged;        // pause: the player whose controller went, from 1; or 0
        int seats;            // join: a bit for each player who asks for a seat
        OwnerTask task;       // enter code
        SettingId setting;    // choose code: the one that asked for it
        VideoMode video_mode; // mode trial: zero for "auto"
    };
} Route;

#define GO(screen_id) ((Route){.screen = (screen_id)})
#define STAY GO(SCREEN_NONE)

typedef enum {
    PART_ATTRACT, // fire or start opens the menu
    PART_MENU,
    PART_GAME,
    PART_SERVICE,
    PART_EDITOR, // keys are for typing, so none is a chord
} ScreenPart;

typedef enum {
    BEHIND_SCENERY, // a bot's game, dimmed, which goes on from one such screen to the next
    BEHIND_STARS,   // the bot's game waits, to leave the frame's time to the screen's own pictures
    BEHIND_GAME,
    BEHIND_GRID,
    BEHIND_NOTHING, // the screen draws the whole picture
} Behind;

typedef struct {
    const char *name; // in --stats
    ScreenPart part;
    Behind behind;
    bool shows_pointer, shows_credit;
    bool takes_play; // the controls fly the ship, so there are hints and buttons for fingers
    bool hides_hud;
    int idle_seconds; // until `abandon`; 0 if the screen ends by itself

    void (*enter)(Machine *machine); // may be NULL
    void (*describe)(
        Machine *machine);           // fills in the menu after `enter` and each `step`; may be NULL
    Route (*step)(Machine *machine); // NULL for a screen of the host's
    void (*draw)(const Machine *machine, Canvas *canvas); // NULL: just the menu
    Route (*abandon)(Machine *machine);                   // NULL: see screen_timed_out
} Screen;

// The fields that a player's menus have in common.
#define MENU_TRAITS(its_name)                                                                      \
    .name = (its_name), .part = PART_MENU, .behind = BEHIND_SCENERY, .shows_pointer = true,        \
    .shows_credit = true, .idle_seconds = MENU_IDLE_SECONDS

// Where a screen goes when it is left alone, unless it says otherwise.
static inline Route screen_timed_out(const Screen *screen)
{
    return GO(screen->part == PART_SERVICE ? SCREEN_SERVICE : SCREEN_TITLE);
}

enum {
    MENU_IDLE_SECONDS = 30,
    SCREEN_STATE_BYTES = 2048,
};

// The state of the screen that is up, as a pointer to `Type`, which is const if the machine is.
// It is zero when the screen is entered.
#define SCREEN_STATE(Type, machine)                                                                \
    ((void)sizeof(char[sizeof(Type) <= SCREEN_STATE_BYTES ? 1 : -1]),                              \
     (__typeof__(_Generic((machine), Machine *                                                     \
                          : (Type *)0, default                                                     \
                          : (const Type *)0)))(machine)                                            \
         ->screen_state)
