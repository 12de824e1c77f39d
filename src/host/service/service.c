// Shows the pages of pages.c, and acts on their rows.
#include "host/service/pages.h"
#include "machine/cabinet/lock.h"

#include <string.h>

enum {
    HINT_HEIGHT = 3 * LINE_HEIGHT,
    MESSAGE_HEIGHT = 7 * LINE_HEIGHT,
    QUESTION_HEIGHT = 5 * LINE_HEIGHT,
    PATTERN_MARGIN = 22, // pixels
    IDLE_SECONDS = 180,
    // An item's row id is its place on the page. The rows of a list count on from here.
    FIRST_LISTED_ROW = PAGE_ITEMS_MAX,
    AUTO_MODE_ROW = FIRST_LISTED_ROW + DISPLAY_MODES_MAX,
};

static void add_setting(Host *host, SettingId id)
{
    Machine *machine = &host->machine;
    const Setting *setting = &setting_table[id];
    if (setting->page != host->service.page ||
        (setting->needs_price && machine_setting(machine, SETTING_FREE_PLAY)))
        return;
    MenuRow *row =
        menu_add_setting(&machine->menu, FIRST_LISTED_ROW + (int)id, &machine->saved.settings, id);
    if (id == SETTING_SOUND_DEVICE) {
        const char *playing_on = host->platform->sound->status()->playing_on;
        menu_set_hint(row, "Silent: this output cannot be opened.");
        if (*playing_on)
            snprintf(row->hint, sizeof row->hint, "Playing on %s", playing_on);
    }
}

static void add_modes(Host *host)
{
    const DisplayStatus *display = host->platform->display->status();
    menu_add(&host->machine.menu, AUTO_MODE_ROW, "AUTO");
    for (int i = 0; i < display->mode_count; i++) {
        char text[SETTING_TEXT_MAX];
        video_mode_format(display->modes[i], text);
        MenuRow *row = menu_add(&host->machine.menu, FIRST_LISTED_ROW + i, "%s", text);
        if (memcmp(&display->modes[i], &display->mode, sizeof(VideoMode)) == 0) {
            row->ink = INK_GOOD;
            menu_set_hint(row, "The mode in use.");
        }
    }
}

static AuditPeriod period(const Host *host)
{
    return host->service.shows_lifetime ? LIFETIME : SINCE_RESET;
}

static void add_games(Host *host, int id)
{
    const Audit *audit = &host->machine.saved.audit;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        uint32_t seconds = audit_mean_seconds(audit, mode, period(host));
        MenuRow *row = menu_add(&host->machine.menu, id, "%s", modes[mode].title);
        menu_set_value(row, "%u %2u:%02u", audit_count(audit, COUNTER_GAMES + mode, period(host)),
                       seconds / 60, seconds % 60);
        menu_set_hint(row, "Games, and their mean length in minutes.");
    }
}

static void add_entries(Host *host)
{
    int entries = machine_setting(&host->machine, SETTING_HIDE);
    for (int entry = 0; entry < ENTRY_COUNT; entry++) {
        MenuRow *row =
            menu_add(&host->machine.menu, FIRST_LISTED_ROW + entry, "%s", menu_entry_name(entry));
        ui_capitalise(row->label);
        bool hidden = entries >> entry & 1;
        menu_set_value(row, hidden ? "HIDDEN" : "SHOWN");
        row->ink = hidden ? INK_DIM : INK_TEXT;
        row->adjustable = entries_leave_a_game(entries ^ 1 << entry);
        menu_set_hint(row, row->adjustable ? NULL : "The last game must stay.");
    }
}

static void add_plain_row(Host *host, int id, const Item *item)
{
    Machine *machine = &host->machine;
    MenuRow *row = menu_add_item(&machine->menu, id, item->label, item->hint);
    row->adjustable = item->kind == ITEM_PERIOD;
    if (item->kind == ITEM_PERIOD)
        menu_set_value(row, host->service.shows_lifetime ? "LIFETIME" : "SINCE RESET");
    if (item->kind == ITEM_COUNT)
        menu_set_value(row, "%u", audit_count(&machine->saved.audit, item->target, period(host)));
    if (item->kind == ITEM_HOURS) {
        uint32_t minutes = audit_count(&machine->saved.audit, item->target, period(host)) / 60;
        menu_set_value(row, "%uh %02um", minutes / 60, minutes % 60);
    }
    if (item->kind == ITEM_PAGE && item->target == PAGE_MODES)
        menu_set_setting(row, &machine->saved.settings, SETTING_MODE);
    if (item->kind == ITEM_PAGE && item->target == PAGE_MESSAGES)
        row->ink = INK_DANGER;
}

static void add_item(Host *host, int id, const Item *item)
{
    Machine *machine = &host->machine;
    switch (item->kind) {
    case ITEM_SETTINGS:
        for (SettingId setting = 0; setting < SETTING_COUNT; setting++)
            add_setting(host, setting);
        break;
    case ITEM_GAMES:
        add_games(host, id);
        break;
    case ITEM_ENTRIES:
        add_entries(host);
        break;
    case ITEM_MODES:
        add_modes(host);
        break;
    case ITEM_MESSAGES:
        for (int i = 0; i < machine->notices.count; i++)
            menu_set_hint(menu_add(&machine->menu, id, "MESSAGE %d", i + 1),
                          machine->notices.texts[i]);
        break;
    default:
        add_plain_row(host, id, item);
    }
}

static int hint_height(PageId page)
{
    bool has_many_rows =
        page == PAGE_MAIN || page == PAGE_COINS || page == PAGE_AUDIT || page == PAGE_ENTRIES;
    return page == PAGE_MESSAGES ? MESSAGE_HEIGHT : has_many_rows ? 2 * LINE_HEIGHT : HINT_HEIGHT;
}

static void describe(Host *host)
{
    Machine *machine = &host->machine;
    const ServiceState *service = &host->service;
    const Item *items = service_pages[service->page].items;
    // The test pattern needs the edges of the screen, so that page is smaller.
    Rect panel = rect_inset(machine->page, service->page == PAGE_SCREEN ? PATTERN_MARGIN : 0);
    menu_begin_page(&machine->menu, panel, service_pages[service->page].title,
                    service->asking ? QUESTION_HEIGHT : 0, hint_height(service->page));
    if (service->asking) {
        menu_write(&machine->menu.lead, INK_HOT, "%s", items[service->asked_item].question);
        menu_add_answers(&machine->menu, service->asked_item, "YES");
        return;
    }
    for (int i = 0; i < PAGE_ITEMS_MAX && items[i].kind != ITEM_NONE; i++)
        if (!items[i].visible || items[i].visible(host))
            add_item(host, i, &items[i]);
    menu_add(&machine->menu, MENU_BACK_ROW, service->page == PAGE_MAIN ? "EXIT" : "BACK");
}

static void turn_to(Host *host, PageId next, int cursor)
{
    host->service.page = next;
    host->service.asking = false;
    host->machine.menu = (Menu){.cursor = cursor};
}

static void enter(Host *host)
{
    ServiceState *service = &host->service;
    if (host->machine.previous_part == PART_SERVICE) {
        turn_to(host, service->page, service->cursors[service->page]);
    } else {
        service->opened_from = host->machine.previous_screen;
        service->first_page = host->machine.route.page;
        turn_to(host, service->first_page, 0);
    }
}

// A game in progress has waited, and is found paused.
static Route close_menu(Host *host)
{
    ScreenId from = host->service.opened_from;
    if (host->machine.session.kind == SESSION_GAME)
        return GO(from == SCREEN_GAME_OVER ? SCREEN_GAME_OVER : SCREEN_PAUSE);
    bool waits = from == SCREEN_CHOOSE || from == SCREEN_OPTIONS || from == SCREEN_JOIN;
    return GO(waits ? from : SCREEN_TITLE);
}

static void step_sound_output(Host *host, int direction)
{
    const SoundStatus *sound = host->platform->sound->status();
    const char *device = settings_text(&host->machine.saved.settings, SETTING_SOUND_DEVICE);
    int at = 0; // one past the outputs is "auto"
    while (at < sound->output_count && strcmp(sound->outputs[at], device) != 0)
        at++;
    at = int_wrap(at + direction, sound->output_count + 1);
    settings_change(&host->machine.saved.settings, SETTING_SOUND_DEVICE,
                    at < sound->output_count ? sound->outputs[at] : "");
}

static Route try_mode(const Host *host, int row)
{
    const VideoMode *offered = host->platform->display->status()->modes;
    return (Route){SCREEN_MODE_TRIAL, .video_mode = row == AUTO_MODE_ROW
                                                        ? (VideoMode){0}
                                                        : offered[row - FIRST_LISTED_ROW]};
}

static Route change_setting(Host *host, SettingId id, int direction)
{
    if (id == SETTING_CODE || lock_needs_code_for(&host->machine, id)) {
        // The cursor comes back on BACK, where one press too many cannot undo the lock.
        host->service.cursors[host->service.page] = MENU_ROWS_MAX - 1;
        return (Route){SCREEN_CHOOSE_CODE, .setting = id};
    }
    if (id == SETTING_SOUND_DEVICE)
        step_sound_output(host, direction);
    else
        settings_step(&host->machine.saved.settings, id, direction);
    return STAY;
}

static Route act(Host *host, MenuEvent event)
{
    Machine *machine = &host->machine;
    ServiceState *service = &host->service;
    if (service->page == PAGE_MODES)
        return try_mode(host, event.id);
    machine_save_soon(machine);
    if (service->page == PAGE_ENTRIES) {
        settings_toggle_entry(&machine->saved.settings, event.id - FIRST_LISTED_ROW);
        return STAY;
    }
    if (event.id >= FIRST_LISTED_ROW)
        return change_setting(host, event.id - FIRST_LISTED_ROW, event.direction);
    const Item *item = &service_pages[service->page].items[event.id];
    if (item->kind == ITEM_SCREEN)
        return GO(item->target);
    service->shows_lifetime ^= item->kind == ITEM_PERIOD;
    if (item->kind == ITEM_PAGE) {
        turn_to(host, item->target, 0);
    } else if (item->question && !service->asking) {
        service->asking = true;
        service->asked_item = event.id;
        machine->menu = (Menu){0};
    } else if (item->action) {
        item->action(host);
        turn_to(host, service->page, service->cursors[service->page]);
    }
    return STAY;
}

static Route step(Host *host)
{
    Machine *machine = &host->machine;
    ServiceState *service = &host->service;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (!service->asking)
        service->cursors[service->page] = machine->menu.cursor;
    PageId back = service->asking ? service->page : service_pages[service->page].parent;
    if (controls_pressed(&machine->controls, ACTION_SERVICE) ||
        (event.action == MENU_BACK && service->page == service->first_page && !service->asking))
        return close_menu(host);
    if (event.action == MENU_BACK)
        turn_to(host, back, service->cursors[back]);
    return event.action == MENU_CHOSEN || event.action == MENU_ADJUSTED ? act(host, event) : STAY;
}

static void draw(const Host *host)
{
    if (host->service.page == PAGE_SCREEN)
        test_pattern_draw(host->canvas, host->machine.safe_area);
    menu_draw(&host->machine.menu, host->canvas);
}

const HostScreen service_screen = {
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .describe = describe,
    .step = step,
    .draw = draw,
    .abandon = close_menu,
};
