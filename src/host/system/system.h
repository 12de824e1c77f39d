// What goes on behind every screen: watching the board, pairing pads, and the helpers' chores.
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

// bluetooth.c
void bluetooth_step(Host *host);
// There is a radio, and there has been nothing to play with for a while.
bool bluetooth_lacks_controller(const Bluetooth *bluetooth);
void bluetooth_forget(Bluetooth *bluetooth, const PairedPad *pad);

// chores.c
void chores_step(Host *host);
// False, and nothing happens, while another is under way.
bool chore_start(System *system, ChoreKind kind, const char *argument);
// As a page opens, so that it does not show another page's outcome.
void chore_clear_news(Chore *chore);
// "Working" or the last outcome, at the foot of a page. False if there is neither.
bool chore_draw_news(const Chore *chore, Canvas *canvas, Rect area);

enum {
    SYSTEM_IDLE_SECONDS = 180
};

// The layout that these pages share: rows above, and a few lines of text below.
Rect system_rows_area(const Host *host);
Rect system_text_area(const Host *host);
// The same with a few lines of lead above the rows, and the chore's news or the row's hint below.
void system_begin_rows(Host *host);
void system_draw_page(const Host *host, const char *title, Ink ink, const char *lead);

#define SYSTEM_SCREEN(on_enter, on_step, on_draw)                                                  \
    {                                                                                              \
        SYSTEM_IDLE_SECONDS, (on_enter), (on_step), (on_draw), NULL                                \
    }
