#include "game/modes/raid/options.h"

#include "game/modes/raid/kinds.h"

#include <stdio.h>
#include <string.h>

#define GROUP(name) (1U << RAID_GROUP_##name)
#define ALL_BUT_BOSSES                                                                             \
    (GROUP(FLYING) | GROUP(GROUND) | GROUP(SEEKER) | GROUP(SCENERY) | GROUP(PICKUP))

static const char *movement_word(int movement)
{
    return stage_movement_names[movement];
}

static const char *drop_word(int kind)
{
    return kind == 0 ? "nothing" : stage_kind_name(kind);
}

const EntryOptionRow entry_options[ENTRY_OPTION_COUNT] = {
    [ENTRY_X] = {"x", "The middle of the drawing.", 0, STAGE_WIDTH, STAGE_WIDTH / 2,
                 .groups = ALL_BUT_BOSSES},
    [ENTRY_GAP] = {"gap", "Pixels between places.", ENTRY_GAP_MIN, ENTRY_GAP_MAX, ENTRY_GAP_DEFAULT,
                   .groups = ALL_BUT_BOSSES},
    [ENTRY_MOVE] = {"move", "The path that it flies.", 0, MOVE_COUNT - 1, MOVE_DEFAULT,
                    GROUP(FLYING), movement_word, "flying enemies"},
    [ENTRY_SPEED] = {"speed", "Per cent of its usual speed.", 50, 200, 100, GROUP(FLYING), NULL,
                     "flying enemies"},
    [ENTRY_DROP] = {"drop", "The pickup for destroying them all.", 0, KIND_GAME_FIRST - 1, 0,
                    GROUP(FLYING) | GROUP(GROUND), drop_word, "enemies"},
};

bool entry_takes(int kind, EntryOption option)
{
    return entry_options[option].groups >> raid_group(kind) & 1;
}

int entry_get(const Entry *entry, EntryOption option)
{
    const int values[ENTRY_OPTION_COUNT] = {
        [ENTRY_X] = entry->x,           [ENTRY_GAP] = entry->gap,
        [ENTRY_MOVE] = entry->movement, [ENTRY_SPEED] = 100 + entry->extra_speed_percent,
        [ENTRY_DROP] = entry->drop,
    };
    return values[option];
}

void entry_set(Entry *entry, EntryOption option, int value)
{
    if (option == ENTRY_X)
        entry->x = (int16_t)value;
    else if (option == ENTRY_GAP)
        entry->gap = (uint8_t)value;
    else if (option == ENTRY_MOVE)
        entry->movement = (uint8_t)value;
    else if (option == ENTRY_SPEED)
        entry->extra_speed_percent = (int16_t)(value - 100);
    else
        entry->drop = (uint16_t)value;
}

void entry_print_options(const Entry *entry, char *text, size_t size)
{
    *text = '\0';
    for (EntryOption option = 0; option < ENTRY_OPTION_COUNT; option++) {
        const EntryOptionRow *row = &entry_options[option];
        int value = entry_get(entry, option);
        if (value == row->default_value || !entry_takes(entry->kind, option))
            continue;
        size_t used = strlen(text);
        if (row->word)
            snprintf(text + used, size - used, " %s=%s", row->name, row->word(value));
        else
            snprintf(text + used, size - used, " %s=%d", row->name, value);
    }
}
