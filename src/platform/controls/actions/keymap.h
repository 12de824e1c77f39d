// What the keys of the main block type. A driver tells it the keyboard's layout; until then, and
// for a layout with no Latin letters, it is the US one. What a key does in a game goes by position.
#pragma once

#include "platform/input.h"

#include <linux/input-event-codes.h>

typedef enum {
    KEYMAP_PLAIN,
    KEYMAP_SHIFT,
    KEYMAP_ALT_GR,
    KEYMAP_LEVELS,
} KeymapLevel;

enum {
    KEYMAP_KEYS = KEY_102ND + 1 // ISO keyboards have that one beside the left shift
};

// Printable ASCII by key code, or 0.
typedef struct {
    char characters[KEYMAP_LEVELS][KEYMAP_KEYS];
} Keymap;

void keymap_set(const Keymap *keymap);
// For a driver that learns of the upper levels only as they are typed.
void keymap_learn(int key, KeymapLevel level, int character);

// These give 0 for a key that types nothing that the fonts have.
char keymap_character(int key, KeymapLevel level);
char keymap_us_character(int key, KeymapLevel level);
// What a hint calls the key.
char keymap_cap(int key);
KeyCaps keymap_caps(void);

static inline char keymap_printable(int character)
{
    return (char)(character > ' ' && character <= '~' ? character : 0);
}
