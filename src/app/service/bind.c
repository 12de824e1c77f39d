// Press-to-bind. New bindings work at once, but are only saved when fire, missile and flare have
// each been pressed: with those the owner can always get back here.
#include "app/data/archive.h"
#include "app/notice.h"
#include "app/screens/screen.h"

#include <ctype.h>

enum {
    BINDABLE_COUNT = ACTION_OVERLAY, // the actions are their own row ids
    ROW_PLAYER = BINDABLE_COUNT,
    ROW_IN_TURN,
    LAST_IN_TURN = ACTION_COIN,
    LISTEN_TICKS = SECONDS(5),
    SETTLE_TICKS = SECONDS(1) / 3, // for a stick to spring back, or a spinner to stop
    PROOF_TICKS = SECONDS(20),
    IDLE_SECONDS = 45,
    VITAL = ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
};

static enum {
    CHOOSING,
    LISTENING,
    PROVING
} phase;
static Bindings draft;
static bool changed;
static int player, ticks_left;
static Action action, last_action;
static uint16_t proved;
static char news[CONTROL_NAME_MAX + INPUT_NAME_MAX + 8];

static const char *in_capitals(Action named)
{
    static char name[16];
    snprintf(name, sizeof name, "%s", input_action_name(named));
    for (char *letter = name; *letter; letter++)
        *letter = (char)toupper(*letter);
    return name;
}

static void describe(App *app)
{
    Rect area = ui_page_body(app->page);
    area.height -= LINE_HEIGHT;
    menu_begin(&app->menu, area);
    MenuRow *row = menu_add(&app->menu, ROW_PLAYER, "%s", "");
    menu_set_value(row, "PLAYER %d", player + 1);
    row->adjustable = true;
    row->ink = INK_PLAYER + player;
    menu_add(&app->menu, ROW_IN_TURN, "BIND ALL IN TURN");
    for (Action each = 0; each < (Action)BINDABLE_COUNT; each++) {
        int count = 0;
        for (int i = 0; i < draft.count; i++)
            count += draft.list[i].player == player && draft.list[i].action == each;
        row = menu_add(&app->menu, (int)each, "%s", in_capitals(each));
        count ? menu_set_value(row, "%d BOUND", count) : menu_set_value(row, "STANDARD");
        row->ink = count ? INK_GOOD : INK_TEXT;
    }
    menu_add(&app->menu, MENU_BACK_ROW, "DONE");
}

static void enter(App *app)
{
    draft = app->saved.bindings;
    app->bindings_on_trial = &draft;
    phase = CHOOSING;
    changed = false;
    player = 0;
    news[0] = '\0';
    describe(app);
}

static void leave(App *app)
{
    app->bindings_on_trial = NULL;
    app_go(app, SCREEN_SERVICE);
}

static void listen_for(Action first, Action last)
{
    action = first;
    last_action = last;
    phase = first <= last ? LISTENING : CHOOSING;
    ticks_left = LISTEN_TICKS + SETTLE_TICKS;
}

static void step_choosing(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_ADJUSTED) {
        player = 1 - player;
    } else if (event.action == MENU_CHOSEN) {
        bool all = event.id == ROW_IN_TURN;
        listen_for(all ? 0 : event.id, all ? LAST_IN_TURN : event.id);
    } else if (event.action == MENU_BACK && changed) {
        phase = PROVING;
        ticks_left = PROOF_TICKS;
        proved = 0;
    } else if (event.action == MENU_BACK) {
        leave(app);
    }
}

static void step_listening(App *app)
{
    const RawPress *press = &app->input.press;
    app->controls.idle_ticks = 0;
    bool heard = press->happened && ticks_left <= LISTEN_TICKS;
    if (heard) {
        Binding binding = {press->device, press->control, (uint8_t)player, (uint8_t)action};
        if (!bindings_set(&draft, binding))
            notice_post("there is room for %d bindings; STANDARD BINDINGS clears them",
                        BINDINGS_MAX);
        changed = true;
        snprintf(news, sizeof news, "%s, %s", press->control_name, press->device_name);
        ui_cue(SOUND_LETTER);
    }
    if (heard || --ticks_left == 0)
        listen_for(action + 1, last_action);
}

static void step_proving(App *app)
{
    proved |= app->controls.pressed & VITAL;
    if (proved == VITAL) {
        app->saved.bindings = draft;
        archive_changed();
        ui_cue(SOUND_START);
    }
    if (proved == VITAL || --ticks_left == 0)
        leave(app);
}

static void step(App *app)
{
    if (phase == CHOOSING)
        step_choosing(app);
    else if (phase == LISTENING)
        step_listening(app);
    else
        step_proving(app);
    if (app->screen == SCREEN_BIND)
        describe(app);
}

static void draw(const App *app)
{
    Canvas *canvas = app->canvas;
    Rect body = ui_page(canvas, app->page, "BIND");
    int middle = rect_centre(body).x;
    int seconds = int_min(ticks_left - 1, phase == LISTENING ? LISTEN_TICKS - 1 : PROOF_TICKS) /
                      TICKS_PER_SECOND +
                  1;
    Point caption = {middle, body.y + 24}, countdown = {middle, body.y + 120};
    if (phase == CHOOSING) {
        menu_draw(&app->menu, canvas);
    } else if (phase == LISTENING) {
        ui_text(canvas, caption, ALIGN_CENTRE, INK_TEXT, "PRESS OR PUSH THE CONTROL FOR");
        ui_heading(canvas, (Point){middle, body.y + 62}, INK_PLAYER + player, "P%d %s", player + 1,
                   in_capitals(action));
        ui_text(canvas, countdown, ALIGN_CENTRE, INK_DIM, "SKIPPING IN %d", seconds);
    } else {
        ui_text(canvas, caption, ALIGN_CENTRE, INK_TEXT, "TO KEEP THESE BINDINGS, PRESS");
        for (Action each = ACTION_FIRE; each <= ACTION_FLARE; each++)
            ui_heading(canvas, (Point){middle, body.y + 46 + (int)(each - ACTION_FIRE) * 20},
                       proved & ACTION_BIT(each) ? INK_GOOD : INK_DIM, "%s", in_capitals(each));
        ui_text(canvas, countdown, ALIGN_CENTRE, INK_HOT, "UNDOING THEM IN %d", seconds);
    }
    Rect foot = {body.x, body.y + body.height - LINE_HEIGHT, body.width, LINE_HEIGHT};
    ui_label(canvas, foot, ALIGN_CENTRE, false, INK_GOLD, news);
}

const Screen bind_screen = {
    .name = "bind",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .step = step,
    .draw = draw,
    .abandon = leave,
};
