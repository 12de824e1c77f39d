// A screen is a row of functions. Its state is a member of App, and it leaves by returning the
// Route to the next, so no screen calls another.
#pragma once

#include "app/data/settings.h"
#include "core/command.h"
#include "platform/display.h"

typedef struct App App;

typedef enum {
    SCREEN_NONE,
#define SCREEN(id, screen) SCREEN_##id,
#include "app/screens/screens.def"
#undef SCREEN
    SCREEN_COUNT,
} ScreenId;

// What the lock stands in front of.
typedef enum {
    OWNER_OPENS_SERVICE,
    OWNER_RESTORES_SAFE_SETTINGS,
} OwnerTask;

// Where to go, and with what. The screen finds it again in `app->route`.
typedef struct {
    ScreenId screen;
    union {
        int rank;                 // watch, scores, top ten: an entry of `app->table`, from 1; or 0
        int places[PLAYER_COUNT]; // initials: each player's in `app->table`, or TABLE_PLACES
        const char *reason;       // pause: may be NULL
        OwnerTask task;           // enter code
        SettingId setting;        // choose code: the one that asked for it
        VideoMode video_mode;     // mode trial: zero for "auto"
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
    BEHIND_GAME,
    BEHIND_GRID,
} Behind;

typedef struct {
    const char *name; // in --stats
    ScreenPart part;
    Behind behind;
    bool shows_pointer, shows_credit;
    bool takes_play; // the controls fly the ship, so there are hints and buttons for fingers
    bool hides_hud;
    int idle_seconds; // until `abandon`; 0 if the screen ends by itself

    void (*enter)(App *app); // may be NULL
    Route (*step)(App *app);
    void (*draw)(const App *app); // may be NULL
    Route (*abandon)(App *app);   // NULL: back to the title
} Screen;
