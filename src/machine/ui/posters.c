#include "machine/ui/posters.h"

#include "gfx/draw.h"
#include "machine/ui/ui.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/palette.h"

enum {
    // Added to the time, so that a path can be looked up a little in the past.
    HEAD_START_TICKS = SECONDS(20),
    BLAST_FRAME_TICKS = 3,
    SMOKE_PUFFS = 7,
    SMOKE_GAP_TICKS = 3,
    SHOT_SPEED = 3, // pixels a tick
    SHOT_GAP_TICKS = 8,
};

typedef struct {
    Canvas *canvas;
    int width, height; // pixels
    int ticks;
} Poster;

// Where something is at a time.
typedef Point Path(const Poster *poster, int ticks);

// Swings between -reach and reach.
static int swing(int ticks, int period, int reach)
{
    return fixed_round(reach * angle_sin((Angle)(ticks % period * ANGLE_TURN / period)));
}

static Angle heading_to(Point from, Point to)
{
    return vec_angle(vec_pixels(to.x - from.x, to.y - from.y));
}

static Point middle(const Poster *poster)
{
    return (Point){poster->width / 2, poster->height / 2};
}

static void draw_sky(const Poster *poster, SpriteId backdrop, Point at)
{
    draw_fill(poster->canvas, (Rect){0, 0, poster->width, poster->height}, paint_solid(COLOUR_INK));
    stars_draw(poster->canvas, poster->width, poster->height, 0, (Vec){0});
    ui_sprite(poster->canvas, backdrop, at, ANGLE_RIGHT, 0);
}

// Nothing before it starts, or once it is over.
static void draw_blast(const Poster *poster, Point at, int age)
{
    if (age >= 0 && age / BLAST_FRAME_TICKS < sheets[SPRITE_BLAST_MEDIUM].frames)
        ui_sprite(poster->canvas, SPRITE_BLAST_MEDIUM, at, ANGLE_RIGHT, age / BLAST_FRAME_TICKS);
}

// It is where the path was `lag` ticks ago, and `aside` from there, so it seems to give chase.
static void draw_seeker(const Poster *poster, Path *path, int lag, Point aside)
{
    int ticks = poster->ticks - lag;
    Viewport outside = canvas_shift(poster->canvas, aside);
    for (int puff = SMOKE_PUFFS; puff > 1; puff--) {
        Point at = path(poster, ticks - ticks % SMOKE_GAP_TICKS - puff * SMOKE_GAP_TICKS);
        ui_fill(poster->canvas, (Rect){at.x - 1, at.y - 1, 2, 2},
                puff > SMOKE_PUFFS / 2 + 1 ? INK_FAINT : INK_DIM);
    }
    ui_sprite(poster->canvas, SPRITE_SEEKER_LIMITED, path(poster, ticks),
              heading_to(path(poster, ticks - 5), path(poster, ticks + 5)), 0);
    poster->canvas->viewport = outside;
}

static Point raid_ship(const Poster *poster, int ticks)
{
    return (Point){poster->width / 2 + swing(ticks, 200, poster->width / 2 - 16),
                   poster->height - 18 + swing(ticks, 130, 3)};
}

// Each drone comes down to where a shot will meet it.
static void draw_raid(const Poster *poster)
{
    enum {
        DRONE_GAP_TICKS = 3 * SHOT_GAP_TICKS,
        DRONES = 4,
        FALL_TICKS = 2 * DRONE_GAP_TICKS + 12
    };
    Canvas *canvas = poster->canvas;
    int ticks = poster->ticks;
    tiles_draw(canvas, SPRITE_GROUND_COAST, (Rect){0, 0, poster->width, poster->height},
               (Point){0, -ticks / 2});
    int reach = poster->height + 2 * sheets[SPRITE_PROPS_COAST].height;
    for (int side = 0; side < 2; side++) {
        int travel = ticks / 2 + side * reach / 2;
        Point at = {side ? poster->width - 8 : 12,
                    travel % reach - sheets[SPRITE_PROPS_COAST].height};
        ui_sprite(canvas, SPRITE_PROPS_COAST, at, ANGLE_RIGHT, travel / reach * 2 + side);
    }
    int meeting = poster->height * 2 / 5;
    int flight = (poster->height - 18 - meeting) / SHOT_SPEED;
    for (int i = 0; i < DRONES; i++) {
        int age = ticks % DRONE_GAP_TICKS + i * DRONE_GAP_TICKS;
        Point at = {raid_ship(poster, ticks - age + FALL_TICKS - flight).x,
                    (meeting + 12) * int_min(age, FALL_TICKS) / FALL_TICKS - 12};
        if (age < FALL_TICKS)
            ui_sprite(canvas,
                      (ticks - age) / DRONE_GAP_TICKS % 3 ? SPRITE_RAID_DRONE : SPRITE_RAID_HORNET,
                      at, ANGLE_RIGHT, ticks / 6);
        draw_blast(poster, at, age - FALL_TICKS);
    }
    for (int age = ticks % SHOT_GAP_TICKS; age < flight; age += SHOT_GAP_TICKS) {
        Point gun = raid_ship(poster, ticks - age);
        ui_sprite(canvas, SPRITE_SHOT, (Point){gun.x, gun.y - 8 - age * SHOT_SPEED}, ANGLE_UP, 0);
    }
    ui_sprite(canvas, SPRITE_RAID_SHIP_P1, raid_ship(poster, ticks), ANGLE_RIGHT,
              2 + swing(ticks + 50, 200, 2));
}

enum {
    EIGHT_TICKS = 280, // for the spark's figure of eight
    ORBIT_TICKS = 320, // for the rivals to circle each other
};

static Point evade_spark(const Poster *poster, int ticks)
{
    Point centre = middle(poster);
    return (Point){centre.x + swing(ticks, EIGHT_TICKS / 2, centre.x - 14),
                   centre.y + swing(ticks, EIGHT_TICKS, centre.y - 12)};
}

// The swarm goes up, from its tail to its head, and gathers again.
static void draw_evade(const Poster *poster)
{
    enum {
        SEEKERS = 9,
        FUSE_TICKS = 4,
        GONE_TICKS = 60
    };
    draw_sky(poster, SPRITE_NEBULA_VIOLET, middle(poster));
    for (int i = 0; i < SEEKERS; i++) {
        int lag = 24 + 6 * i;
        Point aside = {i * 5 % 13 - 6, i * 8 % 15 - 7};
        int age = (poster->ticks + i * FUSE_TICKS) % EIGHT_TICKS;
        Point end = evade_spark(poster, poster->ticks - age - lag);
        draw_blast(poster, (Point){end.x + aside.x, end.y + aside.y}, age);
        if (age >= GONE_TICKS)
            draw_seeker(poster, evade_spark, lag, aside);
    }
    Point spark = evade_spark(poster, poster->ticks);
    light_glow(poster->canvas, SPRITE_GLOW_MEDIUM, spark, COLOUR_SKY, OPAQUE / 2);
    ui_sprite(poster->canvas, SPRITE_SPARK_P1, spark, ANGLE_RIGHT, poster->ticks / 4);
}

// Rocks come in from all round. The ship turns to each, and breaks it in two.
static void draw_rocks(const Poster *poster)
{
    enum {
        ROCK_GAP_TICKS = 70,
        ROCKS = 6,
        BREAK_TICKS = 3 * ROCK_GAP_TICKS,
        BREAK_PIXELS = 32,
        TURN = DEGREES(137),
        TURN_TICKS = 30,
        SHOT_TICKS = 9
    };
    Canvas *canvas = poster->canvas;
    Point ship = middle(poster);
    int ticks = poster->ticks;
    int since = ticks % ROCK_GAP_TICKS;
    draw_sky(poster, SPRITE_PLANET_CRATERED, (Point){poster->width, poster->height + 10});
    for (int i = 0; i < ROCKS; i++) {
        int age = since + i * ROCK_GAP_TICKS - BREAK_TICKS;
        Angle bearing = (Angle)((ticks / ROCK_GAP_TICKS - i) * TURN);
        Point at = light_along(ship, bearing, BREAK_PIXELS - int_min(age, 0) / 3);
        if (age < 0)
            ui_sprite(canvas, SPRITE_ROCK_STONE_LARGE, at, ANGLE_RIGHT, ticks / 8);
        for (int side = -1; side <= 1 && age >= 0; side += 2)
            ui_sprite(canvas, SPRITE_ROCK_STONE_MEDIUM,
                      light_along(at, angle_add(bearing, side * DEGREES(70)), age / 2), ANGLE_RIGHT,
                      ticks / 5);
        draw_blast(poster, at, age);
    }
    Angle heading = (Angle)((ticks / ROCK_GAP_TICKS - 3) * TURN +
                            TURN * int_min(since, TURN_TICKS) / TURN_TICKS);
    if (since >= ROCK_GAP_TICKS - 3 * SHOT_TICKS)
        ui_sprite(canvas, SPRITE_SHOT,
                  light_along(ship, heading, 10 + (since + 2) % SHOT_TICKS * SHOT_SPEED), heading,
                  0);
    ui_sprite(canvas, SPRITE_SHIP_P1, ship, heading, 0);
}

static Point duel_orbit(const Poster *poster, int ticks)
{
    Point centre = middle(poster);
    return (Point){centre.x + swing(ticks, ORBIT_TICKS, centre.x - 14),
                   centre.y + swing(ticks + ORBIT_TICKS / 4, ORBIT_TICKS, centre.y - 18)};
}

// The swarm drops back from one rival to the other, who is then the hot one.
static Point duel_swarm(const Poster *poster, int ticks)
{
    Point first = duel_orbit(poster, ticks);
    Point centre = middle(poster);
    int lean = int_clamp(swing(ticks, 2 * ORBIT_TICKS - 100, 300), -100, 100);
    return (Point){centre.x + int_percent(first.x - centre.x, lean),
                   centre.y + int_percent(first.y - centre.y, lean)};
}

static void draw_duel(const Poster *poster)
{
    enum {
        SEEKERS = 4,
        SHOT_TICKS = 24
    };
    int ticks = poster->ticks;
    int hot = swing(ticks, 2 * ORBIT_TICKS - 100, 100) < 0;
    draw_sky(poster, SPRITE_NEBULA_TEAL, middle(poster));
    for (int player = 0; player < PLAYER_COUNT; player++) {
        Point ship = duel_orbit(poster, ticks + player * ORBIT_TICKS / 2);
        Angle aim = heading_to(ship, middle(poster));
        if (player == hot)
            light_glow(poster->canvas, SPRITE_GLOW_LARGE, ship, COLOUR_RED, OPAQUE / 2);
        for (int age = ticks % SHOT_GAP_TICKS; player != hot && age < SHOT_TICKS;
             age += SHOT_GAP_TICKS)
            ui_sprite(poster->canvas, SPRITE_SHOT, light_along(ship, aim, 10 + age * SHOT_SPEED),
                      aim, 0);
        ui_sprite(poster->canvas, player ? SPRITE_SHIP_P2 : SPRITE_SHIP_P1, ship, aim, 0);
    }
    for (int i = 0; i < SEEKERS; i++)
        draw_seeker(poster, duel_swarm, 36 + 11 * i, (Point){i * 5 % 11 - 5, i * 7 % 11 - 5});
}

void poster_draw(Canvas *canvas, Rect area, ModeId game, int ticks)
{
    static void (*const posters[MODE_COUNT])(const Poster *) = {[MODE_RAID] = draw_raid,
                                                                [MODE_EVADE] = draw_evade,
                                                                [MODE_ROCKS] = draw_rocks,
                                                                [MODE_DUEL] = draw_duel};
    Poster poster = {canvas, area.width, area.height, ticks + HEAD_START_TICKS};
    Viewport outside = canvas_enter(canvas, area);
    if (posters[game])
        posters[game](&poster);
    else
        draw_sky(&poster, modes[game].emblem, middle(&poster));
    canvas->viewport = outside;
}
