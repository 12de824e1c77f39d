#include "view/effects/effects.h"

#include "gfx/draw.h"
#include "view/effects/light.h"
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
    SHOCKWAVE_FRAME_TICKS = 2,
    EMBER_TICKS = 30,
    ARC_TICKS = 12,
    ARC_REACH_PIXELS = 90,
    ARC_KINKS = 3,
    ARC_SWAY_PIXELS = 4,
    // Bursts alive. From the first, new ones lose their glow and most sparks. From the second, a
    // small blast is only an ember.
    CROWDED_BURSTS = 14,
    BURSTS_MAX = 72,
    SPARKS_MAX = 160, // beyond this, only a large blast throws more
};

// A Particle's `look` holds one of these above a Colour, a SpriteId or a Shard.
typedef enum {
    SHAPE_STREAK,
    SHAPE_CINDER,
    SHAPE_EMBER,
    SHAPE_SHARD,
    SHAPE_FIREBALL,
    SHAPE_PLAIN_FIREBALL,
    SHAPE_SHOCKWAVE,
    SHAPE_ARC,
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
    effects->link_count = 0;
    effects->random = random_seeded(SEED);
}

void effects_step(Effects *effects, int width, int height)
{
    Rect field = {0, 0, width, height};
    debris_step(&effects->smoke, field);
    debris_step(&effects->sparks, field);
    debris_step(&effects->bursts, rect_inset(field, -OVERHANG_PIXELS));
    FOR_EACH_SLOT (slot, &effects->sparks.pool)
        effects->sparks.particles[slot].velocity =
            vec_scale(effects->sparks.particles[slot].velocity, SPARK_DRAG);
}

bool effects_are_crowded(const Effects *effects)
{
    return effects->bursts.pool.count >= CROWDED_BURSTS;
}

static bool has_room(const Effects *effects)
{
    return effects->bursts.pool.count < BURSTS_MAX;
}

// How many of `count` sparks there is room for.
static int sparks_allowed(const Effects *effects, int count)
{
    if (effects->sparks.pool.count >= SPARKS_MAX)
        return 0;
    return effects_are_crowded(effects) ? (count + 2) / 3 : count;
}

// A particle with a negative age is waiting its turn.
static void add_fireball(Effects *effects, Vec at, Vec velocity, SpriteId sprite, int delay_ticks)
{
    debris_add(&effects->bursts,
               (Particle){at, velocity, .age = -delay_ticks,
                          .life = sheets[sprite].frames * FIREBALL_FRAME_TICKS,
                          .look = look(effects_are_crowded(effects) ? SHAPE_PLAIN_FIREBALL
                                                                    : SHAPE_FIREBALL,
                                       sprite)});
}

void effects_explode(Effects *effects, Vec at, Vec velocity, Blast blast, Shard shard)
{
    bool large = blast >= BLAST_LARGE;
    if (blast == BLAST_NONE)
        return;
    if (!large && !has_room(effects)) {
        Vec outwards = vec_polar(random_angle(&effects->random), FIXED(2));
        effects_ember(effects, at, vec_add(velocity, outwards), COLOUR_SAND, EMBER_TICKS);
        return;
    }
    const Recipe *recipe = &recipes[blast];
    Vec drift = vec_limit(velocity, FIXED_RATIO(1, 3));
    Particle piece = {at, drift, .life = SHARD_TICKS, .look = look(SHAPE_SHARD, shard)};
    debris_add_particles(&effects->sparks, &effects->random, piece, recipe->pace,
                         large ? recipe->shards : sparks_allowed(effects, recipe->shards));
    if (recipe->fragments)
        debris_add_fragments(&effects->sparks, &effects->random, piece, 2 * FRAGMENT_PACE);
    if (recipe->ring_pixels > 0 && (large || !effects_are_crowded(effects)))
        effects_ring(effects, at, shard == SHARD_ICE ? COLOUR_MIST : COLOUR_CLAY,
                     recipe->ring_pixels);

    // Ice does not burn.
    if (shard == SHARD_ICE) {
        if (blast == BLAST_LARGE)
            debris_add_fragments(&effects->sparks, &effects->random, piece, FRAGMENT_PACE);
        effects_sparks(effects, at, COLOUR_MIST, recipe->cinders);
        effects_glint(effects, at, COLOUR_MIST);
        return;
    }
    debris_add_particles(&effects->sparks, &effects->random,
                         (Particle){at, drift, .look = look(SHAPE_CINDER, 0)}, recipe->pace,
                         large ? recipe->cinders : sparks_allowed(effects, recipe->cinders));
    add_fireball(effects, at, drift, recipe->fireball, 0);
    for (int i = 1; i <= recipe->satellites; i++) {
        Angle side = random_angle(&effects->random);
        int distance =
            random_between(&effects->random, recipe->spread_pixels / 2, recipe->spread_pixels);
        add_fireball(effects, vec_add(at, vec_polar(side, FIXED(distance))), drift,
                     recipe->satellite, i * recipe->spread_ticks / recipe->satellites);
    }
}

static Vec scattered(Effects *effects, Vec velocity)
{
    velocity.x += random_between(&effects->random, -SCATTER, SCATTER);
    velocity.y += random_between(&effects->random, -SCATTER, SCATTER);
    return velocity;
}

void effects_puff(Effects *effects, Vec at, Vec velocity, int ticks)
{
    debris_add(&effects->smoke, (Particle){at, scattered(effects, velocity), .life = ticks});
}

void effects_sparks(Effects *effects, Vec at, Colour colour, int count)
{
    debris_add_particles(&effects->sparks, &effects->random,
                         (Particle){at, .look = look(SHAPE_STREAK, colour)}, FIXED_RATIO(8, 10),
                         sparks_allowed(effects, count));
}

void effects_ember(Effects *effects, Vec at, Vec velocity, Colour colour, int ticks)
{
    debris_add(&effects->sparks, (Particle){at, scattered(effects, velocity), .life = ticks,
                                            .look = look(SHAPE_EMBER, colour)});
}

void effects_ring(Effects *effects, Vec at, Colour colour, int radius)
{
    debris_add(&effects->bursts, (Particle){at, .life = RING_TICKS, .size = radius,
                                            .look = look(SHAPE_RING, colour)});
}

void effects_glint(Effects *effects, Vec at, Colour colour)
{
    // A `frame` of 1 leaves out the glow.
    if (has_room(effects))
        debris_add(&effects->bursts,
                   (Particle){at, .life = GLINT_TICKS, .frame = effects_are_crowded(effects),
                              .look = look(SHAPE_GLINT, colour)});
}

static void add_arc(Effects *effects, Vec to, Colour colour)
{
    Point best = {0};
    int least = ARC_REACH_PIXELS * ARC_REACH_PIXELS;
    for (unsigned i = 0; i < effects->link_count && i < LINKS_REMEMBERED; i++) {
        Point offset = vec_round(vec_sub(effects->links[i], to));
        int squared = offset.x * offset.x + offset.y * offset.y;
        if (squared < least && squared > ARC_SWAY_PIXELS * ARC_SWAY_PIXELS) {
            least = squared;
            best = offset;
        }
    }
    // `size` and `frame` are the way to its other end.
    if (best.x || best.y)
        debris_add(&effects->bursts, (Particle){to, .life = ARC_TICKS, .size = best.x,
                                                .frame = best.y, .look = look(SHAPE_ARC, colour)});
}

void effects_link(Effects *effects, Vec at, Colour colour, bool continues)
{
    if (!continues)
        effects->link_count = 0;
    if (has_room(effects))
        add_arc(effects, at, colour);
    // In a crowd, one blast in a few is enough to show the wave running.
    if (has_room(effects) && (!effects_are_crowded(effects) || effects->link_count % 4 == 0))
        debris_add(&effects->bursts,
                   (Particle){at, .life = sheets[SPRITE_SHOCKWAVE].frames * SHOCKWAVE_FRAME_TICKS,
                              .look = look(SHAPE_SHOCKWAVE, 0)});
    effects->links[effects->link_count++ % LINKS_REMEMBERED] = at;
}

// Plays the sheet's frames once over the particle's life.
static void draw_once_through(Canvas *canvas, SpriteId sprite, const Particle *particle)
{
    sprite_draw(canvas, sprite, particle->age * sheets[sprite].frames / particle->life,
                vec_round(particle->at));
}

// A particle is opaque until its last few ticks.
static int opacity_of(const Particle *particle)
{
    return OPAQUE * int_min(particle->life - particle->age, FADE_TICKS) / FADE_TICKS;
}

static void draw_streak(Canvas *canvas, const Particle *particle, Colour colour)
{
    draw_line(canvas, vec_round(particle->at),
              vec_round(vec_ahead(particle->at, particle->velocity, -STREAK_TICKS)),
              paint_alpha(colour, opacity_of(particle)));
}

static void draw_cinder(Canvas *canvas, const Particle *particle)
{
    static const Colour cooling[] = {COLOUR_BONE, COLOUR_SAND, COLOUR_CLAY, COLOUR_BROWN};
    draw_streak(canvas, particle, cooling[particle->age * COUNT_OF(cooling) / particle->life]);
    if (particle->age < CINDER_TICKS)
        sprite_draw_styled(canvas, SPRITE_PARTICLE, particle->frame, vec_round(particle->at),
                           sprite_additive(OPAQUE - OPAQUE * particle->age / CINDER_TICKS));
}

static void draw_fireball(Canvas *canvas, const Particle *particle, SpriteId sprite)
{
    light_glow(canvas, sprite == SPRITE_BLAST_SMALL ? SPRITE_GLOW_MEDIUM : SPRITE_GLOW_LARGE,
               vec_round(particle->at), COLOUR_CLAY, OPAQUE - OPAQUE * particle->age / FLASH_TICKS);
    draw_once_through(canvas, sprite, particle);
}

// Lightning, which takes a new path every other tick.
static void draw_arc(Canvas *canvas, const Particle *particle, Colour colour)
{
    Point start = vec_round(particle->at);
    Point from = start;
    Random path = random_seeded((uint32_t)(particle->at.x + particle->age / 2));
    for (int kink = 1; kink <= ARC_KINKS + 1; kink++) {
        int sway = kink <= ARC_KINKS ? ARC_SWAY_PIXELS : 0;
        Point to = {start.x + particle->size * kink / (ARC_KINKS + 1),
                    start.y + particle->frame * kink / (ARC_KINKS + 1)};
        to.x += random_between(&path, -sway, sway);
        to.y += random_between(&path, -sway, sway);
        draw_line(canvas, (Point){from.x + 1, from.y + 1}, (Point){to.x + 1, to.y + 1},
                  paint_solid(colour));
        if (particle->age < ARC_TICKS * 2 / 3)
            draw_line(canvas, from, to, paint_solid(COLOUR_WHITE));
        from = to;
    }
}

// A ring spreads quickly at first, and thins as it slows.
static void draw_ring(Canvas *canvas, const Particle *particle, Colour colour)
{
    int left = RING_TICKS - particle->age;
    int to_go = particle->size * left * left / (RING_TICKS * RING_TICKS);
    int radius = particle->size < 0 ? -to_go : particle->size - to_go;
    int opacity = OPAQUE * left / RING_TICKS;
    draw_circle(canvas, vec_round(particle->at), radius, paint_alpha(colour, opacity * 3 / 2));
    if (radius > 0 && left > RING_TICKS / 2)
        draw_circle(canvas, vec_round(particle->at), radius - 1, paint_alpha(colour, opacity / 2));
}

static void draw_particle(Canvas *canvas, const Particle *particle)
{
    Point at = vec_round(particle->at);
    int detail = particle->look & ((1 << DETAIL_BITS) - 1);
    switch ((Shape)(particle->look >> DETAIL_BITS)) {
    case SHAPE_STREAK:
        draw_streak(canvas, particle, (Colour)detail);
        break;
    case SHAPE_CINDER:
        draw_cinder(canvas, particle);
        break;
    case SHAPE_EMBER:
        draw_fill(canvas, (Rect){at.x - 1, at.y - 1, 2, 2},
                  paint_alpha((Colour)detail, OPAQUE - OPAQUE * particle->age / particle->life));
        break;
    case SHAPE_SHARD:
        sprite_draw_styled(canvas, SPRITE_SHARD,
                           detail * SHARD_FRAMES +
                               (particle->frame + particle->age / 3) % SHARD_FRAMES,
                           at, sprite_faded(opacity_of(particle)));
        break;
    case SHAPE_FIREBALL:
        draw_fireball(canvas, particle, (SpriteId)detail);
        break;
    case SHAPE_PLAIN_FIREBALL:
        draw_once_through(canvas, (SpriteId)detail, particle);
        break;
    case SHAPE_SHOCKWAVE:
        draw_once_through(canvas, SPRITE_SHOCKWAVE, particle);
        break;
    case SHAPE_ARC:
        draw_arc(canvas, particle, (Colour)detail);
        break;
    case SHAPE_RING:
        draw_ring(canvas, particle, (Colour)detail);
        break;
    case SHAPE_GLINT:
        light_glow(canvas, SPRITE_GLOW_SMALL, at, (Colour)detail,
                   particle->frame ? 0 : opacity_of(particle));
        draw_once_through(canvas, SPRITE_TWINKLE, particle);
        break;
    }
}

void effects_draw_smoke(const Effects *effects, Canvas *canvas)
{
    FOR_EACH_SLOT (slot, &effects->smoke.pool)
        draw_once_through(canvas, SPRITE_SMOKE, &effects->smoke.particles[slot]);
}

void effects_draw_fire(const Effects *effects, Canvas *canvas)
{
    FOR_EACH_SLOT (slot, &effects->bursts.pool)
        if (effects->bursts.particles[slot].age >= 0)
            draw_particle(canvas, &effects->bursts.particles[slot]);
    FOR_EACH_SLOT (slot, &effects->sparks.pool)
        draw_particle(canvas, &effects->sparks.particles[slot]);
}
