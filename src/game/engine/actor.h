// An actor is anything on the field that the rules care about: ship, rock, missile or pickup.
// What it is and does is one row of a Kind table.
//
// An Actor pointer is good for the rest of the tick. Keep a Ref for longer.
#pragma once

#include "baked/game_states.h"
#include "core/pool.h"
#include "core/sheet.h"
#include "game/engine/guidance.h"
#include "game/rules/volley.h"

// Decides what an actor can hit: see the table in combat.c.
typedef enum {
    ROLE_SCENERY,
    ROLE_BLAST, // the heat that an explosion leaves; it has no sprite
    ROLE_PICKUP,
    ROLE_ENEMY, // rocks too
    ROLE_FLARE,
    ROLE_SHOT,
    ROLE_MISSILE,
    ROLE_SHIP,
    ROLE_SEEKER, // a hostile missile
    ROLE_HOSTILE_SHOT,
    ROLE_COUNT,
} Role;

#define ROLE_BIT(role) (1U << (role))

typedef enum {
    BLAST_NONE,
    BLAST_SMALL,
    BLAST_MEDIUM,
    BLAST_LARGE,
    BLAST_BOSS,
} Blast;

// What can harm an enemy.
typedef enum {
    ARMOUR_NONE,     // anything
    ARMOUR_HARDENED, // only a seeker that is led into it
    ARMOUR_SOLID,    // nothing, though a seeker led into it is a lure
} Armour;

enum {
    NOBODY = -1, // in place of a player's number
    HEAT_MAX = 1000,
    // Nothing hurts until it, or the glow of whatever fired it, has been on show for this long.
    WARNING_TICKS = 30,
};

// The tables of rules 1 give the members up to `heat` by position, so add new ones below it.
typedef struct {
    const char *name;
    SpriteId sprite;
    int frame_ticks; // how long each animation frame shows; 0 leaves `frame` to the behaviour
    Role role;
    int health; // in shots
    int points;
    int heat;       // how strongly it draws missiles; a ship runs from 0 to HEAT_MAX
    int life_ticks; // its fuel; 0 is for ever
    Blast blast;
    bool boss;     // part of one: it fills the boss bar and shrugs off ramming
    bool mid_boss; // the core of a lesser one, which has no tune, medals or practice
    bool grounded; // ships fly over it
    bool roams;    // may leave the field without being removed
    bool flocks;   // a seeker that does not hit others like it, unless a flare draws it
    Armour armour;
    int damage;         // that a player's projectile does, in shots
    int missile_damage; // that it takes from a missile or a led seeker; 0 is MISSILE_DAMAGE
    Guidance guidance;
    Volley volley;
    int movement;            // its usual path, among its game's
    unsigned flags;          // its game's own
    int variant;             // tells apart kinds that share a behaviour
    const char *description; // for the editor

    // Sets the velocity, fires and so on. The world then moves the actor. May be NULL.
    void (*step)(World *world, Actor *actor);
    // After its health ran out, or a pickup was collected. May be NULL.
    void (*ended)(World *world, Actor *actor, int player);
} Kind;

struct Actor {
    int kind;
    Role role;
    SpriteId sprite;
    int frame;
    Vec at;
    Vec velocity; // pixels a tick; collisions are swept along it
    Course course;
    int health;
    int heat;
    int age;           // ticks since it arrived
    int shown_ticks;   // how long it has been on the field without a break
    int arriving;      // ticks left as a mere warning: it does not act, move or collide
    int charging;      // ticks left of the glow that announces an attack
    int flash;         // ticks left of the hit flash
    bool invulnerable; // nothing harms it for now, not even a seeker
    Armour armour;
    bool announced; // a projectile whose shooter glowed first
    bool has_core;  // a ship that is hurt only in its core
    bool gone;      // its slot is released at the end of the tick
    int player;     // whose it is or, for a seeker, who is leading it; else NOBODY
    Ref target;
    Ref parent;

    int reload_ticks; // until its next attack
    int salvo_size;   // of the salvo that a missile left in; 0 if it was tapped

    union {
        GAME_ACTOR_STATES // RocksActor rocks, and so on: see mk/bake/states.mk
    };
};

// Kinds that every game has. A game's own are numbered on from KIND_GAME_FIRST.
enum {
    KIND_BLAST,
    KIND_SHOT,
    KIND_MISSILE,
    KIND_FLARE,
    KIND_HOSTILE_SHOT,
    KIND_SEEKER_STRAIGHT, // KIND_SEEKER_STRAIGHT + law
    KIND_SEEKER_DIRECT,
    KIND_SEEKER_LIMITED,
    KIND_SEEKER_LEAD,
    KIND_PICKUP_MISSILES,
    KIND_PICKUP_FLARES,
    KIND_PICKUP_TWIN,
    KIND_PICKUP_SPREAD,
    KIND_PICKUP_SHIELD,
    KIND_PICKUP_LIFE,
    KIND_PICKUP_GEM,
    KIND_PICKUP_COOLANT,
    KIND_RED_SHOT,  // fired from the red band
    KIND_SHOCKWAVE, // on its way out from a link of a chain
    KIND_GAME_FIRST,
};

extern const Kind shared_kinds[KIND_GAME_FIRST];

const Kind *actor_kind(const World *world, const Actor *actor);

// Never NULL: from a full pool comes a stand-in that is already gone, so callers need no check.
Actor *actor_spawn(World *world, int kind, Vec at);
// Spawns at `from`, flying along `heading`, with `from` as its parent and for the same player.
Actor *actor_launch(World *world, int kind, const Actor *from, Angle heading, Fixed speed);
// Points it along `heading` and sets the velocity to match.
void actor_set_course(Actor *actor, Angle heading, Fixed speed);

// As actor_peek in world.h, for changing it.
Actor *actor_find(World *world, Ref ref);
// How many there are with any of these ROLE_BITs.
int actor_count(const World *world, unsigned roles);

static inline int actor_cell(const Actor *actor)
{
    return sheet_cell(actor->sprite, actor->course.heading, actor->frame);
}

static inline const Mask *actor_mask(const Actor *actor)
{
    return &sheets[actor->sprite].masks[actor_cell(actor)];
}

// Half its longer side, in pixels.
static inline int actor_radius(const Actor *actor)
{
    return int_max(actor_mask(actor)->width, actor_mask(actor)->height) / 2;
}

static inline bool actor_takes_fire(const Actor *actor)
{
    return !actor->invulnerable && actor->armour == ARMOUR_NONE;
}

static inline bool actor_is_hostile(const Actor *actor)
{
    return actor->role == ROLE_ENEMY || actor->role == ROLE_SEEKER ||
           actor->role == ROLE_HOSTILE_SHOT;
}
