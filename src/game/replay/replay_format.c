// The bytes of a replay. Numbers are little-endian, and sizes in bytes are in brackets.
//
//     "HEATPLAY", the format's version (2), the rules' version (2)
//     in version 1 only, the setup
//     any number of records
//     the ticks (4), the world's hash (4) and each player's score (4) at the end
//     a CRC-32 of all that (4), which is judged first
//
// A record's first byte says what it is:
//
//     0x00 to 0x3F  One tick, with three bits for each player, player 1's lowest. What each set bit
//                   names follows: 1 is the buttons (2; the top bit is "pointing"), 2 is the
//                   stick's x and y and the spinner (1 each), and 4 is the pointer's x and y
//                   (2 each).
//     0x40          The world's hash after the ticks so far (4).
//     0x41          An optional field, which a reader that does not know it skips: the name's
//                   length (1), the name, the value's length (4) and the value.
//     0x42          A required field, laid out likewise. A reader that does not know it refuses.
//     0x81 to 0xFF  From 1 to 127 ticks in which no command changed.
//
// A player joins or continues by holding Start, so that is recorded like any other press.
//
// Fields may stand anywhere among the records, and the last of a name counts. The setup's are all
// required. `mode` is the name that --game takes, and `stages` is the text of every stage or wave
// in the game, up to 65,536 bytes. The rest are the 4-byte numbers of replay_number_fields, where
// `hulls` has one for each player. A missing number is zero.
//
// Version 1 has no hash or field records. Its setup is the game (1: Rocks, Raid, Evade or Range,
// from 0), whether it is endless (1), the numbers from `seed` to `start_tick` in the order of
// replay_number_fields (4 each), the length of the stage text (4), and that text.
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
