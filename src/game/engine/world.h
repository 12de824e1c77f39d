// The whole state of a game: one struct with no pointers, a function of a Setup and commands.
// It is large, so keep it static. Copying it is a complete snapshot.
#pragma once

#include "core/random.h"
#include "game/engine/event.h"
#include "game/engine/setup.h"
#include "game/rules/player.h"

enum {
    ACTOR_CAPACITY = 768,
    EVENT_CAPACITY = 256,
    CAPTION_TITLE_MAX = 24, // bytes
    CAPTION_DETAIL_MAX = 72,
};

// Words that the game puts on the screen: a wave's name, a hint, a boss's name.
typedef struct {
    char title[CAPTION_TITLE_MAX + 1], detail[CAPTION_DETAIL_MAX + 1]; // either may be empty
    int ticks, shown_ticks; // how long it is to show, and has
    bool is_result;         // any other detail is a lesson, which a player is told only once
} Caption;

// How much of a game was spent on seekers and heat, for --stats and the balance runs. The rules
// never read it.
typedef struct {
    uint32_t seeker_ticks;     // with a hostile seeker on the field
    uint32_t overheated_ticks; // with any ship overheated
    uint32_t lures;
    uint32_t first_lure_tick; // 0 if there has been none
    uint32_t most_seekers;    // on the field at once
} Stats;

struct World {
    int rules;
    ModeId mode;
    bool wraps; // the playfield's edges are joined
    Tuning tuning;
    int field_width, field_height; // the canvas it was started on
    Rect playfield;                // within the field; actors are placed from its corner

    uint32_t tick;
    Random random;
    int wave;                // or stage, from 1
    int freeze_ticks;        // hit-stop
    int ending_ticks;        // since the last player went out
    bool over;               // until somebody continues
    bool overtime;           // the wave has dragged on: nothing scores until it ends
    bool unplayable;         // its text could not be read: it is over, and nobody can join
    bool truce;              // a pause between waves: nothing hurts, and multipliers hold
    bool finished;           // played to its end: it will be over, and nobody can continue
    int endings;             // how often the game's ending has been reached
    int winner;              // between rivals, once it is finished; otherwise NOBODY
    int seeker_pace_percent; // that the game adds to every seeker's speed and agility
    int boss_health_max;
    Caption caption;
    Stats stats;
    Player players[PLAYER_COUNT];

    Pool pool;
    Actor actors[ACTOR_CAPACITY + 1]; // the last is the stand-in that a full pool hands out
    int decoy_count;
    Ref decoys[32]; // this tick's flares and blasts

    int event_count;
    uint32_t events_dropped;
    Event events[EVENT_CAPACITY];

    union {
        GAME_STATES // RocksState rocks, and so on: see mk/bake/states.mk
    };
};

// The first place in the pool's order, from `place` on, whose actor is not gone.
static inline int world_skip_gone(const World *world, int place)
{
    while (place < world->pool.count && world->actors[world->pool.order[place]].gone)
        place++;
    return place;
}

// Walks the actors that are not gone; those spawned on the way are visited too.
// Write `FOR_EACH_ACTOR (const Actor, actor, world)`, with or without the const.
#define FOR_EACH_ACTOR(Type, actor, world)                                                         \
    for (int actor##_place = 0, actor##_once = 1; actor##_once; actor##_once = 0)                  \
        for (__typeof__(Type) *(actor);                                                            \
             (actor##_place = world_skip_gone(world, actor##_place)) < (world)->pool.count &&      \
             ((actor) = &(world)->actors[(world)->pool.order[actor##_place]], true);               \
             actor##_place++)

static inline Ref actor_ref(const World *world, const Actor *actor)
{
    return actor->gone ? (Ref){0} : pool_ref(&world->pool, (int)(actor - world->actors));
}

// NULL once it is gone.
static inline const Actor *actor_peek(const World *world, Ref ref)
{
    const Actor *actor = &world->actors[ref.slot];
    return pool_holds(&world->pool, ref) && !actor->gone ? actor : 0;
}

// Whether this game is played with that change to the rules: see rules/revisions.def.
static inline bool world_has(const World *world, Revision revision)
{
    return rules_have(world->rules, revision);
}

void world_start(World *world, const Setup *setup);

// Advances one tick. Pointers are in field pixels. A player who is not in the game joins, or
// continues, by holding ACTION_START: pass that on only once it is paid for.
void world_step(World *world, const Command commands[PLAYER_COUNT]);

// Of what a player could observe, so that it does not depend on how structs are laid out.
uint32_t world_hash(const World *world);

// From one point to another: the short way round, where the field wraps.
static inline Vec world_offset(const World *world, Vec from, Vec to)
{
    Vec offset = vec_sub(to, from);
    if (!world->wraps)
        return offset;
    return vec_short_way(offset, world->playfield.width, world->playfield.height);
}

Target world_target(const World *world, const Actor *pursuer, const Actor *target);
// Whether the point is on the playfield, or within `margin` pixels of it.
static inline bool world_contains(const World *world, Vec at, int margin)
{
    Rect playfield = {0, 0, world->playfield.width, world->playfield.height};
    return rect_contains(rect_inset(playfield, -margin),
                         (Point){fixed_floor(at.x), fixed_floor(at.y)});
}

// Somewhere on the playfield, at least `margin` pixels from its edges.
Vec world_random_point(World *world, int margin);
// A random point that is, with luck, at least `clearance` pixels from every ship.
Vec world_point_clear_of_ships(World *world, int clearance);
void world_next_wave(World *world);
// Shows the words for that long, in place of any that are showing. Longer ones are cut.
void world_announce(World *world, const char *title, const char *detail, int ticks);
// Scales a number of hazards by the difficulty and by the playfield's area against 320x240.
int world_hazards(const World *world, int count);
// The health left in all parts of the boss; 0 when there is none.
int world_boss_health(const World *world);
// A mid-boss does not count.
bool world_has_boss(const World *world);

// `actor` may be NULL. Returns the event, so that the caller can adjust it.
Event *world_emit(World *world, EventType type, const Actor *actor, int value);
