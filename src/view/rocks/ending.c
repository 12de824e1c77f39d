// The ending: its tally and its fireworks.
#include "view/hud/banner.h"
#include "view/palette.h"
#include "view/rocks/internal.h"

enum {
    TALLY_FROM_TICKS = SECONDS(2),
    TALLY_UNTIL_TICKS = ENDING_TICKS - SECONDS(1),
    TALLY_ROWS = 5,
    FIREWORK_TICKS = 22,
    FIREWORK_SPARKS = 24,
    FIREWORK_PIXELS = 30,
};

void rocks_draw_ending(const World *world, Canvas *canvas, Rect area)
{
    int ticks = world->rocks.phase_ticks;
    if (world->rocks.phase != ROCKS_ENDING || ticks < TALLY_FROM_TICKS || ticks > TALLY_UNTIL_TICKS)
        return;
    const Player *one = &world->players[0];
    const Player *two = &world->players[1];
    const TallyRow rows[TALLY_ROWS] = {
        {"LURES", one->stats.lures + two->stats.lures},
        {"BEST CHAIN", int_max(one->stats.best_chain, two->stats.best_chain)},
        {"IN THE RED", (one->stats.red_ticks + two->stats.red_ticks) / TICKS_PER_SECOND, " s"},
        {"SHIPS HOME", world->rocks.ships_home},
        {"BONUS", world->rocks.ships_home * ENDING_POINTS_PER_SHIP},
    };
    banner_draw_tally(canvas, area, "SYSTEM CLEAR", rows, TALLY_ROWS, ticks - TALLY_FROM_TICKS);
}

void rocks_step_ending(View *view, const World *world, const ViewOptions *options)
{
    static const Colour colours[] = {COLOUR_AMBER, COLOUR_CYAN, COLOUR_PINK, COLOUR_LIME};
    int ticks = world->rocks.phase_ticks;
    if (world->rocks.phase != ROCKS_ENDING || ticks > TALLY_UNTIL_TICKS)
        return;
    if (ticks >= TALLY_FROM_TICKS && !options->silent)
        banner_sound_tally(TALLY_ROWS, ticks - TALLY_FROM_TICKS);
    if (ticks % FIREWORK_TICKS == 0) {
        int x = random_between(&view->effects.random, 0, world->playfield.width);
        int y = random_between(&view->effects.random, 0, world->playfield.height);
        Colour colour = colours[ticks / FIREWORK_TICKS % COUNT_OF(colours)];
        effects_sparks(&view->effects, vec_pixels(x, y), colour, FIREWORK_SPARKS);
        effects_ring(&view->effects, vec_pixels(x, y), colour, FIREWORK_PIXELS);
    }
}
