#include "view/hud/hints.h"

#include "game/rules/ruleset.h"
#include "gfx/draw.h"
#include "gfx/sprite.h"
#include "gfx/text.h"
#include "view/palette.h"

#include <stdio.h>
#include <string.h>

enum {
    TURN_TICKS = SECONDS(2), // that each unused control is named for
    TIP_TICKS = SECONDS(4),
    TIP_GAP_TICKS = SECONDS(3),
    // Pixels.
    CAPTION_GAP = 4,
    KEY_PADDING = 3,
    KEY_HEIGHT = 13,
};

// A control's picture: a key cap if it has a name, and otherwise an arcade stick or button.
typedef struct {
    const char *name;
    SpriteId icon;
    int cell;
    bool held;
    int width;
} Control;

// SPRITE_ICON_STICK has it upright, then pushed each way in the order of the Actions.
static int stick_cell(const Command *command)
{
    for (int way = ACTION_UP; way <= ACTION_RIGHT; way++)
        if (command_holds(command, (Action)way))
            return 1 + way - ACTION_UP;
    return 0;
}

const char *hints_spell(const View *view, const char *text, char spelt[HINT_TEXT_SIZE])
{
    static const struct {
        const char *blank, *on_a_panel;
    } controls[HINT_CONTROL_COUNT] = {
        {"{stick}", "THE STICK"}, {"{fire}", "BUTTON 1"}, {"{missile}", "BUTTON 2"},
        {"{flare}", "BUTTON 3"},  {"{up}", "UP"},         {"{down}", "DOWN"},
        {"{pause}", "START"},
    };
    static const char release[] = "{release}"; // what is done to fire in order to vent
    char *end = spelt;
    while (*text && end < spelt + HINT_TEXT_SIZE - 1) {
        int i = 0;
        while (i < HINT_CONTROL_COUNT &&
               strncmp(text, controls[i].blank, strlen(controls[i].blank)) != 0)
            i++;
        if (strncmp(text, release, strlen(release)) == 0) {
            snprintf(end, (size_t)(spelt + HINT_TEXT_SIZE - end), "%s",
                     view->gun_stays_on ? "TAP" : "LET GO OF");
            end += strlen(end);
            text += strlen(release);
            continue;
        }
        if (i == HINT_CONTROL_COUNT) {
            *end++ = *text++;
            continue;
        }
        snprintf(end, (size_t)(spelt + HINT_TEXT_SIZE - end), "%s",
                 *view->control_names[i] ? view->control_names[i] : controls[i].on_a_panel);
        end += strlen(end);
        text += strlen(controls[i].blank);
    }
    *end = 0;
    return spelt;
}

static Control control_for(const View *view, HintControl control, const Command *command)
{
    int button = (int)control - HINT_FIRE;
    Control shown = {.name = *view->control_names[control] ? view->control_names[control] : NULL};
    if (control == HINT_UP || control == HINT_DOWN) {
        shown.icon = SPRITE_ICON_STICK;
        shown.cell = 1 + (control == HINT_DOWN);
    } else if (control == HINT_STICK) {
        shown.icon = SPRITE_ICON_STICK;
        shown.cell = stick_cell(command);
        shown.held = shown.cell > 0;
    } else {
        shown.icon = SPRITE_ICON_BUTTON;
        shown.held = command_holds(command, (Action)(ACTION_FIRE + button));
        shown.cell = 2 * button + shown.held;
    }
    shown.width = shown.name ? text_width(FONT_SMALL, shown.name) + 2 * KEY_PADDING
                             : sheets[shown.icon].width;
    return shown;
}

// A key cap, which goes down with the key.
static void draw_key(Canvas *canvas, Point foot, const Control *shown)
{
    int width = text_width(FONT_SMALL, shown->name) + 2 * KEY_PADDING - 1;
    int travel = shown->held ? 0 : 2;
    Rect cap = {foot.x - width / 2 - 1, foot.y - KEY_HEIGHT - travel, width, KEY_HEIGHT - 2};
    draw_outline(canvas, (Rect){cap.x - 1, cap.y - 1, width + 2, cap.height + travel + 2},
                 paint_solid(COLOUR_INK));
    draw_fill(canvas, cap, paint_solid(shown->held ? COLOUR_BLUE : COLOUR_STEEL));
    draw_fill(canvas, (Rect){cap.x, cap.y, width, 1},
              paint_solid(shown->held ? COLOUR_SKY : COLOUR_SILVER));
    draw_fill(canvas, (Rect){cap.x, cap.y + cap.height, width, travel}, paint_solid(COLOUR_SLATE));
    text_draw(canvas, (Point){cap.x + KEY_PADDING, cap.y + 2}, (TextStyle){.colour = COLOUR_WHITE},
              shown->name);
}

static void draw_control(Canvas *canvas, Point foot, const Control *shown)
{
    if (shown->name)
        draw_key(canvas, foot, shown);
    else
        sprite_draw(canvas, shown->icon, shown->cell,
                    (Point){foot.x, foot.y - sheets[shown->icon].height / 2 - 1});
}

int hints_draw_control(const View *view, HintControl control, const Command *command,
                       Canvas *canvas, Point corner)
{
    Control shown = control_for(view, control, command);
    draw_control(canvas, (Point){corner.x + shown.width / 2, corner.y}, &shown);
    return corner.x + shown.width;
}

static bool is_in_use(const World *world, const Command *command, HintControl control)
{
    static const Action actions[HINT_CONTROL_COUNT] = {[HINT_FIRE] = ACTION_FIRE,
                                                       [HINT_MISSILE] = ACTION_MISSILE,
                                                       [HINT_FLARE] = ACTION_FLARE,
                                                       [HINT_UP] = ACTION_UP,
                                                       [HINT_DOWN] = ACTION_DOWN};
    if (control == HINT_STICK)
        return command_holds(command, ACTION_LEFT) || command_holds(command, ACTION_RIGHT) ||
               command->stick_x || command->spin || command->pointing;
    // With no gun, fire is a second flare button.
    if (control == HINT_FIRE && world_game(world)->missiles == 0 &&
        command_holds(command, ACTION_FLARE))
        return true;
    return command_holds(command, actions[control]);
}

// The key includes the control's name, so a player who changes device is shown the new one.
static void follow_control(View *view, const World *world, HintControl control, int player)
{
    const char *caption = view_scene(view)->controls[control];
    bool used = hints_is_unused(view, control) &&
                is_in_use(world, &world->players[player].command, control);
    // One control a tick is looked up, which keeps the cost down.
    if (!caption || (!used && world->tick % HINT_PAUSE != control))
        return;
    const char *name = view->control_names[control];
    uint32_t key = learned_key(caption, name);
    if (used)
        learned_add(&view->learned, key);
    // A button on a touch screen already says what it does.
    bool unused = !learned_has(&view->learned, key) && strcmp(name, caption) != 0;
    view->unused_controls = (view->unused_controls & ~(1U << control)) | (unsigned)unused
                                                                             << control;
}

void hints_say(View *view, const char *tip)
{
    Notices *notices = &view->notices;
    if (!view->teaching || notices->banner.ticks > 0)
        return;
    uint32_t key = learned_key(tip, "");
    if (learned_has(&view->learned, key))
        return;
    char words[HINT_TEXT_SIZE];
    notices_announce(notices, "", hints_spell(view, tip, words), COLOUR_SKY);
    notices->banner.lesson = key;
    notices->banner.ticks = TIP_TICKS;
}

void hints_step(View *view, const World *world, int player)
{
    for (HintControl control = HINT_STICK; control < HINT_PAUSE; control++)
        follow_control(view, world, control, player);
    const char *const *tips = view_scene(view)->tips;
    for (int i = 0; i < SCENE_TIPS && tips[i] && view->notices.quiet_ticks == TIP_GAP_TICKS; i++)
        hints_say(view, tips[i]);
}

bool hints_draw(const View *view, const World *world, Canvas *canvas, Rect area)
{
    HintControl unused[HINT_CONTROL_COUNT];
    unsigned count = 0;
    for (HintControl control = HINT_STICK; control < HINT_PAUSE; control++)
        if (hints_is_unused(view, control))
            unused[count++] = control;
    if (count == 0)
        return false;
    HintControl control = unused[world->tick / TURN_TICKS % count];
    Control shown = control_for(view, control, &(Command){0});
    const char *caption = view_scene(view)->controls[control];
    int caption_width = text_width(FONT_SMALL, caption);
    int height = (shown.name ? KEY_HEIGHT + 2 : sheets[shown.icon].height) + 1;
    Rect box = {0, 0, shown.width + CAPTION_GAP + caption_width, height};
    // Where it is too wide, the caption goes under the control.
    bool stacked = box.width > area.width;
    if (stacked)
        box = (Rect){0, 0, int_max(shown.width, caption_width),
                     height + text_line_height(FONT_SMALL)};
    box.x = rect_centre(area).x - box.width / 2;
    box.y = area.y + area.height - box.height;
    if (!canvas_find_room(canvas, &box, area, area.height))
        return false;
    int middle = rect_centre(box).x;
    draw_control(canvas, (Point){stacked ? middle : box.x + shown.width / 2 + 1, box.y + height},
                 &shown);
    text_draw(canvas,
              stacked ? (Point){middle - caption_width / 2, box.y + height + 1}
                      : (Point){box.x + box.width - caption_width, box.y + height - KEY_HEIGHT},
              (TextStyle){.colour = COLOUR_WHITE, .outline = true}, caption);
    canvas_reserve(canvas, box);
    return true;
}
