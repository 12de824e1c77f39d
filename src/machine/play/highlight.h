// A game's best chain, kept so that the results card can play it again. A clip is a copy of the
// world and the commands that followed. Two clips take turns to start afresh, so that the older
// always begins a few seconds before whatever happens next.
#pragma once

#include "game/engine/world.h"

enum {
    CLIP_TICKS_MAX = SECONDS(12)
};

typedef struct {
    int length; // ticks
    World world;
    Command commands[CLIP_TICKS_MAX][PLAYER_COUNT];
} Clip;

typedef struct {
    int links, player;
    Vec at; // on the playfield
} Chain;

typedef struct {
    Chain best, latest; // no links if there is none; the second is since a clip last started
    int quiet_ticks;    // since a chain was running
    bool filming, playing;
    int older, played_ticks;
    Point pan; // of its picture, for whoever shows it to set
    Clip recent[2], kept;
} Highlight;

// For a new game.
void highlight_start(Highlight *highlight);
// Before each world_step, with its arguments.
void highlight_film(Highlight *highlight, const World *world, const Command commands[PLAYER_COUNT]);
// Keeps a chain that has only just happened, if it is the best.
void highlight_keep_latest(Highlight *highlight);

// Moves the best chain on by a tick; there must be one. False if it has started from the beginning
// instead. Filming ends the playing.
bool highlight_play(Highlight *highlight);
const World *highlight_world(const Highlight *highlight);
