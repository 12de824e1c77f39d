// The part of a World and of an Actor that only rules 1 use.
#pragma once

#include "game/rules1/evade/state.h"
#include "game/rules1/raid/state.h"
#include "game/rules1/rocks/state.h"

typedef union {
    V1RocksState rocks;
    V1RaidState raid;
    V1EvadeState evade;
} Rules1State;

typedef union {
    V1RocksActor rocks;
    V1RaidActor raid;
    V1EvadeActor evade;
} Rules1Actor;
