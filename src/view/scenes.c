// Which Scene draws each mode.
#include "view/scene.h"

static const Scene *const scenes[MODE_COUNT] = {
#define MODE(id, game, scene, ...) &(scene),
#include "game/modes/modes.def"
#undef MODE
};

static const Scene *const v1_scenes[MODE_COUNT] = {
    [MODE_ROCKS] = &v1_rocks_scene, [MODE_RAID] = &v1_raid_scene, [MODE_ENDLESS] = &v1_raid_scene,
    [MODE_EVADE] = &v1_evade_scene, [MODE_RANGE] = &range_scene,
};

const Scene *scene_for(int rules, ModeId mode)
{
    return (rules == RULES_1 ? v1_scenes : scenes)[mode];
}

const Scene *view_scene(const View *view)
{
    return scene_for(view->rules, view->mode);
}
