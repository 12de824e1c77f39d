#include "app/system/system.h"

#include "app/cabinet/lock.h"
#include "app/system/files.h"
#include "app/ui/scenery.h"

enum {
    LEAD_HEIGHT = 4 * LINE_HEIGHT,
    TEXT_HEIGHT = 4 * LINE_HEIGHT,
};

Route system_step(App *app, ScreenPart part)
{
    health_step(app);
    // Helpers wait for the first picture, so that none of them can delay it.
    if (app->meter.frames > 0 || !app->draws) {
        bluetooth_step(app);
        chores_step(app);
        files_step(app);
    }
    Backups *backups = &app->system.backups;
    if (!backups->offer_due || lock_is_on(app) ||
        (part != PART_ATTRACT && app->route.screen != SCREEN_CHOOSE))
        return STAY;
    backups->offer_due = false;
    return GO(SCREEN_OFFER_BACKUP);
}

void system_draw(const App *app)
{
    const Bluetooth *bluetooth = &app->system.bluetooth;
    if (!bluetooth_lacks_controller(bluetooth) || app->route.screen == SCREEN_PAIR ||
        notice_current(&app->notices))
        return;
    scenery_draw_notice(app->canvas, app->safe_area,
                        bluetooth->pairing ? "Pairing..."
                        : bluetooth->seconds_left
                            ? "No controller. Plug one in, or set a Bluetooth pad to pair close by."
                        : bluetooth->count ? "No controller. Switch your pad on, or plug one in."
                                           : "No controller. Plug one in.");
}

void system_close(System *system)
{
    helper_close(&system->bluetooth.helper);
    helper_close(&system->chore.helper);
    helper_close(&system->backups.watcher);
}

Route system_leave_page(App *app)
{
    (void)app;
    return GO(SCREEN_SERVICE);
}

Rect system_text_area(const App *app)
{
    Rect body = ui_page_body(app->page);
    return (Rect){body.x, body.y + body.height - TEXT_HEIGHT, body.width, TEXT_HEIGHT};
}

Rect system_rows_area(const App *app)
{
    Rect body = ui_page_body(app->page);
    body.height -= TEXT_HEIGHT + LINE_HEIGHT / 2;
    return body;
}

void system_begin_rows(App *app)
{
    Rect area = system_rows_area(app);
    area.y += LEAD_HEIGHT;
    area.height -= LEAD_HEIGHT;
    menu_begin(&app->menu, area);
}

void system_draw_page(const App *app, const char *title, Ink ink, const char *lead)
{
    Rect body = ui_page(app->canvas, app->page, title);
    ui_paragraph(app->canvas, (Rect){body.x, body.y + 3, body.width, LEAD_HEIGHT}, ink, lead);
    menu_draw(&app->menu, app->canvas);
    if (!chore_draw_news(&app->system.chore, app->canvas, system_text_area(app)))
        menu_draw_hint(&app->menu, app->canvas, system_text_area(app));
}
