// Everything around the games: which screen is up, who has paid, what is saved.
// `app_step` is one tick and `app_draw` one picture; neither knows about pacing or devices.
#pragma once

#include "app/controls.h"
#include "app/data/saved.h"
#include "app/options.h"
#include "app/session.h"
#include "app/ui/menu.h"
#include "gfx/layout.h"
#include "platform/platform.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_LESSON,
    SCREEN_DEMO,
    SCREEN_TOP_TEN,
    SCREEN_CHOOSE,
    SCREEN_STAGES,
    SCREEN_SCORES,
    SCREEN_WATCH,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_GAME_OVER,
    SCREEN_INITIALS,
    SCREEN_SERVICE,
    SCREEN_INPUT_TEST,
    SCREEN_BIND,
    SCREEN_MODE_TRIAL,
    SCREEN_EDITOR_OPEN,
    SCREEN_EDITOR,
    SCREEN_EDITOR_TRIAL,
    SCREEN_EDITOR_CLOSE,
    SCREEN_COUNT,
} ScreenId;

typedef enum {
    APP_RUNNING,
    APP_QUIT,
    APP_POWER_OFF,
    APP_FAILED,
} AppState;

// What the main loop measures.
typedef struct {
    uint64_t frames;
    uint32_t missed_flips;
    int microseconds; // that the last frame took to step, draw and present
    // Over the last whole second.
    int frames_a_second, mean_microseconds, worst_microseconds, resident_kb;
} Meter;

// Large: keep it static.
typedef struct App {
    Options options;
    const Platform *platform;
    Saved saved;
    AppState state;
    uint64_t ticks;
    Random random; // seeds for games

    Input input;
    Controls controls;
    Session session;

    ScreenId screen, previous_screen;
    int screen_ticks;                  // goes round after an hour
    TableId table;                     // the top ten that is on show, or was last
    int place;                         // the entry of it that is picked out, or TABLE_PLACES
    Menu menu;                         // the screen's, if it has one
    const Bindings *bindings_on_trial; // in force instead of the saved ones; may be NULL
    bool overlay;
    Meter meter;

    bool draws; // a headless run need not
    Layout layout;
    Canvas *canvas;
    Rect safe_area;
    Rect page; // the 216 by 216 pixels in the middle, where menus go
} App;

// Loads the file of --replay or --stage. False, after saying why, if it is refused.
bool app_fetch_named_files(const App *app);
// Goes to the first screen, once there is a canvas.
void app_start(App *app);
// With this tick's `input` filled in.
void app_step(App *app);
void app_draw(App *app);

void app_go(App *app, ScreenId screen);

static inline int app_setting(const App *app, SettingId id)
{
    return settings_number(&app->saved.settings, id);
}

// False while the screen is unplugged, switched away or out of focus.
static inline bool app_is_seen(const App *app)
{
    return app->platform->display->status()->visible;
}
