// How Raid looks.
#include "view/scene.h"
#include "view/stars.h"

static void draw_backdrop(const World *world, Canvas *canvas)
{
    stars_draw(canvas, world->playfield.width, world->playfield.height, world->tick,
               vec_pixels(0, 2));
}

static Tune tune(const World *world)
{
    return world->wave % 2 ? TUNE_RAID_ODD : TUNE_RAID_EVEN;
}

const Scene raid_scene = {
    .wave_name = "STAGE",
    .lesson = {"MOVE",
               {"FIRE", "MISSILE", "FLARE"},
               {"FIRING HEATS YOUR SHIP", "MISSILES FOLLOW HEAT", "A FLARE STEALS THEIR LOCK"}},
    .draw_backdrop = draw_backdrop,
    .tune = tune,
};
