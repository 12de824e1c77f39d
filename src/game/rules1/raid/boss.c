// A boss is a core and its parts. boss_plans.c says what each is made of.
#include "game/engine/ship.h"
#include "game/rules1/raid/boss_plans.h"
#include "game/rules1/raid/formation.h"
#include "game/rules1/rules1.h"

enum {
    START_PIXELS = -110,
    STATION_PIXELS = 58,  // from the top of the shortest field
    TALL_FIELD_SHARE = 4, // it comes down by one pixel for this many of extra height
    APPROACH_SPEED = FIXED(1),
    ORBIT_TURN = DEGREES(8) / 10,
    SHED_TICKS = SECONDS(3),
    SHED_MARGIN_PIXELS = 30,
    PARTNER_HEALTH_PERCENT = 150,
    PHASE_PAUSE_TICKS = SECONDS(1),
};

static const V1BossPlan *plan_of(const Actor *core)
{
    return &v1_boss_plans[core->kind - V1_RAID_LEVIATHAN];
}

static Vec part_place(const Actor *core, const V1BossPart *design)
{
    Vec offset = vec_pixels(design->offset.x, design->offset.y);
    if (design->orbits) {
        Angle turned = (Angle)((unsigned)core->age * ORBIT_TURN);
        offset = vec_polar(angle_add(vec_angle(offset), turned), vec_length(offset));
    }
    return vec_add(core->at, offset);
}

static void toughen(const World *world, Actor *piece)
{
    piece->health = int_max(int_percent(piece->health, world->tuning.hazard_percent), 1);
    if (actor_count(world, ROLE_BIT(ROLE_SHIP)) > 1)
        piece->health = int_percent(piece->health, PARTNER_HEALTH_PERCENT);
}

void v1_boss_spawn(World *world, int kind)
{
    Actor *core = actor_spawn(world, kind, vec_pixels(V1_STAGE_WIDTH / 2, START_PIXELS));
    toughen(world, core);
    core->invulnerable = true;
    core->rules1.raid.core.wounded_health = core->health / 2;
    const V1BossPart *designs = plan_of(core)->parts;
    for (int i = 0; i < V1_BOSS_PARTS_MAX && designs[i].kind != 0; i++) {
        Actor *part = actor_launch(world, designs[i].kind, core, ANGLE_DOWN, 0);
        toughen(world, part);
        part->rules1.raid.part.index = i;
        part->at = part_place(core, &designs[i]);
    }
    world_emit(world, EVENT_BOSS_COMING, core, 0);
}

static bool is_hidden(const World *world, const Actor *core, const Actor *piece)
{
    return plan_of(core)->cloaked && !v1_wraith_is_lit(world, piece);
}

void v1_boss_part_step(World *world, Actor *part)
{
    const Actor *core = actor_peek(world, part->parent);
    if (!core) {
        part->gone = true;
        return;
    }
    const V1BossPart *design = &plan_of(core)->parts[part->rules1.raid.part.index];
    part->velocity = vec_sub(part_place(core, design), part->at);
    part->invulnerable = is_hidden(world, core, part);
    part->course.heading = part->kind == V1_RAID_BOSS_PLATE && design->orbits
                               ? vec_angle(vec_sub(part->at, core->at))
                           : part->kind == V1_RAID_BOSS_GUN ? ship_bearing(world, part)
                                                            : ANGLE_DOWN;
    v1_volley_step(world, part, &design->volley);
}

void v1_boss_part_ended(World *world, Actor *part, int player)
{
    (void)player;
    if (part->kind == V1_RAID_BOSS_RACK)
        v1_formation_spawn_one(
            world, part->rules1.raid.part.index % 2 ? KIND_PICKUP_TWIN : KIND_PICKUP_FLARES,
            part->at);
}

static V1BossPhase phase_due(const World *world, const Actor *core)
{
    FOR_EACH_ACTOR (const Actor, part, world)
        if (part->role == ROLE_ENEMY && actor_peek(world, part->parent) == core)
            return V1_BOSS_GUARDED;
    return core->health > core->rules1.raid.core.wounded_health ? V1_BOSS_BARE : V1_BOSS_WOUNDED;
}

static void sway(const World *world, Actor *core, const V1BossTactic *tactic)
{
    int station = STATION_PIXELS + (world->playfield.height - FIELD_SIZE_MIN) / TALL_FIELD_SHARE;
    Angle angle = core->rules1.raid.core.sway_angle;
    Vec goal = {
        FIXED(V1_STAGE_WIDTH / 2) + angle_sin(angle) * plan_of(core)->sway_pixels,
        FIXED(station) + (FIXED_ONE - angle_cos(angle_add(angle, angle))) * tactic->dip_pixels / 2,
    };
    core->velocity = vec_limit(vec_sub(goal, core->at), APPROACH_SPEED);
    if (core->shown_ticks > 0)
        core->rules1.raid.core.sway_angle = angle_add(angle, ANGLE_TURN / tactic->sway_ticks);
}

static void shed(World *world, const Actor *core, const V1BossTactic *tactic)
{
    int kind = tactic->sheds[core->age / SHED_TICKS % COUNT_OF(tactic->sheds)];
    if (core->age % SHED_TICKS != 0 || kind == 0)
        return;
    int x = random_between(&world->random, SHED_MARGIN_PIXELS, V1_STAGE_WIDTH - SHED_MARGIN_PIXELS);
    v1_formation_spawn_one(world, kind, vec_pixels(x, -V1_ENTRANCE_PIXELS));
}

void v1_boss_step(World *world, Actor *core)
{
    V1BossPhase phase = phase_due(world, core);
    if ((int)phase != core->rules1.raid.core.phase) {
        core->rules1.raid.core.phase = core->frame = (int)phase;
        core->reload_ticks = PHASE_PAUSE_TICKS;
        world_emit(world, EVENT_WARNING, core, 0);
    }
    const V1BossTactic *tactic = &plan_of(core)->tactics[phase];
    core->invulnerable = phase == V1_BOSS_GUARDED || is_hidden(world, core, core);
    sway(world, core, tactic);
    v1_volley_step(world, core, &tactic->volley);
    shed(world, core, tactic);
}

void v1_boss_ended(World *world, Actor *core, int player)
{
    (void)core;
    (void)player;
    FOR_EACH_ACTOR (Actor, escort, world)
        if (escort->role == ROLE_ENEMY && !actor_kind(world, escort)->boss)
            v1_combat_destroy(world, escort, NOBODY);
    v1_combat_clear_projectiles(world);
}
