// The owner's counters, and the credit in the machine.
#pragma once

#include "game/modes/mode.h"
#include "platform/input.h"

#include <stdint.h>

// Saved by the names in audit.c. Each of the last four is the first of a run.
typedef enum {
    COUNTER_CREDITS,        // bought and not yet played
    COUNTER_COINS_HELD,     // towards the next credit
    COUNTER_HEADER_USED,    // 1 once a button on the pin header has been pressed
    COUNTER_HAD_CONTROLLER, // 1 once there has been something to play with
    COUNTER_ADVISED,        // 1 once the owner has been told what would help late frames
    COUNTER_WRONG_CODES,    // since the owner last got in

    COUNTER_FIRST_AUDITED,
    COUNTER_COINS = COUNTER_FIRST_AUDITED,
    COUNTER_CREDITS_BOUGHT,
    COUNTER_SERVICE_CREDITS,
    COUNTER_CREDITS_USED,
    COUNTER_CREDITS_CLEARED,
    COUNTER_STARTS,
    COUNTER_CONTINUES,
    COUNTER_SECONDS_ON, // 32 bits of seconds last 136 years
    COUNTER_SECONDS_PLAYED,
    COUNTER_BOOTS,
    COUNTER_SLOT_COINS,
    COUNTER_GAMES = COUNTER_SLOT_COINS + COIN_SLOT_COUNT,
    // Games that were counted before they were timed must not lower the mean.
    COUNTER_TIMED_GAMES = COUNTER_GAMES + MODE_COUNT,
    COUNTER_GAME_SECONDS = COUNTER_TIMED_GAMES + MODE_COUNT,
    COUNTER_COUNT = COUNTER_GAME_SECONDS + MODE_COUNT,
} CounterId;

enum {
    COUNTER_NAME_MAX = 40
};

typedef struct {
    // Both only rise, so that saves can be joined by taking the higher.
    uint32_t counts[COUNTER_COUNT];   // for the machine's lifetime
    uint32_t at_reset[COUNTER_COUNT]; // what they were when the owner last reset them
} Audit;

typedef enum {
    SINCE_RESET,
    LIFETIME,
} AuditPeriod;

// Such as "coins" or "games/rocks". It may use `buffer`.
const char *counter_name(CounterId id, char buffer[COUNTER_NAME_MAX]);

// A counter stops at zero and at the top, rather than going round.
void audit_add(Audit *audit, CounterId id, int64_t amount);
uint32_t audit_count(const Audit *audit, CounterId id, AuditPeriod period);
// 0 if no game has been timed.
uint32_t audit_mean_seconds(const Audit *audit, ModeId mode, AuditPeriod period);
// Starts a new period. Lifetime totals stay, and so does what players have paid for.
void audit_reset(Audit *audit);
// Takes away the credits, and the coins towards the next.
void audit_clear_credits(Audit *audit);
