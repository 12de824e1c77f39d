#include "game/rules1/rules1.h"

enum {
    HIT_FLASH_TICKS = 4,
    BOSS_FREEZE_TICKS = 12,
    LURE_FREEZE_TICKS = 2,
    BLAST_HEAT_PER_SIZE = 350,
};

// Who strikes whom. Ships are in no shot's row: there is no friendly fire.
const unsigned v1_combat_strikes[ROLE_COUNT] = {
    [ROLE_SHOT] = ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER),
    [ROLE_MISSILE] = ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER),
    [ROLE_SHIP] = ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_PICKUP),
    [ROLE_HOSTILE_SHOT] = ROLE_BIT(ROLE_SHIP),
    [ROLE_SEEKER] =
        ROLE_BIT(ROLE_SHIP) | ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER) | ROLE_BIT(ROLE_FLARE),
};

bool v1_combat_can_meet(const World *world, const Actor *striker, const Actor *body)
{
    if (body->role == ROLE_SHIP)
        return striker->shown_ticks >= WARNING_TICKS;
    if (body->role == ROLE_PICKUP)
        return true;
    if (body->role == ROLE_FLARE)
        return ref_equal(striker->target, actor_ref(world, body));
    if (striker->role == ROLE_SHIP)
        return body->shown_ticks >= WARNING_TICKS && !actor_kind(world, body)->grounded;
    if (striker->role == ROLE_SEEKER)
        return striker->age >= V1_SEEKER_ARMING_TICKS && body->shown_ticks > 0 &&
               (body->role != ROLE_SEEKER || body->age >= V1_SEEKER_ARMING_TICKS);
    return body->shown_ticks > 0;
}

void v1_combat_destroy(World *world, Actor *actor, int player)
{
    if (actor->gone)
        return;
    const Kind *kind = actor_kind(world, actor);
    actor->gone = true;
    world_emit(world, EVENT_DESTROYED, actor, (int)kind->blast)->player = player;
    v1_player_score(world, player, kind->points, actor);
    if (kind->blast != BLAST_NONE) {
        Actor *blast = actor_spawn(world, KIND_BLAST, actor->at);
        blast->heat = BLAST_HEAT_PER_SIZE * (int)kind->blast;
        blast->player = player;
    }
    if (kind->blast == BLAST_BOSS)
        world->freeze_ticks = BOSS_FREEZE_TICKS;
    if (kind->ended)
        kind->ended(world, actor, player);
}

void v1_combat_clear_projectiles(World *world)
{
    FOR_EACH_ACTOR (Actor, actor, world)
        if (actor->role == ROLE_SEEKER || actor->role == ROLE_HOSTILE_SHOT)
            v1_combat_destroy(world, actor, NOBODY);
}

static void emit_at(World *world, EventType type, const Actor *actor, Point where)
{
    world_emit(world, type, actor, 0)->at = vec_pixels(where.x, where.y);
}

void v1_combat_damage(World *world, Actor *body, int amount, int player, Point where)
{
    if (body->invulnerable) {
        emit_at(world, EVENT_DEFLECTED, body, where);
        return;
    }
    emit_at(world, EVENT_HIT, body, where);
    body->flash = HIT_FLASH_TICKS;
    body->health -= amount;
    if (body->health <= 0)
        v1_combat_destroy(world, body, player);
}

static void hurt_ship(World *world, Actor *ship, const Actor *cause, Point where)
{
    const Player *player = &world->players[ship->player];
    if (player->shield_ticks > 0 || player->mercy_ticks > 0)
        emit_at(world, EVENT_DEFLECTED, ship, where);
    else
        v1_player_lose_ship(world, ship, cause);
}

static void collect(World *world, const Actor *ship, Actor *pickup)
{
    const Kind *kind = actor_kind(world, pickup);
    pickup->gone = true;
    pickup->player = ship->player;
    world_emit(world, EVENT_COLLECTED, pickup, 0);
    v1_player_score(world, ship->player, kind->points, pickup);
    if (kind->ended)
        kind->ended(world, pickup, ship->player);
}

static void ram(World *world, Actor *ship, Actor *enemy, Point where)
{
    hurt_ship(world, ship, enemy, where);
    if (!actor_kind(world, enemy)->boss)
        v1_combat_damage(world, enemy, V1_MISSILE_DAMAGE, ship->player, where);
}

// A seeker that was following a player, or a player's flare, has hit its own side.
static void lure(World *world, Actor *seeker, Actor *body, Point where)
{
    int leader = seeker->player != NOBODY ? seeker->player : body->player;
    if (leader != NOBODY && !body->invulnerable && world->players[leader].state == PLAYER_FLYING) {
        v1_player_reward_lure(world, leader, seeker);
        world->freeze_ticks = int_max(world->freeze_ticks, LURE_FREEZE_TICKS);
    }
    v1_combat_damage(world, body, V1_MISSILE_DAMAGE, leader, where);
}

void v1_combat_meet(World *world, Actor *striker, Actor *body, Point where)
{
    if (striker->role == ROLE_SHIP) {
        if (body->role == ROLE_PICKUP)
            collect(world, striker, body);
        else
            ram(world, striker, body, where);
        return;
    }
    int credit = NOBODY;
    if (body->role == ROLE_SHIP)
        hurt_ship(world, body, striker, where);
    else if (body->role == ROLE_FLARE)
        credit = body->player;
    else if (striker->role == ROLE_SEEKER)
        lure(world, striker, body, where);
    else
        v1_combat_damage(world, body, striker->role == ROLE_MISSILE ? V1_MISSILE_DAMAGE : 1,
                         striker->player, where);
    v1_combat_destroy(world, striker, credit);
}
