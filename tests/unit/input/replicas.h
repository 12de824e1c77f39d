// Real devices' capabilities, and a way to watch the panel as --show-input does.
#pragma once

#include "platform/controls/panel/panel.h"
#include "unit/unit.h"

// Each is attached to the panel. `place` is its socket.
Device *plug_keyboard(void);
Device *plug_mouse(const char *place);
Device *plug_spinner(const char *place);
Device *plug_xbox_pad(const char *place);
Device *plug_dragonrise(const char *place);
Device *plug_touch_screen(void);
// With the id that mappings know it by.
Device *plug_model(Capabilities *caps, int bus, int version);

void give_keys(Capabilities *caps, int first, int last);
void give_axes(Capabilities *caps, int first, int last, AxisRange range);

// A 480x270 canvas on a 1080p screen. Change it, then call panel_configure.
extern InputOptions panel_options;
extern Input last_input;

// A cmocka set-up: no devices and default options.
int fresh_panel(void **state);
#define PANEL_TEST(name) cmocka_unit_test_setup(name, fresh_panel)

void tap(Device *device, int code);
// Taps it, and expects such as "p1 fire" to go down and up.
void assert_means(Device *device, int code, const char *meaning);
void wait_ticks(int ticks);
// Runs a tick and returns what --show-input would print, with commas between the lines.
const char *tick_with(void (*poll)(Input *input));
#define assert_tick(lines) assert_string_equal(tick_with(panel_poll), lines)
#define assert_use(device, text) assert_string_equal(panel_summary(device).use, text)
