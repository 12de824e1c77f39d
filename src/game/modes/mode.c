#include "game/modes/mode.h"

#include <strings.h>

const Mode modes[MODE_COUNT] = {
#define MODE(id, game, scene, ...) {__VA_ARGS__},
#include "game/modes/modes.def"
#undef MODE
};

ModeId mode_named(const char *name)
{
    ModeId mode = 0;
    while (mode < MODE_COUNT && strcasecmp(name, modes[mode].name) != 0)
        mode++;
    return mode;
}
