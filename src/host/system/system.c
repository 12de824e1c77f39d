#include "host/system/system.h"

#include "host/system/files.h"
#include "machine/cabinet/lock.h"
#include "machine/ui/scenery.h"

Route system_step(Host *host, ScreenPart part)
{
    health_step(host);
    advice_step(host);
    report_step(&host->system);
    // Helpers wait for the first picture, so that none of them can delay it.
    if (host->meter.frames > 0 || !host->draws) {
        bluetooth_step(host);
        drive_task_step(host);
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
    scenery_draw_notice(host->canvas, host->machine.safe_area, INK_DANGER,
                        bluetooth->pairing ? "Pairing..."
                        : bluetooth->seconds_left
                            ? "No controller. Plug one in, or set a Bluetooth pad to pair close by."
                        : bluetooth->count ? "No controller. Switch your pad on, or plug one in."
                                           : "No controller. Plug one in.");
}

void system_close(System *system)
{
    helper_close(&system->bluetooth.helper);
    helper_close(&system->task.helper);
    helper_close(&system->backups.watcher);
}

Menu *system_begin_page(Host *host, const char *title, Ink ink, const char *lead)
{
    Menu *menu = &host->machine.menu;
    const DriveTask *task = &host->system.task;
    menu_begin_page(menu, host->machine.page, title, *lead ? SYSTEM_TEXT_HEIGHT : 0,
                    SYSTEM_TEXT_HEIGHT);
    menu_write(&menu->lead, ink, "%s", lead);
    if (task->kind == DRIVE_LIST || task->kind == DRIVE_LIST_FILES)
        menu_write(&menu->foot, INK_TEXT, "Looking...");
    else if (task->kind)
        menu_write(&menu->foot, INK_HOT, "Working. Leave the power on and the stick in.");
    else
        menu_write(&menu->foot, task->failed ? INK_DANGER : INK_GOOD, "%s", task->news);
    return menu;
}

MenuRow *system_add_fact(Host *host, const char *label, bool good, const char *hint)
{
    MenuRow *row = menu_add(&host->machine.menu, ROW_FACT, "%s", label);
    row->ink = good ? INK_TEXT : INK_DANGER;
    menu_set_hint(row, hint);
    return row;
}

MenuEvent system_step_page(Host *host)
{
    Machine *machine = &host->machine;
    int cursor = machine->menu.cursor;
    MenuEvent event = menu_step(&machine->menu, &machine->controls);
    if (machine->menu.cursor != cursor)
        drive_task_clear_news(&host->system.task);
    return event;
}
