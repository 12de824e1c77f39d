// What happened in the last tick. The view turns these into particles, shake and sound; the rules
// never read them.
#pragma once

#include "core/vec.h"

typedef enum {
    EVENT_FIRED, // a shot, missile, flare or seeker of `kind` set off
    EVENT_EMPTY, // a player had none left to fire
    EVENT_OVERHEATED,
    EVENT_HIT,         // `kind` was damaged; `at` is the centre of the overlap
    EVENT_DEFLECTED,   // armour or a shield took the hit
    EVENT_DESTROYED,   // `value` is a Blast; `player` is who did it
    EVENT_SCORED,      // `value` points
    EVENT_LURED,       // a led missile hit something; `value` is the new multiplier
    EVENT_LOCK_STOLEN, // from `player`
    EVENT_GRAZED,
    EVENT_COLLECTED, // a pickup of `kind`
    EVENT_EXTRA_LIFE,
    EVENT_SHIP_ARRIVED,
    EVENT_SHIP_LOST,  // `value` is the slot of the actor that did it
    EVENT_HYPERSPACE, // once where it left and once where it came back
    EVENT_WARNING,    // something is about to arrive or attack
    EVENT_BOSS_COMING,
    EVENT_WAVE_STARTED, // `value` is its number
    EVENT_WAVE_CLEARED, // `value` is the bonus that was paid
    EVENT_HEARTBEAT,    // `value` is 0 and 1 in turn
    EVENT_GAME_OVER,
    EVENT_BAND_CHANGED, // `value` is 1 going into the red, and 0 leaving it
    EVENT_PAINTED,      // the target of a salvo's mark; `value` is how many there are now
    EVENT_SALVO,        // `value` missiles are about to ripple off
    EVENT_CHAINED,      // one more blast; `value` is the chain's length so far
    EVENT_CHAIN_ENDED,  // `value` blasts long, paying `points`
    EVENT_ASSISTED,     // `player` got `value` points through a partner
    EVENT_CRITICAL,     // a ship has reached the top of the gauge: vent now, or overheat
    EVENT_VENTED,       // a ring that will reach `value` pixels
} EventType;

// `at`, `velocity`, `kind` and `player` are those of the actor concerned, if there is one.
typedef struct {
    EventType type;
    Vec at, velocity;
    int kind;
    int player;
    int value, points;
} Event;
