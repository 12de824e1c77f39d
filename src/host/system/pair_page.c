// PAIR A PAD in the service menu: a minute's search, and the pads that are paired.
#include "host/system/system.h"

enum {
    ROW_SEARCH = PAIRED_PADS_MAX, // the pads are their own row ids
    ROW_FORGET,
    STATUS_HEIGHT = 5 * LINE_HEIGHT,
    NAME_LETTERS = 24,
};

static bool is_asking(const Bluetooth *bluetooth)
{
    return bluetooth->to_forget.id[0] != '\0';
}

static void describe(Host *host)
{
    Machine *machine = &host->machine;
    const Bluetooth *bluetooth = &host->system.bluetooth;
    menu_begin_page(&machine->menu, machine->page, "PAIR A PAD", STATUS_HEIGHT, SYSTEM_TEXT_HEIGHT);
    if (is_asking(bluetooth)) {
        menu_add_answers(&machine->menu, ROW_FORGET, "YES, FORGET IT");
        return;
    }
    menu_add_item(
        &machine->menu, ROW_SEARCH, "SEARCH AGAIN",
        "PlayStation: hold Share and PS. Xbox, Switch and 8BitDo: hold the small pair button.");
    for (int i = 0; i < bluetooth->count; i++) {
        const PairedPad *pad = &bluetooth->pads[i];
        MenuRow *row = menu_add(&machine->menu, i, "%.*s", NAME_LETTERS, pad->name);
        menu_set_value(row, "%s", pad->connected ? "ON" : "OFF");
        row->ink = pad->connected ? INK_GOOD : INK_DIM;
        menu_set_hint(row, "Choose it to forget it.");
    }
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void search(Bluetooth *bluetooth)
{
    bluetooth->search_wanted = true;
    bluetooth->news[0] = '\0';
}

static void ask_about(Host *host, PairedPad pad)
{
    host->system.bluetooth.to_forget = pad;
    host->machine.menu = (Menu){0};
}

static void enter(Host *host)
{
    search(&host->system.bluetooth);
    ask_about(host, (PairedPad){0});
}

static Route step(Host *host)
{
    Bluetooth *bluetooth = &host->system.bluetooth;
    MenuEvent event = menu_step(&host->machine.menu, &host->machine.controls);
    if (event.action == MENU_NOTHING)
        return STAY;
    if (is_asking(bluetooth)) {
        if (event.action == MENU_CHOSEN) {
            bluetooth_forget(bluetooth, &bluetooth->to_forget);
            search(bluetooth); // it may have been the only controller
        }
        ask_about(host, (PairedPad){0});
    } else if (event.action == MENU_BACK) {
        return GO(SCREEN_SERVICE);
    } else if (event.id == ROW_SEARCH) {
        search(bluetooth);
    } else {
        ask_about(host, bluetooth->pads[event.id]);
    }
    return STAY;
}

static void draw_status(const Bluetooth *bluetooth, Canvas *canvas, Rect area)
{
    char text[SYSTEM_NEWS_MAX];
    Point top = {rect_centre(area).x, area.y};
    Rect below = {area.x, area.y + LARGE_LINE_HEIGHT + 2, area.width, 2 * LINE_HEIGHT};
    if (is_asking(bluetooth)) {
        snprintf(text, sizeof text, "Forget %s? It will have to be paired again.",
                 bluetooth->to_forget.name);
        ui_paragraph(canvas, area, INK_HOT, text);
    } else if (!bluetooth->has_radio) {
        ui_paragraph(canvas, area, INK_TEXT,
                     bluetooth->answered ? "No Bluetooth was found. A USB adapter may do."
                                         : "Bluetooth is starting...");
    } else if (bluetooth->pairing) {
        ui_heading(canvas, top, INK_COLD, "PAIRING");
        ui_paragraph(canvas, below, INK_TEXT, bluetooth->news);
    } else if (bluetooth->seconds_left) {
        ui_heading(canvas, top, INK_HOT, "%d:%02d", bluetooth->seconds_left / 60,
                   bluetooth->seconds_left % 60);
        ui_paragraph(canvas, below, INK_TEXT,
                     *bluetooth->news ? bluetooth->news : "Searching. Set the pad to pair.");
    } else {
        ui_paragraph(canvas, below, INK_TEXT,
                     *bluetooth->news ? bluetooth->news : "Not searching.");
    }
}

static void draw(const Host *host)
{
    menu_draw(&host->machine.menu, host->canvas);
    draw_status(&host->system.bluetooth, host->canvas, host->machine.menu.lead.area);
}

const HostScreen pair_screen = {SYSTEM_IDLE_SECONDS, enter, describe, step, draw};
