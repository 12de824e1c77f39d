// Press-to-bind. New bindings work at once, but are only saved when fire, missile and flare have
// each been pressed: with those the owner can always get back here.
#include "host/host.h"

enum {
    ROW_PLAYER = ACTION_COUNT, // the actions are their own row ids
    ROW_IN_TURN,
    LAST_IN_TURN = ACTION_COIN,
    LISTEN_TICKS = SECONDS(5),
    SETTLE_TICKS = SECONDS(1) / 3, // for a stick to spring back, or a spinner to stop
    PROOF_TICKS = SECONDS(20),
    IDLE_SECONDS = 45,
    ACTION_NAME_MAX = 16,
    VITAL = ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
};

typedef enum {
    BIND_CHOOSING,
    BIND_LISTENING,
    BIND_PROVING,
} BindPhase;

typedef struct {
    BindPhase phase;
    Bindings draft;
    bool changed;
    int player, ticks_left;
    Action action, last_action;
    uint16_t proved;
    char news[CONTROL_NAME_MAX + INPUT_NAME_MAX + 8];
} BindState;

#define STATE(host) SCREEN_STATE(BindState, &(host)->machine)

static const char *in_capitals(Action named, char name[ACTION_NAME_MAX])
{
    snprintf(name, ACTION_NAME_MAX, "%s", input_action_name(named));
    return ui_capitalise(name);
}

static void describe(Host *host)
{
    Machine *machine = &host->machine;
    BindState *bind = STATE(host);
    char name[ACTION_NAME_MAX];
    Rect area = ui_page_body(machine->page);
    area.height -= LINE_HEIGHT;
    menu_begin(&machine->menu, area);
    MenuRow *row = menu_add(&machine->menu, ROW_PLAYER, "%s", "");
    menu_set_value(row, "PLAYER %d", bind->player + 1);
    row->adjustable = true;
    row->ink = INK_PLAYER + bind->player;
    menu_add(&machine->menu, ROW_IN_TURN, "BIND ALL IN TURN");
    for (Action each = 0; each < ACTION_COUNT; each++) {
        if (each == ACTION_OVERLAY)
            continue;
        int count = 0;
        for (int i = 0; i < bind->draft.count; i++)
            count +=
                bind->draft.list[i].player == bind->player && bind->draft.list[i].action == each;
        row = menu_add(&machine->menu, (int)each, "%s", in_capitals(each, name));
        count ? menu_set_value(row, "%d BOUND", count) : menu_set_value(row, "STANDARD");
        row->ink = count ? INK_GOOD : INK_TEXT;
    }
    menu_add(&machine->menu, MENU_BACK_ROW, "DONE");
}

static void enter(Host *host)
{
    BindState *bind = STATE(host);
    bind->draft = host->machine.saved.bindings;
    host->bindings_on_trial = &bind->draft;
}

static Route leave(Host *host)
{
    host->bindings_on_trial = NULL;
    return GO(SCREEN_SERVICE);
}

static void listen_for(BindState *bind, Action first, Action last)
{
    bind->action = first;
    bind->last_action = last;
    bind->phase = first <= last ? BIND_LISTENING : BIND_CHOOSING;
    bind->ticks_left = LISTEN_TICKS + SETTLE_TICKS;
}

static Route step_choosing(Host *host)
{
    BindState *bind = STATE(host);
    MenuEvent event = menu_step(&host->machine.menu, &host->machine.controls);
    if (event.action == MENU_ADJUSTED) {
        bind->player = 1 - bind->player;
    } else if (event.action == MENU_CHOSEN) {
        bool all = event.id == ROW_IN_TURN;
        listen_for(bind, all ? 0 : event.id, all ? LAST_IN_TURN : event.id);
    } else if (event.action == MENU_BACK && bind->changed) {
        bind->phase = BIND_PROVING;
        bind->ticks_left = PROOF_TICKS;
        bind->proved = 0;
    } else if (event.action == MENU_BACK) {
        return leave(host);
    }
    return STAY;
}

static void step_listening(Host *host)
{
    Machine *machine = &host->machine;
    BindState *bind = STATE(host);
    const RawPress *press = &machine->input.press;
    machine->controls.idle_ticks = 0;
    bool heard = press->happened && bind->ticks_left <= LISTEN_TICKS;
    if (heard) {
        Binding binding = {press->device, press->control, (uint8_t)bind->player,
                           (uint8_t)bind->action};
        if (!bindings_set(&bind->draft, binding))
            notice_post(&machine->notices,
                        "there is room for %d bindings; STANDARD BINDINGS clears them",
                        BINDINGS_MAX);
        bind->changed = true;
        snprintf(bind->news, sizeof bind->news, "%s, %s", press->control_name, press->device_name);
        ui_cue(SOUND_LETTER);
    }
    if (heard || --bind->ticks_left == 0)
        listen_for(bind, bind->action + 1, bind->last_action);
}

static Route step_proving(Host *host)
{
    Machine *machine = &host->machine;
    BindState *bind = STATE(host);
    bind->proved |= machine->controls.pressed & VITAL;
    if (bind->proved == VITAL) {
        machine->saved.bindings = bind->draft;
        machine_save_soon(machine);
        ui_cue(SOUND_START);
    }
    if (bind->proved == VITAL || --bind->ticks_left == 0)
        return leave(host);
    return STAY;
}

static Route step(Host *host)
{
    if (STATE(host)->phase == BIND_LISTENING) {
        step_listening(host);
        return STAY;
    }
    return STATE(host)->phase == BIND_CHOOSING ? step_choosing(host) : step_proving(host);
}

static void draw(const Host *host)
{
    const BindState *bind = STATE(host);
    char name[ACTION_NAME_MAX];
    Canvas *canvas = host->canvas;
    Rect body = ui_page(canvas, host->machine.page, "BIND");
    int middle = rect_centre(body).x;
    int seconds = int_min(bind->ticks_left - 1,
                          bind->phase == BIND_LISTENING ? LISTEN_TICKS - 1 : PROOF_TICKS) /
                      TICKS_PER_SECOND +
                  1;
    Point caption = {middle, body.y + 24}, countdown = {middle, body.y + 120};
    if (bind->phase == BIND_CHOOSING) {
        menu_draw(&host->machine.menu, canvas);
    } else if (bind->phase == BIND_LISTENING) {
        ui_text(canvas, caption, ALIGN_CENTRE, INK_TEXT, "PRESS OR PUSH THE CONTROL FOR");
        ui_heading(canvas, (Point){middle, body.y + 62}, INK_PLAYER + bind->player, "P%d %s",
                   bind->player + 1, in_capitals(bind->action, name));
        ui_text(canvas, countdown, ALIGN_CENTRE, INK_DIM, "SKIPPING IN %d", seconds);
    } else {
        ui_text(canvas, caption, ALIGN_CENTRE, INK_TEXT, "TO KEEP THESE BINDINGS, PRESS");
        for (Action each = ACTION_FIRE; each <= ACTION_FLARE; each++)
            ui_heading(canvas, (Point){middle, body.y + 46 + (int)(each - ACTION_FIRE) * 20},
                       bind->proved & ACTION_BIT(each) ? INK_GOOD : INK_DIM, "%s",
                       in_capitals(each, name));
        ui_text(canvas, countdown, ALIGN_CENTRE, INK_HOT, "UNDOING THEM IN %d", seconds);
    }
    Rect foot = {body.x, body.y + body.height - LINE_HEIGHT, body.width, LINE_HEIGHT};
    ui_label(canvas, foot, ALIGN_CENTRE, false, INK_GOLD, bind->news);
}

const HostScreen bind_screen = {
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .describe = describe,
    .step = step,
    .draw = draw,
    .abandon = leave,
};
