#include "view/range/range_view.h"
#include "view/scene.h"

static void start(View *view, const World *world)
{
    (void)world;
    range_view_start(SCENE_STATE(RangeView, view));
}

static void step(View *view, const World *world, const ViewOptions *options)
{
    range_view_step(SCENE_STATE(RangeView, view), world, options->silent);
    if (!options->silent)
        audio_tune(TUNE_NONE);
}

static void draw(const View *view, const World *world, Canvas *canvas)
{
    range_view_draw(SCENE_STATE(const RangeView, view), world, canvas);
    range_view_draw_panel(view, world, canvas);
}

const Scene range_scene = {
    .self_contained = true,
    .start = start,
    .step = step,
    .draw_backdrop = draw,
};
