#include "game/replay/replay_format.h"

#include "game/engine/setup.h"

enum {
    POINTING_BIT = 0x8000
};

#define NUMBERS(name, member)                                                                      \
    {                                                                                              \
        name, offsetof(Setup, member), sizeof((Setup *)0)->member                                  \
    }

// A new member of Setup needs a row here and its range in setup_is_valid. It may be an int, an
// enum or an array of those. Zero must mean what the game did before it existed: older files lack
// it, and a zero is not written, so older builds still play the games that do not use it.
const NumberField replay_number_fields[] = {
    NUMBERS("seed", seed),
    NUMBERS("field_width", field_width),
    NUMBERS("field_height", field_height),
    NUMBERS("players", players),
    NUMBERS("lives", tuning.lives),
    NUMBERS("extra_life_points", tuning.extra_life_points),
    NUMBERS("enemy_speed", tuning.enemy_speed_percent),
    NUMBERS("enemy_fire", tuning.enemy_fire_percent),
    NUMBERS("seeker_agility", tuning.seeker_agility_percent),
    NUMBERS("hazards", tuning.hazard_percent),
    NUMBERS("start_tick", start_tick),
    NUMBERS("hulls", hulls),
    NUMBERS("assists", assists),
    NUMBERS("start_wave", start_wave),
    NUMBERS("start_at_boss", start_at_boss),
    {0},
};

static uint32_t code(Codec codec, uint32_t value, int width)
{
    if (codec.reader)
        return bytes_get(codec.reader, width);
    bytes_put(codec.writer, value, width);
    return value;
}

void replay_code_tick(Codec codec, unsigned changes, Command commands[PLAYER_COUNT])
{
    for (Command *command = commands; command < commands + PLAYER_COUNT; command++) {
        if (changes & CHANGED_BUTTONS) {
            uint32_t bits = code(codec, command->held | (command->pointing ? POINTING_BIT : 0), 2);
            command->held = (uint16_t)(bits & ~(uint32_t)POINTING_BIT);
            command->pointing = bits & POINTING_BIT;
        }
        if (changes & CHANGED_STICK) {
            command->stick_x = (int8_t)code(codec, (uint8_t)command->stick_x, 1);
            command->stick_y = (int8_t)code(codec, (uint8_t)command->stick_y, 1);
            command->spin = (int8_t)code(codec, (uint8_t)command->spin, 1);
        }
        if (changes & CHANGED_POINTER) {
            command->pointer_x = (int16_t)code(codec, (uint16_t)command->pointer_x, 2);
            command->pointer_y = (int16_t)code(codec, (uint16_t)command->pointer_y, 2);
        }
        changes >>= CHANGED_BITS;
    }
}
