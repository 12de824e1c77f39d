// Initials that a venue would not want on its screen all day.
#pragma once

#include <stdbool.h>

bool initials_are_rude(const char *initials);
