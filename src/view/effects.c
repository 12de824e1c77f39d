#include "view/effects.h"

#include "gfx/draw.h"
#include "view/light.h"
#include "view/palette.h"

enum {
    SEED = 1990,
    OVERHANG_PIXELS = 24,              // a fireball outside the playfield can still reach into it
    SPARK_DRAG = FIXED_RATIO(95, 100), // speed kept each tick
    SCATTER = FIXED_RATIO(1, 8),       // pixels a tick, either way, added to a trail
    STREAK_TICKS = 2,                  // a spark is as long as its flight in this time
    CINDER_TICKS = 14,                 // then it has burnt down to a streak
    FADE_TICKS = 12,
    SHARD_FRAMES = 6,
    SHARD_TICKS = 36,
    FRAGMENT_PACE = FIXED_RATIO(1, 7),
    FIREBALL_FRAME_TICKS = 3,
    FLASH_TICKS = 14,
    RING_TICKS = 18,
    GLINT_TICKS = 8,
};

// A Mote's `look` holds one of these above a Colour, a SpriteId or a Shard.
typedef enum {
    SHAPE_STREAK,
    SHAPE_CINDER,
    SHAPE_EMBER,
    SHAPE_SHARD,
    SHAPE_FIREBALL,
    SHAPE_RING,
    SHAPE_GLINT,
} Shape;

enum {
    DETAIL_BITS = 24
};

typedef struct {
    SpriteId fireball, satellite;
    int satellites, spread_pixels, spread_ticks; // lesser fireballs that follow the first
    int ring_pixels;
    int cinders, shards;
    Fixed pace;
    bool fragments;
} Recipe;

static const Recipe recipes[] = {
    [BLAST_SMALL] = {SPRITE_BLAST_SMALL, .cinders = 6, .shards = 3, .pace = FIXED_RATIO(6, 10)},
    [BLAST_MEDIUM] = {SPRITE_BLAST_MEDIUM, SPRITE_BLAST_SMALL, 1, 11, 8, .ring_pixels = 24,
                      .cinders = 14, .shards = 6, .pace = FIXED_RATIO(9, 10)},
    [BLAST_LARGE] = {SPRITE_BLAST_LARGE, SPRITE_BLAST_SMALL, 3, 20, 14, .ring_pixels = 44,
                     .cinders = 26, .shards = 10, .pace = FIXED_RATIO(12, 10)},
    [BLAST_BOSS] = {SPRITE_BLAST_LARGE, SPRITE_BLAST_LARGE, 14, 44, 60, .ring_pixels = 150,
                    .cinders = 2 * PARTICLES_PER_BLAST, .pace = FIXED(2), .fragments = true},
};

static int look(Shape shape, uint32_t detail)
{
    return (int)((uint32_t)shape << DETAIL_BITS | detail);
}

void effects_start(Effects *effects)
{
    debris_init(&effects->smoke);
    debris_init(&effects->sparks);
    debris_init(&effects->bursts);
    effects->chance = random_seeded(SEED);
}

void effects_step(Effects *effects, int width, int height)
{
    Rect field = {0, 0, width, height};
    debris_step(&effects->smoke, field);
    debris_step(&effects->sparks, field);
    debris_step(&effects->bursts, rect_inset(field, -OVERHANG_PIXELS));
    FOR_EACH_SLOT (slot, &effects->sparks.pool)
        effects->sparks.motes[slot].velocity =
            vec_scale(effects->sparks.motes[slot].velocity, SPARK_DRAG);
}

// A mote with a negative age is waiting its turn.
static void add_fireball(Effects *effects, Vec at, Vec velocity, SpriteId sprite, int delay_ticks)
{
    debris_add(&effects->bursts, (Mote){at, velocity, .age = -delay_ticks,
                                        .life = sheets[sprite].frames * FIREBALL_FRAME_TICKS,
                                        .look = look(SHAPE_FIREBALL, sprite)});
}

void effects_explode(Effects *effects, Vec at, Vec velocity, Blast blast, Shard shard)
{
    if (blast == BLAST_NONE)
        return;
    const Recipe *recipe = &recipes[blast];
    Vec drift = vec_limit(velocity, FIXED_RATIO(1, 3));
    Mote piece = {at, drift, .life = SHARD_TICKS, .look = look(SHAPE_SHARD, shard)};
    debris_add_particles(&effects->sparks, &effects->chance, piece, recipe->pace, recipe->shards);
    if (recipe->fragments)
        debris_add_fragments(&effects->sparks, &effects->chance, piece, 2 * FRAGMENT_PACE);
    if (recipe->ring_pixels > 0)
        effects_ring(effects, at, shard == SHARD_ICE ? COLOUR_CYAN : COLOUR_AMBER,
                     recipe->ring_pixels);

    // Ice does not burn.
    if (shard == SHARD_ICE) {
        if (blast == BLAST_LARGE)
            debris_add_fragments(&effects->sparks, &effects->chance, piece, FRAGMENT_PACE);
        effects_sparks(effects, at, COLOUR_CYAN, recipe->cinders);
        effects_glint(effects, at, COLOUR_CYAN);
        return;
    }
    debris_add_particles(&effects->sparks, &effects->chance,
                         (Mote){at, drift, .look = look(SHAPE_CINDER, 0)}, recipe->pace,
                         recipe->cinders);
    add_fireball(effects, at, drift, recipe->fireball, 0);
    for (int i = 1; i <= recipe->satellites; i++) {
        Angle side = random_angle(&effects->chance);
        int distance =
            random_between(&effects->chance, recipe->spread_pixels / 2, recipe->spread_pixels);
        add_fireball(effects, vec_add(at, vec_polar(side, FIXED(distance))), drift,
                     recipe->satellite, i * recipe->spread_ticks / recipe->satellites);
    }
}

static Vec scattered(Effects *effects, Vec velocity)
{
    velocity.x += random_between(&effects->chance, -SCATTER, SCATTER);
    velocity.y += random_between(&effects->chance, -SCATTER, SCATTER);
    return velocity;
}

void effects_puff(Effects *effects, Vec at, Vec velocity, int ticks)
{
    debris_add(&effects->smoke, (Mote){at, scattered(effects, velocity), .life = ticks});
}

void effects_sparks(Effects *effects, Vec at, Colour colour, int count)
{
    debris_add_particles(&effects->sparks, &effects->chance,
                         (Mote){at, .look = look(SHAPE_STREAK, colour)}, FIXED_RATIO(8, 10), count);
}

void effects_ember(Effects *effects, Vec at, Vec velocity, Colour colour, int ticks)
{
    debris_add(&effects->sparks, (Mote){at, scattered(effects, velocity), .life = ticks,
                                        .look = look(SHAPE_EMBER, colour)});
}

void effects_ring(Effects *effects, Vec at, Colour colour, int radius)
{
    debris_add(&effects->bursts,
               (Mote){at, .life = RING_TICKS, .size = radius, .look = look(SHAPE_RING, colour)});
}

void effects_glint(Effects *effects, Vec at, Colour colour)
{
    debris_add(&effects->bursts,
               (Mote){at, .life = GLINT_TICKS, .look = look(SHAPE_GLINT, colour)});
}

// For a sheet that plays once in the mote's life.
static void draw_once_through(Canvas *canvas, SpriteId sprite, const Mote *mote)
{
    sprite_draw(canvas, sprite, mote->age * sheets[sprite].frames / mote->life,
                vec_round(mote->at));
}

// Solid until its last few ticks.
static int opacity_of(const Mote *mote)
{
    return OPAQUE * int_min(mote->life - mote->age, FADE_TICKS) / FADE_TICKS;
}

static void draw_streak(Canvas *canvas, const Mote *mote, Colour colour)
{
    draw_line(canvas, vec_round(mote->at),
              vec_round(vec_ahead(mote->at, mote->velocity, -STREAK_TICKS)),
              paint_additive(colour, opacity_of(mote)));
}

static void draw_cinder(Canvas *canvas, const Mote *mote)
{
    static const Colour cooling[] = {COLOUR_YELLOW, COLOUR_AMBER, COLOUR_ORANGE, COLOUR_RED};
    draw_streak(canvas, mote, cooling[mote->age * COUNT_OF(cooling) / mote->life]);
    if (mote->age < CINDER_TICKS)
        sprite_draw_styled(canvas, SPRITE_PARTICLE, mote->frame, vec_round(mote->at),
                           sprite_additive(OPAQUE - OPAQUE * mote->age / CINDER_TICKS));
}

static void draw_fireball(Canvas *canvas, const Mote *mote, SpriteId sprite)
{
    light_glow(canvas, sprite == SPRITE_BLAST_SMALL ? SPRITE_GLOW_MEDIUM : SPRITE_GLOW_LARGE,
               vec_round(mote->at), COLOUR_ORANGE, OPAQUE - OPAQUE * mote->age / FLASH_TICKS);
    draw_once_through(canvas, sprite, mote);
}

// Quick at first, and thinning as it slows.
static void draw_ring(Canvas *canvas, const Mote *mote, Colour colour)
{
    int left = RING_TICKS - mote->age;
    int to_go = mote->size * left * left / (RING_TICKS * RING_TICKS);
    int radius = mote->size < 0 ? -to_go : mote->size - to_go;
    int opacity = OPAQUE * left / RING_TICKS;
    draw_circle(canvas, vec_round(mote->at), radius, paint_additive(colour, opacity));
    if (radius > 0 && left > RING_TICKS / 2)
        draw_circle(canvas, vec_round(mote->at), radius - 1, paint_additive(colour, opacity / 2));
}

static void draw_mote(Canvas *canvas, const Mote *mote)
{
    Point at = vec_round(mote->at);
    int detail = mote->look & ((1 << DETAIL_BITS) - 1);
    switch ((Shape)(mote->look >> DETAIL_BITS)) {
    case SHAPE_STREAK:
        draw_streak(canvas, mote, (Colour)detail);
        break;
    case SHAPE_CINDER:
        draw_cinder(canvas, mote);
        break;
    case SHAPE_EMBER:
        draw_fill(canvas, (Rect){at.x - 1, at.y - 1, 2, 2},
                  paint_additive((Colour)detail, OPAQUE - OPAQUE * mote->age / mote->life));
        break;
    case SHAPE_SHARD:
        sprite_draw_styled(canvas, SPRITE_SHARD,
                           detail * SHARD_FRAMES + (mote->frame + mote->age / 3) % SHARD_FRAMES, at,
                           sprite_faded(opacity_of(mote)));
        break;
    case SHAPE_FIREBALL:
        draw_fireball(canvas, mote, (SpriteId)detail);
        break;
    case SHAPE_RING:
        draw_ring(canvas, mote, (Colour)detail);
        break;
    case SHAPE_GLINT:
        light_glow(canvas, SPRITE_GLOW_SMALL, at, (Colour)detail, opacity_of(mote));
        draw_once_through(canvas, SPRITE_TWINKLE, mote);
        break;
    }
}

void effects_draw_smoke(const Effects *effects, Canvas *canvas)
{
    FOR_EACH_SLOT (slot, &effects->smoke.pool)
        draw_once_through(canvas, SPRITE_SMOKE, &effects->smoke.motes[slot]);
}

void effects_draw_fire(const Effects *effects, Canvas *canvas)
{
    FOR_EACH_SLOT (slot, &effects->bursts.pool)
        if (effects->bursts.motes[slot].age >= 0)
            draw_mote(canvas, &effects->bursts.motes[slot]);
    FOR_EACH_SLOT (slot, &effects->sparks.pool)
        draw_mote(canvas, &effects->sparks.motes[slot]);
}
