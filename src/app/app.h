// Everything around the games: which screen is up, who has paid, what is saved.
//
// This header is the state alone, all of it: nothing in this folder keeps any of its own, so an App
// can be stopped, zeroed and started again. machine.h steps and draws it.
#pragma once

#include "app/cabinet/state.h"
#include "app/career/state.h"
#include "app/control_names.h"
#include "app/controls.h"
#include "app/data/archive.h"
#include "app/data/playback.h"
#include "app/data/recording.h"
#include "app/data/stage_list.h"
#include "app/data/stage_loader.h"
#include "app/editor/state.h"
#include "app/mouse_play.h"
#include "app/options.h"
#include "app/screens/screen.h"
#include "app/screens/state.h"
#include "app/service/state.h"
#include "app/session.h"
#include "app/slow_motion.h"
#include "app/system/state.h"
#include "app/touch_play.h"
#include "app/ui/menu.h"
#include "gfx/layout.h"
#include "gfx/present.h"
#include "platform/platform.h"

typedef enum {
    APP_RUNNING,
    APP_QUIT,
    APP_POWER_OFF,
} AppState;

// What the main loop measures.
typedef struct {
    uint64_t frames;
    uint32_t missed_flips;
    int microseconds; // that the last frame took to step, draw and present
    // Over the last whole second.
    int frames_a_second, mean_microseconds, worst_microseconds, resident_kb;
    struct {
        int64_t started, microseconds;
        int frames, worst;
    } this_second;
} Meter;

// The main loop's way from the canvas to the screen.
typedef struct {
    VideoMode screen;
    Surface last_shown;
    Presenter presenter;
    Canvas canvas;
} Picture;

// Large: keep it static. Only the pages that are used cost memory, so never assign a big member
// whole.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, grouped by meaning
struct App {
    Options options;
    const Platform *platform;
    AppState state;
    uint64_t ticks;
    Random random; // seeds for games
    NoticeBoard notices;

    Input input;
    Controls controls;
    ControlNames names;
    TouchState touch;
    MouseState mouse;
    const Bindings *bindings_on_trial; // in force instead of the saved ones; may be NULL
    CabinetState cabinet;
    Session session;
    CareerState career;
    SlowMotion slow_motion;

    Saved saved;
    Archive archive;
    Recording recording;
    Playback playback;
    StageList stages;
    StageLoader stage_loader;

    Route route;          // the screen that is up, and its arguments
    const Screen *screen; // NULL until the machine starts
    ScreenId previous_screen;
    ScreenPart previous_part;
    int screen_ticks; // goes round after an hour
    Menu menu;        // the screen's, if it has one
    TableId table;    // the top ten that is on show, or was last

    ChooseState choose;
    PracticeState practice;
    GameOverState game_over;
    InitialsState initials;
    WatchState watch;
    PadSetupState pad_setup;

    KeypadState keypad;
    ServiceState service;
    InputTestState input_test;
    BindState bind;
    ModeTrialState mode_trial;
    System system;

    Editor editor;

    bool overlay;
    Meter meter;

    bool draws; // a headless run need not
    Layout layout;
    Canvas *canvas;
    Rect safe_area;
    Rect page; // the 216 by 216 pixels in the middle, where menus go
    Picture picture;
};

static inline int app_setting(const App *app, SettingId id)
{
    return settings_number(&app->saved.settings, id);
}

// False while the screen is unplugged, switched away or out of focus.
static inline bool app_is_seen(const App *app)
{
    return app->platform->display->status()->visible;
}

// An entry of the top ten that is on show, from 0.
static inline const ScoreEntry *app_score(const App *app, int place)
{
    return &SAVED_TABLE(&app->saved, app->table)->places[place];
}
