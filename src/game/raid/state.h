// The part of a World and of an Actor that only Raid uses.
#pragma once

#include "core/angle.h"
#include "core/fixed.h"
#include "game/raid/stage.h"

typedef enum {
    RAID_FLYING,
    RAID_CLEARED, // the pause after a stage
    RAID_ENDING,  // after the last stage; a harder loop follows
} RaidPhase;

enum {
    RAID_SQUADS = 64 // more formations than are ever on the field together
};

typedef struct {
    RaidPhase phase;
    int phase_ticks;   // since the phase began; while flying, since the stage did
    int stage;         // index into the campaign; in an endless raid, always 0
    int loop;          // how often the ending has been reached
    int64_t scroll;    // how far the ground has moved, in Fixed pixels
    int clock;         // the stage's time, in ticks; it stands still while there is a boss
    int waiting_entry; // the first of this tick that has yet to find room
    int boss_ticks;    // how long this boss has lasted

    bool endless;
    int spawn_wait_ticks, pickup_wait_ticks;

    int newest_squad;
    uint8_t squad_left[RAID_SQUADS]; // members still to destroy for the formation's prize
    uint8_t squad_prize[RAID_SQUADS];

    Campaign campaign;
} RaidState;

// What each Movement keeps.
typedef union {
    Angle weave_angle;
    struct {
        Fixed middle;
        Fixed reach; // from the middle to where it turns next
    } zigzag;
    struct {
        int way;    // 1 is clockwise
        int turned; // Angle units so far
    } turn;
    struct {
        Fixed station;
        int waited_ticks;
        int way; // of a patrol: 1 sets off to the right
    } hover;
    struct {
        Angle angle;
        Fixed radius;
    } orbit;
    struct {
        int agility, lasted_ticks;
    } chase;
} PathState;

typedef union {
    struct {
        Fixed bank, flame_lean; // in frames either side of level
    } ship;
    // Whatever a formation brings.
    struct {
        Movement movement;
        PathState path;
        int squad;          // 0 if it is in none
        bool dashed;        // a lancer
        bool awake;         // a mine
        int recharge_ticks; // a corona
    } member;
    struct {
        int phase; // a BossPhase
        Angle sway_angle;
        int wounded_health;
    } core;
    struct {
        int index; // in its boss's plan
    } part;
} RaidActor;
