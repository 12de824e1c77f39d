#include "game/bots/sight.h"

#include "game/rules/ruleset.h"

#include <stddef.h>

enum {
    STEP_TICKS = 3,
    SHIP_RADIUS_PIXELS = 6,
    ROUNDING_PIXELS = 3,
    // A player does not know a seeker's agility, only that it bends towards them about so fast.
    GUESSED_HOMING = FIXED_RATIO(1, 5),
};

void sight_look(Sight *sight, const World *world, int player)
{
    sight->width = world->playfield.width;
    sight->height = world->playfield.height;
    sight->wraps = world->wraps;
    const Actor *other = actor_peek(world, world->players[1 - player].ship);
    sight->has_rival = other && world_game(world)->versus;
    if (sight->has_rival) {
        sight->rival.at = other->at;
        sight->rival.heat = other->heat;
    }
    sight->count = 0;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        bool matters = actor_is_hostile(actor) || actor->role == ROLE_PICKUP;
        if (!matters || actor->shown_ticks == 0 || sight->count == SIGHTINGS_MAX)
            continue;
        const Kind *kind = actor_kind(world, actor);
        sight->sightings[sight->count++] = (Sighting){
            .at = actor->at,
            .velocity = actor->arriving ? (Vec){0} : actor->velocity,
            .kind = (int16_t)actor->kind,
            .role = (uint8_t)actor->role,
            .half_width = (uint8_t)(actor_mask(actor)->width / 2),
            .half_height = (uint8_t)(actor_mask(actor)->height / 2),
            .harmful = actor_is_hostile(actor) && !kind->grounded,
            .shootable = (actor->role == ROLE_ENEMY || actor->role == ROLE_SEEKER) &&
                         actor_takes_fire(actor) && !actor->arriving,
            .stops_seekers = actor->role == ROLE_ENEMY && !actor->invulnerable && !actor->arriving,
            .hardened = actor->armour == ARMOUR_HARDENED,
            .charging = actor->charging > 0,
            .boss = kind->boss,
            .chasing =
                actor->role == ROLE_SEEKER && ref_equal(actor->target, world->players[player].ship),
        };
    }
    if (world_game(world)->look)
        world_game(world)->look(sight, world);
}

Vec sight_offset(const Sight *sight, Vec from, Vec to)
{
    Vec offset = vec_sub(to, from);
    return sight->wraps ? vec_short_way(offset, sight->width, sight->height) : offset;
}

// The length to within a tenth, with no square root.
static Fixed rough_length(Fixed x, Fixed y)
{
    return int_max(x, y) + int_min(x, y) * 3 / 8;
}

static Fixed rough_size(Vec vec)
{
    return rough_length(int_abs(vec.x), int_abs(vec.y));
}

// The same speed, turned a little towards a ship that lies at minus `offset`.
static Vec homed(Vec velocity, Vec offset)
{
    int speed = rough_size(velocity);
    int distance = fixed_floor(rough_size(offset)) + 1;
    Vec wish = vec_scale(offset, -speed / distance);
    return vec_add(velocity, vec_scale(vec_sub(wish, velocity), GUESSED_HOMING));
}

// Most of a bot's time is spent here, so it gives up on a thing once that can no longer come near.
static int danger_from(const Sighting *seen, Vec offset, const Path *path, int horizon,
                       int clearance)
{
    Vec velocity = seen->velocity;
    int corner = int_min(seen->half_width, seen->half_height);
    Fixed near = FIXED(int_max(seen->half_width, seen->half_height) + SHIP_RADIUS_PIXELS +
                       clearance + ROUNDING_PIXELS);
    Fixed closing = rough_size(velocity) + rough_size(path->velocity);
    Fixed closing_later = rough_size(velocity) + rough_size(path->drift);
    int worst = 0;
    for (int tick = STEP_TICKS; tick <= horizon; tick += STEP_TICKS) {
        int left = horizon + STEP_TICKS - tick;
        int pushed = int_clamp(path->ticks + STEP_TICKS - tick, 0, left) / STEP_TICKS * STEP_TICKS;
        if (rough_size(offset) > near + closing * pushed + closing_later * (left - pushed))
            break;
        if (seen->chasing)
            velocity = homed(velocity, offset);
        Vec own = tick <= path->ticks ? path->velocity : path->drift;
        offset = vec_ahead(offset, vec_sub(velocity, own), STEP_TICKS);
        // The gap to a box with rounded corners.
        int x = int_max(int_abs(fixed_floor(offset.x)) - (seen->half_width - corner), 0);
        int y = int_max(int_abs(fixed_floor(offset.y)) - (seen->half_height - corner), 0);
        int gap = rough_length(x, y) - corner - SHIP_RADIUS_PIXELS;
        if (gap <= 0)
            return int_max(worst, SIGHT_DEADLY * left / horizon);
        if (gap < clearance)
            worst =
                int_max(worst, SIGHT_DEADLY / 4 * (clearance - gap) / clearance * left / horizon);
    }
    return worst;
}

int sight_danger(const Sight *sight, const Path *path, int horizon, int clearance)
{
    Fixed own_speed = int_max(int_abs(path->velocity.x) + int_abs(path->velocity.y),
                              int_abs(path->drift.x) + int_abs(path->drift.y));
    int danger = 0;
    for (int i = 0; i < sight->count; i++) {
        const Sighting *seen = &sight->sightings[i];
        if (!seen->harmful)
            continue;
        Fixed speed = own_speed + int_abs(seen->velocity.x) + int_abs(seen->velocity.y);
        int size = int_max(seen->half_width, seen->half_height) + SHIP_RADIUS_PIXELS + clearance;
        Vec offset = sight_offset(sight, path->from, seen->at);
        if (vec_within(offset, speed * horizon + FIXED(size)))
            danger += danger_from(seen, offset, path, horizon, clearance);
    }
    return danger;
}

static const Sighting *nearest(const Sight *sight, Vec from, unsigned roles, bool chasing,
                               int range)
{
    const Sighting *best = NULL;
    int64_t best_squared = (int64_t)FIXED(range) * FIXED(range);
    for (int i = 0; i < sight->count; i++) {
        const Sighting *seen = &sight->sightings[i];
        Vec offset = sight_offset(sight, from, seen->at);
        if (ROLE_BIT(seen->role) & roles && (seen->chasing || !chasing) &&
            vec_dot(offset, offset) < best_squared) {
            best = seen;
            best_squared = vec_dot(offset, offset);
        }
    }
    return best;
}

const Sighting *sight_nearest(const Sight *sight, Vec from, unsigned roles)
{
    return nearest(sight, from, roles, false, 2 * FIELD_SIZE_MAX);
}

const Sighting *sight_chaser(const Sight *sight, Vec from, int range)
{
    return nearest(sight, from, ROLE_BIT(ROLE_SEEKER), true, range);
}
