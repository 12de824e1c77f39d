// Blitz: three minutes of Evade without a pause, on a numbered course.
#include "game/modes/evade/internal.h"
#include "game/rules/combat.h"
#include "game/rules/score.h"

#include <string.h>

enum {
    GEM_LINKS = 15,
    HINT_TICKS = SECONDS(3),
    BELL_BLASTS_PER_TICK = 4,
};

int blitz_course(uint32_t seed)
{
    return seed % BLITZ_COURSES ? (int)(seed % BLITZ_COURSES) : BLITZ_COURSES;
}

static void mirror(Cue *cue, bool across, bool down)
{
    Point *const points[] = {&cue->at, &cue->to};
    for (int i = 0; i < COUNT_OF(points); i++)
        *points[i] = (Point){across ? 100 - points[i]->x : points[i]->x,
                             down ? 100 - points[i]->y : points[i]->y};
    bool level = cue->drift == DRIFT_LEFT || cue->drift == DRIFT_RIGHT;
    if (cue->drift <= DRIFT_UP && (level ? across : down))
        cue->drift = (cue->drift + 2) % 4;
    else if (cue->drift > DRIFT_UP && cue->drift != DRIFT_NONE && across != down)
        cue->drift = cue->drift == DRIFT_CLOCKWISE ? DRIFT_ANTICLOCKWISE : DRIFT_CLOCKWISE;
}

// Keeps one of each run of waves that share a name.
static void lay_out_course(WaveList *list, int course)
{
    Random random = random_seeded((uint32_t)course);
    int legs = 0;
    for (int first = 0, end = 0; first < list->wave_count; first = end) {
        while (end < list->wave_count &&
               strcmp(list->waves[end].title, list->waves[first].title) == 0)
            end++;
        EvadeWave *leg = &list->waves[legs++];
        *leg = list->waves[random_between(&random, first, end - 1)];
        bool across = random_chance(&random, 50);
        bool down = random_chance(&random, 50);
        for (int i = 0; i < leg->cue_count; i++)
            mirror(&list->cues[leg->first_cue + i], across, down);
    }
    list->wave_count = legs;
}

static void show_hint(World *world)
{
    if (evade_wave(world)->hint[0])
        world_announce(world, "", evade_wave(world)->hint, HINT_TICKS);
}

// Seekers and gems stay from one leg to the next.
static void next_leg(World *world)
{
    FOR_EACH_ACTOR (Actor, actor, world) {
        if (actor->role == ROLE_ENEMY) {
            actor->gone = true;
            world_emit(world, EVENT_HYPERSPACE, actor, 0);
        }
    }
    world->evade.wave_index++;
    world->evade.clock = 0;
    show_hint(world);
}

static void run_clock(World *world)
{
    EvadeState *state = &world->evade;
    if (state->clock >= evade_wave(world)->ticks)
        next_leg(world);
    // Launchers draw on the stream too, which would move one player's holes from another's.
    world->random = random_seeded((uint32_t)(world->wave * BLITZ_TICKS + state->blitz_ticks));
    evade_place_due_cues(world);
    state->clock++;
    int left = BLITZ_TICKS - ++state->blitz_ticks;
    if (left > 0 && left <= BLITZ_COUNTDOWN_TICKS && left % (TICKS_PER_SECOND / 2) == 0)
        world_emit(world, EVENT_HEARTBEAT, NULL, left % TICKS_PER_SECOND != 0);
    if (left > 0)
        return;
    evade_enter(world, EVADE_ENDING);
    world_announce(world, "TIME!", "", HINT_TICKS);
}

// What is still flying goes off as one last chain, for whoever it was after.
static void ring_bell(World *world)
{
    int blasts = 0;
    FOR_EACH_ACTOR (Actor, seeker, world) {
        if (seeker->role != ROLE_SEEKER)
            continue;
        if (blasts++ == BELL_BLASTS_PER_TICK)
            return;
        score_link(world, seeker->player, seeker);
        combat_destroy(world, seeker, seeker->player);
    }
    for (int number = 0; number < PLAYER_COUNT; number++)
        score_end_chain(world, number);
    world->finished = true;
}

static void step(World *world)
{
    EvadeState *state = &world->evade;
    evade_survey(world);
    // The clock makes up for hit-stop, so that a game lasts as long however it is played.
    while (state->phase == EVADE_PLAYING && (uint32_t)state->blitz_ticks < world->tick)
        run_clock(world);
    if (state->phase != EVADE_ENDING)
        return;
    state->clock = int_min(state->clock + 1, EVADE_ENDING_TICKS);
    if (!world->finished)
        ring_bell(world);
}

static void prepare(Setup *setup)
{
    setup_set_text(setup, blitz_shipped_text, blitz_shipped_length);
}

static void start(World *world, const Setup *setup)
{
    if (!evade_load(world, setup))
        return;
    world->wave = blitz_course(setup->seed);
    lay_out_course(&world->evade.list, world->wave);
    world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
    show_hint(world);
}

const Game blitz_game = {
    EVADE_GAME_BASICS,      .timed_ticks = BLITZ_TICKS,
    .gem_links = GEM_LINKS, .prepare = prepare,
    .start = start,         .step = step,
};
