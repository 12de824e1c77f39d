// Shows the pages of pages.c, and acts on their rows.
#include "app/data/archive.h"
#include "app/notice.h"
#include "app/screens/screen.h"
#include "app/service/pages.h"
#include "app/service/test_pattern.h"

#include <ctype.h>
#include <string.h>

enum {
    HINT_HEIGHT = 3 * LINE_HEIGHT,
    MESSAGE_HEIGHT = 7 * LINE_HEIGHT,
    QUESTION_HEIGHT = 5 * LINE_HEIGHT,
    AUTO_MODE_ROW = DISPLAY_MODES_MAX, // the modes are their own row ids
};

static PageId page_id;
static int cursors[PAGE_COUNT];

PageId service_page_on_show(void)
{
    return page_id;
}

static void set_value_in_capitals(MenuRow *row, const char *text)
{
    menu_set_value(row, "%s", *text ? text : "auto");
    for (char *letter = row->value; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
}

static void add_setting(App *app, int id, const Item *item)
{
    static char output_hint[SOUND_NAME_MAX + 16];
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
        snprintf(output_hint, sizeof output_hint, "Playing on %s", playing_on);
        row->hint = *playing_on ? output_hint : "Silent: this output cannot be opened.";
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
    case ITEM_MODES:
        add_modes(app);
        break;
    case ITEM_MESSAGES:
        for (int i = 0; i < notice_count(); i++)
            menu_add(&app->menu, id, "MESSAGE %d", i + 1)->hint = notice_text(i);
        break;
    default: {
        bool is_page = item->kind == ITEM_PAGE;
        if (is_page && item->target == PAGE_POWER_OFF &&
            !*settings_text(settings, SETTING_POWER_OFF_COMMAND))
            break;
        MenuRow *row = menu_add(&app->menu, id, "%s", item->label);
        row->hint = item->hint;
        if (is_page && item->target == PAGE_MODES)
            set_value_in_capitals(row, settings_text(settings, SETTING_MODE));
        if (is_page && item->target == PAGE_MESSAGES && notice_count())
            row->ink = INK_DANGER;
    }
    }
}

// The test pattern needs the edges of the screen, so that page is smaller.
static Rect panel(const App *app)
{
    return page_id == PAGE_SCREEN ? rect_inset(app->page, 22) : app->page;
}

static Rect hint_area(const App *app)
{
    Rect body = ui_page_body(panel(app));
    int height = page_id == PAGE_MESSAGES ? MESSAGE_HEIGHT : HINT_HEIGHT;
    return (Rect){body.x, body.y + body.height - height, body.width, height};
}

static void describe(App *app)
{
    const Page *page = &service_pages[page_id];
    Rect area = ui_page_body(panel(app));
    area.y += page->question ? QUESTION_HEIGHT : 0;
    area.height = hint_area(app).y - area.y;
    menu_begin(&app->menu, area);
    if (page->question)
        menu_add(&app->menu, MENU_BACK_ROW, "NO");
    for (int i = 0; i < PAGE_ITEMS_MAX && page->items[i].kind != ITEM_NONE; i++)
        add_item(app, i, &page->items[i]);
    if (!page->question)
        menu_add(&app->menu, MENU_BACK_ROW, page_id == PAGE_MAIN ? "EXIT" : "BACK")->hint =
            page_id == PAGE_MESSAGES && !notice_count() ? "Nothing to report." : NULL;
}

static void turn_to(App *app, PageId next, int cursor)
{
    page_id = next;
    app->menu = (Menu){.cursor = cursor};
    describe(app);
}

static void enter(App *app)
{
    bool returning = screens[app->previous_screen]->part == PART_SERVICE;
    turn_to(app, returning ? page_id : PAGE_MAIN, returning ? cursors[page_id] : 0);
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

static void choose_mode(App *app, int row)
{
    char mode[SETTING_TEXT_MAX] = "auto";
    if (row != AUTO_MODE_ROW)
        video_mode_format(app->platform->display->status()->modes[row], mode);
    mode_trial_start(app, mode);
}

static void act(App *app, MenuEvent event)
{
    const Page *page = &service_pages[page_id];
    const Item *item = &page->items[page_id == PAGE_MODES ? 0 : event.id];
    if (item->kind == ITEM_PAGE)
        turn_to(app, item->target, 0);
    else if (item->kind == ITEM_SCREEN)
        app_go(app, item->target);
    else if (item->kind == ITEM_MODES)
        choose_mode(app, event.id);
    else if (item->kind == ITEM_SETTING && item->target == SETTING_SOUND_DEVICE)
        step_sound_output(app, event.direction);
    else if (item->kind == ITEM_SETTING)
        settings_step(&app->saved.settings, item->target, event.direction);
    else if (item->kind == ITEM_DEED)
        item->deed(app);

    if (item->kind == ITEM_SETTING || item->kind == ITEM_DEED)
        archive_changed();
    if (page->question)
        turn_to(app, page->parent, cursors[page->parent]);
}

static void step(App *app)
{
    describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    cursors[page_id] = app->menu.cursor;
    PageId parent = service_pages[page_id].parent;
    if (controls_pressed(&app->controls, ACTION_SERVICE) ||
        (event.action == MENU_BACK && page_id == PAGE_MAIN))
        service_close(app);
    else if (event.action == MENU_BACK)
        turn_to(app, parent, cursors[parent]);
    else if (event.action != MENU_NOTHING)
        act(app, event);
}

static void draw(const App *app)
{
    const Page *page = &service_pages[page_id];
    if (page_id == PAGE_SCREEN)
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
    .idle_seconds = SERVICE_IDLE_SECONDS,
    .enter = enter,
    .step = step,
    .draw = draw,
    .abandon = service_close,
};
