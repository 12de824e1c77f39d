// Coins and credits. In free play everything is already paid for.
#pragma once

#include "app/app.h"

void credit_take_coins(App *app);
bool credit_available(const App *app);
// Spends a credit and enters it in the books as a start or a continue. False if there is none.
bool credit_pay(App *app, BookId purpose);
// "PRESS START" or "INSERT COIN".
const char *credit_invitation(const App *app);
// The page of a screen that has the credit line under it.
Rect credit_page(const App *app);
// The line at the foot of the screen.
void credit_draw(const App *app);
