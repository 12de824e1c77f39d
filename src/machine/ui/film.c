#include "machine/ui/film.h"

#include "game/rules/vent.h"
#include "machine/ui/ui.h"
#include "view/actors/vents.h"
#include "view/effects/light.h"
#include "view/effects/stars.h"
#include "view/hud/gauges.h"
#include "view/palette.h"

enum {
    SEEKER_AGILITY = DEGREES(2),
    SMOKE_TICKS = 60,
    BLAST_FRAME_TICKS = 4,
    HIT_RADIUS = 9, // pixels
    ROCK_RADIUS = 22,
    RING_PIXELS = 46, // a small one, to fit the stage
    RING_GROWING_TICKS = 60,
    RING_CRITICAL_TICKS = 18,
    TURN_TICKS = 128,
    GAUGE_LENGTH = 28,
};

typedef struct {
    Vec at;
    Angle heading;
} Body;

typedef struct {
    Body ships[2], seeker;
    Vec flare;
    int blast_tick; // 0 until it hits
} Frame;

static Body body_at_start(const Flight *flight)
{
    return (Body){vec_pixels(flight->start.x, flight->start.y), (Angle)flight->heading};
}

static void fly(Body *body, Fixed speed)
{
    body->at = vec_add(body->at, vec_polar(body->heading, speed));
}

static bool flare_is_out(const Film *film, int tick)
{
    return film->flare_tick && tick >= film->flare_tick;
}

static Vec rock_at(const Film *film)
{
    return vec_pixels(film->rock.x, film->rock.y);
}

static void advance(const Film *film, Frame *frame, int tick)
{
    for (int i = 0; i < film->ship_count; i++) {
        const Flight *flight = &film->ships[i];
        if (tick >= flight->turn_tick && tick < flight->turn_tick + TURN_TICKS)
            frame->ships[i].heading = angle_add(frame->ships[i].heading, flight->turn);
        fly(&frame->ships[i], flight->speed);
    }
    if (frame->blast_tick)
        return;
    bool flare = flare_is_out(film, tick);
    frame->flare = flare ? vec_add(frame->flare, (Vec){0, FIXED_HALF}) : frame->ships[0].at;

    Body *seeker = &frame->seeker;
    Vec to_target = vec_sub(frame->flare, seeker->at);
    if (tick >= film->lock_tick)
        seeker->heading = angle_approach(seeker->heading, vec_angle(to_target), SEEKER_AGILITY);
    fly(seeker, film->seeker.speed);
    int reach = int_max(HIT_RADIUS,
                        film->vent_tick
                            ? RING_PIXELS * int_min(tick - film->vent_tick, VENT_TICKS) / VENT_TICKS
                            : 0);
    if (vec_within(to_target, FIXED(reach)) ||
        (film->rock.x && vec_within(vec_sub(rock_at(film), seeker->at), FIXED(ROCK_RADIUS))))
        frame->blast_tick = tick;
}

static void draw_blast(Canvas *canvas, Vec at, int age)
{
    int frame = age / BLAST_FRAME_TICKS;
    if (frame >= sheets[SPRITE_BLAST_LARGE].frames)
        return;
    light_glow(canvas, SPRITE_GLOW_LARGE, vec_round(at), COLOUR_ORANGE, OPAQUE - 5 * age);
    ui_sprite(canvas, SPRITE_BLAST_LARGE, vec_round(at), ANGLE_RIGHT, frame);
}

static void draw_ship(Canvas *canvas, const Body *ship, int number, bool hot, int ticks)
{
    Point at = vec_round(ship->at);
    int heat = int_clamp(HEAT_MAX / 3 + ticks * (hot ? 10 : -4), HEAT_MAX / 10, HEAT_MAX);
    if (hot) {
        light_glow(canvas, SPRITE_GLOW_LARGE, at, light_of_player(number),
                   heat * OPAQUE / (2 * HEAT_MAX));
        light_flame(canvas, SPRITE_JET, light_along(at, ship->heading, -8), ship->heading, ticks);
    }
    ui_sprite(canvas, number ? SPRITE_SHIP_P2 : SPRITE_SHIP_P1, at, ship->heading, 0);
    Rect gauge = {at.x - GAUGE_LENGTH / 2, at.y - 22, GAUGE_LENGTH, 6};
    gauge_bar(canvas, gauge, heat, HEAT_MAX,
              heat >= hulls[HULL_LANCE].red_heat ? COLOUR_RED : light_of_player(number));
}

void film_draw_flare(Canvas *canvas, Point at, int ticks)
{
    light_glow(canvas, SPRITE_GLOW_MEDIUM, at, COLOUR_AMBER, OPAQUE - light_pulse(ticks, 8, 80));
    ui_sprite(canvas, SPRITE_FLARE, at, ANGLE_RIGHT, ticks / 3);
}

void film_draw_sky(Canvas *canvas, Rect stage, int ticks)
{
    stars_draw(canvas, stage.width, stage.height, ticks, (Vec){-FIXED_HALF, 0});
}

static void draw_vent(Canvas *canvas, Point ship, int ticks_since)
{
    int critical_ticks = ticks_since + RING_CRITICAL_TICKS;
    int pixels = RING_PIXELS + RING_PIXELS * int_min(critical_ticks, 0) / (2 * RING_GROWING_TICKS);
    if (ticks_since > 0 && ticks_since <= VENT_TICKS)
        vents_draw_ring(canvas, ship, &(Vent){RING_PIXELS, ticks_since, .full = true}, 0);
    else if (ticks_since <= 0 && critical_ticks > -RING_GROWING_TICKS)
        vents_draw_reach(canvas, ship, pixels, int_max(critical_ticks, 0), 0);
}

static void draw_frame(const Film *film, const Frame *frame, Canvas *canvas, int ticks)
{
    bool flare = flare_is_out(film, ticks);
    bool ship_hit = frame->blast_tick && !flare && !film->rock.x && !film->vent_tick;
    bool vented = film->vent_tick && ticks > film->vent_tick;
    for (int i = ship_hit; i < film->ship_count; i++)
        draw_ship(canvas, &frame->ships[i], i, film->ships[i].hot && !vented, ticks);
    if (film->vent_tick)
        draw_vent(canvas, vec_round(frame->ships[0].at), ticks - film->vent_tick);

    Point rock = vec_round(rock_at(film));
    if (frame->blast_tick) {
        int age = ticks - frame->blast_tick;
        draw_blast(canvas, film->rock.x ? rock_at(film) : frame->seeker.at, age);
        if (film->rock.x)
            ui_heading(canvas, (Point){rock.x, rock.y - int_min(age / 3, 10)}, INK_GOLD, "x2");
        return;
    }
    if (film->rock.x)
        ui_sprite(canvas, SPRITE_LURE_ROCK, rock, ANGLE_RIGHT, ticks / 8);
    Point target = vec_round(frame->flare);
    if (flare)
        film_draw_flare(canvas, target, ticks);
    if (ticks >= film->lock_tick)
        ui_brackets(canvas, rect_inset((Rect){target.x, target.y, 0, 0}, flare ? -9 : -14), 4,
                    INK_DANGER);
    ui_sprite(canvas, SPRITE_SEEKER_LIMITED, vec_round(frame->seeker.at), frame->seeker.heading, 0);
}

void film_draw(const Film *film, Canvas *canvas, Rect stage, int ticks)
{
    Viewport outside = canvas_enter(canvas, stage);
    film_draw_sky(canvas, stage, ticks);
    Frame frame = {
        .ships = {body_at_start(&film->ships[0]), body_at_start(&film->ships[1])},
        .seeker = body_at_start(&film->seeker),
    };
    for (int tick = 0; tick <= ticks; tick++) {
        advance(film, &frame, tick);
        // The whole path stays, as a dotted line: it is what the lesson is about.
        Point smoke = vec_round(frame.seeker.at);
        bool fresh = ticks - tick < SMOKE_TICKS;
        if (tick % 4 == 0 && !frame.blast_tick)
            ui_fill(canvas, (Rect){smoke.x, smoke.y, 1 + fresh, 1 + fresh},
                    fresh ? INK_DIM : INK_FAINT);
    }
    draw_frame(film, &frame, canvas, ticks);
    canvas->viewport = outside;
}
