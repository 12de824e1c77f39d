// The part of a World and of an Actor that only Raid uses.
#pragma once

#include "core/angle.h"
#include "core/vec.h"
#include "game/modes/raid/stage.h"

typedef enum {
    RAID_FLYING,
    RAID_CLEARED, // the tally after a stage
    RAID_ENDING,  // after the last stage; a harder loop follows
} RaidPhase;

enum {
    RAID_SQUADS = 64 // more formations than are ever on the field together
};

// Of the stage so far.
typedef struct {
    int sent, destroyed; // enemies
    int lures, best_chain, ships_lost;
    int percent, paid; // once it is over
    struct {
        int lures, ships_lost;
    } counted[PLAYER_COUNT]; // of each player's feats
} RaidTally;

typedef struct {
    RaidPhase phase;
    int phase_ticks;           // since the phase began; while flying, since the stage did
    int stage;                 // index into the campaign; in an endless raid, always 0
    int loop;                  // how often the ending has been reached
    int64_t scroll;            // how far the ground has moved, in Fixed pixels
    int clock;                 // the stage's time, in ticks; it stands still while there is a boss
    int waiting_entry;         // the first of this tick that has yet to find room
    int red_ticks;             // rules 2: towards the next interceptor
    int heat_seen;             // summed each tick, towards the next shrike
    uint32_t next_flight_tick; // the red calls no swarmers before it
    unsigned dangers_named;    // a bit for each Danger in sky.c
    int head_start;            // gun levels, for practice
    RaidTally tally;

    bool endless;
    int enemy_wait_ticks, launcher_wait_ticks, pickup_wait_ticks;
    int next_pickup;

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

typedef struct {
    int plan;  // its place in boss_plans
    int phase; // a BossPhase
    int wounded_health;
    int flown_hundredths;            // of ticks along its path
    int attack, acted, repeat_ticks; // which, how many times so far, and until the next
    Vec lair;                        // from its station
    Vec detour;                      // where it heads instead, for a while
    Fixed detour_speed;
    int detour_ticks;
} RaidCore;

typedef union {
    struct {
        Fixed bank, flame_lean; // in frames either side of level
        Vec vented_at;
        bool draws_shell; // none has yet fallen there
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
    RaidCore core;
    struct {
        int index; // in its boss's plan
    } part;
} RaidActor;
