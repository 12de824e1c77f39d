// Words that come and go: points and labels that rise from where they were earned, and the banner
// across the screen.
#pragma once

#include "view/scene.h"

void notices_start(void);
void notices_step(void);
// Posts whatever the event deserves, which is often nothing.
void notices_post(const Scene *scene, const Event *event);
// Replaces the banner. Both texts are copied: up to 17 and 34 characters fit every screen.
void notices_announce(const char *headline, const char *detail, Colour colour);

// In playfield pixels, and kept within its width.
void notices_draw_labels(Canvas *canvas, int width);
void notices_draw_banner(Canvas *canvas, Rect area);
