// What the editor's screens share.
#pragma once

#include "host/editor/layout.h"
#include "host/host.h"

EditorLayout editor_screen_layout(const Host *host);
// Whether a button has just been pressed on a pad or an arcade panel. Neither can work the editor,
// so any of their buttons leads out of it.
bool editor_screen_stick_pressed(const Host *host);
