#include "view/sounds.h"

#include "view/actors.h"

#define SILENCE SOUND_COUNT

enum {
    SEMITONES_PER_MULTIPLIER = 2
};

int sounds_pan(const World *world, Vec at)
{
    return audio_pan(fixed_round(at.x), world->playfield.width);
}

static Sound sound_of_firing(int kind)
{
    if (kind >= KIND_SEEKER_STRAIGHT && kind <= KIND_SEEKER_LEAD)
        return SOUND_SEEKER;
    switch (kind) {
    case KIND_SHOT:
        return SOUND_SHOT;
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

static Sound sound_of(const Scene *scene, const Event *event)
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
    };
    switch (event->type) {
    case EVENT_FIRED:
        return sound_of_firing(event->kind);
    case EVENT_DESTROYED:
        return scene_shard(scene, event->kind) == SHARD_ICE ? SOUND_SHATTER : blasts[event->value];
    case EVENT_COLLECTED:
        return sound_of_pickup(event->kind);
    case EVENT_HEARTBEAT:
        return event->value ? SOUND_BEAT_LOW : SOUND_BEAT_HIGH;
    default:
        return plain[event->type];
    }
}

static bool happens_everywhere(EventType type)
{
    return type == EVENT_BOSS_COMING || type == EVENT_WAVE_STARTED || type == EVENT_WAVE_CLEARED ||
           type == EVENT_HEARTBEAT || type == EVENT_GAME_OVER || type == EVENT_EXTRA_LIFE;
}

static void play_event(const World *world, const Scene *scene, const Event *event)
{
    Sound sound = sound_of(scene, event);
    if (sound == SILENCE)
        return;
    int pan = happens_everywhere(event->type) ? AUDIO_PAN_CENTRE : sounds_pan(world, event->at);
    int semitones = event->type == EVENT_LURED ? (event->value - 1) * SEMITONES_PER_MULTIPLIER : 0;
    audio_play_shifted(sound, pan, semitones);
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
        int own_urgency = actors_lock_urgency(world, ship);
        if (own_urgency > urgency) {
            urgency = own_urgency;
            lock_pan = pan;
        }
    }
    if (urgency > 0)
        audio_drone(DRONE_LOCK, lock_pan, urgency);
}

static Tune tune_of(const World *world, const Scene *scene)
{
    if (world->over || !scene->tune)
        return TUNE_NONE;
    Tune own = scene->tune(world);
    // Any boss brings its tune, unless the scene says that this is the last.
    return world_boss_health(world) > 0 && own != TUNE_FINALE ? TUNE_BOSS : own;
}

void sounds_play(const World *world, const Scene *scene)
{
    for (int i = 0; i < world->event_count; i++)
        play_event(world, scene, &world->events[i]);
    play_drones(world);
    audio_tune(tune_of(world, scene));
}
