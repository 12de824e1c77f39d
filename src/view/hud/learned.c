#include "view/hud/learned.h"

#include "core/checksum.h"

#include <string.h>

uint32_t learned_key(const char *text, const char *more)
{
    return checksum_add(checksum_add(0, text, strlen(text)), more, strlen(more)) | 1;
}

bool learned_has(const Learned *learned, uint32_t key)
{
    for (int i = 0; i < LEARNED_MAX && learned->keys[i]; i++)
        if (learned->keys[i] == key)
            return true;
    return false;
}

void learned_add(Learned *learned, uint32_t key)
{
    if (learned_has(learned, key))
        return;
    memmove(learned->keys + 1, learned->keys, sizeof learned->keys - sizeof key);
    learned->keys[0] = key;
}
