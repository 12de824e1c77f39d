// All that one player does in one tick. Devices, bots and replays each produce these, and the
// game cannot tell them apart.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    PLAYER_COUNT = 2,
    STICK_FULL = 127,
};

#define SECONDS(seconds) ((seconds)*TICKS_PER_SECOND)

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_MISSILE,
    ACTION_FLARE,
    ACTION_START,
    ACTION_COIN,
    ACTION_PAUSE,
    ACTION_SERVICE,
    ACTION_OVERLAY,
    // The coin door's other switches are nobody's own. Bindings store these numbers: append only.
    ACTION_COIN_3,
    ACTION_COIN_4,
    ACTION_SERVICE_CREDIT,
    ACTION_COUNT,
} Action;

#define ACTION_BIT(action) ((uint16_t)(1U << (action)))
#define PLAY_BUTTONS                                                                               \
    (ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE))

typedef struct {
    uint16_t held;                // ACTION_BITs; a tap shorter than a tick is held for that tick
    int8_t stick_x, stick_y;      // an analogue stick past its dead zone, to +-STICK_FULL; else 0
    int8_t spin;                  // spinner travel, clockwise, in 256ths of a turn
    bool pointing;                // the pointer moved more recently than a direction was pressed
    int16_t pointer_x, pointer_y; // canvas pixels from a device, field pixels once in a game
} Command;

static inline bool command_holds(const Command *command, Action action)
{
    return command->held & ACTION_BIT(action);
}
