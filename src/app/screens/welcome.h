#pragma once

#include "app/screens/screen.h"

// Where a press in the attract mode leads.
Route welcome_or_menu(const App *app);
