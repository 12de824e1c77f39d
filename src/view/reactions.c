#include "view/reactions.h"

#include "view/light.h"
#include "view/palette.h"

enum {
    SHIP_LOST_SHAKE_PIXELS = 7,
    TRAIL_GAP_PIXELS = 3, // between one puff and the next
    TRAIL_TICKS = 40,
    TAIL_PIXELS = 7,
};

static void show_destruction(View *view, const Event *event)
{
    static const int shake_pixels[] = {[BLAST_MEDIUM] = 1, [BLAST_LARGE] = 3, [BLAST_BOSS] = 10};
    effects_explode(&view->effects, event->at, event->velocity, (Blast)event->value,
                    scene_shard(view->scene, event->kind));
    jolt_shake(&view->jolt, shake_pixels[event->value]);
    if (event->value == BLAST_BOSS)
        jolt_flash(&view->jolt, COLOUR_YELLOW);
}

static void show_burst(View *view, Vec at, Colour colour, int ring_pixels, int sparks)
{
    effects_ring(&view->effects, at, colour, ring_pixels);
    effects_sparks(&view->effects, at, colour, sparks);
}

void reactions_show(View *view, const Event *event)
{
    Colour own = light_of_player(event->player);
    switch (event->type) {
    case EVENT_DESTROYED:
        show_destruction(view, event);
        break;
    case EVENT_SHIP_LOST:
        show_burst(view, event->at, own, 90, 40);
        jolt_shake(&view->jolt, SHIP_LOST_SHAKE_PIXELS);
        jolt_flash(&view->jolt, COLOUR_MIST);
        break;
    case EVENT_HIT:
        effects_glint(&view->effects, event->at, COLOUR_AMBER);
        effects_sparks(&view->effects, event->at, COLOUR_AMBER, 3);
        break;
    case EVENT_DEFLECTED:
        effects_glint(&view->effects, event->at, COLOUR_SILVER);
        break;
    case EVENT_GRAZED:
        show_burst(view, event->at, COLOUR_CYAN, 18, 4);
        break;
    case EVENT_OVERHEATED:
        show_burst(view, event->at, COLOUR_RED, 26, 8);
        break;
    case EVENT_COLLECTED:
        show_burst(view, event->at, COLOUR_LIME, 16, 8);
        break;
    case EVENT_LURED:
        effects_ring(&view->effects, event->at, own, 36);
        break;
    case EVENT_LOCK_STOLEN:
        effects_glint(&view->effects, event->at, COLOUR_YELLOW);
        break;
    case EVENT_SHIP_ARRIVED:
        effects_ring(&view->effects, event->at, own, -60);
        break;
    case EVENT_HYPERSPACE:
        show_burst(view, event->at, own, -28, 10);
        break;
    default:
        break;
    }
}

// The slower it flies, the rarer its puffs, so that every trail is equally thick.
static void lay_smoke(View *view, const Actor *missile)
{
    int every = int_clamp(FIXED(TRAIL_GAP_PIXELS) / int_max(missile->course.speed, 1), 1, 4);
    if (missile->age % every != 0)
        return;
    Vec tail = vec_sub(missile->at, vec_polar(missile->course.heading, FIXED(TAIL_PIXELS)));
    effects_puff(&view->effects, tail, (Vec){0}, TRAIL_TICKS);
}

void reactions_lay_trails(View *view, const World *world)
{
    if (world->freeze_ticks > 0)
        return;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->arriving)
            continue;
        if (actor->role == ROLE_MISSILE || actor->role == ROLE_SEEKER)
            lay_smoke(view, actor);
        else if (actor->role == ROLE_FLARE && actor->age % 3 == 0)
            effects_sparks(&view->effects, actor->at, COLOUR_AMBER, 1);
        else if (actor->role == ROLE_SHIP && world->players[actor->player].overheated &&
                 actor->age % 4 == 0)
            effects_puff(&view->effects, actor->at, (Vec){0, -FIXED_HALF}, TRAIL_TICKS);
    }
}
