// What sets one game apart from the others. Each has a folder, and a row in modes.def.
#pragma once

#include "game/engine/world.h"

typedef struct Bot Bot;
typedef struct Sight Sight;

// For a game that has a panel to tap and a dot to place, where the others have a ship and a HUD.
typedef struct {
    Rect stage, panel; // in field pixels
    bool has_focus;    // the panel takes the buttons, until flare gives them back to the stage
} GamePanel;

typedef struct {
    bool wraps;
    bool versus;         // the players are rivals, whose fire heats each other
    bool packs;          // seekers hit each other only where their paths cross
    bool lasting_guns;   // a gun pickup adds a level, and only a lost ship takes one away
    bool earns_missiles; // see salvo_is_earned
    // The first extra life takes this many times the setup's points; 0 gives none.
    int extra_life_factor;
    int timed_ticks; // it lasts this long, and has no end of ships; 0 if it lasts as they do
    // If not 0, a chain leaves a gem at every so many links, gems raise the multiplier far past
    // where lures stop, and it never runs down.
    int gem_links;
    bool even_lives;   // rules 1: extra lives come at even steps of score
    int shot_ticks;    // how long a player's shot flies; 0 for as long as its kind does
    const Kind *kinds; // indexed by kind, so the first KIND_GAME_FIRST rows are empty
    int kind_count;
    int ship_kinds[PLAYER_COUNT];
    int salvo_percent;    // that each wave adds to what a salvo's hits pay
    int missiles, flares; // what a new ship is topped up to

    // Adds what it needs to a fresh Setup. May be NULL.
    void (*prepare)(Setup *setup);
    // Whether it can read the setup's text. NULL if it reads none.
    bool (*check)(const Setup *setup, TextError *error);
    // Runs before any ship arrives, and may narrow the playfield.
    void (*start)(World *world, const Setup *setup);
    // Waves, scripts and timers. A ship is flown by the `step` of its kind.
    void (*step)(World *world);
    Vec (*spawn_point)(const World *world, int player);
    // A player's shot or missile has hit `body`, which may now be gone. May be NULL.
    void (*struck)(World *world, const Actor *fire, const Actor *body);
    // Whether a ship survives what would destroy it. May be NULL.
    bool (*saves)(World *world, Actor *ship, const Actor *cause);
    // Adds the hazards that a player can see but that are no sprite, such as beams. May be NULL.
    void (*look)(Sight *sight, const World *world);
    // Whether play has stopped for the players to choose something. May be NULL.
    bool (*offers_choice)(const World *world);
    GamePanel (*panel)(const World *world); // may be NULL
    // How a bot plays it. NULL under rules 1.
    Command (*play)(Bot *bot);
} Game;
