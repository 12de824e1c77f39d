// Teaches a game as it is played: names each control until the player has used it, and says each
// tip once.
#pragma once

#include "view/scene.h"

enum {
    HINT_TEXT_SIZE = NOTICE_DETAIL_SIZE
};

#define HINT_VENT_TIP "White hot? {release} {fire} to vent."

// Notes the controls that the player is using, and says the scene's next tip in a quiet moment.
void hints_step(View *view, const World *world, int player);
// Makes `tip` the message, unless the player has been told it or another message is up.
void hints_say(View *view, const char *tip);

static inline bool hints_is_unused(const View *view, HintControl control)
{
    return view->unused_controls >> control & 1;
}

// Names the unused controls in turn, at the bottom of `area`. False if it draws nothing.
bool hints_draw(const View *view, const World *world, Canvas *canvas, Rect area);
// A control's key or icon, by its bottom left corner. Returns where its right edge is.
int hints_draw_control(const View *view, HintControl control, const Command *command,
                       Canvas *canvas, Point corner);
// Puts the player's own controls in place of {fire}, {missile}, {flare}, {up}, {down} and {pause},
// and what they do to fire in order to vent in place of {release}.
const char *hints_spell(const View *view, const char *text, char spelt[HINT_TEXT_SIZE]);
