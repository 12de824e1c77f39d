// What the screens of this folder remember between ticks. Each is a member of App.
#pragma once

#include "app/data/settings.h"
#include "app/screens/screen.h"
#include "core/angle.h"
#include "platform/input.h"
#include "platform/sound.h"

typedef enum {
    PAGE_MAIN,
    PAGE_COINS,
    PAGE_AUDIT,
    PAGE_AUDIT_GAMES,
    PAGE_SCORES,
    PAGE_GAMES,
    PAGE_ENTRIES,
    PAGE_PUBLIC,
    PAGE_SOUND,
    PAGE_SCREEN,
    PAGE_MODES,
    PAGE_CONTROLS,
    PAGE_BACKUPS,
    PAGE_MESSAGES,
    PAGE_COUNT,
} PageId;

typedef struct {
    ScreenId opened_from;
    PageId page;
    int cursors[PAGE_COUNT];
    bool asking; // whether to go ahead with `asked_item` of the page
    int asked_item;
    bool shows_lifetime; // on the audit's pages
    char output_hint[SOUND_NAME_MAX + 16];
} ServiceState;

typedef struct {
    RawPress last_press;
    Angle knobs[PLAYER_COUNT];
} InputTestState;

typedef enum {
    BIND_CHOOSING,
    BIND_LISTENING,
    BIND_PROVING,
} BindPhase;

typedef struct {
    BindPhase phase;
    Bindings draft;
    bool changed;
    int player, ticks_left;
    Action action, last_action;
    uint16_t proved;
    char news[CONTROL_NAME_MAX + INPUT_NAME_MAX + 8];
} BindState;

typedef struct {
    SettingValue flag_before;
} ModeTrialState;
