// Shows the pages of pages.c, and acts on their rows.
#include "app/service/pages.h"
#include "app/service/test_pattern.h"

#include <ctype.h>
#include <string.h>

enum {
    HINT_HEIGHT = 3 * LINE_HEIGHT,
    MESSAGE_HEIGHT = 7 * LINE_HEIGHT,
    QUESTION_HEIGHT = 5 * LINE_HEIGHT,
    IDLE_SECONDS = 180,
    AUTO_MODE_ROW = DISPLAY_MODES_MAX, // the modes are their own row ids
};

static void set_value_in_capitals(MenuRow *row, const char *text)
{
    menu_set_value(row, "%s", *text ? text : "auto");
    for (char *letter = row->value; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
}

static void add_setting(App *app, int id, const Item *item)
{
    const Setting *setting = &setting_table[item->target];
    const char *text = settings_text(&app->saved.settings, item->target);
    MenuRow *row = menu_add(&app->menu, id, "%s", setting->label);
    row->adjustable = true;
    row->hint = item->hint;
    if (setting->kind == SETTING_IS_PERCENT)
        menu_set_value(row, "%s%%", text);
    else
        set_value_in_capitals(row, strchr(text, '=') ? strchr(text, '=') + 1 : text);
    if (item->target == SETTING_SOUND_DEVICE) {
        const char *playing_on = app->platform->sound->status()->playing_on;
        snprintf(app->service.output_hint, sizeof app->service.output_hint, "Playing on %s",
                 playing_on);
        row->hint =
            *playing_on ? app->service.output_hint : "Silent: this output cannot be opened.";
    }
}

static void add_modes(App *app)
{
    const DisplayStatus *display = app->platform->display->status();
    menu_add(&app->menu, AUTO_MODE_ROW, "AUTO");
    for (int i = 0; i < display->mode_count; i++) {
        char text[SETTING_TEXT_MAX];
        video_mode_format(display->modes[i], text);
        MenuRow *row = menu_add(&app->menu, i, "%s", text);
        if (memcmp(&display->modes[i], &display->mode, sizeof(VideoMode)) == 0) {
            row->ink = INK_GOOD;
            row->hint = "The mode in use.";
        }
    }
}

static void add_game_counts(App *app, int id)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        if (!modes[mode].practice)
            menu_set_value(menu_add(&app->menu, id, "%s GAMES", modes[mode].title), "%u",
                           app->saved.books.counts[BOOK_GAMES + mode]);
}

static void add_item(App *app, int id, const Item *item)
{
    const Settings *settings = &app->saved.settings;
    switch (item->kind) {
    case ITEM_SETTING:
        add_setting(app, id, item);
        break;
    case ITEM_COUNT:
        menu_set_value(menu_add(&app->menu, id, "%s", item->label), "%u",
                       app->saved.books.counts[item->target]);
        break;
    case ITEM_HOURS: {
        uint32_t minutes = app->saved.books.counts[item->target] / 60;
        menu_set_value(menu_add(&app->menu, id, "%s", item->label), "%uh %02um", minutes / 60,
                       minutes % 60);
        break;
    }
    case ITEM_GAMES:
        add_game_counts(app, id);
        break;
    case ITEM_MODES:
        add_modes(app);
        break;
    case ITEM_MESSAGES:
        for (int i = 0; i < app->notices.count; i++)
            menu_add(&app->menu, id, "MESSAGE %d", i + 1)->hint = app->notices.texts[i];
        break;
    default: {
        bool is_page = item->kind == ITEM_PAGE;
        if (is_page && item->target == PAGE_POWER_OFF &&
            !*settings_text(settings, SETTING_POWER_OFF_COMMAND))
            break;
        if (item->kind == ITEM_HELPED && !helpers_exist())
            break;
        MenuRow *row = menu_add(&app->menu, id, "%s", item->label);
        row->hint = item->hint;
        if (is_page && item->target == PAGE_MODES)
            set_value_in_capitals(row, settings_text(settings, SETTING_MODE));
        if (is_page && item->target == PAGE_MESSAGES && app->notices.count)
            row->ink = INK_DANGER;
    }
    }
}

// The test pattern needs the edges of the screen, so that page is smaller.
static Rect panel(const App *app)
{
    return app->service.page == PAGE_SCREEN ? rect_inset(app->page, 22) : app->page;
}

static Rect hint_area(const App *app)
{
    Rect body = ui_page_body(panel(app));
    int height = app->service.page == PAGE_MESSAGES ? MESSAGE_HEIGHT : HINT_HEIGHT;
    if (app->service.page == PAGE_MAIN) // its hints are short, and its rows many
        height = 2 * LINE_HEIGHT;
    return (Rect){body.x, body.y + body.height - height, body.width, height};
}

static void describe(App *app)
{
    const Page *page = &service_pages[app->service.page];
    Rect area = ui_page_body(panel(app));
    area.y += page->question ? QUESTION_HEIGHT : 0;
    area.height = hint_area(app).y - area.y;
    menu_begin(&app->menu, area);
    if (page->question)
        menu_add(&app->menu, MENU_BACK_ROW, "NO");
    for (int i = 0; i < PAGE_ITEMS_MAX && page->items[i].kind != ITEM_NONE; i++)
        add_item(app, i, &page->items[i]);
    if (!page->question)
        menu_add(&app->menu, MENU_BACK_ROW, app->service.page == PAGE_MAIN ? "EXIT" : "BACK")
            ->hint =
            app->service.page == PAGE_MESSAGES && !app->notices.count ? "Nothing to report." : NULL;
}

static void turn_to(App *app, PageId next, int cursor)
{
    app->service.page = next;
    app->menu = (Menu){.cursor = cursor};
    describe(app);
}

static void enter(App *app)
{
    ServiceState *service = &app->service;
    if (app->previous_part == PART_SERVICE) {
        turn_to(app, service->page, service->cursors[service->page]);
    } else {
        service->opened_from = app->previous_screen;
        turn_to(app, PAGE_MAIN, 0);
    }
}

// A game in progress has waited, and is found paused.
static Route close_menu(App *app)
{
    ScreenId from = app->service.opened_from;
    if (app->session.kind == SESSION_GAME)
        return GO(from == SCREEN_GAME_OVER ? SCREEN_GAME_OVER : SCREEN_PAUSE);
    return GO(from == SCREEN_CHOOSE ? SCREEN_CHOOSE : SCREEN_TITLE);
}

static void step_sound_output(App *app, int direction)
{
    const SoundStatus *sound = app->platform->sound->status();
    const char *device = settings_text(&app->saved.settings, SETTING_SOUND_DEVICE);
    int at = 0; // one past the outputs is "auto"
    while (at < sound->output_count && strcmp(sound->outputs[at], device) != 0)
        at++;
    at = int_wrap(at + direction, sound->output_count + 1);
    settings_change(&app->saved.settings, SETTING_SOUND_DEVICE,
                    at < sound->output_count ? sound->outputs[at] : "");
}

static Route try_mode(const App *app, int row)
{
    const VideoMode *offered = app->platform->display->status()->modes;
    return (Route){SCREEN_MODE_TRIAL,
                   .video_mode = row == AUTO_MODE_ROW ? (VideoMode){0} : offered[row]};
}

static Route act(App *app, MenuEvent event)
{
    if (app->service.page == PAGE_MODES)
        return try_mode(app, event.id);
    const Page *page = &service_pages[app->service.page];
    const Item *item = &page->items[event.id];
    if (item->kind == ITEM_SCREEN || item->kind == ITEM_HELPED)
        return GO(item->target);
    if (item->kind == ITEM_PAGE)
        turn_to(app, item->target, 0);
    else if (item->kind == ITEM_SETTING && item->target == SETTING_SOUND_DEVICE)
        step_sound_output(app, event.direction);
    else if (item->kind == ITEM_SETTING)
        settings_step(&app->saved.settings, item->target, event.direction);
    else if (item->kind == ITEM_ACTION)
        item->action(app);

    if (item->kind == ITEM_SETTING || item->kind == ITEM_ACTION)
        archive_changed(&app->archive);
    if (page->question)
        turn_to(app, page->parent, app->service.cursors[page->parent]);
    return STAY;
}

static Route step(App *app)
{
    describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    app->service.cursors[app->service.page] = app->menu.cursor;
    PageId parent = service_pages[app->service.page].parent;
    if (controls_pressed(&app->controls, ACTION_SERVICE) ||
        (event.action == MENU_BACK && app->service.page == PAGE_MAIN))
        return close_menu(app);
    if (event.action == MENU_BACK)
        turn_to(app, parent, app->service.cursors[parent]);
    else if (event.action != MENU_NOTHING)
        return act(app, event);
    return STAY;
}

static void draw(const App *app)
{
    const Page *page = &service_pages[app->service.page];
    if (app->service.page == PAGE_SCREEN)
        test_pattern_draw(app->canvas, app->safe_area);
    Rect body = ui_page(app->canvas, panel(app), page->title);
    if (page->question)
        ui_paragraph(app->canvas, rect_inset(body, LINE_HEIGHT), INK_HOT, page->question);
    menu_draw(&app->menu, app->canvas);
    menu_draw_hint(&app->menu, app->canvas, hint_area(app));
}

const Screen service_screen = {
    .name = "service",
    .part = PART_SERVICE,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .step = step,
    .draw = draw,
    .abandon = close_menu,
};
