// Whatever started the game and outlives it: systemd, or the SD image's init.
#pragma once

#include <stdbool.h>

// Call on every pass of the main loop. If $NOTIFY_SOCKET is set, this sends the sd_notify
// messages READY=1, once a frame has been shown, and WATCHDOG=1 every second. It never waits.
void supervisor_heartbeat(bool frame_shown);

// Says what the game is running without, or "" for nothing, if that has changed. The image puts it
// in its log, and `systemctl status` shows it.
void supervisor_status(const char *lacking);

// Runs a shell command and says whether it succeeded. For after everything is saved and closed.
bool supervisor_power_off(const char *command);
