// FILES in the service menu: copying stages, waves and replays in and out, and deleting them.
#include "host/system/files.h"
#include "host/system/system.h"
#include "machine/ui/stage_menu.h"

#include <string.h>

enum {
    ROW_STAGES = STAGE_MENU_FREE_ROW, // the files of a list are their own row ids
    ROW_REPLAYS,
    ROW_DRIVES,
    ROW_EDITOR,
    ROW_TAKE_ALL,
    ROW_WATCH,
    ROW_TO_STICK,
    ROW_TO_CARD,
    ROW_DELETE,
    ROW_CONFIRM,
};

// A game that waits behind the service menu would be ended by watching or editing.
static bool is_game_waiting(const Host *host)
{
    return host->machine.session.kind == SESSION_GAME;
}

static void describe_home(Host *host)
{
    Machine *machine = &host->machine;
    MenuRow *row = menu_add(&machine->menu, ROW_STAGES, "STAGES AND WAVES");
    menu_set_value(row, "%d", files_count(host, FILES_STAGES));
    menu_set_hint(row, helpers_exist() ? "Copy one out, or delete it." : "Delete one.");
    row = menu_add(&machine->menu, ROW_REPLAYS, "REPLAYS");
    menu_set_value(row, "%d", files_count(host, FILES_REPLAYS));
    menu_set_hint(row, helpers_exist() ? "Watch one, copy it out, or delete it."
                                       : "Watch or delete one.");
    if (helpers_exist())
        menu_add_item(&machine->menu, ROW_DRIVES, "COPY IN",
                      "Stages, waves and replays from a USB stick or the card.");
    if (!is_game_waiting(host))
        menu_add_item(&machine->menu, ROW_EDITOR, "STAGE EDITOR",
                      "It needs a mouse or a keyboard.");
}

static int list_length(const Host *host)
{
    const Files *files = &host->system.files;
    // The list stays empty until the helper has finished, since no row could be chosen before then.
    if (files->view == FILES_DRIVES && host->system.task.kind == DRIVE_LIST_FILES)
        return 0;
    return files->view == FILES_DRIVES ? files->on_drives.count
                                       : int_min(files_count(host, files->view), STAGE_LIST_MAX);
}

static int stem_length(const char *name)
{
    return (int)(strrchr(name, '.') ? strrchr(name, '.') - name : 0);
}

static void add_file(Host *host, int index)
{
    const Files *files = &host->system.files;
    if (files->view == FILES_DRIVES) {
        menu_add_item(&host->machine.menu, index, files->on_drives.items[index].label,
                      "Copies it in. Nothing here is replaced.");
        return;
    }
    OwnFile file;
    files_get(host, files->view, index, &file);
    MenuRow *row = menu_add(&host->machine.menu, index, "%.*s", stem_length(file.name), file.name);
    menu_set_hint(row, file.problem);
    row->ink = file.problem ? INK_DANGER : INK_TEXT;
}

static void describe_list(Host *host)
{
    const Files *files = &host->system.files;
    PageSpan span = stage_menu_add_pages(&host->machine.menu, list_length(host), files->page);
    if (files->view == FILES_DRIVES && list_length(host) > 1)
        menu_add(&host->machine.menu, ROW_TAKE_ALL, "ALL OF THEM")->ink = INK_COLD;
    for (int i = span.first; i < span.end; i++)
        add_file(host, i);
}

static void describe_file(Host *host)
{
    Machine *machine = &host->machine;
    if (host->system.files.view == FILES_REPLAYS && !is_game_waiting(host))
        menu_add(&machine->menu, ROW_WATCH, "WATCH");
    if (helpers_exist()) {
        const char *hint = "Into the folder heatlock-files. Nothing there is replaced.";
        menu_add_item(&machine->menu, ROW_TO_STICK, "COPY TO A USB STICK", hint);
        menu_add_item(&machine->menu, ROW_TO_CARD, "COPY TO THIS CARD", hint);
    }
    menu_add(&machine->menu, ROW_DELETE, "DELETE");
}

static const char *list_lead(const Host *host)
{
    if (list_length(host) || files_are_busy(host))
        return "";
    return host->system.files.view == FILES_DRIVES
               ? "None was found. They must be at the top of the stick or card, or one folder down."
           : host->system.files.view == FILES_REPLAYS && host->machine.saved.tournament
               ? "There are none yet. The others come back when the tournament ends."
               : "There are none.";
}

static void describe(Host *host)
{
    static const char *const titles[] = {"STAGES", "REPLAYS", "COPY IN"};
    Menu *menu = &host->machine.menu;
    const Files *files = &host->system.files;
    if (files->depth == FILES_AT_HOME) {
        system_begin_page(host, "FILES", INK_TEXT, "Your stages, waves and replays.");
        describe_home(host);
    } else if (files->depth == FILES_AT_LIST) {
        system_begin_page(host, titles[files->view], INK_TEXT, list_lead(host));
        describe_list(host);
    } else {
        system_begin_page(host, titles[files->view], INK_GOLD, files->chosen.name);
        if (files->depth == FILES_AT_QUESTION) {
            menu_write(&menu->lead, INK_HOT, "Delete %s, for good?", files->chosen.name);
            menu_add_answers(menu, ROW_CONFIRM, "YES, DELETE IT");
            return;
        }
        describe_file(host);
    }
    menu_add(menu, MENU_BACK_ROW, "BACK");
}

// Going back finds the cursor where it was.
static void turn_to(Host *host, FilesDepth depth)
{
    Files *files = &host->system.files;
    files->cursors[files->depth] = host->machine.menu.cursor;
    host->machine.menu = (Menu){.cursor = depth < files->depth ? files->cursors[depth] : 0};
    files->depth = depth;
    drive_task_clear_news(&host->system.task);
}

static void open_list(Host *host, FilesView view)
{
    Files *files = &host->system.files;
    files->view = view;
    files->page = 0;
    turn_to(host, FILES_AT_LIST);
    if (view == FILES_DRIVES)
        drive_task_start(&host->system, DRIVE_LIST_FILES, "");
}

static void copy_out(Host *host, DriveTaskKind kind)
{
    const OwnFile *file = &host->system.files.chosen;
    char request[HELPER_ARGUMENT_MAX];
    snprintf(request, sizeof request, "%s/%s", file->name, file->path);
    drive_task_start(&host->system, kind, request);
}

static void choose_from_list(Host *host, int index)
{
    Files *files = &host->system.files;
    if (files->view == FILES_DRIVES) {
        drive_task_start(&host->system, DRIVE_TAKE, files->on_drives.items[index].id);
        return;
    }
    files_get(host, files->view, index, &files->chosen);
    turn_to(host, FILES_AT_FILE);
}

static Route choose(Host *host, int row)
{
    Files *files = &host->system.files;
    switch (row) {
    case ROW_STAGES:
    case ROW_REPLAYS:
    case ROW_DRIVES:
        open_list(host, (FilesView)(row - ROW_STAGES));
        break;
    case ROW_EDITOR:
        return GO(SCREEN_EDITOR_OPEN);
    case ROW_TAKE_ALL:
        drive_task_start(&host->system, DRIVE_TAKE, "all");
        break;
    case ROW_WATCH:
        playback_fetch_file(&host->playback, files->chosen.path);
        return GO(SCREEN_WATCH);
    case ROW_TO_STICK:
    case ROW_TO_CARD:
        copy_out(host, row == ROW_TO_STICK ? DRIVE_TO_STICK : DRIVE_TO_CARD);
        break;
    case ROW_DELETE:
        turn_to(host, FILES_AT_QUESTION);
        break;
    case ROW_CONFIRM:
        turn_to(host, FILES_AT_LIST);
        files_delete(host, &files->chosen);
        break;
    default:
        choose_from_list(host, row);
    }
    return STAY;
}

static void enter(Host *host)
{
    if (host->machine.previous_screen != SCREEN_WATCH) {
        host->system.files.depth = FILES_AT_HOME;
        files_refresh(host);
    }
    drive_task_clear_news(&host->system.task);
}

static bool must_wait(const Host *host, int row)
{
    return row == ROW_CONFIRM ? files_are_busy(host) : host->system.task.kind != DRIVE_NONE;
}

static Route step(Host *host)
{
    Machine *machine = &host->machine;
    Files *files = &host->system.files;
    int cursor = int_min(machine->menu.cursor, machine->menu.count - 1);
    MenuEvent event =
        stage_menu_step(&machine->menu, &machine->controls, list_length(host), &files->page);
    if (machine->menu.cursor != cursor)
        drive_task_clear_news(&host->system.task);
    if (event.action == MENU_BACK && files->depth == FILES_AT_HOME)
        return GO(SCREEN_SERVICE);
    if (event.action == MENU_BACK)
        turn_to(host, files->depth - 1);
    else if (event.action == MENU_CHOSEN && !must_wait(host, event.id))
        return choose(host, event.id);
    return STAY;
}

const HostScreen files_screen = {SYSTEM_IDLE_SECONDS, enter, describe, step};
