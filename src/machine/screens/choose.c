// The main menu: a moving picture of each game, which starts it, with a door to the game's own menu
// under each, and three other entries. LESSON & RANGE is the first of those.
#include "machine/cabinet/credit.h"
#include "machine/cabinet/visit.h"
#include "machine/play/gameplay.h"
#include "machine/screens/menus.h"
#include "machine/ui/posters.h"

#include <string.h>

// The games are their own row ids.
enum {
    ROW_FIRST_MORE = MODE_COUNT,
    ROW_LEARN = 2 * MODE_COUNT,
    ROW_SCORES,
    ROW_MEDALS,
    ROW_OPTIONS,
};

enum {
    REFUSAL_TICKS = SECONDS(2),
    COLUMNS_MAX = 4,
    // Pixels.
    GAP = 4,
    CARD_WIDTH_MAX = 132,
    ENTRIES_WIDTH_MAX = 320,
    BACK_WIDTH = 88,
    ROW_HEIGHT = MENU_FINGER_HEIGHT,
    BLURB_HEIGHT = LINE_HEIGHT + GAP,
    BEST_HEIGHT = LINE_HEIGHT + 2,
};

typedef struct {
    int refusal_ticks;
} ChooseState;

#define STATE(machine) SCREEN_STATE(ChooseState, machine)

// The games that move as the lesson does come first, so that it leads to one of them.
static int list_games(const Machine *machine, ModeId games[MODE_COUNT])
{
    static const ModeId first[] = {MODE_RAID, MODE_EVADE};
    int count = 0;
    unsigned listed = 0;
    for (int i = 0; i < COUNT_OF(first) + MODE_COUNT; i++) {
        ModeId game = i < COUNT_OF(first) ? first[i] : (ModeId)(i - COUNT_OF(first));
        if (!(listed >> game & 1) && !modes[game].practice &&
            game_first_offer(machine, game) != MODE_COUNT)
            games[count++] = game;
        listed |= 1U << game;
    }
    return count;
}

// A row on a wide screen, and two columns on an upright one.
static void add_games(Machine *machine, Rect area)
{
    Menu *menu = &machine->menu;
    ModeId games[MODE_COUNT];
    int count = list_games(machine, games);
    int columns =
        int_clamp(count, 1, machine->canvas_height > machine->canvas_width ? 2 : COLUMNS_MAX);
    int lines = int_max((count + columns - 1) / columns, 1);
    Point pitch = {int_min(area.width / columns, CARD_WIDTH_MAX), area.height / lines};
    int left = rect_centre(area).x - (columns * pitch.x - GAP) / 2;
    for (int i = 0; i < count; i++) {
        const Mode *mode = &modes[game_first_offer(machine, games[i])];
        menu_add_item(menu, (int)games[i], mode->title, mode->blurb)->place =
            (Rect){left + i % columns * pitch.x, area.y + i / columns * pitch.y, pitch.x - GAP,
                   pitch.y - ROW_HEIGHT};
    }
    for (int i = 0; i < count; i++) {
        Rect card = menu->rows[i].place;
        if (!game_menu_has_more(machine, games[i]))
            continue;
        MenuRow *row =
            menu_add_item(menu, ROW_FIRST_MORE + (int)games[i], "MORE", "Other ways to play it.");
        row->place = (Rect){card.x, card.y + card.height, card.width, ROW_HEIGHT};
        row->ink = INK_DIM;
    }
}

// Each takes a share of the line by the length of its name.
static void add_entries(Machine *machine, Rect line)
{
    Menu *menu = &machine->menu;
    int first = menu->count;
    bool lesson = visit_offers(machine, MODE_LESSON), range = visit_offers(machine, MODE_RANGE);
    if (lesson || range)
        menu_add_item(menu, ROW_LEARN,
                      !range    ? "LESSON"
                      : !lesson ? "RANGE"
                                : "LESSON & RANGE",
                      "Flying, and how missiles steer.");
    if (visit_offers(machine, ENTRY_SCORES))
        menu_add_item(menu, ROW_SCORES, "SCORES", "Top tens, replays and medals.");
    else if (visit_offers(machine, ENTRY_HANGAR))
        menu_add_item(menu, ROW_MEDALS, "MEDALS", "Feats to try.");
    if (options_are_offered(machine))
        menu_add_item(menu, ROW_OPTIONS, "OPTIONS",
                      has_customers(machine) ? "Assists." : "Controls, sound, screen, assists");
    int spare = int_min(line.width, ENTRIES_WIDTH_MAX);
    line.x += (line.width - spare) / 2;
    for (int i = first; i < menu->count; i++)
        spare -= ui_width(menu->rows[i].label, false);
    for (int i = first; i < menu->count; i++) {
        line.width = ui_width(menu->rows[i].label, false) + spare / (menu->count - first);
        menu->rows[i].place = line;
        line.x += line.width;
    }
}

static Rect blurb_rect(const Menu *menu)
{
    Rect area = menu->area;
    return (Rect){area.x, area.y + area.height - ROW_HEIGHT - BLURB_HEIGHT, area.width,
                  BLURB_HEIGHT};
}

static void describe(Machine *machine)
{
    Menu *menu = &machine->menu;
    Rect area = machine->safe_area;
    area.y += 2;
    area.height -= LINE_HEIGHT + GAP;
    menu_begin(menu, area);
    int top = area.y + ROW_HEIGHT + 2, foot = area.y + area.height - ROW_HEIGHT;
    add_games(machine, (Rect){area.x + GAP / 2, top, area.width - GAP, blurb_rect(menu).y - top});
    add_entries(machine, (Rect){area.x, foot, area.width, ROW_HEIGHT});
    MenuRow *back = menu_add(menu, MENU_BACK_ROW, "BACK");
    back->place = (Rect){area.x + GAP, area.y, BACK_WIDTH, ROW_HEIGHT};
    back->ink = INK_DIM;
}

static void enter(Machine *machine)
{
    // A player back for another go finds the same game; the next customer starts at the first.
    bool returning = machine->session.has_outcome || machine->previous_part != PART_ATTRACT;
    describe(machine);
    machine->menu.cursor =
        returning ? int_min(machine->cabinet.menu_cursor, machine->menu.count - 1) : 0;
}

static Route choose(Machine *machine, int row)
{
    if (row == ROW_LEARN && visit_offers(machine, MODE_LESSON) != visit_offers(machine, MODE_RANGE))
        return gameplay_choose(machine,
                               visit_offers(machine, MODE_LESSON) ? MODE_LESSON : MODE_RANGE);
    if (row >= ROW_LEARN)
        return GO(((const ScreenId[]){SCREEN_LEARN, SCREEN_SCORES, SCREEN_MEDALS,
                                      SCREEN_OPTIONS})[row - ROW_LEARN]);
    machine->cabinet.game = (ModeId)(row % MODE_COUNT);
    if (row >= ROW_FIRST_MORE)
        return GO(SCREEN_GAME_MENU);
    if (credit_covers(machine, BUY_GAME))
        return gameplay_choose(machine, game_first_offer(machine, (ModeId)row));
    ui_cue(SOUND_EMPTY);
    STATE(machine)->refusal_ticks = REFUSAL_TICKS;
    return STAY;
}

static Route step(Machine *machine)
{
    STATE(machine)->refusal_ticks -= STATE(machine)->refusal_ticks > 0;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action != MENU_CHOSEN)
        return event.action == MENU_BACK ? GO(SCREEN_TITLE) : STAY;
    // Coming back finds a game's picture, so that one press plays it.
    if (event.id < ROW_LEARN)
        menu_point_at(&machine->menu, event.id % MODE_COUNT);
    machine->cabinet.menu_cursor = machine->menu.cursor;
    return choose(machine, event.id);
}

static Route abandon(Machine *machine)
{
    machine->cabinet.menu_cursor = machine->cabinet.difficulty_shift = 0;
    return GO(SCREEN_TITLE);
}

static void draw_best(const Machine *machine, Canvas *canvas, Rect box, ModeId mode)
{
    uint32_t best =
        SAVED_TABLE(&machine->saved, table_under(machine->launch.rules, mode))->places[0].score;
    char text[MENU_TEXT_MAX];
    snprintf(text, sizeof text, best ? "BEST %u" : "PAR %u",
             best ? best : (uint32_t)modes[mode].par);
    const char *line = !modes[mode].ranked ? (modes[mode].ships_min > 1 ? "OR A BOT" : "")
                       : ui_width(text, false) > box.width ? strchr(text, ' ') + 1
                                                           : text;
    ui_label(canvas, box, ALIGN_CENTRE, false, best ? INK_GOLD : INK_DIM, line);
}

static void draw_card(const Machine *machine, Canvas *canvas, const MenuRow *row, bool chosen)
{
    ModeId mode = game_first_offer(machine, (ModeId)row->id);
    Rect card = row->place;
    Rect best = {card.x, card.y + card.height - BEST_HEIGHT, card.width, BEST_HEIGHT};
    Rect name = {card.x, best.y - ROW_HEIGHT, card.width, ROW_HEIGHT};
    poster_draw(canvas, (Rect){card.x, card.y, card.width, name.y - card.y}, (ModeId)row->id,
                machine->screen_ticks);
    ui_fill(canvas, rect_union(name, best), INK_PANEL);
    if (chosen)
        ui_cursor_bar(canvas, name, machine->menu.ticks);
    ui_label(canvas, name, ALIGN_CENTRE, ui_width(row->label, true) <= name.width + 1,
             chosen ? INK_CHOSEN : INK_COLD, row->label);
    draw_best(machine, canvas, best, mode);

    const char *players = modes[mode].ships_min > 1     ? "2P"
                          : modes[mode].players_max > 1 ? "1P/2P"
                                                        : "1P";
    Rect badge = {card.x, card.y, ui_width(players, false) + GAP + 2, LINE_HEIGHT + 3};
    ui_fill(canvas, badge, INK_PANEL);
    ui_label(canvas, badge, ALIGN_CENTRE, false, INK_TEXT, players);
    ui_outline(canvas, card, chosen ? INK_GOLD : INK_FAINT);
    if (chosen)
        ui_outline(canvas, rect_inset(card, -1), INK_GOLD);
}

static void draw(const Machine *machine, Canvas *canvas)
{
    static const char title[] = "SELECT GAME";
    const Menu *menu = &machine->menu;
    if (ui_width(title, true) + 2 * (BACK_WIDTH + GAP) <= menu->area.width)
        ui_heading(canvas, (Point){rect_centre(menu->area).x, menu->area.y + 2}, INK_GOLD, "%s",
                   title);
    for (int i = 0; i < menu->count; i++) {
        const MenuRow *row = &menu->rows[i];
        if (row->id >= ROW_LEARN) {
            ui_fill(canvas, rect_inset(row->place, 1), INK_PANEL);
            ui_outline(canvas, rect_inset(row->place, 1), INK_FAINT);
        }
        if (row->id >= 0 && row->id < MODE_COUNT)
            draw_card(machine, canvas, row, i == menu->cursor);
        else
            menu_draw_row(menu, i, canvas);
    }
    bool refused = STATE(machine)->refusal_ticks && !credit_covers(machine, BUY_GAME);
    ui_label(canvas, blurb_rect(menu), ALIGN_CENTRE, false, refused ? INK_DANGER : INK_TEXT,
             refused ? "INSERT COIN" : menu->rows[menu->cursor].hint);
}

const Screen choose_screen = {
    .name = "choose",
    .part = PART_MENU,
    .behind = BEHIND_STARS,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = MENU_IDLE_SECONDS,
    .enter = enter,
    .describe = describe,
    .step = step,
    .draw = draw,
    .abandon = abandon,
};

static void learn_describe(Machine *machine)
{
    menu_begin_page(&machine->menu, credit_panel(machine, 3, BLURB_HEIGHT), "LEARN", 0,
                    LINE_HEIGHT);
    for (ModeId mode = MODE_COUNT; mode-- > 0;)
        if (modes[mode].practice && visit_offers(machine, (int)mode))
            menu_add_item(&machine->menu, (int)mode, modes[mode].title, modes[mode].blurb)->large =
                true;
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static Route learn_step(Machine *machine)
{
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (event.action == MENU_CHOSEN)
        return gameplay_choose(machine, event.id);
    return event.action == MENU_BACK ? GO(SCREEN_CHOOSE) : STAY;
}

const Screen learn_screen = {MENU_TRAITS("learn"), .describe = learn_describe, .step = learn_step};
