// A boss is a core and its parts. boss_plans.c says what each is made of.
#include "game/engine/ship.h"
#include "game/modes/raid/boss_plans.h"
#include "game/modes/raid/formation.h"
#include "game/rules/combat.h"
#include "game/rules/score.h"
#include "game/rules/weapons.h"

#include <string.h>

enum {
    START_PIXELS = -130,
    STATION_PIXELS = 58,  // from the top of the shortest field
    TALL_FIELD_SHARE = 3, // it comes down by one pixel for this many of extra height
    ENTRANCE_TICKS = 190, // for which it is out of reach, and holds its fire
    APPROACH_SPEED = FIXED(1),
    PATH_SPEED = FIXED(2), // at most
    ORBIT_TURN = DEGREES(8) / 10,
    TRAIL_GAP_PIXELS = 17,
    TRAIL_SPEED = FIXED(3),
    SHED_TICKS = SECONDS(3),
    SHED_MARGIN_PIXELS = 30,
    PARTNER_HEALTH_PERCENT = 150,
    VENTING_HEALTH_PERCENT = 130, // vents reload the rack, so a boss takes more missiles
    ENDLESS_HEALTH_PERCENT = 65,  // since they come twice as often
    PHASE_PAUSE_TICKS = SECONDS(1),
    MID_BOSS_STAY_TICKS = SECONDS(40),
    // The bonus runs out at the par time, and so does the worth of everything else.
    PAR_TICKS = SECONDS(90),
    BONUS_POINTS_PER_SECOND = 20,
    CAPTION_TICKS = 150,
    LEAVINGS_GAP_PIXELS = 30,
    WRECK_BLAST_TICKS = 7,
};

static const BossPlan *plan_of(const Actor *core)
{
    return &boss_plans[core->raid.core.plan];
}

static bool is_part_of(const World *world, const Actor *part, const Actor *core)
{
    return part->role == ROLE_ENEMY && actor_peek(world, part->parent) == core;
}

Vec boss_station(const World *world)
{
    return vec_pixels(STAGE_WIDTH / 2, STATION_PIXELS + (world->playfield.height - FIELD_SIZE_MIN) /
                                                            TALL_FIELD_SHARE);
}

static Vec part_offset(const Actor *core, const BossPart *design)
{
    Vec offset = vec_pixels(design->offset.x, design->offset.y);
    if (design->mount != MOUNT_ORBITING)
        return offset;
    Angle turned = (Angle)((unsigned)core->age * ORBIT_TURN);
    return vec_polar(angle_add(vec_angle(offset), turned), vec_length(offset));
}

static void toughen(const World *world, Actor *piece)
{
    piece->health = int_percent(piece->health, world->tuning.hazard_percent);
    if (world_has(world, RAID_EXPECTS_VENTS))
        piece->health = int_percent(piece->health, VENTING_HEALTH_PERCENT);
    if (world->raid.endless)
        piece->health = int_percent(piece->health, ENDLESS_HEALTH_PERCENT);
    if (player_is_in(&world->players[0]) && player_is_in(&world->players[1]))
        piece->health = int_percent(piece->health, PARTNER_HEALTH_PERCENT);
}

Actor *boss_spawn(World *world, int kind)
{
    const Kind *row = raid_kind(kind);
    Actor *core = actor_spawn(world, kind, vec_pixels(STAGE_WIDTH / 2, START_PIXELS));
    toughen(world, core);
    core->invulnerable = true;
    core->raid.core.wounded_health = core->health / 2;
    for (int i = 0; i < boss_plan_count; i++)
        if (strcmp(boss_plans[i].kind, row->name) == 0)
            core->raid.core.plan = i;
    const BossPart *designs = plan_of(core)->parts;
    core->raid.core.phase = core->frame = designs[0].kind ? BOSS_GUARDED : BOSS_BARE;
    for (int i = 0; i < BOSS_PARTS_MAX && designs[i].kind; i++) {
        Actor *part = actor_launch(world, raid_kind_named(designs[i].kind), core, ANGLE_DOWN, 0);
        toughen(world, part);
        part->raid.part.index = i;
        part->at = vec_add(core->at, part_offset(core, &designs[i]));
    }
    world_emit(world, row->mid_boss ? EVENT_WARNING : EVENT_BOSS_COMING, core, 0);
    world_announce(world, plan_of(core)->title, row->description, CAPTION_TICKS);
    return core;
}

void boss_reappear(World *world, Actor *core, Vec at, int ticks)
{
    Vec leap = vec_sub(at, core->at);
    FOR_EACH_ACTOR (Actor, piece, world) {
        if (piece != core && !is_part_of(world, piece, core))
            continue;
        piece->at = vec_add(piece->at, leap);
        piece->velocity = (Vec){0};
        piece->arriving = ticks;
        piece->charging = 0;
    }
}

static bool is_out_of_reach(const World *world, const Actor *core, const Actor *piece)
{
    return core->age < ENTRANCE_TICKS ||
           (actor_kind(world, core)->flags & RAID_CLOAKED && !wraith_is_lit(world, piece));
}

static Vec trailing_velocity(const World *world, const Actor *core, const Actor *part)
{
    const Actor *ahead = core;
    FOR_EACH_ACTOR (const Actor, other, world)
        if (is_part_of(world, other, core) && other->raid.part.index < part->raid.part.index &&
            (ahead == core || other->raid.part.index > ahead->raid.part.index))
            ahead = other;
    Vec slack = vec_sub(ahead->at, part->at);
    return vec_limit(vec_sub(slack, vec_limit(slack, FIXED(TRAIL_GAP_PIXELS))), TRAIL_SPEED);
}

void boss_part_step(World *world, Actor *part)
{
    const Actor *core = actor_peek(world, part->parent);
    if (!core) {
        part->gone = true;
        return;
    }
    const BossPart *design = &plan_of(core)->parts[part->raid.part.index];
    Vec offset = part_offset(core, design);
    part->velocity = design->mount == MOUNT_TRAILING ? trailing_velocity(world, core, part)
                                                     : vec_sub(vec_add(core->at, offset), part->at);
    part->invulnerable = is_out_of_reach(world, core, part);
    if (actor_kind(world, part)->flags & RAID_TRACKS)
        part->course.heading = ship_bearing(world, part);
    else if (design->mount == MOUNT_ORBITING || design->volley.aim == AIM_AHEAD)
        part->course.heading = vec_angle(offset);
    volley_step(world, part, &design->volley);
}

static BossPhase phase_due(const World *world, const Actor *core)
{
    FOR_EACH_ACTOR (const Actor, part, world)
        if (is_part_of(world, part, core))
            return BOSS_GUARDED;
    return core->health > core->raid.core.wounded_health ? BOSS_BARE : BOSS_WOUNDED;
}

static void fly(const World *world, Actor *core, const BossTactic *tactic)
{
    RaidCore *state = &core->raid.core;
    if (state->detour_ticks > 0) {
        state->detour_ticks--;
        core->velocity = vec_limit(vec_sub(state->detour, core->at), state->detour_speed);
        return;
    }
    bool entering = core->age < ENTRANCE_TICKS;
    state->flown_hundredths += entering ? 0 : tactic->pace_percent;
    state->flown_hundredths %= SECONDS(STAGE_SECONDS_MAX) * 100;
    Vec goal =
        vec_add(boss_station(world), plan_of(core)->path(core, state->flown_hundredths / 100));
    core->velocity = vec_limit(vec_sub(goal, core->at), entering ? APPROACH_SPEED : PATH_SPEED);
}

static void attack(World *world, Actor *core, const BossTactic *tactic)
{
    RaidCore *state = &core->raid.core;
    const BossAttack *plan = &tactic->attacks[state->attack];
    if (state->acted == 0 && !weapons_ready(world, core, plan->rest_ticks + WARNING_TICKS))
        return;
    core->charging = 1; // the glow lasts as long as the attack
    if (state->acted > 0 && --state->repeat_ticks > 0)
        return;
    plan->act(world, core, plan);
    state->repeat_ticks = plan->volley.period_ticks;
    if (++state->acted < plan->times)
        return;
    state->acted = 0;
    if (++state->attack == BOSS_ATTACKS_MAX || tactic->attacks[state->attack].rest_ticks == 0)
        state->attack = 0;
}

static void shed(World *world, const Actor *core, const BossTactic *tactic)
{
    const char *kind = tactic->sheds[core->age / SHED_TICKS % COUNT_OF(tactic->sheds)];
    if (core->age % SHED_TICKS != 0 || !kind)
        return;
    int x = random_between(&world->random, SHED_MARGIN_PIXELS, STAGE_WIDTH - SHED_MARGIN_PIXELS);
    formation_spawn_one(world, raid_kind_named(kind), vec_pixels(x, -ENTRANCE_PIXELS));
}

static void change_phase(World *world, Actor *core, BossPhase phase)
{
    core->raid.core.phase = core->frame = (int)phase;
    core->raid.core.attack = core->raid.core.acted = 0;
    core->reload_ticks = PHASE_PAUSE_TICKS;
    world_emit(world, EVENT_WARNING, core, 0);
    world_emit(world, EVENT_DESTROYED, core, BLAST_LARGE);
}

void boss_step(World *world, Actor *core)
{
    const Kind *kind = actor_kind(world, core);
    if (kind->mid_boss && core->age > MID_BOSS_STAY_TICKS) {
        core->velocity = (Vec){0, -PATH_SPEED};
        core->gone = core->at.y < FIXED(START_PIXELS);
        return;
    }
    BossPhase phase = phase_due(world, core);
    if ((int)phase != core->raid.core.phase)
        change_phase(world, core, phase);
    const BossTactic *tactic = &plan_of(core)->tactics[phase];
    core->invulnerable = is_out_of_reach(world, core, core);
    core->flash = 0; // it is hit without pause, and would never be seen in its own colours
    core->armour = phase == BOSS_GUARDED ? ARMOUR_HARDENED : kind->armour;
    world->overtime |= core->age > PAR_TICKS;
    fly(world, core, tactic);
    if (core->age >= ENTRANCE_TICKS)
        attack(world, core, tactic);
    shed(world, core, tactic);
}

static void pay_for_speed(World *world, const Actor *core)
{
    int par = actor_kind(world, core)->mid_boss ? MID_BOSS_STAY_TICKS : PAR_TICKS;
    int seconds_left = int_max(par - core->age, 0) / TICKS_PER_SECOND;
    for (int number = 0; number < PLAYER_COUNT; number++)
        score_add(world, number, seconds_left * BONUS_POINTS_PER_SECOND,
                  actor_peek(world, world->players[number].ship));
}

void boss_ended(World *world, Actor *core, int player)
{
    (void)player;
    const BossPlan *plan = plan_of(core);
    FOR_EACH_ACTOR (Actor, escort, world) {
        bool orphan = escort->parent.generation != 0 && &world->actors[escort->parent.slot] == core;
        if (escort->role == ROLE_ENEMY && (orphan || !actor_kind(world, escort)->boss))
            combat_destroy(world, escort, NOBODY);
    }
    combat_clear_projectiles(world);
    pay_for_speed(world, core);
    Actor *wreck = actor_launch(world, RAID_WRECK, core, ANGLE_DOWN, RAID_SCROLL_SPEED / 2);
    wreck->sprite = core->sprite;
    wreck->frame = BOSS_WOUNDED;
    for (int i = 0; i < COUNT_OF(plan->leaves) && plan->leaves[i]; i++)
        formation_spawn_one(
            world, raid_kind_named(plan->leaves[i]),
            vec_add(core->at, vec_pixels(i * LEAVINGS_GAP_PIXELS - LEAVINGS_GAP_PIXELS / 2, 0)));
    if (plan->successor) {
        world->boss_health_max = 0;
        Actor *next = boss_spawn(world, raid_kind_named(plan->successor));
        next->age = ENTRANCE_TICKS;
        boss_reappear(world, next, core->at, RAID_WRECK_TICKS);
    }
}

// A boss's wreck falls, coming apart, and then explodes.
void wreck_step(World *world, Actor *wreck)
{
    if (wreck->age == RAID_WRECK_TICKS) {
        world_emit(world, EVENT_DESTROYED, wreck, BLAST_LARGE);
    } else if (wreck->age % WRECK_BLAST_TICKS == 0) {
        const Sheet *sheet = &sheets[wreck->sprite];
        int x = random_between(&world->random, -sheet->width / 3, sheet->width / 3);
        int y = random_between(&world->random, -sheet->height / 3, sheet->height / 3);
        world_emit(world, EVENT_DESTROYED, wreck, BLAST_MEDIUM)->at =
            vec_add(wreck->at, vec_pixels(x, y));
    }
}
