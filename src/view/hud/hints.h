// Teaches a game as it is played: names each control until the player has used it, and says each
// tip once.
#pragma once

#include "view/scene.h"

enum {
    HINT_TEXT_SIZE = NOTICE_DETAIL_SIZE
};

#define HINT_VENT_TIP "White hot? {release} {fire} to vent."

// At the start of each step: who is playing, and what their controls are called.
void hints_take_options(View *view, const World *world, const ViewOptions *options);
// Notes the controls that the players are using, and says the scene's next tip in a quiet moment.
void hints_step(View *view, const World *world);
// Makes `tip` the message, unless the player has been told it or another message is up.
void hints_say(View *view, const char *tip);

// By either player.
static inline bool hints_is_unused(const View *view, HintControl control)
{
    return (view->unused_controls[0] | view->unused_controls[1]) >> control & 1;
}

// Names that player's unused controls in turn, over their gauges.
void hints_draw(const View *view, const World *world, int player, Canvas *canvas,
                const WordLayout *layout);
// The first player's key or icon, by its bottom left corner. Returns where its right edge is.
int hints_draw_control(const View *view, HintControl control, const Command *command,
                       Canvas *canvas, Point corner);
// Puts the player's own controls in place of {fire}, {missile}, {flare}, {up}, {down} and {pause},
// and what they do to fire in order to vent in place of {release}. Two players, whose controls
// differ, are told what each is for.
const char *hints_spell(const View *view, const char *text, char spelt[HINT_TEXT_SIZE]);
