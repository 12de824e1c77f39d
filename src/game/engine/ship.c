#include "game/engine/ship.h"

#include <stddef.h>

enum {
    SPIN_PIXELS = 2, // for each unit of spinner travel
    PARTNER_GAP_PIXELS = 32,
    DIAGONAL = FIXED_RATIO(7071, 10000),
};

Vec ship_steering(const Player *player)
{
    const Command *command = &player->command;
    if (command->stick_x != 0 || command->stick_y != 0)
        return vec_limit(
            (Vec){FIXED(command->stick_x) / STICK_FULL, FIXED(command->stick_y) / STICK_FULL},
            FIXED_ONE);
    Vec keys =
        vec_pixels(command_holds(command, ACTION_RIGHT) - command_holds(command, ACTION_LEFT),
                   command_holds(command, ACTION_DOWN) - command_holds(command, ACTION_UP));
    return keys.x != 0 && keys.y != 0 ? vec_scale(keys, DIAGONAL) : keys;
}

Vec ship_direct_velocity(const World *world, const Actor *ship, Fixed speed, int margin)
{
    const Player *player = &world->players[ship->player];
    const Command *command = &player->command;
    Vec wish = command->pointing
                   ? vec_sub(vec_pixels(command->pointer_x, command->pointer_y), ship->at)
                   : vec_scale(ship_steering(player), speed);
    wish.x += FIXED(command->spin * SPIN_PIXELS);
    Vec goal = vec_add(ship->at, vec_limit(wish, speed));
    goal.x = int_clamp(goal.x, FIXED(margin), FIXED(world->playfield.width - margin));
    goal.y = int_clamp(goal.y, FIXED(margin), FIXED(world->playfield.height - margin));
    return vec_sub(goal, ship->at);
}

Vec ship_centre_spawn(const World *world, int number)
{
    return vec_pixels(world->playfield.width / 2 + number * PARTNER_GAP_PIXELS,
                      world->playfield.height / 2);
}

const Actor *ship_nearest(const World *world, Vec from)
{
    const Actor *nearest = NULL;
    int64_t nearest_squared = INT64_MAX;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *ship = actor_peek(world, world->players[number].ship);
        if (!ship)
            continue;
        Vec offset = world_offset(world, from, ship->at);
        if (vec_dot(offset, offset) < nearest_squared) {
            nearest = ship;
            nearest_squared = vec_dot(offset, offset);
        }
    }
    return nearest;
}

Angle ship_bearing(const World *world, const Actor *enemy)
{
    const Actor *ship = ship_nearest(world, enemy->at);
    return ship ? vec_angle(world_offset(world, enemy->at, ship->at)) : enemy->course.heading;
}
