#include "view/sounds.h"

#include "game/rules/ruleset.h"
#include "game/rules/score.h"
#include "game/rules/vent.h"
#include "view/actors/locks.h"

#define SILENCE SOUND_COUNT

enum {
    SEMITONES_PER_MULTIPLIER = 2,
    VENT_PIXELS_PER_SEMITONE = 6,
    CHAIN_STEPS = 14,   // up the scale; a longer chain circles in its top octave
    BLAST_RISE_MAX = 9, // semitones
};

int sounds_pan(const World *world, Vec at)
{
    return audio_pan(fixed_round(at.x), world->playfield.width);
}

static Sound sound_of_firing(const World *world, int kind)
{
    if (world_kind(world, kind)->role == ROLE_SEEKER)
        return SOUND_SEEKER;
    switch (kind) {
    case KIND_SHOT:
        return SOUND_SHOT;
    case KIND_RED_SHOT:
        return SOUND_RED_SHOT;
    case KIND_MISSILE:
        return SOUND_MISSILE;
    case KIND_FLARE:
        return SOUND_FLARE;
    default:
        return SOUND_HOSTILE_SHOT;
    }
}

static Sound sound_of_pickup(int kind)
{
    if (kind == KIND_PICKUP_SHIELD)
        return SOUND_SHIELD;
    return kind == KIND_PICKUP_GEM ? SOUND_GEM : SOUND_PICKUP;
}

static Sound sound_of(const World *world, const Scene *scene, const Event *event)
{
    static const Sound blasts[] = {SILENCE, SOUND_BLAST_SMALL, SOUND_BLAST_MEDIUM,
                                   SOUND_BLAST_LARGE, SOUND_BLAST_BOSS};
    static const Sound plain[] = {
        [EVENT_EMPTY] = SOUND_EMPTY,
        [EVENT_OVERHEATED] = SOUND_OVERHEAT,
        [EVENT_HIT] = SOUND_HIT,
        [EVENT_DEFLECTED] = SOUND_ARMOUR,
        [EVENT_SCORED] = SILENCE,
        [EVENT_LURED] = SOUND_LURE,
        [EVENT_LOCK_STOLEN] = SOUND_LOCK_STOLEN,
        [EVENT_GRAZED] = SOUND_GRAZE,
        [EVENT_EXTRA_LIFE] = SOUND_EXTRA_LIFE,
        [EVENT_SHIP_ARRIVED] = SOUND_RESPAWN,
        [EVENT_SHIP_LOST] = SOUND_DEATH,
        [EVENT_HYPERSPACE] = SOUND_HYPERSPACE,
        [EVENT_WARNING] = SOUND_WARNING,
        [EVENT_BOSS_COMING] = SOUND_SIREN,
        [EVENT_WAVE_STARTED] = SOUND_START,
        [EVENT_WAVE_CLEARED] = SOUND_WAVE_CLEAR,
        [EVENT_GAME_OVER] = SOUND_GAME_OVER,
        [EVENT_PAINTED] = SOUND_PAINT,
        [EVENT_SALVO] = SOUND_SALVO,
        [EVENT_CHAIN_ENDED] = SOUND_CHAIN_END,
        [EVENT_CRITICAL] = SOUND_CRITICAL,
        [EVENT_VENTED] = SOUND_VENT,
        [EVENT_ASSISTED] = SOUND_GEM,
    };
    switch (event->type) {
    case EVENT_FIRED:
        return sound_of_firing(world, event->kind);
    case EVENT_DESTROYED:
        return scene_shard(scene, event->kind) == SHARD_ICE ? SOUND_SHATTER : blasts[event->value];
    case EVENT_COLLECTED:
        return sound_of_pickup(event->kind);
    case EVENT_BAND_CHANGED:
        return event->value ? SOUND_RED_IN : SOUND_RED_OUT;
    case EVENT_CHAINED:
        return event->value > 1 ? SOUND_CHAIN : SILENCE;
    case EVENT_HEARTBEAT:
        return event->value ? SOUND_BEAT_LOW : SOUND_BEAT_HIGH;
    default:
        return (int)event->type < COUNT_OF(plain) && plain[event->type] ? plain[event->type]
                                                                        : SILENCE;
    }
}

static bool happens_everywhere(EventType type)
{
    return type == EVENT_BOSS_COMING || type == EVENT_WAVE_STARTED || type == EVENT_WAVE_CLEARED ||
           type == EVENT_HEARTBEAT || type == EVENT_GAME_OVER || type == EVENT_EXTRA_LIFE;
}

// Semitones up a pentatonic scale, on which any two notes that overlap agree.
static int scale_step(int step)
{
    static const int scale[] = {0, 3, 5, 7, 10};
    if (step >= CHAIN_STEPS)
        step = CHAIN_STEPS - COUNT_OF(scale) + (step - CHAIN_STEPS) % COUNT_OF(scale);
    return 12 * (step / COUNT_OF(scale)) + scale[step % COUNT_OF(scale)];
}

static int semitones_of(const World *world, const Event *event)
{
    switch (event->type) {
    case EVENT_LURED:
        return (event->value - 1) * SEMITONES_PER_MULTIPLIER;
    case EVENT_VENTED: // a wider ring is deeper
        return (VENT_MOST_PIXELS - event->value) / VENT_PIXELS_PER_SEMITONE;
    case EVENT_PAINTED:
        return scale_step(event->value - 1);
    case EVENT_CHAINED:
        return scale_step(event->value - 2);
    case EVENT_CHAIN_ENDED:
        return scale_step(int_min(event->value / 5, 5));
    case EVENT_DESTROYED:
        if (event->value != BLAST_SMALL || event->player == NOBODY)
            return 0;
        return int_min(world->players[event->player].chain / 2, BLAST_RISE_MAX);
    default:
        return 0;
    }
}

// Each sound plays once a tick, for the last event that asks: a swarm would flood the queue.
static void play_events(const World *world, const Scene *scene)
{
    const Event *askers[SOUND_COUNT + 1] = {0};
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        askers[sound_of(world, scene, event)] = event;
    // The chain's own tune would be muddied.
    if (askers[SOUND_CHAIN] && askers[SOUND_CHAIN]->value >= CHAIN_WORTH_NOTICE)
        askers[SOUND_LURE] = 0;
    if (world->finished) // it is no defeat
        askers[SOUND_GAME_OVER] = 0;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Event *event = askers[sound];
        if (event)
            audio_play_shifted(sound,
                               happens_everywhere(event->type) ? AUDIO_PAN_CENTRE
                                                               : sounds_pan(world, event->at),
                               semitones_of(world, event));
    }
}

// There is one lock tone, and it goes to whoever is in more danger.
static void play_drones(const World *world)
{
    int urgency = 0;
    int lock_pan = AUDIO_PAN_CENTRE;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *ship = actor_peek(world, world->players[number].ship);
        if (!ship)
            continue;
        int pan = sounds_pan(world, ship->at);
        if (world->players[number].thrusting)
            audio_drone((Drone)(DRONE_THRUST_P1 + number), pan, 100 * ship->heat / HEAT_MAX);
        int own_urgency = locks_urgency(world, ship);
        if (own_urgency > urgency) {
            urgency = own_urgency;
            lock_pan = pan;
        }
    }
    if (urgency > 0)
        audio_drone(DRONE_LOCK, lock_pan, urgency);
}

// A whine that rises through the red, for whoever is nearer the top.
static void play_heat(const World *world)
{
    int highest = -1;
    int pan = AUDIO_PAN_CENTRE;
    for (const Player *player = world->players; player < world->players + PLAYER_COUNT; player++) {
        const Actor *ship = actor_peek(world, player->ship);
        int band = hulls[player->hull].red_heat;
        if (!ship || ship->heat < band || !player->red)
            continue;
        int percent = 100 * (ship->heat - band) / (HEAT_MAX - band);
        if (percent > highest) {
            highest = percent;
            pan = sounds_pan(world, ship->at);
        }
    }
    if (highest >= 0 && vent_is_in_rules(world))
        audio_drone(DRONE_HEAT, pan, highest);
}

static Tune tune_of(const World *world, const Scene *scene)
{
    if (world->over || !scene->tune)
        return TUNE_NONE;
    Tune own = scene->tune(world);
    // Any boss brings its tune, unless the scene says that this is the last.
    return world_has_boss(world) && own != TUNE_FINALE ? TUNE_BOSS : own;
}

void sounds_play(const World *world, const Scene *scene)
{
    play_events(world, scene);
    play_drones(world);
    play_heat(world);
    audio_tune(tune_of(world, scene));
}
