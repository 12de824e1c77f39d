// The ways into the service menu, and the lock on them. A machine at home asks for nothing. One
// that charges, or that is marked as public, wants the service button or the owner's code.
#pragma once

#include "machine/machine.h"

bool lock_is_on(const Machine *machine);
// Whether stepping this setting would lock a machine that has no code yet.
bool lock_needs_code_for(const Machine *machine, SettingId id);
// Does the task at once if the lock is off, and otherwise asks for the code.
Route lock_guard(Machine *machine, OwnerTask task);
// For when the owner has been recognised.
Route lock_open(Machine *machine, OwnerTask task);

// Once a tick, on the customers' screens: the service button and the two chords.
Route lock_step_entrances(Machine *machine);
// True on the tick when the service chord has been held long enough. In a game it only pauses.
bool service_chord_held(const Machine *machine);
