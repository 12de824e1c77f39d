#include "host/system/system.h"

#include "host/system/files.h"
#include "machine/cabinet/lock.h"
#include "machine/ui/scenery.h"

enum {
    LEAD_HEIGHT = 4 * LINE_HEIGHT,
    TEXT_HEIGHT = 4 * LINE_HEIGHT,
};

Route system_step(Host *host, ScreenPart part)
{
    health_step(host);
    // Helpers wait for the first picture, so that none of them can delay it.
    if (host->meter.frames > 0 || !host->draws) {
        bluetooth_step(host);
        chores_step(host);
        files_step(host);
    }
    Backups *backups = &host->system.backups;
    if (!backups->offer_due || lock_is_on(&host->machine) ||
        (part != PART_ATTRACT && host->machine.route.screen != SCREEN_CHOOSE))
        return STAY;
    backups->offer_due = false;
    return GO(SCREEN_OFFER_BACKUP);
}

void system_draw(const Host *host)
{
    const Bluetooth *bluetooth = &host->system.bluetooth;
    if (!bluetooth_lacks_controller(bluetooth) || host->machine.route.screen == SCREEN_PAIR ||
        notice_current(&host->machine.notices))
        return;
    scenery_draw_notice(host->canvas, host->machine.safe_area,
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

Rect system_text_area(const Host *host)
{
    Rect body = ui_page_body(host->machine.page);
    return (Rect){body.x, body.y + body.height - TEXT_HEIGHT, body.width, TEXT_HEIGHT};
}

Rect system_rows_area(const Host *host)
{
    Rect body = ui_page_body(host->machine.page);
    body.height -= TEXT_HEIGHT + LINE_HEIGHT / 2;
    return body;
}

void system_begin_rows(Host *host)
{
    Rect area = system_rows_area(host);
    area.y += LEAD_HEIGHT;
    area.height -= LEAD_HEIGHT;
    menu_begin(&host->machine.menu, area);
}

void system_draw_page(const Host *host, const char *title, Ink ink, const char *lead)
{
    const Machine *machine = &host->machine;
    Rect body = ui_page(host->canvas, machine->page, title);
    ui_paragraph(host->canvas, (Rect){body.x, body.y + 3, body.width, LEAD_HEIGHT}, ink, lead);
    menu_draw(&machine->menu, host->canvas);
    if (!chore_draw_news(&host->system.chore, host->canvas, system_text_area(host)))
        menu_draw_hint(&machine->menu, host->canvas, system_text_area(host));
}
