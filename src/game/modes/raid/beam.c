#include "game/modes/raid/beam.h"

#include "game/bots/sight.h"
#include "game/rules/combat.h"

enum {
    SIGHT_GAP_PIXELS = 16
};

static bool touches(const World *world, const Actor *beam, const Actor *ship)
{
    Vec along = vec_polar(beam->course.heading, FIXED_ONE);
    Vec offset = vec_sub(ship->at, beam->at);
    Fixed across = fixed_mul(offset.x, along.y) - fixed_mul(offset.y, along.x);
    return vec_dot(offset, along) >= 0 &&
           int_abs(across) <= FIXED(actor_kind(world, beam)->variant);
}

void beam_step(World *world, Actor *beam)
{
    const Actor *source = actor_peek(world, beam->parent);
    if (!source || source->arriving || source->shown_ticks == 0) {
        beam->gone = true;
        return;
    }
    beam->at = source->at;
    beam->velocity = source->velocity;
    beam->course.heading =
        angle_add(beam->course.heading, actor_kind(world, beam)->guidance.agility);
    for (int number = 0; number < PLAYER_COUNT && beam->age >= BEAM_WARNING_TICKS; number++) {
        Actor *ship = actor_find(world, world->players[number].ship);
        if (ship && touches(world, beam, ship))
            combat_hurt_ship(world, ship, beam, vec_round(ship->at));
    }
}

static void add_to_sight(Sight *sight, const World *world, const Actor *beam)
{
    const Kind *kind = actor_kind(world, beam);
    Angle next_heading = angle_add(beam->course.heading, kind->guidance.agility);
    for (Fixed along = 0; sight->count < SIGHTINGS_MAX; along += FIXED(SIGHT_GAP_PIXELS)) {
        Vec offset = vec_polar(beam->course.heading, along);
        if (!world_contains(world, vec_add(beam->at, offset), SIGHT_GAP_PIXELS))
            return;
        sight->sightings[sight->count++] = (Sighting){
            .at = vec_add(beam->at, offset),
            .velocity = vec_add(beam->velocity, vec_sub(vec_polar(next_heading, along), offset)),
            .kind = (int16_t)beam->kind,
            .role = ROLE_HOSTILE_SHOT,
            .half_width = (uint8_t)kind->variant,
            .half_height = (uint8_t)kind->variant,
            .harmful = true,
        };
    }
}

void beam_look(Sight *sight, const World *world)
{
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (beam_is(world, actor))
            add_to_sight(sight, world, actor);
}
