#include "view/reactions.h"

#include "view/jolt.h"
#include "view/light.h"
#include "view/palette.h"

enum {
    SHIP_LOST_SHAKE_PIXELS = 7,
    TRAIL_GAP_PIXELS = 3, // between one puff and the next
    TRAIL_TICKS = 40,
    TAIL_PIXELS = 7,
};

static void show_destruction(const Scene *scene, const Event *event)
{
    static const int shake_pixels[] = {[BLAST_MEDIUM] = 1, [BLAST_LARGE] = 3, [BLAST_BOSS] = 10};
    effects_explode(event->at, event->velocity, (Blast)event->value,
                    scene_shard(scene, event->kind));
    jolt_shake(shake_pixels[event->value]);
    if (event->value == BLAST_BOSS)
        jolt_flash(COLOUR_YELLOW);
}

static void show_burst(Vec at, Colour colour, int ring_pixels, int sparks)
{
    effects_ring(at, colour, ring_pixels);
    effects_sparks(at, colour, sparks);
}

void reactions_show(const Scene *scene, const Event *event)
{
    Colour own = light_of_player(event->player);
    switch (event->type) {
    case EVENT_DESTROYED:
        show_destruction(scene, event);
        break;
    case EVENT_SHIP_LOST:
        show_burst(event->at, own, 90, 40);
        jolt_shake(SHIP_LOST_SHAKE_PIXELS);
        jolt_flash(COLOUR_MIST);
        break;
    case EVENT_HIT:
        effects_glint(event->at, COLOUR_AMBER);
        effects_sparks(event->at, COLOUR_AMBER, 3);
        break;
    case EVENT_DEFLECTED:
        effects_glint(event->at, COLOUR_SILVER);
        break;
    case EVENT_GRAZED:
        show_burst(event->at, COLOUR_CYAN, 18, 4);
        break;
    case EVENT_OVERHEATED:
        show_burst(event->at, COLOUR_RED, 26, 8);
        break;
    case EVENT_COLLECTED:
        show_burst(event->at, COLOUR_LIME, 16, 8);
        break;
    case EVENT_LURED:
        effects_ring(event->at, own, 36);
        break;
    case EVENT_LOCK_STOLEN:
        effects_glint(event->at, COLOUR_YELLOW);
        break;
    case EVENT_SHIP_ARRIVED:
        effects_ring(event->at, own, -60);
        break;
    case EVENT_HYPERSPACE:
        show_burst(event->at, own, -28, 10);
        break;
    default:
        break;
    }
}

// The slower it flies, the rarer its puffs, so that every trail is equally thick.
static void lay_smoke(const Actor *missile)
{
    int every = int_clamp(FIXED(TRAIL_GAP_PIXELS) / int_max(missile->course.speed, 1), 1, 4);
    if (missile->age % every != 0)
        return;
    Vec tail = vec_sub(missile->at, vec_polar(missile->course.heading, FIXED(TAIL_PIXELS)));
    effects_puff(tail, (Vec){0}, TRAIL_TICKS);
}

void reactions_lay_trails(const World *world)
{
    if (world->freeze_ticks > 0)
        return;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->arriving)
            continue;
        if (actor->role == ROLE_MISSILE || actor->role == ROLE_SEEKER)
            lay_smoke(actor);
        else if (actor->role == ROLE_FLARE && actor->age % 3 == 0)
            effects_sparks(actor->at, COLOUR_AMBER, 1);
        else if (actor->role == ROLE_SHIP && world->players[actor->player].overheated &&
                 actor->age % 4 == 0)
            effects_puff(actor->at, (Vec){0, -FIXED_HALF}, TRAIL_TICKS);
    }
}
