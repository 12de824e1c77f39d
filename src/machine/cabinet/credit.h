// Coins and credits. In free play everything is already paid for.
#pragma once

#include "machine/machine.h"

typedef enum {
    BUY_GAME,
    BUY_CONTINUE,
} Purchase;

// Once a tick, on every screen but the input test.
void credit_take_coins(Machine *machine);
// A credit that the owner gives, which is counted apart from those that are bought.
void credit_give(Machine *machine);
bool credit_covers(const Machine *machine, Purchase purchase);
bool credit_covers_games(const Machine *machine, int count);
// Spends the credits, and counts a start or a continue. False if there are too few.
bool credit_pay(Machine *machine, Purchase purchase);
// Pays for a game for each of these players, a bit for each. Returns those whom the credits
// covered.
int credit_pay_games(Machine *machine, int players);
// Undoes the payment for one game.
void credit_refund(Machine *machine);
// "PRESS START" or "INSERT COIN".
const char *credit_invitation(const Machine *machine);
// The page of a screen that has the credit line under it.
Rect credit_page(const Machine *machine);
// As much of that page as holds so many rows for a finger, and `more` pixels.
Rect credit_panel(const Machine *machine, int rows, int more);
// The line at the foot of the screen.
void credit_draw(const Machine *machine, Canvas *canvas);
