// What goes on behind every screen: watching the board, pairing pads, and work on the drives.
#pragma once

#include "host/host.h"

// Once a tick. Leads to the offer of a backup when that is due, and otherwise stays.
Route system_step(Host *host, ScreenPart part);
// Says so while there is nothing to play with.
void system_draw(const Host *host);
// Once the worker has stopped.
void system_close(System *system);

// health.c
void health_step(Host *host);
// What a player would miss, for the image's log: a screen, sound or controls. May be empty.
void health_describe_lack(const Host *host, char *text, size_t size);

// advice.c
void advice_step(Host *host);
// What would most help late frames, such as "use a stronger power supply".
void advice_describe(const Host *host, char text[ADVICE_MAX]);

// report.c
void report_step(System *system);
// `opening`, and then the page's facts. False, and nothing happens, while the drives are busy.
bool report_write(Host *host, const char *opening);

// bluetooth.c
void bluetooth_step(Host *host);
// There is a radio, and there has been nothing to play with for a while.
bool bluetooth_lacks_controller(const Bluetooth *bluetooth);
void bluetooth_forget(Bluetooth *bluetooth, const PairedPad *pad);

// drive_task.c
void drive_task_step(Host *host);
// False, and nothing happens, while another is under way.
bool drive_task_start(System *system, DriveTaskKind kind, const char *argument);
// As a page opens, so that it does not show another page's outcome.
void drive_task_clear_news(DriveTask *task);

enum {
    ROW_FACT,         // the id of each row that a report copies
    HOT_DEGREES = 80, // a Pi slows itself down from here
    SYSTEM_IDLE_SECONDS = 180,
    SYSTEM_TEXT_HEIGHT = 4 * LINE_HEIGHT, // of a page's lead, and of its foot
};

// Begins a page whose foot has the task's news, if there is any. `lead` may be empty.
Menu *system_begin_page(Host *host, const char *title, Ink ink, const char *lead);
MenuRow *system_add_fact(Host *host, const char *label, bool good, const char *hint);
// Moving the cursor puts the news away, so that the rows' hints show.
MenuEvent system_step_page(Host *host);
