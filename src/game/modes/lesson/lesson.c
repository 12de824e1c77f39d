#include "game/modes/lesson/lesson.h"

enum {
    GEMS = 2,
    RED_TICKS = SECONDS(1),
    PRAISE_TICKS = 130, // long enough to see what came of it, and read why
    FAREWELL_TICKS = SECONDS(2),
    ARRIVAL_TICKS = 30,
    REFILL_TICKS = 45,
    LESSON_FLARES = 3,
    // Distances, in pixels.
    GEM_REACH = 70,
    LAUNCHER_REACH = 96,
    SHELTER_REACH = 52,
    ROCK_ASIDE = 40, // from the middle, on the side that the ship is not
    FOOT = 56,
    OVERSHOOT = 20, // a shot goes no further, so as not to cross the instructions
};

// The middle of the room under the instructions.
static Vec middle(const World *world, int right_pixels)
{
    return vec_pixels(world->playfield.width / 2 + right_pixels,
                      (LESSON_TOP_PIXELS + world->playfield.height - FOOT) / 2);
}

static Actor *bring(World *world, int kind, Vec at)
{
    Actor *prop = actor_spawn(world, kind, at);
    prop->arriving = kind == LESSON_GEM ? 0 : ARRIVAL_TICKS;
    return prop;
}

// 1 if the ship is right of the middle, else -1.
static int side_of(const World *world, const Actor *ship)
{
    return ship->at.x > middle(world, 0).x ? 1 : -1;
}

static void refill_drones(World *world)
{
    if (world->lesson.ticks % REFILL_TICKS != 0)
        return;
    unsigned present = 0;
    FOR_EACH_ACTOR (const Actor, drone, world)
        if (drone->kind == LESSON_DRONE)
            present |= 1U << drone->lesson.place;
    for (int place = 0; place < LESSON_DRONES; place++) {
        Vec at = {middle(world, (place - LESSON_DRONES / 2) * GEM_REACH / 2).x,
                  FIXED(LESSON_TOP_PIXELS)};
        if (!(present >> place & 1))
            bring(world, LESSON_DRONE, at)->lesson.place = place;
    }
}

// Each of these sets out what its step needs, and is true once the player has done it.

static bool teach_moving(World *world, Player *player, const Actor *ship)
{
    (void)player;
    if (world->lesson.gems < GEMS && actor_count(world, ROLE_BIT(ROLE_PICKUP)) == 0)
        bring(world, LESSON_GEM, middle(world, -side_of(world, ship) * GEM_REACH));
    return world->lesson.gems == GEMS;
}

static bool teach_firing(World *world, Player *player, const Actor *ship)
{
    (void)ship;
    refill_drones(world);
    return player->stats.red_ticks >= RED_TICKS;
}

static bool teach_venting(World *world, Player *player, const Actor *ship)
{
    // They come again if they are lost in some other way.
    if (actor_count(world, ROLE_BIT(ROLE_SEEKER)) == 0 && player->stats.best_vent == 0)
        for (int place = 0; place < LESSON_SWARMERS; place++)
            actor_spawn(world, LESSON_SWARMER, lesson_swarm_place(world, ship, place))
                ->lesson.place = place;
    return player->stats.best_vent > 0;
}

// The launcher starts on the ship's side of the rock, so the ship has to go round.
static bool teach_luring(World *world, Player *player, const Actor *ship)
{
    if (world->lesson.ticks == 0) {
        int side = side_of(world, ship);
        int aside = world_has(world, LESSON_ROCK_STANDS_CLEAR) ? ROCK_ASIDE : 0;
        bring(world, LESSON_ROCK, middle(world, -side * aside));
        bring(world, LESSON_LAUNCHER, middle(world, side * LAUNCHER_REACH));
        world->lesson.shelter = middle(world, -side * (aside + SHELTER_REACH));
    }
    return actor_count(world, ROLE_BIT(ROLE_ENEMY)) == 0 || player->stats.lures > 0;
}

static bool teach_salvo(World *world, Player *player, const Actor *ship)
{
    (void)ship;
    refill_drones(world);
    if (player->salvo.ripple_ticks == 0)
        player->missiles = SALVO_MAX;
    return player->stats.best_salvo >= LESSON_SALVO_LEAST;
}

static bool teach_flares(World *world, Player *player, const Actor *ship)
{
    if (world->lesson.ticks == 0) {
        Vec at = middle(world, -side_of(world, ship) * LAUNCHER_REACH);
        bring(world, LESSON_LAUNCHER, (Vec){at.x, FIXED(LESSON_TOP_PIXELS)});
    }
    if (player->flares == 0)
        player->flares = LESSON_FLARES;
    FOR_EACH_ACTOR (const Actor, seeker, world) {
        const Actor *target = actor_peek(world, seeker->target);
        if (seeker->role == ROLE_SEEKER && target && target->role == ROLE_FLARE)
            return true;
    }
    return false;
}

// Whatever the player did before a step was explained does not count towards it.
static void next_step(World *world, Player *player)
{
    FOR_EACH_ACTOR (Actor, actor, world)
        actor->gone |= actor->role != ROLE_SHIP;
    player->stats = (PlayerStats){0};
    world->lesson = (LessonState){.step = world->lesson.step + 1};
    if (world->lesson.step == LESSON_VENT && !world_has(world, VENTING))
        world->lesson.step++;
    world_next_wave(world);
}

static void step(World *world)
{
    static bool (*const teach[LESSON_END])(World *, Player *, const Actor *) = {
        teach_moving, teach_firing, teach_venting, teach_luring, teach_salvo, teach_flares};
    LessonState *state = &world->lesson;
    Player *player = &world->players[0];
    const Actor *ship = actor_peek(world, player->ship);
    if (!ship)
        return;
    FOR_EACH_ACTOR (Actor, shot, world)
        shot->gone |= shot->role == ROLE_SHOT && shot->at.y < FIXED(LESSON_TOP_PIXELS - OVERSHOOT);
    if (state->step == LESSON_END) {
        world->finished |= state->ticks >= FAREWELL_TICKS;
    } else if (state->done_ticks == 0) {
        state->done_ticks = teach[state->step](world, player, ship);
    } else if (++state->done_ticks == PRAISE_TICKS) {
        next_step(world, player);
        return;
    }
    state->ticks++;
}

static void start(World *world, const Setup *setup)
{
    (void)setup;
    world->truce = true;
}

static Vec spawn_point(const World *world, int player)
{
    (void)player;
    return vec_pixels(world->playfield.width / 2, world->playfield.height - FOOT);
}

const Game lesson_game = {
    .kinds = lesson_kinds,
    .kind_count = LESSON_KIND_COUNT,
    .ship_kinds = {LESSON_SHIP, LESSON_SHIP},
    .missiles = SALVO_MAX,
    .flares = LESSON_FLARES,
    .start = start,
    .step = step,
    .spawn_point = spawn_point,
    .play = lesson_play,
};
