// What a player has been taught, so that a control is named only until it is used and a lesson is
// said once. The machine keeps it from game to game.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    LEARNED_MAX = 128,
    NEWCOMER_GAMES = 3,
};

typedef struct {
    int games;                  // begun; it stops counting after NEWCOMER_GAMES
    uint32_t keys[LEARNED_MAX]; // the latest first, and then zeros
} Learned;

// A checksum of the two texts, which is never 0. A reworded lesson is therefore said again.
uint32_t learned_key(const char *text, const char *more);
bool learned_has(const Learned *learned, uint32_t key);
// When it is full, the oldest is forgotten.
void learned_add(Learned *learned, uint32_t key);
