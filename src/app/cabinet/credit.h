// Coins and credits. In free play everything is already paid for.
#pragma once

#include "app/app.h"

typedef enum {
    BUY_GAME,
    BUY_CONTINUE,
} Purchase;

// Once a tick, on every screen but the input test.
void credit_take_coins(App *app);
// A credit that the owner gives, which is counted apart from those that are bought.
void credit_give(App *app);
bool credit_covers(const App *app, Purchase purchase);
// Spends the credits, and counts a start or a continue. False if there are too few.
bool credit_pay(App *app, Purchase purchase);
// Undoes the payment for one game.
void credit_refund(App *app);
// "PRESS START" or "INSERT COIN".
const char *credit_invitation(const App *app);
// The page of a screen that has the credit line under it.
Rect credit_page(const App *app);
// The line at the foot of the screen.
void credit_draw(const App *app);
