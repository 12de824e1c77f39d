// Shared by the files of Rocks, and by nothing else.
#pragma once

#include "game/bots/sight.h"
#include "game/modes/rocks/rocks.h"

// Pixels and ticks. The reference turns 10 degrees, gains 0.3 and tops out at 8 in a 30 Hz step on
// a larger field; these are those figures converted, and then tuned.
enum {
    SHIP_TURN = DEGREES(9) / 2,
    SHIP_THRUST = FIXED_RATIO(75, 1000),
    SHIP_TOP_SPEED = FIXED(3),
    SHIP_DRAG = FIXED_RATIO(99, 100), // speed kept each tick
    // With any less drag, a drift into something large is past saving half a second before.
    SHIP_COASTING_DRAG = FIXED_RATIO(98, 100),
    SHOT_SPEED = FIXED(4),
    SHOT_TICKS = 46,
    SPARING_GRACE_TICKS = 60, // that a last rock may be left in easy range
};

extern const Kind rocks_kinds[ROCKS_KIND_COUNT];

static inline bool rocks_has(int kind, unsigned flag)
{
    return rocks_kinds[kind].flags & flag;
}

// The same place, on the field.
static inline Vec rocks_wrap(const World *world, Vec at)
{
    return (Vec){int_wrap(at.x, FIXED(world->playfield.width)),
                 int_wrap(at.y, FIXED(world->playfield.height))};
}

// arrivals.c
// Sends the groups that are due. Returns whether any goal is still to come.
bool rocks_arrivals_step(World *world, bool field_is_clear);
// Sets off in a random direction, at the speed of its kind.
Actor *rocks_spawn(World *world, int kind, Vec at);
Vec rocks_spawn_point(const World *world, int player);

// seekers.c
void rocks_rifts_supply(World *world);
void rocks_hive_burst(World *world, Actor *hive, int player);
void rocks_rift_step(World *world, Actor *rift);
void rocks_seeker_step(World *world, Actor *seeker);

// flight_check.c, and for rules 2, staged_lure.c. Each step is true once that opening is over.
void rocks_flight_check_start(World *world);
bool rocks_flight_check_step(World *world);
void rocks_staged_lure_start(World *world);
bool rocks_staged_lure_step(World *world);

// rock.c
Fixed rock_speed(World *world, int kind);
void rock_step(World *world, Actor *rock);
void rock_burst(World *world, Actor *rock, int player);
void rocks_geode_burst(World *world, Actor *geode, int player);
// Leaves a random pickup, `percent` of the time.
void rocks_maybe_drop(World *world, const Actor *from, int percent);
// Once little is left of a wave, a goal that drifts comes to the nearest ship.
void rocks_straggle(World *world, Actor *goal);

// enemies.c
// Moves and fires as its row says.
void rocks_enemy_step(World *world, Actor *enemy);
// As volley_step, for something that spends a while arriving.
bool rocks_volley_step(World *world, Actor *enemy, const Volley *volley);
void rocks_enemy_ended(World *world, Actor *enemy, int player);

// hazards.c
void rocks_meteor_step(World *world, Actor *meteor);
void rocks_well_step(World *world, Actor *well);
void rocks_pulsar_step(World *world, Actor *pulsar);

// parts.c
// Gives a new body its parts, if it has any.
void rocks_rig_assemble(World *world, Actor *body);
void rocks_part_step(World *world, Actor *part);
void rocks_flail_step(World *world, Actor *hub);

// boss.c
void rocks_boss_arrive(World *world, Actor *boss);
void rocks_boss_step(World *world, Actor *boss);

// mortar.c
// Once a tick for each ship in flight, which has just turned by `turn`.
void rocks_mortar_watch(World *world, Actor *ship, int turn);
void rocks_mortar_step(World *world, Actor *mortar);
void rocks_shell_step(World *world, Actor *shell);

// upgrades.c
// Once a tick for each ship in flight, after its weapons. `fired` is whether its gun just has.
void rocks_upgrades_step(World *world, Actor *ship, bool fired);
// Whether a blast of that radius reaches the body, and what follows if so. `player` may be NOBODY.
bool rocks_is_within_blast(const Actor *body, Vec offset, int pixels);
void rocks_blast(World *world, Actor *body, int player);
void rocks_upgrades_struck(World *world, const Actor *fire, const Actor *body);
bool rocks_upgrades_save(World *world, Actor *ship, const Actor *cause);
void rocks_seeker_ended(World *world, Actor *seeker, int player);
void rocks_cinder_step(World *world, Actor *cinder);
void rocks_spark_step(World *world, Actor *spark);
void rocks_nugget_step(World *world, Actor *nugget);

// rules_2_upgrades.c
void rocks_rules_2_deal(World *world);
Vec rocks_rules_2_icon_at(const World *world, int place);
int rocks_rules_2_place_under(const World *world, int x);
void rocks_rules_2_take(World *world, int number, int kind);
void rocks_rules_2_upgrades_step(World *world, Actor *ship, bool fired);

// choice.c
// False if the wave that has been cleared offers nothing.
bool rocks_choice_start(World *world);
// True once everyone has chosen.
bool rocks_choice_step(World *world);
// The `step` of a ship, while its player chooses and through the ending.
void rocks_hold_ship(World *world, Actor *ship);

// ship.c
void rocks_ship_fly(World *world, Actor *ship);

// tactics.c
void rocks_look(Sight *sight, const World *world);
Command rocks_play(Bot *bot);
