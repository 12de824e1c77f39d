// Shows the pages of pages.c, and acts on their rows.
#include "app/cabinet/lock.h"
#include "app/service/pages.h"
#include "app/service/test_pattern.h"

#include <ctype.h>
#include <string.h>

enum {
    HINT_HEIGHT = 3 * LINE_HEIGHT,
    MESSAGE_HEIGHT = 7 * LINE_HEIGHT,
    QUESTION_HEIGHT = 5 * LINE_HEIGHT,
    IDLE_SECONDS = 180,
    // An item's row id is its place on the page. The rows of a list count on from here.
    FIRST_LISTED_ROW = PAGE_ITEMS_MAX,
    AUTO_MODE_ROW = FIRST_LISTED_ROW + DISPLAY_MODES_MAX,
};

static void to_capitals(char *text)
{
    for (; *text; text++)
        *text = (char)toupper((unsigned char)*text);
}

static void set_value_in_capitals(MenuRow *row, const char *text)
{
    menu_set_value(row, "%s", *text ? text : "auto");
    to_capitals(row->value);
}

static void add_setting(App *app, int id, const Item *item)
{
    const Setting *setting = &setting_table[item->target];
    const char *text = settings_text(&app->saved.settings, item->target);
    MenuRow *row = menu_add(&app->menu, id, "%s", setting->label);
    row->adjustable = setting->kind != SETTING_IS_CODE;
    row->hint = item->hint;
    if (setting->kind == SETTING_IS_PERCENT)
        menu_set_value(row, "%s%%", text);
    else if (setting->kind == SETTING_IS_MINUTES)
        menu_set_value(row, app_setting(app, item->target) ? "%s MIN" : "OFF", text);
    else if (setting->kind == SETTING_IS_CODE)
        menu_set_value(row, *text ? "SET" : "NONE");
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
        MenuRow *row = menu_add(&app->menu, FIRST_LISTED_ROW + i, "%s", text);
        if (memcmp(&display->modes[i], &display->mode, sizeof(VideoMode)) == 0) {
            row->ink = INK_GOOD;
            row->hint = "The mode in use.";
        }
    }
}

static AuditPeriod period(const App *app)
{
    return app->service.shows_lifetime ? LIFETIME : SINCE_RESET;
}

static void add_games(App *app, int id)
{
    const Audit *audit = &app->saved.audit;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        uint32_t seconds = audit_mean_seconds(audit, mode, period(app));
        MenuRow *row = menu_add(&app->menu, id, "%s", modes[mode].title);
        menu_set_value(row, "%u %2u:%02u", audit_count(audit, COUNTER_GAMES + mode, period(app)),
                       seconds / 60, seconds % 60);
        row->hint = "Games, and their mean length in minutes.";
    }
}

static void add_entries(App *app)
{
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        MenuRow *row = menu_add(&app->menu, FIRST_LISTED_ROW + entry, "%s", menu_entry_name(entry));
        to_capitals(row->label);
        bool hidden = app_setting(app, SETTING_HIDE) >> entry & 1;
        menu_set_value(row, hidden ? "HIDDEN" : "SHOWN");
        row->ink = hidden ? INK_DIM : INK_TEXT;
        row->adjustable = true;
    }
}

static void add_plain_row(App *app, int id, const Item *item)
{
    MenuRow *row = menu_add(&app->menu, id, "%s", item->label);
    row->hint = item->hint;
    row->adjustable = item->kind == ITEM_PERIOD;
    if (item->kind == ITEM_PERIOD)
        menu_set_value(row, app->service.shows_lifetime ? "LIFETIME" : "SINCE RESET");
    if (item->kind == ITEM_COUNT)
        menu_set_value(row, "%u", audit_count(&app->saved.audit, item->target, period(app)));
    if (item->kind == ITEM_HOURS) {
        uint32_t minutes = audit_count(&app->saved.audit, item->target, period(app)) / 60;
        menu_set_value(row, "%uh %02um", minutes / 60, minutes % 60);
    }
    if (item->kind == ITEM_PAGE && item->target == PAGE_MODES)
        set_value_in_capitals(row, settings_text(&app->saved.settings, SETTING_MODE));
    if (item->kind == ITEM_PAGE && item->target == PAGE_MESSAGES)
        row->ink = INK_DANGER;
}

static void add_item(App *app, int id, const Item *item)
{
    switch (item->kind) {
    case ITEM_SETTING:
        add_setting(app, id, item);
        break;
    case ITEM_GAMES:
        add_games(app, id);
        break;
    case ITEM_ENTRIES:
        add_entries(app);
        break;
    case ITEM_MODES:
        add_modes(app);
        break;
    case ITEM_MESSAGES:
        for (int i = 0; i < app->notices.count; i++)
            menu_add(&app->menu, id, "MESSAGE %d", i + 1)->hint = app->notices.texts[i];
        break;
    default:
        add_plain_row(app, id, item);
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
    PageId page = app->service.page;
    if (page == PAGE_MAIN || page == PAGE_COINS || page == PAGE_AUDIT || page == PAGE_ENTRIES)
        height = 2 * LINE_HEIGHT; // their hints are short, and their rows many
    return (Rect){body.x, body.y + body.height - height, body.width, height};
}

static const Item *asked_item(const App *app)
{
    return &service_pages[app->service.page].items[app->service.asked_item];
}

static void describe(App *app)
{
    const ServiceState *service = &app->service;
    const Item *items = service_pages[service->page].items;
    Rect area = ui_page_body(panel(app));
    area.y += service->asking ? QUESTION_HEIGHT : 0;
    area.height = hint_area(app).y - area.y;
    menu_begin(&app->menu, area);
    if (service->asking) {
        menu_add(&app->menu, MENU_BACK_ROW, "NO");
        menu_add(&app->menu, service->asked_item, "YES");
        return;
    }
    for (int i = 0; i < PAGE_ITEMS_MAX && items[i].kind != ITEM_NONE; i++)
        if (!items[i].shown || items[i].shown(app))
            add_item(app, i, &items[i]);
    menu_add(&app->menu, MENU_BACK_ROW, service->page == PAGE_MAIN ? "EXIT" : "BACK");
}

static void turn_to(App *app, PageId next, int cursor)
{
    app->service.page = next;
    app->service.asking = false;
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
    return (Route){SCREEN_MODE_TRIAL, .video_mode = row == AUTO_MODE_ROW
                                                        ? (VideoMode){0}
                                                        : offered[row - FIRST_LISTED_ROW]};
}

static Route change_setting(App *app, SettingId id, int direction)
{
    if (id == SETTING_CODE || lock_needs_code_for(app, id))
        return (Route){SCREEN_CHOOSE_CODE, .setting = id};
    if (id == SETTING_SOUND_DEVICE)
        step_sound_output(app, direction);
    else
        settings_step(&app->saved.settings, id, direction);
    return STAY;
}

static Route act(App *app, MenuEvent event)
{
    ServiceState *service = &app->service;
    if (service->page == PAGE_MODES)
        return try_mode(app, event.id);
    archive_changed(&app->archive);
    if (service->page == PAGE_ENTRIES) {
        settings_toggle_entry(&app->saved.settings, event.id - FIRST_LISTED_ROW);
        return STAY;
    }
    const Item *item = &service_pages[service->page].items[event.id];
    if (item->kind == ITEM_SCREEN)
        return GO(item->target);
    if (item->kind == ITEM_SETTING)
        return change_setting(app, item->target, event.direction);
    service->shows_lifetime ^= item->kind == ITEM_PERIOD;
    if (item->kind == ITEM_PAGE) {
        turn_to(app, item->target, 0);
    } else if (item->question && !service->asking) {
        service->asking = true;
        service->asked_item = event.id;
        app->menu = (Menu){0};
    } else if (item->action) {
        item->action(app);
        turn_to(app, service->page, service->cursors[service->page]);
    }
    return STAY;
}

static Route step(App *app)
{
    ServiceState *service = &app->service;
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (!service->asking)
        service->cursors[service->page] = app->menu.cursor;
    PageId back = service->asking ? service->page : service_pages[service->page].parent;
    if (controls_pressed(&app->controls, ACTION_SERVICE) ||
        (event.action == MENU_BACK && service->page == PAGE_MAIN && !service->asking))
        return close_menu(app);
    Route next = STAY;
    if (event.action == MENU_BACK)
        turn_to(app, back, service->cursors[back]);
    else if (event.action != MENU_NOTHING)
        next = act(app, event);
    describe(app);
    return next;
}

static void draw(const App *app)
{
    const Page *page = &service_pages[app->service.page];
    if (app->service.page == PAGE_SCREEN)
        test_pattern_draw(app->canvas, app->safe_area);
    const Item *asked = app->service.asking ? asked_item(app) : NULL;
    Rect body = ui_page(app->canvas, panel(app), page->title);
    if (asked)
        ui_paragraph(
            app->canvas,
            (Rect){body.x, body.y + LINE_HEIGHT / 2, body.width, QUESTION_HEIGHT - LINE_HEIGHT / 2},
            INK_HOT, asked->question);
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
