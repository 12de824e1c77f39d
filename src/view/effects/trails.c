#include "view/effects/trails.h"

#include "gfx/brush.h"
#include "gfx/sprite.h"
#include "view/palette.h"

#include <string.h>

enum {
    STAGES = 10, // of a puff's life; SPRITE_TRAIL has a frame for each
    SHAPES = 3,
    TAIL_PIXELS = 6, // behind a missile's middle
    PUFFS_A_TICK_MAX = 3,
};

// A Puff's look: a row of SPRITE_TRAIL, or a contrail.
enum {
    LOOK_OURS = 0,
    LOOK_THEIRS = SHAPES,
    LOOK_CONTRAIL = 2 * SHAPES,
};

typedef struct {
    int seekers_max;
    int look;
    Fixed gap; // pixels between puffs
    int life_ticks;
} TrailStyle;

static const TrailStyle ours = {0, LOOK_OURS, FIXED(3), 28};
static const TrailStyle theirs[] = {
    {8, LOOK_THEIRS, FIXED_RATIO(5, 2), 48},
    {16, LOOK_THEIRS, FIXED(3), 36},
    {24, LOOK_THEIRS, FIXED(3), 28},
    {60, LOOK_CONTRAIL, FIXED_RATIO(3, 2), 44},
    {120, LOOK_CONTRAIL, FIXED_RATIO(3, 2), 26},
    {ACTOR_CAPACITY, LOOK_CONTRAIL, FIXED(2), 16},
};

// A contrail cools to smoke at once, so that the brightest red is the seeker itself.
static const Colour contrail[] = {COLOUR_THREAT_LIGHT, COLOUR_MAROON, COLOUR_SLATE, COLOUR_DUSK};

void trails_start(Trails *trails)
{
    trails->first = trails->end = trails->tick = 0;
    trails->seekers = 0;
    memset(trails->flown, 0, sizeof trails->flown);
}

static int stage_of(const Trails *trails, const Puff *puff)
{
    return (uint16_t)(trails->tick - puff->born) * puff->pace >> 8;
}

static void emit_puffs(Trails *trails, const World *world, const Actor *missile,
                       const TrailStyle *style, int pace)
{
    Fixed *flown = &trails->flown[missile - world->actors];
    *flown = int_min(*flown + missile->course.speed, PUFFS_A_TICK_MAX * style->gap);
    if (*flown < style->gap)
        return;
    Vec back = vec_polar(missile->course.heading, -FIXED_ONE);
    while (*flown >= style->gap) {
        *flown -= style->gap;
        Point at = vec_round(vec_add(missile->at, vec_scale(back, FIXED(TAIL_PIXELS) + *flown)));
        // A hash of its index picks each puff's shape, so that neighbours differ.
        int variety = style->look == LOOK_CONTRAIL
                          ? 0
                          : (int)((trails->end * 2654435761U >> 24) * SHAPES >> 8);
        trails->puffs[trails->end++ % PUFF_CAPACITY] =
            (Puff){(int16_t)at.x, (int16_t)at.y, trails->tick, (uint8_t)pace,
                   (uint8_t)(style->look + variety)};
    }
}

static int pace_of(const TrailStyle *style)
{
    return (STAGES << 8) / style->life_ticks;
}

void trails_step(Trails *trails, const World *world)
{
    if (world->freeze_ticks > 0)
        return;
    trails->tick++;
    const TrailStyle *style = theirs;
    while (trails->seekers > style->seekers_max)
        style++;
    int pace = pace_of(style);
    trails->seekers = 0;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        trails->seekers += actor->role == ROLE_SEEKER;
        if (actor->role == ROLE_SEEKER && !actor->arriving)
            emit_puffs(trails, world, actor, style, pace);
        else if (actor->role == ROLE_MISSILE)
            emit_puffs(trails, world, actor, &ours, pace_of(&ours));
    }
    while (trails->first != trails->end &&
           (trails->end - trails->first > PUFF_CAPACITY ||
            stage_of(trails, &trails->puffs[trails->first % PUFF_CAPACITY]) >= STAGES))
        trails->first++;
}

// These two each draw a run of puffs of one kind, starting at `i`, and return where it ends.
static uint32_t draw_smoke(const Trails *trails, Canvas *canvas, uint32_t i)
{
    for (; i != trails->end && trails->puffs[i % PUFF_CAPACITY].look < LOOK_CONTRAIL; i++) {
        const Puff *puff = &trails->puffs[i % PUFF_CAPACITY];
        int stage = stage_of(trails, puff);
        if (stage < STAGES)
            sprite_draw(canvas, SPRITE_TRAIL, puff->look * STAGES + stage,
                        (Point){puff->x, puff->y});
    }
    return i;
}

// There are thousands of these, and a loop with no calls in it keeps its brush in registers.
static __attribute__((noinline)) uint32_t draw_contrails(const Trails *trails, Canvas *canvas,
                                                         uint32_t i)
{
    const Brush brush = brush_of(canvas);
    for (const uint32_t end = trails->end; i != end; i++) {
        const Puff *puff = &trails->puffs[i % PUFF_CAPACITY];
        if (puff->look != LOOK_CONTRAIL)
            break;
        int stage = stage_of(trails, puff);
        if (stage >= STAGES)
            continue;
        Colour colour = contrail[(stage > 0) + (stage > 2) + (stage > 6)];
        if (stage < STAGES / 2)
            brush_block(&brush, (Point){puff->x - 1, puff->y - 1}, colour, COLOUR_DUSK);
        else
            brush_dot(&brush, (Point){puff->x, puff->y}, colour);
    }
    return i;
}

void trails_draw(const Trails *trails, Canvas *canvas)
{
    for (uint32_t i = trails->first; i != trails->end;)
        i = draw_contrails(trails, canvas, draw_smoke(trails, canvas, i));
}
