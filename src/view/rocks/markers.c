// Marks on the field that say what to do, or what an upgrade is doing: the flight check, a mortar's
// mark, and those upgrades that have no actor of their own to be seen by.
#include "game/rules/combat.h"
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/hud/hints.h"
#include "view/palette.h"
#include "view/rocks/internal.h"

enum {
    ARROW_ORBIT_PIXELS = 24,
    ARROW_BARB_PIXELS = 5,
    ARC_STEP = DEGREES(10),
    ARC_STEPS = 6,
    CHECK_STUCK_TICKS = SECONDS(4),
    MORTAR_FALL_PIXELS = 16, // that its outer ring closes by
    FIREBALL_PIXELS = 10,
    GASP_ORBIT_PIXELS = 14,
    BAIT_PULSE_PIXELS = 44,
};

static void draw_arrowhead(Canvas *canvas, Point tip, Angle heading, Paint paint)
{
    for (int side = -1; side <= 1; side += 2)
        draw_line(canvas, tip,
                  light_along(tip, angle_add(heading, side * DEGREES(145)), ARROW_BARB_PIXELS),
                  paint);
}

// Arrows curve round the ship until it has turned, and then run out ahead of it.
static void draw_steering(const World *world, Canvas *canvas, const Actor *ship, Point at)
{
    Paint paint = paint_solid(light_pale_of_player(ship->player));
    Angle heading = ship->course.heading;
    if (world->rocks.flight_check.turned) {
        for (int i = 0; i < 3; i++)
            draw_arrowhead(canvas, light_along(at, heading, 18 + 8 * i + ship->age / 3 % 8),
                           heading, paint);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        Angle way =
            angle_add(heading, side * (ARC_STEP + light_pulse(world->tick, 50, ARC_STEP * 2)));
        Point from = light_along(at, way, ARROW_ORBIT_PIXELS);
        for (int i = 0; i < ARC_STEPS; i++) {
            way = angle_add(way, side * ARC_STEP);
            Point to = light_along(at, way, ARROW_ORBIT_PIXELS);
            draw_line(canvas, from, to, paint);
            from = to;
        }
        draw_arrowhead(canvas, from, angle_add(way, side * DEGREES(85)), paint);
    }
}

static bool is_flight_check(const World *world)
{
    return world->rocks.phase == ROCKS_OPENING && world_has(world, FLIGHT_CHECK);
}

// The arrows round the ship are enough for a player who has steered before, unless they get stuck.
static void explain_flight_check(View *view, const World *world)
{
    bool turned = world->rocks.flight_check.turned;
    if (!hints_is_unused(view, turned ? HINT_UP : HINT_STICK) &&
        world->rocks.phase_ticks < CHECK_STUCK_TICKS)
        return;
    char words[HINT_TEXT_SIZE];
    hints_spell(view, turned ? "{up} thrusts. Keep moving." : "Face the gem with {stick}.", words);
    notices_hold(&view->notices, turned ? "THRUST" : "TURN", words);
}

// A mortar's circle fills from the middle, and explodes when it is full.
static void draw_mortar(const World *world, Canvas *canvas, const Actor *mortar, Point at)
{
    if (rocks_holds(world, mortar->player, ROCKS_SPOTTER))
        draw_circle(canvas, at, SPOTTER_PIXELS,
                    paint_alpha(light_pale_of_player(mortar->player), 60 + mortar->age));
    draw_disc(canvas, at, MORTAR_PIXELS * mortar->age / MORTAR_TICKS, paint_alpha(COLOUR_RED, 110));
    draw_circle(canvas, at,
                MORTAR_PIXELS +
                    light_ease(MORTAR_FALL_PIXELS, MORTAR_TICKS - mortar->age, MORTAR_TICKS),
                paint_solid(COLOUR_RED));
    draw_circle(canvas, at, MORTAR_PIXELS + 1, paint_solid(COLOUR_INK));
    draw_circle(canvas, at, MORTAR_PIXELS,
                paint_solid(light_blink((uint32_t)mortar->age, 12) ? COLOUR_WHITE : COLOUR_RED));
    draw_circle(canvas, at, MORTAR_PIXELS - 1, paint_solid(COLOUR_RED));
}

static void draw_ship_markers(const World *world, Canvas *canvas, const Actor *ship, Point at)
{
    bool red = world->players[ship->player].red;
    Colour own = light_pale_of_player(ship->player);
    if (is_flight_check(world))
        draw_steering(world, canvas, ship, at);
    if (world->rocks.phase != ROCKS_FIGHTING)
        return;
    if (red && rocks_holds(world, ship->player, ROCKS_FIREBALL)) {
        light_glow(canvas, SPRITE_GLOW_LARGE, at, own, OPAQUE);
        for (int way = 0; way < ANGLE_TURN; way += ANGLE_TURN / 6) {
            Angle out = (Angle)(way + ship->age % 360 * DEGREES(5));
            light_flame(canvas, SPRITE_JET, light_along(at, out, FIREBALL_PIXELS),
                        angle_add(out, ANGLE_TURN / 2), world->tick);
        }
    }
    if (red && rocks_holds(world, ship->player, ROCKS_BAIT)) {
        int spread = ship->age % BAIT_PULSE_PIXELS;
        draw_circle(canvas, at, BAIT_PULSE_PIXELS - spread, paint_additive(own, 80 + 4 * spread));
    }
    if (rocks_holds(world, ship->player, ROCKS_LAST_GASP) &&
        world->rocks.pilots[ship->player].gasp_wave != world->wave)
        for (int way = 0; way < ANGLE_TURN; way += ANGLE_TURN / 6)
            draw_line(canvas, light_along(at, (Angle)way, GASP_ORBIT_PIXELS),
                      light_along(at, (Angle)(way + ANGLE_TURN / 6), GASP_ORBIT_PIXELS),
                      paint_alpha(own, 150));
}

static void draw_tether(const World *world, Canvas *canvas, const Actor *seeker, Point at)
{
    const Actor *rock = rocks_lodestone_for(world, seeker);
    if (!rock)
        return;
    Point way = vec_round(world_offset(world, seeker->at, rock->at));
    draw_line(canvas, at, (Point){at.x + way.x, at.y + way.y},
              paint_additive(light_pale_of_player(seeker->player),
                             140 + light_pulse(world->tick, 8, 100)));
}

void rocks_draw_markers(const World *world, Canvas *canvas, const Actor *actor, Point at)
{
    if (actor->role == ROLE_SHIP)
        draw_ship_markers(world, canvas, actor, at);
    else if (actor->role == ROLE_SEEKER)
        draw_tether(world, canvas, actor, at);
    else if (actor->kind == ROCKS_MORTAR)
        draw_mortar(world, canvas, actor, at);
}

static void react(View *view, const World *world, const Event *event)
{
    Effects *effects = &view->effects;
    if (event->type == EVENT_WARNING && event->kind == ROCKS_MORTAR && world->wave <= 2) {
        notices_label(&view->notices, event->at, FONT_SMALL, COLOUR_RED, "MOVE!");
    } else if (event->type == EVENT_DESTROYED && event->kind == ROCKS_MORTAR) {
        effects_ring(effects, event->at, COLOUR_RED, MORTAR_PIXELS);
    } else if (event->type == EVENT_CHAINED && rocks_holds(world, event->player, ROCKS_POWDER) &&
               !effects_are_crowded(effects)) {
        effects_ring(
            effects, event->at, light_of_player(event->player),
            int_percent(SHOCKWAVE_PIXELS, 100 + world->players[event->player].perks.blast_percent));
    } else if (event->type == EVENT_VENTED && rocks_holds(world, event->player, ROCKS_QUAKE)) {
        effects_ring(effects, event->at, COLOUR_SAND, event->value);
        screen_fx_shake(&view->screen_fx, 3);
    } else if (event->type == EVENT_VENTED && rocks_holds(world, event->player, ROCKS_BACKDRAFT)) {
        effects_ring(effects, event->at, light_of_player(event->player), -event->value);
    }
}

void rocks_step_markers(View *view, const World *world)
{
    if (is_flight_check(world))
        explain_flight_check(view, world);
    for (int i = 0; i < world->event_count; i++)
        react(view, world, &world->events[i]);
}
