// Photographs every screen, and each kind of enemy in play, into a folder of PNG files.
#include "game/modes/game.h"
#include "host/reports.h"
#include "media/tour.h"
#include "platform/storage.h"
#include "unit/machine/rig.h"

#include <stdlib.h>

enum {
    KINDS_MAX = 256,
    // Long enough on the field to be in the thick of it.
    SHOWN_TICKS = 45,
    BOSS_SHOWN_TICKS = SECONDS(4),
    GAME_TICKS = SECONDS(20 * 60),
};

static const char *folder;
static char arguments[64];
static const char *sheet_name;
static int number;

static void photograph(const char *name)
{
    char path[STORAGE_PATH_MAX];
    storage_path(path, "%s/%s/%03d-%s.png", folder, sheet_name, number++, name);
    host.draws = true;
    rig_run(1);
    host.draws = false;
    if (storage_make_parents(path) || !screenshot_write(&host, path))
        exit(EXIT_FAILURE);
}

static const Actor *newcomer(const World *world, const bool *seen)
{
    FOR_EACH_ACTOR (const Actor, actor, world) {
        bool boss = actor_kind(world, actor)->boss;
        if ((actor->role == ROLE_ENEMY || actor->role == ROLE_SEEKER ||
             actor->kind >= KIND_GAME_FIRST) &&
            !seen[actor->kind] && actor->shown_ticks >= (boss ? BOSS_SHOWN_TICKS : SHOWN_TICKS))
            return actor;
    }
    return NULL;
}

// The bot is kept in ships, so that it meets everything.
static void photograph_enemies(ModeId game)
{
    char line[128];
    snprintf(line, sizeof line, "%s --game %s --bot expert", arguments, modes[game].name);
    rig_start("", line);
    host.draws = false;
    sheet_name = modes[game].name;
    World *world = &machine->session.world;
    bool seen[KINDS_MAX] = {0};
    for (int tick = 0; tick < GAME_TICKS; tick++) {
        world->players[0].lives = 3;
        rig_run(1);
        const Actor *found = newcomer(world, seen);
        if (!found)
            continue;
        const char *name = actor_kind(world, found)->name;
        // One picture does for everything that is ready for its own.
        for (; found; found = newcomer(world, seen))
            seen[found->kind] = true;
        photograph(name);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: contact_sheet WxH FOLDER\n", stderr);
        return 2;
    }
    snprintf(arguments, sizeof arguments, "--seed 1 --size %s", argv[1]);
    folder = argv[2];
    sheet_name = "screens";
    tour_screens(&(Tour){"", arguments, photograph});
    for (ModeId game = 0; game < MODE_COUNT; game++)
        photograph_enemies(game);
    rig_stop();
    return 0;
}
