#include "view/raid/beams.h"

#include "audio/audio.h"
#include "game/modes/raid/beam.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/palette.h"
#include "view/sounds.h"

enum {
    DASH_PIXELS = 6,
    FADE_TICKS = 4,
    LAYERS = 4,
    REACH_MAX_PIXELS = 64, // from the middle of a slice to its end
    SOUND_SEMITONES = -12,
};

typedef struct {
    int half_width;
    Colour colour;
} Layer;

// The layers, widest first, as one slice repeated along whichever axis the beam follows most.
static void draw_shaft(const World *world, Canvas *canvas, const Actor *beam,
                       const Layer layers[LAYERS])
{
    Vec along = vec_polar(beam->course.heading, FIXED_ONE);
    bool steep = int_abs(along.y) >= int_abs(along.x);
    Fixed major = int_abs(steep ? along.y : along.x);
    Paint slice[2 * REACH_MAX_PIXELS + 1];
    int widest = 0;
    for (const Layer *layer = layers; layer < layers + LAYERS; layer++) {
        int reach =
            int_min(fixed_round(fixed_div(FIXED(layer->half_width), major)), REACH_MAX_PIXELS);
        widest = int_max(widest, reach);
        for (int i = -reach; i <= reach; i++)
            slice[REACH_MAX_PIXELS + i] = paint_solid(layer->colour);
    }
    Vec step = {fixed_div(along.x, major), fixed_div(along.y, major)};
    for (Vec at = beam->at; world_contains(world, at, widest); at = vec_add(at, step)) {
        Point p = vec_round(at);
        draw_pixels(canvas, steep ? (Point){p.x - widest, p.y} : (Point){p.x, p.y - widest}, !steep,
                    &slice[REACH_MAX_PIXELS - widest], 2 * widest + 1);
    }
}

// Dashes race along both edges of a coming beam, light and dark so that they show on any ground.
static void draw_warning(const World *world, Canvas *canvas, const Actor *beam, int half_width)
{
    Angle heading = beam->course.heading;
    Vec dash = vec_polar(heading, FIXED(DASH_PIXELS));
    Colour colour = beam->age > BEAM_WARNING_TICKS * 2 / 3 ? COLOUR_WHITE : COLOUR_THREAT_LIGHT;
    for (int side = -1; side <= 1; side += 2) {
        Vec at =
            vec_add(beam->at, vec_polar(angle_add(heading, side * DEGREES(90)), FIXED(half_width)));
        at = vec_add(at, vec_polar(heading, FIXED(beam->age % (2 * DASH_PIXELS))));
        for (int i = 0; world_contains(world, at, half_width + DASH_PIXELS); i++) {
            Vec next = vec_add(at, dash);
            draw_line(canvas, vec_round(at), vec_round(next),
                      paint_solid(i % 2 ? COLOUR_WINE : colour));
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
    const Layer layers[LAYERS] = {{half_width + 2, COLOUR_INK},
                                  {half_width + 1, COLOUR_THREAT},
                                  {half_width * 3 / 4, COLOUR_THREAT_LIGHT},
                                  {half_width / 3 + throb, COLOUR_WHITE}};
    // The ball at the beam's root lies over the shaft, all but its dark rim.
    for (int i = 0; i < LAYERS; i++) {
        draw_disc(canvas, vec_round(beam->at), layers[i].half_width + 2,
                  paint_solid(layers[i].colour));
        if (i == 0)
            draw_shaft(world, canvas, beam, layers);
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
