#include "view/raid/debrief.h"

#include "game/modes/raid/raid.h"
#include "gfx/draw.h"
#include "view/hud/banner.h"
#include "view/palette.h"

enum {
    TALLY_DELAY_TICKS = 130, // for the banner to pass
    TALLY_ROWS = 5,
    LINE_TICKS = 150,
    PLATE_MARGIN_PIXELS = 12,
    PLATE_PADDING_PIXELS = 8,
    PLATE_OPACITY = 205,
    LINE_PIXELS = 14,
    FIREWORK_TICKS = 20,
    FIREWORK_SPARKS = 24,
    FIREWORK_PIXELS = 30,
};

static const char *const ending_lines[] = {
    "THE LAST FURNACE IS OUT.",    "IT FELL TO ITS OWN MISSILES.",
    "FOR A DAY, THE SKY IS COLD.", "BUT SOMETHING SAW YOUR ENGINES.",
    "AGAIN, PILOT. HOTTER.",
};

static void launch_firework(View *view, const World *world)
{
    static const Colour colours[] = {COLOUR_CYAN, COLOUR_YELLOW, COLOUR_LIME, COLOUR_WHITE};
    Random *random = &view->effects.random;
    int x = random_between(random, FIREWORK_PIXELS, STAGE_WIDTH - FIREWORK_PIXELS);
    int y = random_between(random, world->playfield.height * 3 / 5,
                           world->playfield.height - FIREWORK_PIXELS);
    Colour colour = colours[random_between(random, 0, COUNT_OF(colours) - 1)];
    effects_ring(&view->effects, vec_pixels(x, y), colour, FIREWORK_PIXELS);
    effects_sparks(&view->effects, vec_pixels(x, y), colour, FIREWORK_SPARKS);
}

void debrief_step(View *view, const World *world, const ViewOptions *options)
{
    const RaidState *raid = &world->raid;
    if (raid->phase == RAID_CLEARED && raid->phase_ticks >= TALLY_DELAY_TICKS && !options->silent)
        banner_sound_tally(TALLY_ROWS, raid->phase_ticks - TALLY_DELAY_TICKS);
    if (raid->phase != RAID_ENDING)
        return;
    if (raid->phase_ticks == 0)
        screen_fx_flash(&view->screen_fx,
                        vec_pixels(world->playfield.width / 2, world->playfield.height / 2),
                        COLOUR_WHITE);
    else if (raid->phase_ticks % FIREWORK_TICKS == 0)
        launch_firework(view, world);
}

static void draw_tally(const World *world, Canvas *canvas, Rect playfield)
{
    const RaidTally *tally = &world->raid.tally;
    const TallyRow rows[TALLY_ROWS] = {
        {"DESTROYED", tally->percent, "%"},
        {"LURES", tally->lures},
        {"BEST CHAIN", tally->best_chain},
        {"SHIPS LOST", tally->ships_lost},
        {"BONUS", tally->paid},
    };
    banner_draw_tally(canvas, playfield, tally->ships_lost ? "CLEARED" : "UNSCATHED", rows,
                      TALLY_ROWS, world->raid.phase_ticks - TALLY_DELAY_TICKS);
}

static void draw_ending(const World *world, Canvas *canvas, Rect playfield)
{
    int shown = int_min(world->raid.phase_ticks / LINE_TICKS, COUNT_OF(ending_lines));
    Rect plate = rect_inset(playfield, PLATE_MARGIN_PIXELS);
    plate.y = playfield.y + playfield.height / 6;
    plate.height = text_height(FONT_LARGE) + shown * LINE_PIXELS + 2 * PLATE_PADDING_PIXELS;
    draw_fill(canvas, plate, paint_alpha(COLOUR_INK, PLATE_OPACITY));
    draw_outline(canvas, plate, paint_solid(COLOUR_STEEL));
    Point at = {rect_centre(plate).x, plate.y + PLATE_PADDING_PIXELS};
    text_draw(canvas, at,
              (TextStyle){FONT_LARGE, ALIGN_CENTRE, COLOUR_WHITE, .gradient = true,
                          .bottom = COLOUR_AMBER},
              "RAID COMPLETE");
    at.y += text_height(FONT_LARGE) + PLATE_PADDING_PIXELS;
    for (int i = 0; i < shown; i++, at.y += LINE_PIXELS) {
        Colour colour = i == COUNT_OF(ending_lines) - 1 ? COLOUR_AMBER : COLOUR_MIST;
        text_draw(canvas, at, (TextStyle){.align = ALIGN_CENTRE, .colour = colour},
                  ending_lines[i]);
    }
    canvas_reserve(canvas, plate);
}

void debrief_draw(const World *world, Canvas *canvas, Rect playfield)
{
    if (world->raid.phase == RAID_ENDING)
        draw_ending(world, canvas, playfield);
    else if (world->raid.phase == RAID_CLEARED && world->raid.phase_ticks >= TALLY_DELAY_TICKS &&
             !world->over)
        draw_tally(world, canvas, playfield);
}
