#include "game/engine/world.h"

#include "core/checksum.h"
#include "game/engine/ship.h"
#include "game/rules/ruleset.h"

#include <stdio.h>
#include <string.h>

enum {
    PLACEMENT_MARGIN_PIXELS = 24,
    PLACEMENT_ATTEMPTS = 16,
    REFERENCE_AREA_PIXELS = 320 * 240,
};

void world_start(World *world, const Setup *setup)
{
    memset(world, 0, sizeof *world);
    world->rules = setup->rules;
    world->mode = setup->mode;
    world->wraps = world_game(world)->wraps;
    world->tuning = setup->tuning;
    world->field_width = setup->field_width;
    world->field_height = setup->field_height;
    world->playfield = (Rect){0, 0, setup->field_width, setup->field_height};
    world->random = random_seeded(setup->seed);
    world->wave = 1;
    world->winner = NOBODY;
    for (int number = 0; number < PLAYER_COUNT; number++)
        world->players[number].hull = (HullId)setup->hulls[number];
    pool_init(&world->pool, ACTOR_CAPACITY);
    world_game(world)->start(world, setup);
    world->over = world->unplayable;
    for (int number = 0; number < PLAYER_COUNT && !world->unplayable; number++)
        if (setup->players & 1 << number)
            ruleset_of(world->rules)->join(world, number);
}

// Every target is little-endian, so these are the same bytes everywhere.
#define HASH_NUMBERS(sum, ...)                                                                     \
    checksum_add(sum, (int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}))

uint32_t world_hash(const World *world)
{
    uint32_t sum = checksum_add(0, &world->random, sizeof world->random);
    sum = HASH_NUMBERS(sum, (int32_t)world->tick, world->wave);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Player *player = &world->players[number];
        sum = HASH_NUMBERS(sum, player->score, player->lives, player->multiplier, player->missiles,
                           player->flares, player->shots);
    }
    FOR_EACH_ACTOR (const Actor, actor, world)
        sum = HASH_NUMBERS(sum, actor->at.x, actor->at.y, actor->velocity.x, actor->velocity.y,
                           actor->course.heading, actor->health, actor->heat);
    return sum;
}

Target world_target(const World *world, const Actor *pursuer, const Actor *target)
{
    return (Target){world_offset(world, pursuer->at, target->at), target->velocity};
}

Vec world_random_point(World *world, int margin)
{
    int x = random_between(&world->random, margin, world->playfield.width - 1 - margin);
    int y = random_between(&world->random, margin, world->playfield.height - 1 - margin);
    return vec_pixels(x, y);
}

Vec world_point_clear_of_ships(World *world, int clearance)
{
    for (int attempt = 1;; attempt++) {
        Vec at = world_random_point(world, PLACEMENT_MARGIN_PIXELS);
        const Actor *ship = ship_nearest(world, at);
        if (!ship || attempt == PLACEMENT_ATTEMPTS ||
            !vec_within(world_offset(world, at, ship->at), FIXED(clearance)))
            return at;
    }
}

void world_next_wave(World *world)
{
    world->wave = int_min(world->wave + 1, WAVE_MAX);
}

void world_announce(World *world, const char *title, const char *detail, int ticks)
{
    Caption *caption = &world->caption;
    *caption = (Caption){.ticks = ticks};
    snprintf(caption->title, sizeof caption->title, "%s", title);
    snprintf(caption->detail, sizeof caption->detail, "%s", detail);
}

int world_hazards(const World *world, int count)
{
    int64_t scaled = (int64_t)count * world->playfield.width * world->playfield.height *
                     world->tuning.hazard_percent / 100;
    return int_max(1, (int)((scaled + REFERENCE_AREA_PIXELS / 2) / REFERENCE_AREA_PIXELS));
}

int world_boss_health(const World *world)
{
    int health = 0;
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (actor->role == ROLE_ENEMY && actor_kind(world, actor)->boss)
            health += actor->health;
    return health;
}

bool world_has_boss(const World *world)
{
    bool found = false;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->role != ROLE_ENEMY)
            continue;
        if (actor_kind(world, actor)->mid_boss)
            return false;
        found |= actor_kind(world, actor)->boss && actor->health > 0;
    }
    return found;
}

Event *world_emit(World *world, EventType type, const Actor *actor, int value)
{
    if (world->event_count == EVENT_CAPACITY) {
        world->events_dropped++;
        world->event_count--;
    }
    Event *event = &world->events[world->event_count++];
    *event = (Event){.type = type, .player = NOBODY, .value = value};
    if (actor) {
        event->at = actor->at;
        event->velocity = actor->velocity;
        event->kind = actor->kind;
        event->player = actor->player;
    }
    return event;
}
