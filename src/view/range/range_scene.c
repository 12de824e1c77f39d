#include "view/range/range_view.h"
#include "view/scene.h"

static void start(const World *world)
{
    (void)world;
    range_view_start();
}

static void step(const World *world, const ViewOptions *options)
{
    range_view_step(world, options->silent);
    if (!options->silent)
        audio_tune(TUNE_NONE);
}

const Scene range_scene = {
    .self_contained = true,
    .start = start,
    .step = step,
    .draw_backdrop = range_view_draw,
};
