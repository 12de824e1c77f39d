// Films a few seconds of the expert bot at each game, as numbered PNG files in a folder.
#include "app/screenshot.h"
#include "platform/storage.h"
#include "unit/app/rig.h"

#include <stdlib.h>

enum {
    CLIP_FRAMES = 80,
    TICKS_PER_FRAME = 3,
    SEARCH_TICKS = SECONDS(300),
};

static bool fights_a_boss(const World *world)
{
    return world_boss_health(world) > 0 && actor_count(world, ROLE_BIT(ROLE_SEEKER)) >= 2;
}

static bool is_swarmed(const World *world)
{
    return actor_count(world, ROLE_BIT(ROLE_SEEKER)) >= 9;
}

static const struct {
    const char *arguments;
    bool (*begins)(const World *world);
} clips[] = {
    {"--size 480x270 --bot expert --seed 1 --game rocks", fights_a_boss},
    {"--size 480x270 --bot expert --seed 1 --game raid", fights_a_boss},
    {"--size 480x270 --bot expert --seed 1 --game evade", is_swarmed},
};

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    for (int clip = 0; clip < COUNT_OF(clips); clip++) {
        rig_start("", clips[clip].arguments);
        app.draws = false;
        for (int tick = 0; tick < SEARCH_TICKS && !clips[clip].begins(&app.session.world); tick++)
            rig_run(1);
        app.draws = true;
        for (int frame = 0; frame < CLIP_FRAMES; frame++) {
            char path[STORAGE_PATH_MAX];
            storage_path(path, "%s/%04d.png", argv[1], clip * CLIP_FRAMES + frame);
            rig_run(TICKS_PER_FRAME);
            if (storage_make_parents(path) || !screenshot_write(&app, path))
                return EXIT_FAILURE;
        }
        rig_stop();
    }
    return EXIT_SUCCESS;
}
