#include "view/effects/reactions.h"

#include "view/effects/light.h"
#include "view/palette.h"

enum {
    SHIP_LOST_SHAKE_PIXELS = 7,
    VENT_PIXELS_PER_SHAKE = 40,
    SMOKE_TICKS = 40,
    EMBER_TICKS = 22,
    EMBER_REACH_PIXELS = 9,
    // Links. A chain this long ends with a shock, and one that long with a flash as well.
    CHAIN_SHOCK = 6,
    CHAIN_FLASH = 20,
    CHAIN_RING_PIXELS_MAX = 170,
};

static void show_destruction(View *view, const Event *event)
{
    static const int shake_pixels[] = {[BLAST_MEDIUM] = 1, [BLAST_LARGE] = 3, [BLAST_BOSS] = 10};
    if (event->value == BLAST_NONE && event->kind == KIND_HOSTILE_SHOT)
        effects_glint(&view->effects, event->at, COLOUR_SAND);
    effects_explode(&view->effects, event->at, event->velocity, (Blast)event->value,
                    scene_shard(view_scene(view), event->kind));
    screen_fx_shake(&view->screen_fx, shake_pixels[event->value]);
    if (event->value == BLAST_BOSS)
        screen_fx_flash(&view->screen_fx, event->at, COLOUR_BONE);
}

static void show_burst(View *view, Vec at, Colour colour, int ring_pixels, int sparks)
{
    effects_ring(&view->effects, at, colour, ring_pixels);
    effects_sparks(&view->effects, at, colour, sparks);
}

static void show_link(View *view, const Event *event)
{
    effects_link(&view->effects, event->at, light_of_player(event->player), event->value > 1);
    screen_fx_shake(&view->screen_fx, int_min(event->value / 4, 2));
}

static void show_chain_end(View *view, const Event *event)
{
    Colour colour = light_of_player(event->player);
    int radius = int_min(30 + 5 * event->value, CHAIN_RING_PIXELS_MAX);
    show_burst(view, event->at, colour, radius, int_min(2 * event->value, PARTICLES_PER_BLAST));
    if (event->value >= CHAIN_SHOCK) {
        effects_ring(&view->effects, event->at, COLOUR_WHITE, radius * 2 / 3);
        screen_fx_shake(&view->screen_fx, int_min(event->value / 3, SHIP_LOST_SHAKE_PIXELS));
    }
    if (event->value >= CHAIN_FLASH)
        screen_fx_flash(&view->screen_fx, event->at, colour);
}

void reactions_show(View *view, const Event *event)
{
    Effects *effects = &view->effects;
    Colour own = light_of_player(event->player);
    switch (event->type) {
    case EVENT_DESTROYED:
        show_destruction(view, event);
        break;
    case EVENT_SHIP_LOST:
        show_burst(view, event->at, own, 90, 40);
        screen_fx_shake(&view->screen_fx, SHIP_LOST_SHAKE_PIXELS);
        screen_fx_flash(&view->screen_fx, event->at, COLOUR_MIST);
        break;
    case EVENT_HIT:
        effects_glint(effects, event->at, COLOUR_SAND);
        effects_sparks(effects, event->at, COLOUR_SAND, 3);
        break;
    case EVENT_DEFLECTED:
        effects_glint(effects, event->at, COLOUR_SILVER);
        break;
    case EVENT_GRAZED:
        show_burst(view, event->at, COLOUR_CYAN, 18, 4);
        break;
    case EVENT_OVERHEATED:
        show_burst(view, event->at, COLOUR_SILVER, 26, 8);
        break;
    case EVENT_BAND_CHANGED:
        if (event->value)
            show_burst(view, event->at, own, 30, 8);
        break;
    case EVENT_VENTED:
        effects_sparks(effects, event->at, light_pale_of_player(event->player), event->value / 4);
        screen_fx_shake(&view->screen_fx, event->value / VENT_PIXELS_PER_SHAKE);
        break;
    case EVENT_SALVO:
        show_burst(view, event->at, light_pale_of_player(event->player), 20 + 3 * event->value,
                   event->value);
        screen_fx_shake(&view->screen_fx, event->value / 4);
        break;
    case EVENT_CHAINED:
        show_link(view, event);
        break;
    case EVENT_CHAIN_ENDED:
        show_chain_end(view, event);
        break;
    case EVENT_COLLECTED:
        show_burst(view, event->at, COLOUR_PICKUP, 16, 8);
        break;
    case EVENT_LURED:
        if (!effects_are_crowded(effects))
            effects_ring(effects, event->at, own, 36);
        break;
    case EVENT_LOCK_STOLEN:
        effects_glint(effects, event->at, COLOUR_WHITE);
        break;
    case EVENT_SHIP_ARRIVED:
        effects_ring(effects, event->at, own, -60);
        break;
    case EVENT_HYPERSPACE:
        show_burst(view, event->at, own, -28, 10);
        break;
    default:
        break;
    }
}

// A ship sheds embers in the red band, and smoke once it has overheated.
static void emit_heat_particles(Effects *effects, const Player *player, const Actor *ship)
{
    Angle side = (Angle)(ship->age * DEGREES(137));
    Vec outwards = vec_polar(side, FIXED_HALF);
    if (player->overheated && ship->age % 3 == 0)
        effects_puff(effects, vec_ahead(ship->at, outwards, EMBER_REACH_PIXELS),
                     vec_add(outwards, (Vec){0, -FIXED_HALF}), SMOKE_TICKS);
    else if (player->red && ship->age % 2 == 0)
        effects_ember(effects, vec_ahead(ship->at, outwards, 2 * EMBER_REACH_PIXELS), outwards,
                      ship->age % 4 ? light_of_player(ship->player) : COLOUR_WHITE, EMBER_TICKS);
}

void reactions_follow_actors(View *view, const World *world)
{
    if (world->freeze_ticks > 0)
        return;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->role == ROLE_FLARE && actor->age % 3 == 0)
            effects_sparks(&view->effects, actor->at, COLOUR_CYAN, 1);
        else if (actor->role == ROLE_SHIP && !actor->arriving)
            emit_heat_particles(&view->effects, &world->players[actor->player], actor);
    }
}
