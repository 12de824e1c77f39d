#include "game/rules/combat.h"

#include "game/rules/heat.h"
#include "game/rules/ruleset.h"
#include "game/rules/score.h"

enum {
    HIT_FLASH_TICKS = 4,
    BOSS_FREEZE_TICKS = 12,
    LURE_FREEZE_TICKS = 3,
    BLAST_HEAT_PER_SIZE = 350,
    SHOCKWAVE_DAMAGE = 3,
    PACK_ANGLE = DEGREES(60), // between the headings of seekers that count as crossing
    RIVAL_SHOT_HEAT = 55,     // for each point of damage
    RIVAL_MISSILE_HEAT = 110,
};

// A player's fire meets a ship only between rivals.
const unsigned combat_strikes[ROLE_COUNT] = {
    [ROLE_SHOT] = ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER) | ROLE_BIT(ROLE_SHIP),
    [ROLE_MISSILE] = ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER) | ROLE_BIT(ROLE_SHIP),
    [ROLE_SHIP] = ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_PICKUP),
    [ROLE_HOSTILE_SHOT] = ROLE_BIT(ROLE_SHIP),
    [ROLE_SEEKER] =
        ROLE_BIT(ROLE_SHIP) | ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER) | ROLE_BIT(ROLE_FLARE),
};

// A hazard may hurt once it has been in view for WARNING_TICKS, or ever since its shooter glowed.
static bool has_warned(const Actor *hazard)
{
    return hazard->shown_ticks >= WARNING_TICKS ||
           (hazard->announced && hazard->shown_ticks >= hazard->age);
}

// A flock keeps out of its own way, until a flare draws it together.
static bool keeps_clear(const World *world, const Actor *seeker)
{
    const Actor *target = actor_peek(world, seeker->target);
    return actor_kind(world, seeker)->flocks && (!target || target->role != ROLE_FLARE);
}

static bool fly_together(const World *world, const Actor *one, const Actor *other)
{
    if (world_game(world)->packs &&
        int_abs(angle_between(one->course.heading, other->course.heading)) < PACK_ANGLE)
        return true;
    return keeps_clear(world, one) && keeps_clear(world, other);
}

// Where nobody has a gun, only seekers look for seekers. One of a flock finds any that it can meet
// by its own search, so a swarm is spared looking through itself.
bool combat_is_sought(const World *world, const Actor *body)
{
    return body->role != ROLE_SEEKER || world_game(world)->missiles > 0 ||
           !keeps_clear(world, body);
}

static bool seeker_can_meet(const World *world, const Actor *seeker, const Actor *body)
{
    if (seeker->age < SEEKER_ARMING_TICKS || body->shown_ticks == 0)
        return false;
    return body->role != ROLE_SEEKER ||
           (body->age >= SEEKER_ARMING_TICKS && !fly_together(world, seeker, body));
}

bool combat_can_meet(const World *world, const Actor *striker, const Actor *body)
{
    if (body->role == ROLE_SHIP)
        return actor_is_hostile(striker)
                   ? has_warned(striker)
                   : striker->player != body->player && world_game(world)->versus;
    if (body->role == ROLE_PICKUP)
        return true;
    if (body->role == ROLE_FLARE)
        return ref_equal(striker->target, actor_ref(world, body));
    if (striker->role == ROLE_SHIP)
        return has_warned(body) && !actor_kind(world, body)->grounded;
    if (striker->role == ROLE_SEEKER)
        return seeker_can_meet(world, striker, body);
    // A painted missile goes round whatever it could not harm.
    if (striker->role == ROLE_MISSILE && body->role == ROLE_ENEMY && !actor_takes_fire(body) &&
        actor_peek(world, striker->target) && actor_peek(world, striker->target) != body)
        return false;
    return body->shown_ticks > 0;
}

void combat_destroy(World *world, Actor *actor, int player)
{
    if (actor->gone)
        return;
    const Kind *kind = actor_kind(world, actor);
    actor->gone = true;
    world_emit(world, EVENT_DESTROYED, actor, (int)kind->blast)->player = player;
    score_kill(world, player, kind->points, actor);
    if (kind->blast != BLAST_NONE) {
        Actor *blast = actor_spawn(world, KIND_BLAST, actor->at);
        blast->heat = BLAST_HEAT_PER_SIZE * (int)kind->blast;
        blast->player = player;
    }
    if (kind->blast == BLAST_BOSS)
        world->freeze_ticks = BOSS_FREEZE_TICKS;
    if (kind->blast == BLAST_BOSS && !kind->mid_boss)
        for (int number = 0; number < PLAYER_COUNT; number++)
            world->players[number].stats.bosses += player_is_in(&world->players[number]);
    if (kind->ended)
        kind->ended(world, actor, player);
}

void combat_clear_projectiles(World *world)
{
    FOR_EACH_ACTOR (Actor, actor, world)
        if (actor->role == ROLE_SEEKER || actor->role == ROLE_HOSTILE_SHOT)
            combat_destroy(world, actor, NOBODY);
}

static void emit_at(World *world, EventType type, const Actor *actor, Point where)
{
    world_emit(world, type, actor, 0)->at = vec_pixels(where.x, where.y);
}

static void wound(World *world, Actor *body, int amount, int player, Point where)
{
    emit_at(world, EVENT_HIT, body, where);
    body->flash = HIT_FLASH_TICKS;
    if (body->armour == ARMOUR_SOLID)
        return;
    body->health -= amount;
    if (body->health <= 0)
        combat_destroy(world, body, player);
}

void combat_damage(World *world, Actor *body, int amount, int player, Point where)
{
    if (actor_takes_fire(body))
        wound(world, body, amount, player, where);
    else
        emit_at(world, EVENT_DEFLECTED, body, where);
}

void combat_detonate(World *world, const Actor *source, int player)
{
    if (player == NOBODY)
        return;
    score_link(world, player, source);
    Actor *shockwave = actor_spawn(world, KIND_SHOCKWAVE, source->at);
    shockwave->player = player;
}

static void shock(World *world, Actor *body, Vec offset, int reach, int player)
{
    // A body that is younger than the shockwave is debris of the same blast, and is spared.
    if (body->shown_ticks <= SHOCKWAVE_TICKS || body->arriving ||
        !vec_within(offset, FIXED(reach + actor_radius(body))))
        return;
    if (body->role == ROLE_HOSTILE_SHOT) {
        combat_destroy(world, body, player);
    } else if (actor_takes_fire(body)) {
        wound(world, body, SHOCKWAVE_DAMAGE, player, vec_round(body->at));
        if (body->gone)
            combat_detonate(world, body, player);
    }
}

// The first place in the pool's order, from `place` on, whose actor's cell may come within `reach`.
// A chain through a swarm asks this of thousands in a tick, so it reads as little as it can.
static int next_near(const World *world, int place, Vec centre, int reach)
{
    SpriteId sprite = SPRITE_COUNT;
    Fixed most = 0;
    for (; place < world->pool.count; place++) {
        const Actor *body = &world->actors[world->pool.order[place]];
        if (body->gone || !actor_is_hostile(body))
            continue;
        if (body->sprite != sprite) {
            sprite = body->sprite;
            most = FIXED(reach + int_max(sheets[sprite].width, sheets[sprite].height) / 2);
        }
        Vec offset = world_offset(world, centre, body->at);
        if (int_max(int_abs(offset.x), int_abs(offset.y)) <= most)
            break;
    }
    return place;
}

void combat_step_shockwave(World *world, Actor *shockwave)
{
    if (shockwave->age < SHOCKWAVE_TICKS)
        return;
    const Vec centre = shockwave->at;
    int player = shockwave->player;
    int reach = int_percent(SHOCKWAVE_PIXELS, 100 + world->players[player].perks.blast_percent);
    for (int place = 0; (place = next_near(world, place, centre, reach)) < world->pool.count;
         place++) {
        Actor *body = &world->actors[world->pool.order[place]];
        shock(world, body, world_offset(world, centre, body->at), reach, player);
    }
}

void combat_hurt_ship(World *world, Actor *ship, const Actor *cause, Point where)
{
    const Player *player = &world->players[ship->player];
    const Game *game = world_game(world);
    if (player->shield_ticks > 0 || player->mercy_ticks > 0 || world->truce || world->finished ||
        (game->saves && game->saves(world, ship, cause)))
        emit_at(world, EVENT_DEFLECTED, ship, where);
    else
        player_lose_ship(world, ship, cause);
}

static void collect(World *world, const Actor *ship, Actor *pickup)
{
    const Kind *kind = actor_kind(world, pickup);
    pickup->gone = true;
    pickup->player = ship->player;
    world_emit(world, EVENT_COLLECTED, pickup, 0);
    score_add(world, ship->player, kind->points, pickup);
    if (kind->ended)
        kind->ended(world, pickup, ship->player);
}

static void ram(World *world, Actor *ship, Actor *enemy, Point where)
{
    combat_hurt_ship(world, ship, enemy, where);
    if (!actor_kind(world, enemy)->boss && actor_takes_fire(enemy))
        wound(world, enemy, MISSILE_DAMAGE, ship->player, where);
}

// A seeker that was following a player, or a player's flare, has hit its own side.
static void lure(World *world, Actor *seeker, Actor *body, Point where)
{
    if (body->invulnerable) {
        emit_at(world, EVENT_DEFLECTED, body, where);
        return;
    }
    int leader = seeker->player != NOBODY ? seeker->player : body->player;
    if (leader != NOBODY && world->players[leader].state != PLAYER_FLYING)
        leader = NOBODY;
    if (leader != NOBODY) {
        // Only a chain's first blast stops time, or a swarm would stutter.
        if (world->players[leader].chain == 0)
            world->freeze_ticks = int_max(world->freeze_ticks, LURE_FREEZE_TICKS);
        score_lure(world, leader, seeker);
    }
    wound(world, body, combat_missile_damage(actor_kind(world, body)), leader, where);
    combat_detonate(world, seeker, leader);
    if (body->gone)
        score_link(world, leader, body);
}

static void heat_rival(World *world, const Actor *fire, Actor *ship, Point where)
{
    if (world->players[ship->player].shield_ticks > 0 || world->truce) {
        emit_at(world, EVENT_DEFLECTED, ship, where);
        return;
    }
    emit_at(world, EVENT_HIT, ship, where);
    ship->flash = HIT_FLASH_TICKS;
    int heat = fire->role == ROLE_MISSILE ? RIVAL_MISSILE_HEAT
                                          : RIVAL_SHOT_HEAT * actor_kind(world, fire)->damage;
    heat_add(world, ship, heat);
    Actor *firer = actor_find(world, world->players[fire->player].ship);
    if (firer && heat_is_passed(world))
        heat_shed(firer,
                  int_percent(heat, hulls[world->players[fire->player].hull].cooling_percent));
}

static void shoot(World *world, const Actor *fire, Actor *body, Point where)
{
    int damage = actor_kind(world, fire)->damage;
    if (fire->role == ROLE_MISSILE)
        damage = damage * combat_missile_damage(actor_kind(world, body)) / MISSILE_DAMAGE;
    if (fire->salvo_size > 0 && actor_takes_fire(body))
        score_salvo_hit(world, fire);
    combat_damage(world, body, damage, fire->player, where);
    if (body->gone && fire->role == ROLE_MISSILE)
        combat_detonate(world, body, fire->player);
    if (world_game(world)->struck)
        world_game(world)->struck(world, fire, body);
}

void combat_meet(World *world, Actor *striker, Actor *body, Point where)
{
    if (striker->role == ROLE_SHIP) {
        if (body->role == ROLE_PICKUP)
            collect(world, striker, body);
        else
            ram(world, striker, body, where);
        return;
    }
    int credit = NOBODY;
    if (body->role == ROLE_SHIP && actor_is_hostile(striker)) {
        combat_hurt_ship(world, body, striker, where);
    } else if (body->role == ROLE_SHIP) {
        heat_rival(world, striker, body, where);
    } else if (body->role == ROLE_FLARE) {
        credit = body->player;
        combat_detonate(world, striker, credit);
    } else if (striker->role == ROLE_SEEKER) {
        lure(world, striker, body, where);
    } else {
        shoot(world, striker, body, where);
    }
    combat_destroy(world, striker, credit);
}
