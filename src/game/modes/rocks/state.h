// The part of a World and of an Actor that only Rocks uses.
#pragma once

#include "core/command.h"
#include "core/vec.h"
#include "game/modes/rocks/waves.h"

typedef enum {
    ROCKS_IDLE, // nothing is due: the quiet field that tests place things on
    ROCKS_STARTING,
    ROCKS_OPENING, // the flight check or, under rules 2, a staged lure
    ROCKS_FIGHTING,
    ROCKS_CLEARED,
    ROCKS_ENDING,
    ROCKS_CHOOSING,
} RocksPhase;

// What outlasts a player's ships: upgrades, the choice in hand, and the mortar's clock.
typedef struct {
    uint32_t upgrades; // see rocks_holds
    int echo_ticks;    // until the last vent rings again
    int lures_paid;    // of the player's count of lures
    int links_paid;    // of the player's chain
    int gasp_wave;     // in which the last gasp was spent
    int mortar_ticks;  // towards the next
    int place;         // in the offer
    int spin;          // spinner travel towards the next place
    bool chosen;
    // The upgrades of rules 2, but for those that are Perks.
    int barrels, tail_guns, flare_pods;
    int flare_ticks; // towards the next flare
} RocksPilot;

// What any ship has done in the opening.
typedef struct {
    bool turned;
    int thrust_ticks;
} FlightCheck;

// What starts afresh with each wave.
typedef struct {
    int ticks;
    int script_ticks; // runs ahead of `ticks` when the field is cleared early
    int sent[ROCKS_GROUPS_MAX];
    int straggling_ticks; // since what is left began to come for the ships
    int sparing_ticks;    // with its last rock in easy range
    int rift_wait_ticks;
    int pack_call;    // towards the next pack of wasps
    int frenzy_ticks; // left of the seekers' extra speed since a ship was red
    int beat_wait_ticks;
    int beat;
} RocksProgress;

typedef struct {
    RocksPhase phase;
    int phase_ticks;
    int ships_home;  // at the ending
    int spared_wave; // the last whose last rock was spared
    RocksProgress progress;
    FlightCheck flight_check;
    int offer[ROCKS_OFFER_SIZE];
    RocksPilot pilots[PLAYER_COUNT];
    RocksWaves list;
} RocksState;

// How a ship has been flown of late, on average, each tick.
typedef struct {
    int turn; // Angle units
    Fixed thrust;
} Habit;

typedef union {
    struct {
        int turn_ticks; // how long it has been turning
        bool pointing;  // it aims at `pointer` until it is turned some other way
        bool exposed;   // the shield that it came with has ended
        Vec pointer;
        Habit habit;
    } ship;
    struct {
        int place; // round its ship
    } spark;
    struct {
        int fuse_ticks; // until magma that a neighbour lit goes up
        int lit_by;
    } rock;
    struct {
        int seeker; // the kind that comes out of it
        int swarm;  // how many more: all round or, in a pack, abreast
        bool is_pack;
    } rift;
    struct {
        int full_health;
        int phase;
        int attack;   // the next of its phase's
        bool rearing; // before a dash
        int dash_ticks;
        Angle spin; // of its orbiting parts, and round its patrol
    } rig;
    struct {
        int row, number; // which of its rig's Parts, and which of that row's
    } part;
} RocksActor;
