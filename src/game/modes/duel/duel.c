// The course of a match: rounds, and who has won them.
#include "game/modes/duel/duel.h"

#include "game/bots/sight.h"
#include "game/rules/combat.h"
#include "game/rules/score.h"

#include <stdio.h>

enum {
    FIRST_READY_TICKS = SECONDS(4), // time to read the hint
    READY_TICKS = 150,
    HIVE_LEAD_TICKS = 90, // before the fight
    CINDER_LEAD_TICKS = 50,
    DECIDED_TICKS = 130,
    BEFORE_REPLAY_TICKS = 70,
    SKIP_FROM_TICKS = 30, // of the replay, so that the fight's last presses do not skip it
    START_ALONG = 86, // as in ArenaPiece; the first arena has a pillar between here and its hive
    START_ACROSS = 51,
    OPENING_TICKS = 45,
    OPENING_SPEED = FIXED(1),
    // The swarm gets faster until somebody is caught.
    QUICKEN_TICKS = 26, // for each percent
    QUICKEN_PERCENT_MAX = 120,
    ROUND_POINTS = 1000,
    FLARES_EACH_ROUND = 1,
    MISSILES_EACH_ROUND = 3,
};

static void enter(World *world, DuelPhase phase)
{
    world->duel.phase = phase;
    world->duel.phase_ticks = 0;
    world->truce = phase != DUEL_FIGHT;
}

static void quicken(World *world, int percent)
{
    world->tuning.enemy_speed_percent = world->duel.speed_percent + percent;
}

static int ready_ticks(const World *world)
{
    return world->wave == 1 ? FIRST_READY_TICKS : READY_TICKS;
}

bool duel_hives_are_awake(const World *world)
{
    return !world->truce || (world->duel.phase == DUEL_READY && world_has(world, ARENAS_CLOSE) &&
                             world->duel.phase_ticks >= ready_ticks(world) - HIVE_LEAD_TICKS);
}

static void begin_round(World *world)
{
    const Arena *arena = &duel_arenas[world->duel.arena];
    arena_build(world, arena);
    quicken(world, 0);
    enter(world, DUEL_READY);
    world_announce(world, arena->name, arena->hint, ready_ticks(world));
    world_emit(world, EVENT_WAVE_STARTED, NULL, world->wave);
}

static void next_round(World *world)
{
    world_next_wave(world);
    // The next arena is any but the one just played.
    world->duel.arena =
        (world->duel.arena + random_between(&world->random, 1, ARENA_COUNT - 1)) % ARENA_COUNT;
    begin_round(world);
    for (Player *player = world->players; player < world->players + PLAYER_COUNT; player++) {
        player->state = PLAYER_WAITING;
        player->wait_ticks = player->missiles = player->flares = player->rack_ticks = 0;
        player->salvo = (Salvo){0};
        player->vent = (Vent){0};
        player->red = player->overheated = false;
    }
}

// The staged lure: a seeker for each ship, which the pillar in front of it stops.
static void send_opening_seekers(World *world)
{
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Actor *ship = actor_peek(world, world->players[number].ship);
        if (!ship)
            continue;
        Actor *seeker = actor_spawn(world, DUEL_HOUND, arena_point(world, 0, 0));
        actor_set_course(seeker, vec_angle(vec_sub(ship->at, seeker->at)), OPENING_SPEED);
        seeker->target = world->players[number].ship;
        world_emit(world, EVENT_FIRED, seeker, 0);
    }
}

static void wait_for_the_start(World *world)
{
    // Duel uses the truce in place of shields, and rounds in place of lives.
    for (Player *player = world->players; player < world->players + PLAYER_COUNT; player++) {
        player->shield_ticks = 0;
        player->lives = LIVES_MAX;
    }
    if (world->wave == 1 && world->duel.phase_ticks == OPENING_TICKS)
        send_opening_seekers(world);
    if (world_has(world, ARENAS_CLOSE) &&
        world->duel.phase_ticks == ready_ticks(world) - CINDER_LEAD_TICKS)
        arena_light_cinders(world, CINDER_LEAD_TICKS);
    if (world->duel.phase_ticks < ready_ticks(world))
        return;
    enter(world, DUEL_FIGHT);
    world_announce(world, "FIGHT", "", SECONDS(1));
}

static bool has_replays(const World *world)
{
    return world_has(world, ARENAS_CLOSE);
}

static void settle_match(World *world)
{
    for (int number = 0; number < PLAYER_COUNT; number++) {
        if (world->duel.wins[number] == DUEL_ROUNDS_TO_WIN) {
            world->finished = true;
            world->winner = number;
        }
    }
}

static void decide(World *world, int winner)
{
    combat_clear_projectiles(world);
    enter(world, DUEL_DECIDED);
    int ticks = has_replays(world) ? BEFORE_REPLAY_TICKS : DECIDED_TICKS;
    if (winner == NOBODY) {
        world_announce(world, "BOTH DOWN", "The round is played again.", ticks);
        return;
    }
    score_add(world, winner, ROUND_POINTS, actor_peek(world, world->players[winner].ship));
    int *wins = world->duel.wins;
    bool has_match = ++wins[winner] == DUEL_ROUNDS_TO_WIN;
    char title[CAPTION_TITLE_MAX + 1];
    char detail[CAPTION_DETAIL_MAX + 1];
    snprintf(title, sizeof title, has_match ? "PLAYER %d WINS" : "ROUND TO %dP", winner ? 2 : 1);
    snprintf(detail, sizeof detail, "%d - %d%s", wins[0], wins[1],
             wins[winner] == DUEL_ROUNDS_TO_WIN - 1 ? ", match point" : "");
    world_announce(world, title, detail, ticks);
    world->caption.is_result = true;
    if (!has_replays(world))
        settle_match(world);
}

static void fight(World *world)
{
    quicken(world, int_min(world->duel.phase_ticks / QUICKEN_TICKS, QUICKEN_PERCENT_MAX));
    if (world_has(world, ARENAS_CLOSE))
        arena_close(world, world->duel.phase_ticks);
    bool first_flies = world->players[0].state == PLAYER_FLYING;
    bool second_flies = world->players[1].state == PLAYER_FLYING;
    if (first_flies != second_flies)
        decide(world, first_flies ? 0 : 1);
    else if (!first_flies)
        decide(world, NOBODY);
}

static bool is_skipped(const World *world)
{
    return world->duel.phase_ticks >= SKIP_FROM_TICKS &&
           (player_pressed(&world->players[0], ACTION_FIRE) ||
            player_pressed(&world->players[1], ACTION_FIRE));
}

static void wait_for_the_next_round(World *world)
{
    DuelState *state = &world->duel;
    // A ship that is off the field stays off.
    world->players[0].wait_ticks = world->players[1].wait_ticks = DECIDED_TICKS;
    if (world->finished)
        return;
    if (!has_replays(world)) {
        if (state->phase_ticks >= DECIDED_TICKS)
            next_round(world);
    } else if (state->phase == DUEL_DECIDED) {
        if (state->phase_ticks < BEFORE_REPLAY_TICKS)
            return;
        arena_clear(world);
        enter(world, DUEL_REPLAY);
    } else if (state->phase_ticks >= DUEL_REPLAY_TICKS || is_skipped(world)) {
        settle_match(world);
        if (!world->finished)
            next_round(world);
    }
}

static void step(World *world)
{
    DuelState *state = &world->duel;
    // A match needs both seats, whatever the setup says.
    for (int number = 0; number < PLAYER_COUNT; number++)
        if (!player_is_in(&world->players[number]) && state->phase == DUEL_READY)
            player_join(world, number);
    state->phase_ticks = int_min(state->phase_ticks + 1, SECONDS(3600));
    if (state->phase == DUEL_READY)
        wait_for_the_start(world);
    else if (state->phase == DUEL_FIGHT)
        fight(world);
    else
        wait_for_the_next_round(world);
}

static void start(World *world, const Setup *setup)
{
    world->duel.speed_percent = setup->tuning.enemy_speed_percent;
    begin_round(world);
}

static Vec spawn_point(const World *world, int player)
{
    int side = player == 0 ? -1 : 1;
    return arena_point(world, side * START_ALONG, side * START_ACROSS);
}

static void look(Sight *sight, const World *world)
{
    sight->inset = arena_inset(world);
}

const Game duel_game = {
    .versus = true,
    .kinds = duel_kinds,
    .kind_count = DUEL_KIND_COUNT,
    .ship_kinds = {DUEL_SHIP_P1, DUEL_SHIP_P2},
    .missiles = MISSILES_EACH_ROUND,
    .flares = FLARES_EACH_ROUND,
    .start = start,
    .step = step,
    .spawn_point = spawn_point,
    .look = look,
    .play = duel_play,
};
