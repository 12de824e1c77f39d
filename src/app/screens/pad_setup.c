// Binds a pad that nothing is known about, with that pad alone: one prompt after another, and no
// menu to steer. A prompt that gets no answer keeps the guess.
#include "app/app.h"

enum {
    LISTEN_TICKS = SECONDS(5),
    SETTLE_TICKS = SECONDS(1) / 3, // for a stick to spring back
    ROW_HEIGHT = 14,
};

static const char *const prompts[PAD_SETUP_STEPS] = {"UP",      "DOWN",  "LEFT",  "RIGHT", "FIRE",
                                                     "MISSILE", "FLARE", "START", "SELECT"};

static void enter(App *app)
{
    const Hotkeys *hotkeys = &app->input.hotkeys;
    app->pad_setup = (PadSetupState){.pad = hotkeys->pad_to_bind,
                                     .player = hotkeys->pad_player,
                                     .ticks_left = LISTEN_TICKS + SETTLE_TICKS};
    ui_cue(SOUND_MENU_CONFIRM);
}

static bool is_taken(const PadSetupState *setup, Control control)
{
    for (int i = 0; i < PAD_SETUP_STEPS; i++)
        if (setup->controls[i] == control)
            return true;
    return false;
}

// Without fire, nobody was answering, or not in earnest.
static Route finish(App *app)
{
    const PadSetupState *setup = &app->pad_setup;
    Bindings bindings = app->saved.bindings;
    bool fits = true;
    for (int i = 0; i < PAD_SETUP_STEPS; i++)
        if (setup->controls[i])
            fits &= bindings_set(&bindings, (Binding){setup->pad, setup->controls[i],
                                                      (uint8_t)setup->player, (uint8_t)i});
    if (!fits) {
        notice_post(&app->notices, "there is room for %d bindings; the service menu clears them",
                    BINDINGS_MAX);
    } else if (setup->controls[ACTION_FIRE]) {
        app->saved.bindings = bindings;
        archive_changed(&app->archive);
        ui_cue(SOUND_START);
    }
    return GO(SCREEN_TITLE);
}

static Route step(App *app)
{
    PadSetupState *setup = &app->pad_setup;
    const RawPress *press = &app->input.press;
    if (press->happened && press->device != setup->pad && controls_back(&app->controls))
        return GO(SCREEN_TITLE);
    // The last press would otherwise carry over into the title.
    if (setup->step == PAD_SETUP_STEPS)
        return --setup->ticks_left > LISTEN_TICKS ? STAY : finish(app);

    bool heard = press->happened && press->device == setup->pad &&
                 setup->ticks_left <= LISTEN_TICKS && !is_taken(setup, press->control);
    if (heard) {
        setup->controls[setup->step] = press->control;
        snprintf(setup->names[setup->step], CONTROL_NAME_MAX, "%s", press->control_name);
        ui_cue(SOUND_LETTER);
    }
    if (!heard && --setup->ticks_left > 0)
        return STAY;
    if (!heard && setup->step == ACTION_FIRE)
        return finish(app);
    setup->step++;
    setup->ticks_left = LISTEN_TICKS + SETTLE_TICKS;
    return STAY;
}

static void draw(const App *app)
{
    const PadSetupState *setup = &app->pad_setup;
    Canvas *canvas = app->canvas;
    Rect body = ui_page(canvas, app->page, "SET UP THIS PAD");
    int middle = rect_centre(body).x;
    for (int i = 0; i < PAD_SETUP_STEPS; i++) {
        Rect row = {body.x, body.y + 4 + i * ROW_HEIGHT, body.width, ROW_HEIGHT - 1};
        Rect words = {row.x + 16, row.y, row.width - 32, row.height};
        bool now = i == setup->step;
        if (now)
            ui_cursor_bar(canvas, row, app->screen_ticks);
        ui_label(canvas, words, ALIGN_LEFT, false, now ? INK_CHOSEN : INK_TEXT, prompts[i]);
        if (setup->controls[i])
            ui_label(canvas, words, ALIGN_RIGHT, false, INK_GOOD, setup->names[i]);
        else if (i <= setup->step)
            ui_label(canvas, words, ALIGN_RIGHT, false, now ? INK_GOLD : INK_DIM,
                     now ? "PRESS IT NOW" : "AS BEFORE");
    }
    if (setup->step < PAD_SETUP_STEPS)
        ui_text(canvas, (Point){middle, body.y + body.height - 2 * LINE_HEIGHT}, ALIGN_CENTRE,
                INK_DIM, "%s IN %d", setup->step == ACTION_FIRE ? "GIVING UP" : "SKIPPING",
                1 + int_min(setup->ticks_left - 1, LISTEN_TICKS - 1) / TICKS_PER_SECOND);
}

const Screen pad_setup_screen = {
    .name = "pad setup",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .enter = enter,
    .step = step,
    .draw = draw,
};
