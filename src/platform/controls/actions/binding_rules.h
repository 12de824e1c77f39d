// The [bindings] section of the settings file:
//
//     p1_fire = left shift, button 4
//     p2_spin = mouse x on SpinTrak
#pragma once

#include "platform/bindings.h"

#include <stdio.h>

enum {
    BINDING_PROBLEM_MAX = 160
};

// Adds one line's controls. A later rule for a control replaces an earlier, but from `first` on,
// the first rule of this file, that is a mistake. False, changing nothing, fills in `problem`.
bool binding_rules_add(BindingRules *rules, int first, const char *key, const char *controls,
                       char problem[BINDING_PROBLEM_MAX]);
// As lines that read back the same.
void binding_rules_print(const BindingRules *rules, FILE *out);
