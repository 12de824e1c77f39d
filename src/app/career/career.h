// The player's side of the machine: the hull and assists that a game starts with, and the medals,
// practice stops and stage bests that it leaves behind.
#pragma once

#include "app/app.h"

bool career_hull_is_open(const App *app, HullId hull);

// Only a whole game, as shipped and under the newest rules.
bool career_awards_medals(const Session *session);

// Puts the chosen hull and assists in the session's Setup, and notes the game for a rematch.
void career_start(App *app, int players);
bool career_has_assist(const Session *session, int assist);
// Applies the assists to this tick's commands. False on a tick that the slow speed leaves out.
bool career_assist(App *app, Command commands[PLAYER_COUNT]);
// After each tick of a game that people are playing.
void career_watch(App *app);
// Keeps the score, if the game is a player's own stage.
void career_keep_stage_best(App *app);

// Whether the owner lets customers practise, and there is a game on offer to practise.
bool practice_is_offered(const App *app);
