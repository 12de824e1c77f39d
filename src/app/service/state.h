// What the screens of this folder remember between ticks. Each is a member of App.
#pragma once

#include "app/data/settings.h"
#include "app/screens/screen.h"
#include "core/angle.h"
#include "platform/input.h"
#include "platform/sound.h"

typedef enum {
    PAGE_MAIN,
    PAGE_CONTROLS,
    PAGE_SCREEN,
    PAGE_MODES,
    PAGE_SOUND,
    PAGE_GAME,
    PAGE_BOOKS,
    PAGE_MESSAGES,
    PAGE_RESET_BINDINGS,
    PAGE_RESET_BOOKS,
    PAGE_RESET_SCORES,
    PAGE_POWER_OFF,
    PAGE_COUNT,
} PageId;

typedef struct {
    ScreenId opened_from;
    PageId page;
    int cursors[PAGE_COUNT];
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
