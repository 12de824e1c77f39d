#include "game/engine/collision.h"

#include "game/engine/grid.h"
#include "game/rules/ruleset.h"

#include <stddef.h>

// A ship's core is all that hostiles can hurt. Pickups and a rival's fire meet its whole hull.
static const Mask *mask_against(const Actor *actor, const Actor *other)
{
    return actor->has_core && actor_is_hostile(other) ? sheets[SPRITE_HIT_CORE].masks
                                                      : actor_mask(actor);
}

bool collision_between(const World *world, const Actor *striker, const Actor *body,
                       Contact *contact)
{
    // Hold the body still, and give the striker both their movements.
    Vec body_at = vec_add(striker->at, world_offset(world, striker->at, body->at));
    Point still = vec_round(body_at);
    Point from = vec_round(vec_sub(striker->at, vec_sub(striker->velocity, body->velocity)));
    const Mask *moving = mask_against(striker, body);
    const Mask *struck = mask_against(body, striker);
    Point touch;
    if (!mask_sweep(moving, from, vec_round(striker->at), struck, still, &touch))
        return false;
    contact->overlap = mask_overlap(moving, touch, struck, still);
    contact->distance = int_abs(touch.x - from.x) + int_abs(touch.y - from.y);
    return true;
}

// Every pixel that the actor may have covered during this tick.
static Rect swept_box(const Actor *actor)
{
    Rect box = mask_box(actor_mask(actor), vec_round(actor->at));
    Point moved = vec_round(actor->velocity);
    box.x -= int_max(moved.x, 0);
    box.y -= int_max(moved.y, 0);
    box.width += int_abs(moved.x);
    box.height += int_abs(moved.y);
    return rect_inset(box, -1);
}

// A ship meets everything it touches; a projectile is spent on the first thing in its path.
static void strike(World *world, Grid *grid, Actor *striker)
{
    const Ruleset *rules = ruleset_of(world->rules);
    uint16_t near[GRID_FOUND_MAX];
    int count = grid_find(grid, swept_box(striker), near);
    Actor *first = NULL;
    Contact first_contact = {.distance = INT32_MAX};
    for (int i = 0; i < count && !striker->gone; i++) {
        Actor *body = &world->actors[near[i]];
        Contact contact;
        if (!(rules->strikes[striker->role] & ROLE_BIT(body->role)) || body == striker ||
            body->gone || !rules->can_meet(world, striker, body) ||
            !collision_between(world, striker, body, &contact))
            continue;
        if (striker->role == ROLE_SHIP) {
            rules->meet(world, striker, body, rect_centre(contact.overlap));
        } else if (contact.distance < first_contact.distance) {
            first = body;
            first_contact = contact;
        }
    }
    if (first)
        rules->meet(world, striker, first, rect_centre(first_contact.overlap));
}

void collision_step(World *world)
{
    const Ruleset *rules = ruleset_of(world->rules);
    unsigned body_roles = rules->strikes[ROLE_SEEKER] | rules->strikes[ROLE_SHIP];
    static Grid grid; // scratch: rebuilt from nothing every tick
    grid_clear(&grid, world->playfield.width, world->playfield.height);
    FOR_EACH_ACTOR (const Actor, body, world)
        if (ROLE_BIT(body->role) & body_roles && !body->arriving &&
            (!rules->is_sought || rules->is_sought(world, body)))
            grid_add(&grid, swept_box(body), (int)(body - world->actors));
    FOR_EACH_ACTOR (Actor, striker, world)
        if (rules->strikes[striker->role] && !striker->arriving)
            strike(world, &grid, striker);
}
