// The arcade machine: which screen is up, who has paid, the game that is running, and the scores
// and settings in force. It is one value with no pointers, and a function of its last state and its
// input, so a copy of it carries on exactly as it would have.
//
// It performs no effects. It leaves `requests` for the host (host/host.h), posts sounds on audio's
// queue, and is handed what it has asked to have loaded.
#pragma once

#include "machine/cabinet/state.h"
#include "machine/career/state.h"
#include "machine/data/saved.h"
#include "machine/input/control_names.h"
#include "machine/input/controls.h"
#include "machine/play/mouse_play.h"
#include "machine/play/session.h"
#include "machine/play/slow_motion.h"
#include "machine/play/touch_play.h"
#include "machine/requests.h"
#include "machine/screen.h"
#include "machine/ui/stage_menu.h"

typedef enum {
    MACHINE_RUNNING,
    MACHINE_QUIT,
    MACHINE_POWER_OFF,
} MachineState;

// What the command line asked for.
typedef struct {
    int rules;
    bool has_game, has_seed, has_bot;
    ModeId mode;
    int players;
    uint32_t seed;
    int course; // 0 unless given
    BotLevel bot;
    bool own_stage, replay; // the host has the file
    bool headless;
    bool keeps_replays; // there is a data folder for them
} Launch;

// The player's own stages or waves that were last loaded.
typedef struct {
    ModeId mode;
    int length;
    char text[SETUP_STAGE_TEXT_MAX];
} OwnStage;

// Large: keep it static.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, grouped by meaning
struct Machine {
    // The host sets these.
    Launch launch;
    Input input;
    bool seen;   // false while the screen is unplugged, switched away or out of focus
    bool shared; // by netplay, so nothing may depend on this host's files or screens
    int canvas_width, canvas_height;
    Rect safe_area;
    Rect page; // the 216 by 216 pixels in the middle, where menus go
    NoticeBoard notices;
    StageNames stage_names;
    OwnStage own_stage;

    MachineState state;
    uint64_t ticks;
    uint32_t identity; // tells it from another player's
    Random random;     // seeds for games
    Saved saved;

    Controls controls;
    ControlNames names;
    TouchState touch;
    MouseState mouse;
    CabinetState cabinet;
    Session session;
    CareerState career;
    Earnings earned;
    Rivals rivals;
    SlowMotion slow_motion;

    Route route; // the screen that is up, and its arguments
    ScreenId previous_screen;
    ScreenPart previous_part;
    int screen_ticks; // goes round after an hour
    _Alignas(int64_t) unsigned char screen_state[SCREEN_STATE_BYTES];
    Menu menu;     // the screen's, if it has one
    TableId table; // the top ten that is on show, or was last
    bool overlay;  // of frame times

    Load load;
    bool recording;
    Recorder recorder; // the host takes its bytes after every tick
    Requests requests;
};

// SCREEN_NONE's is blank.
extern const Screen *const screens[SCREEN_COUNT];

// Goes to the first screen, once the host has set its members.
void machine_start(Machine *machine);
// One tick. True if the screen that is up is the host's, and should now have its own.
bool machine_step(Machine *machine);
// Screens return their Route. This is for the host.
void machine_go(Machine *machine, Route route);

// Suits the menu to the device in use. The host calls it after its own screens' steps.
void machine_fit_menu(Machine *machine);

// The picture is these two, with a screen of the host's between them.
void machine_draw_screen(const Machine *machine, Canvas *canvas);
void machine_draw_overlays(const Machine *machine, Canvas *canvas);

// Say so after changing `saved`. The second does not wait for further changes: it is for scores and
// money.
void machine_save_soon(Machine *machine);
void machine_save_now(Machine *machine);
// Asks for a notice, unless the board has it already.
__attribute__((format(printf, 2, 3))) void machine_say(Machine *machine, const char *format, ...);

static inline const Screen *machine_screen(const Machine *machine)
{
    return screens[machine->route.screen];
}

static inline int machine_setting(const Machine *machine, SettingId id)
{
    return settings_number(&machine->saved.settings, id);
}

static inline Rect machine_bounds(const Machine *machine)
{
    return (Rect){0, 0, machine->canvas_width, machine->canvas_height};
}

// An entry of the top ten that is on show, from 0.
static inline const ScoreEntry *machine_score(const Machine *machine, int place)
{
    return &SAVED_TABLE(&machine->saved, machine->table)->places[place];
}
