#include "audio/audio.h"
#include "game/modes/range/panel.h"
#include "game/modes/range/range.h"
#include "gfx/draw.h"
#include "view/palette.h"
#include "view/range/range_view.h"

// Stage units, unless named otherwise.
enum {
    MISSILE_LENGTH = 20,
    MISSILE_WIDTH = 4,
    MISSILE_NOSE = 4,
    DOT_RADIUS = 5,
    PAD_RADIUS = 12,
    GRID_SPACING = 50,
    TRAIL_TICKS = 150,
    OVERLAP_SHOWN_TICKS = 45,
    OVERLAP_MARGIN_PIXELS = 1,
};

static const Rect field = {RANGE_INSET, RANGE_INSET, RANGE_STAGE_WIDTH - 2 * RANGE_INSET,
                           RANGE_STAGE_HEIGHT - 2 * RANGE_INSET};

void range_view_start(RangeView *range)
{
    debris_init(&range->fragments);
    debris_init(&range->trails);
    range->random = random_seeded(0);
    range->overlap_ticks = 0;
}

void range_view_step(RangeView *range, const World *world, bool silent)
{
    debris_step(&range->fragments, field);
    debris_step(&range->trails, field);
    range->overlap_ticks = int_max(range->overlap_ticks - 1, 0);
    FOR_EACH_ACTOR (const Actor, actor, world)
        if (actor->kind == RANGE_MISSILE && world->range.settings[RANGE_SHOW_TRAILS])
            debris_add(&range->trails, (Particle){.at = actor->at, .life = TRAIL_TICKS});

    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        bool burst = event->type == EVENT_DESTROYED;
        if (burst) {
            debris_add_fragments(&range->fragments, &range->random, (Particle){.at = event->at},
                                 FIXED_ONE / RANGE_TICKS_PER_STEP);
            range->overlap_ticks = OVERLAP_SHOWN_TICKS;
        }
        if (!silent && (burst || event->type == EVENT_FIRED))
            audio_play(burst ? SOUND_BLAST_MEDIUM : SOUND_MISSILE,
                       audio_pan(event->at.x >> FIXED_SHIFT, RANGE_STAGE_WIDTH));
    }
}

static Point to_pixels(Vec at, Fixed scale)
{
    return vec_round(vec_scale(at, scale));
}

static Rect rect_to_pixels(Rect rect, Fixed scale)
{
    Point from = to_pixels(vec_pixels(rect.x, rect.y), scale);
    Point to = to_pixels(vec_pixels(rect.x + rect.width, rect.y + rect.height), scale);
    return (Rect){from.x, from.y, int_max(to.x - from.x, 1), int_max(to.y - from.y, 1)};
}

static void draw_ground(Canvas *canvas, Fixed scale)
{
    Rect ground = rect_to_pixels(field, scale);
    draw_outline(canvas, rect_inset(ground, -1), paint_solid(COLOUR_SLATE));
    draw_fill(canvas, ground, paint_solid(COLOUR_VOID));
    const Point centre = {RANGE_STAGE_WIDTH / 2, RANGE_STAGE_HEIGHT / 2};
    Paint faint = paint_solid(COLOUR_NIGHT);
    for (int x = centre.x % GRID_SPACING; x < field.x + field.width; x += GRID_SPACING)
        draw_fill(canvas, (Rect){fixed_round(x * scale), ground.y, 1, ground.height}, faint);
    for (int y = GRID_SPACING; y < field.y + field.height; y += GRID_SPACING)
        draw_fill(canvas, (Rect){ground.x, fixed_round(y * scale), ground.width, 1}, faint);
    Point pad = to_pixels(vec_pixels(centre.x, centre.y), scale);
    draw_disc(canvas, pad, fixed_round(PAD_RADIUS * scale), paint_solid(COLOUR_DUSK));
    draw_circle(canvas, pad, fixed_round(PAD_RADIUS * scale), paint_solid(COLOUR_STEEL));
    draw_disc(canvas, pad, 1, paint_solid(COLOUR_SILVER));
}

static void draw_missile(Canvas *canvas, const Actor *missile, Fixed scale)
{
    Vec ahead = vec_polar(missile->course.heading, FIXED_ONE);
    Vec aside = {-ahead.y, ahead.x};
    for (int along = -MISSILE_LENGTH / 2; along < MISSILE_LENGTH / 2; along++) {
        Vec spine = vec_ahead(missile->at, ahead, along);
        bool nose = along >= MISSILE_LENGTH / 2 - MISSILE_NOSE;
        for (int across = -MISSILE_WIDTH / 2; across < MISSILE_WIDTH / 2; across++)
            draw_pixel(canvas, to_pixels(vec_ahead(spine, aside, across), scale),
                       paint_solid(nose         ? COLOUR_CYAN
                                   : across < 0 ? COLOUR_SKY
                                                : COLOUR_BLUE));
    }
}

static void draw_dot(Canvas *canvas, const Actor *dot, Fixed scale)
{
    Point at = to_pixels(dot->at, scale);
    int radius = fixed_round(DOT_RADIUS * scale);
    draw_disc(canvas, at, radius, paint_solid(COLOUR_RED));
    if (dot->player > 0)
        draw_circle(canvas, at, radius + 2, paint_solid(COLOUR_LIME));
}

static void draw_mask(Canvas *canvas, const Actor *actor, Fixed scale)
{
    const Mask *mask = actor_mask(actor);
    Rect box = mask_box(mask, vec_round(actor->at));
    draw_outline(canvas, rect_inset(rect_to_pixels(box, scale), -1), paint_solid(COLOUR_GREEN));
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < box.width; x++)
            if (mask_at(mask, x, y))
                draw_pixel(canvas, to_pixels(vec_pixels(box.x + x, box.y + y), scale),
                           paint_solid(COLOUR_LIME));
}

static void draw_debris(const RangeView *range, Canvas *canvas, Fixed scale)
{
    FOR_EACH_SLOT (slot, &range->trails.pool) {
        const Particle *particle = &range->trails.particles[slot];
        draw_pixel(canvas, to_pixels(particle->at, scale),
                   paint_alpha(COLOUR_SKY, OPAQUE - OPAQUE * particle->age / particle->life));
    }
    FOR_EACH_SLOT (slot, &range->fragments.pool) {
        const Particle *particle = &range->fragments.particles[slot];
        Point at = vec_round(particle->at);
        Rect square = {at.x - particle->size / 2, at.y - particle->size / 2, particle->size,
                       particle->size};
        draw_fill(canvas, rect_to_pixels(square, scale),
                  paint_alpha(COLOUR_AMBER, int_percent(OPAQUE, particle->opacity)));
    }
}

void range_view_draw(const RangeView *range, const World *world, Canvas *canvas)
{
    const int *settings = world->range.settings;
    RangeLayout layout = range_layout(world);
    draw_fill(canvas, layout.stage, paint_solid(COLOUR_STEEL));
    Viewport outside = canvas_enter(canvas, layout.stage);
    draw_outline(canvas, (Rect){0, 0, layout.stage.width, layout.stage.height},
                 paint_solid(COLOUR_SILVER));
    draw_ground(canvas, layout.scale);
    canvas_clip(canvas, rect_to_pixels(field, layout.scale));
    draw_debris(range, canvas, layout.scale);
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (settings[RANGE_SHOW_MASKS])
            draw_mask(canvas, actor, layout.scale);
        else if (actor->kind == RANGE_MISSILE)
            draw_missile(canvas, actor, layout.scale);
        else
            draw_dot(canvas, actor, layout.scale);
    }
    if (settings[RANGE_SHOW_OVERLAPS] && range->overlap_ticks > 0) {
        Rect overlap = rect_to_pixels(world->range.overlap, layout.scale);
        draw_outline(canvas, rect_inset(overlap, -OVERLAP_MARGIN_PIXELS),
                     paint_solid(COLOUR_WHITE));
    }
    canvas->viewport = outside;
}
