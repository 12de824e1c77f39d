// Controls: every device's events, folded into one command a player a tick.
#pragma once

#include "core/command.h"
#include "core/rect.h"

#include <stdio.h>

typedef struct {
    int screen_width, screen_height; // before rotation
    int rotation;                    // of the picture, in degrees clockwise
    Rect picture;                    // where the canvas lies on the screen once rotated
    int canvas_width, canvas_height;
    int pointer_percent, spinner_percent; // sensitivity; 100 is normal
    bool kiosk;                           // ignore Ctrl+Alt+Fn
} InputOptions;

typedef struct {
    Command commands[PLAYER_COUNT];
    bool controller_lost[PLAYER_COUNT]; // this tick
} Input;

typedef struct {
    // On failure, says the cause and the cure on stderr.
    bool (*open)(const InputOptions *options);
    void (*close)(void);
    void (*configure)(const InputOptions *options);
    // Once a tick.
    void (*poll)(Input *input);
    // For --list-devices; works without `open`.
    void (*list)(FILE *out);
} InputDriver;
