// A screen is a row of functions. Each keeps its own state in its own file, and leaves by app_go.
#pragma once

#include "app/app.h"

typedef enum {
    PART_ATTRACT, // fire or start opens the menu
    PART_MENU,
    PART_GAME,
    PART_SERVICE,
    PART_EDITOR, // keys are for typing, so none is a coin or a chord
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
    int idle_seconds; // until `abandon`; 0 if the screen ends by itself

    void (*enter)(App *app); // may be NULL
    void (*step)(App *app);
    void (*draw)(const App *app); // may be NULL
    void (*abandon)(App *app);    // NULL: back to the title
} Screen;

extern const Screen *const screens[SCREEN_COUNT];

extern const Screen title_screen, lesson_screen, demo_screen, top_ten_screen, choose_screen,
    stages_screen, scores_screen, watch_screen, play_screen, pause_screen, game_over_screen,
    initials_screen, service_screen, input_test_screen, bind_screen, mode_trial_screen,
    editor_open_screen, editor_screen, editor_trial_screen, editor_close_screen;

enum {
    SERVICE_IDLE_SECONDS = 180
};

// A game in progress waits, and is found paused afterwards.
void service_open(App *app);
void service_close(App *app);
// The service button and the two chords. True if one of them has just acted.
bool service_step_entrances(App *app);
// True on the tick when the service chord has been held long enough. In a game it only pauses.
bool service_chord_held(const App *app);
// Ends the game, enters its scores in the top ten, and goes on to ask for initials.
void initials_finish_game(App *app);
// Goes to the watch screen with that entry of the top ten on show.
void watch_entry(App *app, int place);
// Tries a video mode, and goes back to the old one unless it is confirmed.
void mode_trial_start(App *app, const char *mode);
