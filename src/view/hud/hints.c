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
    BOTH_PLAYERS = (1 << PLAYER_COUNT) - 1,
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
    int opacity;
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
        const char *blank, *on_a_panel, *for_two;
    } controls[HINT_CONTROL_COUNT] = {
        {"{stick}", "THE STICK", "LEFT/RIGHT"},
        {"{fire}", "BUTTON 1", "FIRE"},
        {"{missile}", "BUTTON 2", "MISSILE"},
        {"{flare}", "BUTTON 3", "FLARE"},
        {"{up}", "UP", "UP"},
        {"{down}", "DOWN", "DOWN"},
        {"{pause}", "START", "START"},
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
        const char *name = view->learners == BOTH_PLAYERS
                               ? controls[i].for_two
                               : view->control_names[view->learners >> 1][i];
        snprintf(end, (size_t)(spelt + HINT_TEXT_SIZE - end), "%s",
                 *name ? name : controls[i].on_a_panel);
        end += strlen(end);
        text += strlen(controls[i].blank);
    }
    *end = 0;
    return spelt;
}

static Control control_for(const View *view, int player, HintControl control,
                           const Command *command)
{
    int button = (int)control - HINT_FIRE;
    const char *name = view->control_names[player][control];
    Control shown = {.name = *name ? name : NULL, .opacity = OPAQUE};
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
                 paint_alpha(COLOUR_INK, shown->opacity));
    draw_fill(canvas, cap, paint_alpha(shown->held ? COLOUR_BLUE : COLOUR_STEEL, shown->opacity));
    draw_fill(canvas, (Rect){cap.x, cap.y, width, 1},
              paint_alpha(shown->held ? COLOUR_SKY : COLOUR_SILVER, shown->opacity));
    draw_fill(canvas, (Rect){cap.x, cap.y + cap.height, width, travel},
              paint_alpha(COLOUR_SLATE, shown->opacity));
    text_draw(canvas, (Point){cap.x + KEY_PADDING, cap.y + 2},
              (TextStyle){.colour = COLOUR_WHITE, .fade = OPAQUE - shown->opacity}, shown->name);
}

static void draw_control(Canvas *canvas, Point foot, const Control *shown)
{
    if (shown->name)
        draw_key(canvas, foot, shown);
    else
        sprite_draw_styled(canvas, shown->icon, shown->cell,
                           (Point){foot.x, foot.y - sheets[shown->icon].height / 2 - 1},
                           sprite_faded(shown->opacity));
}

int hints_draw_control(const View *view, HintControl control, const Command *command,
                       Canvas *canvas, Point corner)
{
    Control shown = control_for(view, 0, control, command);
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

void hints_take_options(View *view, const World *world, const ViewOptions *options)
{
    view->gun_stays_on = options->gun_stays_on;
    view->teaching = options->hints;
    view->learners = 0;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (!player_is_in(&world->players[player]) || options->bots >> player & 1) {
            view->unused_controls[player] = 0;
            continue;
        }
        view->learners |= 1 << player;
        for (HintControl i = 0; i < HINT_CONTROL_COUNT; i++) {
            const char *name = options->control_names[player][i];
            strncpy(view->control_names[player][i], name ? name : "", HINT_NAME_MAX - 1);
        }
    }
}

// The key includes the control's name and the seat, so a player who changes device is shown the new
// one, and two players with the same kind each learn their own.
static void follow_control(View *view, const World *world, HintControl control, int player)
{
    const char *caption = view_scene(view)->controls[control];
    unsigned *unused = &view->unused_controls[player];
    bool used =
        *unused >> control & 1 && is_in_use(world, &world->players[player].command, control);
    // One control a tick is looked up, which keeps the cost down.
    if (!caption || (!used && world->tick % HINT_PAUSE != control))
        return;
    const char *name = view->control_names[player][control];
    uint32_t key = learned_key(caption, name) ^ (uint32_t)player << 1;
    if (used)
        learned_add(&view->learned, key);
    *unused &= ~(1U << control);
    // A button on a touch screen already says what it does.
    if (!learned_has(&view->learned, key) && strcmp(name, caption) != 0)
        *unused |= 1U << control;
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

void hints_step(View *view, const World *world)
{
    for (int player = 0; player < PLAYER_COUNT; player++)
        for (HintControl control = HINT_STICK; control < HINT_PAUSE; control++)
            if (view->learners >> player & 1)
                follow_control(view, world, control, player);
    const char *const *tips = view_scene(view)->tips;
    for (int i = 0; i < SCENE_TIPS && tips[i] && view->notices.quiet_ticks == TIP_GAP_TICKS; i++)
        hints_say(view, tips[i]);
}

void hints_draw(const View *view, const World *world, int player, Canvas *canvas,
                const WordLayout *layout)
{
    Rect area = layout->hints[player];
    HintControl unused[HINT_CONTROL_COUNT];
    unsigned count = 0;
    for (HintControl control = HINT_STICK; control < HINT_PAUSE; control++)
        if (view->unused_controls[player] >> control & 1)
            unused[count++] = control;
    if (count == 0)
        return;
    HintControl control = unused[world->tick / TURN_TICKS % count];
    Control shown = control_for(view, player, control, &(Command){0});
    const char *caption = view_scene(view)->controls[control];
    int caption_width = text_width(FONT_SMALL, caption);
    int height = (shown.name ? KEY_HEIGHT + 2 : sheets[shown.icon].height) + 1;
    Rect box = {0, 0, shown.width + CAPTION_GAP + caption_width, height};
    // Where it is too wide, the caption goes under the control.
    bool stacked = box.width > area.width;
    if (stacked)
        box = (Rect){0, 0, int_max(shown.width, caption_width),
                     height + text_line_height(FONT_SMALL)};
    box.x = rect_centre(layout->chains[player]).x - box.width / 2;
    box.x = int_max(area.x, int_min(box.x, area.x + area.width - box.width));
    box.y = area.y + area.height - box.height;
    if (!canvas_find_room(canvas, &box, area, area.height))
        return;
    canvas_reserve(canvas, box);
    int fade = layout_fade(layout, world, box);
    if (fade == OPAQUE)
        return;
    shown.opacity = OPAQUE - fade;
    int middle = rect_centre(box).x;
    draw_control(canvas, (Point){stacked ? middle : box.x + shown.width / 2 + 1, box.y + height},
                 &shown);
    text_draw(canvas,
              stacked ? (Point){middle - caption_width / 2, box.y + height + 1}
                      : (Point){box.x + box.width - caption_width, box.y + height - KEY_HEIGHT},
              (TextStyle){.colour = COLOUR_WHITE, .outline = true, .fade = fade}, caption);
}
