#include "view/raid/beams.h"

#include "audio/audio.h"
#include "game/raid/beam.h"
#include "gfx/draw.h"
#include "view/light.h"
#include "view/palette.h"
#include "view/sounds.h"

enum {
    DASH_PIXELS = 6,
    FADE_TICKS = 4,
    SOUND_SEMITONES = -12,
};

// A strip `half_width` to either side of the beam, as runs across whichever axis it follows most.
static void draw_strip(const World *world, Canvas *canvas, const Actor *beam, int half_width,
                       Colour colour)
{
    Vec along = vec_polar(beam->course.heading, FIXED_ONE);
    bool steep = int_abs(along.y) >= int_abs(along.x);
    Fixed major = int_abs(steep ? along.y : along.x);
    Vec step = {fixed_div(along.x, major), fixed_div(along.y, major)};
    int reach = fixed_round(fixed_div(FIXED(half_width), major));
    for (Vec at = beam->at; world_contains(world, at, reach); at = vec_add(at, step)) {
        Point p = vec_round(at);
        draw_fill(canvas,
                  steep ? (Rect){p.x - reach, p.y, 2 * reach + 1, 1}
                        : (Rect){p.x, p.y - reach, 1, 2 * reach + 1},
                  paint_solid(colour));
    }
}

// Dashes race along both its edges, light and dark so that they show on any ground.
static void draw_warning(const World *world, Canvas *canvas, const Actor *beam, int half_width)
{
    Angle heading = beam->course.heading;
    Vec dash = vec_polar(heading, FIXED(DASH_PIXELS));
    Colour colour = beam->age > BEAM_WARNING_TICKS * 2 / 3 ? COLOUR_WHITE : COLOUR_PINK;
    for (int side = -1; side <= 1; side += 2) {
        Vec at =
            vec_add(beam->at, vec_polar(angle_add(heading, side * DEGREES(90)), FIXED(half_width)));
        at = vec_add(at, vec_polar(heading, FIXED(beam->age % (2 * DASH_PIXELS))));
        for (int i = 0; world_contains(world, at, half_width + DASH_PIXELS); i++) {
            Vec next = vec_add(at, dash);
            draw_line(canvas, vec_round(at), vec_round(next),
                      paint_solid(i % 2 ? COLOUR_GRAPE : colour));
            at = next;
        }
    }
}

static void draw_beam(const World *world, Canvas *canvas, const Actor *beam)
{
    const Kind *kind = actor_kind(world, beam);
    if (beam->age < BEAM_WARNING_TICKS) {
        draw_warning(world, canvas, beam, kind->variant);
        return;
    }
    int half_width = kind->variant * int_min(kind->life_ticks - beam->age, FADE_TICKS) / FADE_TICKS;
    int throb = light_blink(world->tick, 4);
    const struct {
        int half_width;
        Colour colour;
    } layers[] = {{half_width + 2, COLOUR_INK},
                  {half_width + 1, COLOUR_MAGENTA},
                  {half_width * 3 / 4, COLOUR_PINK},
                  {half_width / 3 + throb, COLOUR_WHITE}};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        draw_disc(canvas, vec_round(beam->at), layers[i].half_width + 2,
                  paint_solid(layers[i].colour));
        draw_strip(world, canvas, beam, layers[i].half_width, layers[i].colour);
    }
}

void beams_draw(const World *world, Canvas *canvas)
{
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (beam_is(world, actor))
            draw_beam(world, canvas, actor);
}

void beams_sound(const World *world, const ViewOptions *options)
{
    if (options->silent || world->freeze_ticks > 0)
        return;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (beam_is(world, actor) && actor->age == BEAM_WARNING_TICKS) {
            audio_play_shifted(SOUND_HYPERSPACE, sounds_pan(world, actor->at), SOUND_SEMITONES);
            return;
        }
    }
}
