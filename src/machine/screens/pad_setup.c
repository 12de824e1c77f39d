// Binds a pad that nothing is known about, with that pad alone: one prompt after another, and no
// menu to steer. A prompt that gets no answer keeps the guess.
#include "machine/machine.h"

enum {
    LISTEN_TICKS = SECONDS(5),
    SETTLE_TICKS = SECONDS(1) / 3, // for a stick to spring back
    ROW_HEIGHT = 14,
};

enum {
    PAD_SETUP_STEPS = ACTION_COIN + 1 // the actions are the steps
};

typedef struct {
    DeviceId pad;
    int player, step, ticks_left;
    Control controls[PAD_SETUP_STEPS]; // 0 for none
    char names[PAD_SETUP_STEPS][CONTROL_NAME_MAX];
} PadSetupState;

#define STATE(machine) SCREEN_STATE(PadSetupState, machine)

static const char *const prompts[PAD_SETUP_STEPS] = {"UP",      "DOWN",  "LEFT",  "RIGHT", "FIRE",
                                                     "MISSILE", "FLARE", "START", "SELECT"};

static void enter(Machine *machine)
{
    const Hotkeys *hotkeys = &machine->input.hotkeys;
    *STATE(machine) = (PadSetupState){.pad = hotkeys->pad_to_bind,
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

// Bindings without a fire button are not kept: nobody was really answering the prompts.
static Route finish(Machine *machine)
{
    const PadSetupState *setup = STATE(machine);
    Bindings bindings = machine->saved.bindings;
    bool fits = true;
    for (int i = 0; i < PAD_SETUP_STEPS; i++)
        if (setup->controls[i])
            fits &= bindings_set(&bindings, (Binding){setup->pad, setup->controls[i],
                                                      (uint8_t)setup->player, (uint8_t)i});
    if (!fits) {
        machine_say(machine, "there is room for %d bindings; the service menu clears them",
                    BINDINGS_MAX);
    } else if (setup->controls[ACTION_FIRE]) {
        machine->saved.bindings = bindings;
        machine_save_soon(machine);
        ui_cue(SOUND_START);
    }
    return GO(SCREEN_TITLE);
}

static Rect back_rect(const Machine *machine)
{
    Rect body = ui_page_body(machine->page);
    return (Rect){body.x, body.y + body.height - MENU_FINGER_HEIGHT, body.width,
                  MENU_FINGER_HEIGHT};
}

static Route step(Machine *machine)
{
    PadSetupState *setup = STATE(machine);
    const RawPress *press = &machine->input.press;
    const Controls *controls = &machine->controls;
    if ((press->happened && press->device != setup->pad && controls_back(controls)) ||
        (controls->clicked && rect_contains(back_rect(machine), controls->pointer)))
        return GO(SCREEN_TITLE);
    // The last press would otherwise carry over into the title.
    if (setup->step == PAD_SETUP_STEPS)
        return --setup->ticks_left > LISTEN_TICKS ? STAY : finish(machine);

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
        return finish(machine);
    setup->step++;
    setup->ticks_left = LISTEN_TICKS + SETTLE_TICKS;
    return STAY;
}

static void draw(const Machine *machine, Canvas *canvas)
{
    const PadSetupState *setup = STATE(machine);
    Rect body = ui_page(canvas, machine->page, "SET UP THIS PAD");
    int middle = rect_centre(body).x;
    for (int i = 0; i < PAD_SETUP_STEPS; i++) {
        Rect row = {body.x, body.y + 4 + i * ROW_HEIGHT, body.width, ROW_HEIGHT - 1};
        Rect words = {row.x + 16, row.y, row.width - 32, row.height};
        bool now = i == setup->step;
        if (now)
            ui_cursor_bar(canvas, row, machine->screen_ticks);
        ui_label(canvas, words, ALIGN_LEFT, false, now ? INK_CHOSEN : INK_TEXT, prompts[i]);
        if (setup->controls[i])
            ui_label(canvas, words, ALIGN_RIGHT, false, INK_GOOD, setup->names[i]);
        else if (i <= setup->step)
            ui_label(canvas, words, ALIGN_RIGHT, false, now ? INK_GOLD : INK_DIM,
                     now ? "PRESS IT NOW" : "AS BEFORE");
    }
    // Every button of the pad is an answer, so it has none to go back with.
    Rect back = back_rect(machine);
    DeviceKind device = control_device(machine, machine->controls.presser);
    if (device != DEVICE_PAD && device != DEVICE_ENCODER)
        menu_draw_back(canvas, back, INK_TEXT, "BACK", machine->menu.back_key);
    else if (!setup->controls[ACTION_FIRE])
        ui_label(canvas, back, ALIGN_CENTRE, false, INK_TEXT, "TO GO BACK, JUST WAIT");
    if (setup->step < PAD_SETUP_STEPS)
        ui_text(canvas, (Point){middle, back.y - LINE_HEIGHT}, ALIGN_CENTRE, INK_DIM, "%s IN %d",
                setup->step == ACTION_FIRE ? "GIVING UP" : "SKIPPING",
                1 + int_min(setup->ticks_left - 1, LISTEN_TICKS - 1) / TICKS_PER_SECOND);
}

const Screen pad_setup_screen = {
    .name = "pad setup",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .enter = enter,
    .step = step,
    .draw = draw,
};
