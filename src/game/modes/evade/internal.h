// What Evade's files share. Each `_step` and `_ended` is named in a row of kinds.c.
#pragma once

#include "game/modes/evade/evade.h"

// What Evade and Blitz have in common, as members of a Game.
#define EVADE_GAME_BASICS                                                                          \
    .packs = true, .kinds = evade_kinds, .kind_count = EVADE_KIND_COUNT,                           \
    .ship_kinds = {EVADE_SPARK_P1, EVADE_SPARK_P2}, .flares = 3, .check = evade_check,             \
    .spawn_point = evade_spawn_point, .play = evade_play

// evade.c
bool evade_check(const Setup *setup, TextError *error);
// Reads the setup's waves. If it cannot, the world is unplayable.
bool evade_load(World *world, const Setup *setup);
void evade_enter(World *world, EvadePhase phase);
// Once a tick: sets the pace, counts what is on the field, and moves what does not move itself.
void evade_survey(World *world);
void evade_place_due_cues(World *world);
Vec evade_spawn_point(const World *world, int player);

// placing.c
void evade_cue_place(World *world, const Cue *cue);
Vec evade_field_middle(const World *world);
// NULL when nobody is flying.
const Actor *evade_hottest_spark(const World *world);
// Puts the actor in orbit round `centre`, from where it stands.
void evade_orbit_start(Actor *actor, Vec centre, int spin);
void evade_orbit_step(Actor *actor);

// spark.c
void evade_spark_step(World *world, Actor *spark);

// hunters.c
void evade_launcher_step(World *world, Actor *launcher);
void evade_hydra_step(World *world, Actor *hydra);
void evade_sleeper_step(World *world, Actor *sleeper);
void evade_stalker_step(World *world, Actor *stalker);

// swarm.c
void evade_spread_crowd(World *world);
void evade_gnat_step(World *world, Actor *gnat);
void evade_rift_step(World *world, Actor *rift);

// obstacles.c
void evade_crystal_ended(World *world, Actor *crystal, int player);
void evade_keg_step(World *world, Actor *keg);
void evade_keg_ended(World *world, Actor *keg, int player);
void evade_bumper_step(World *world, Actor *bumper);
void evade_well_step(World *world, Actor *well);

// bosses.c
void evade_boss_enter(World *world, int kind);
void evade_warden_step(World *world, Actor *warden);
void evade_lamprey_step(World *world, Actor *head);
void evade_segment_step(World *world, Actor *segment);
void evade_segment_ended(World *world, Actor *segment, int player);
void evade_gemini_step(World *world, Actor *twin);
void evade_gemini_ended(World *world, Actor *twin, int player);
void evade_gemini_alone_step(World *world, Actor *twin);
void evade_queen_step(World *world, Actor *queen);
void evade_guard_step(World *world, Actor *guard);
