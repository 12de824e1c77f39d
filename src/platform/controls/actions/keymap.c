#include "platform/controls/actions/keymap.h"

#include <ctype.h>

enum {
    LATIN_LETTERS_MIN = 20
};

// By code, which runs along the rows of the keyboard. A space stands for a key that is not here.
static const char us_rows[2][KEY_RIGHTSHIFT + 1] = {
    "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./",
    "  !@#$%^&*()_+  QWERTYUIOP{}  ASDFGHJKL:\"~ |ZXCVBNM<>?",
};

static Keymap layout;
static bool is_latin;

void keymap_set(const Keymap *keymap)
{
    layout = *keymap;
    int letters = 0;
    for (int key = 0; key < KEYMAP_KEYS; key++)
        letters += isalpha(layout.characters[KEYMAP_PLAIN][key]) != 0;
    is_latin = letters >= LATIN_LETTERS_MIN;
}

void keymap_learn(int key, KeymapLevel level, int character)
{
    if (key < KEYMAP_KEYS)
        layout.characters[level][key] = keymap_printable(character);
}

char keymap_us_character(int key, KeymapLevel level)
{
    return keymap_printable(key < KEY_RIGHTSHIFT ? us_rows[level == KEYMAP_SHIFT][key] : 0);
}

char keymap_character(int key, KeymapLevel level)
{
    if (!is_latin)
        return keymap_us_character(key, level);
    bool in_main_block = keymap_us_character(key, KEYMAP_PLAIN) || key == KEY_102ND;
    return (char)(in_main_block ? layout.characters[level][key] : 0);
}

// French and Czech keyboards shift for the digits, but the keys are still known by them.
char keymap_cap(int key)
{
    char shifted = keymap_character(key, KEYMAP_SHIFT);
    return (char)(isdigit(shifted) ? shifted : toupper(keymap_character(key, KEYMAP_PLAIN)));
}

KeyCaps keymap_caps(void)
{
    KeyCaps caps = {0};
    for (int key = 0; key < KEYMAP_KEYS; key++)
        caps.of[(int)keymap_us_character(key, KEYMAP_PLAIN)] = keymap_cap(key);
    return caps;
}
