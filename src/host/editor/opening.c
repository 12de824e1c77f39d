// Choosing what to edit: a new stage, a copy of a shipped one, or a stage file.
#include "game/modes/raid/stage.h"
#include "host/editor/editor.h"
#include "host/editor/screens.h"
#include "machine/ui/stage_menu.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    ROW_NEW = STAGE_MENU_FREE_ROW,
    ROW_SHIPPED_FIRST,
};

enum {
    IDLE_SECONDS = 120
};

// A frame may not ask the disk. If the list is out of date, saving finds another name.
static bool is_taken(const Host *host)
{
    char file_name[STAGE_TITLE_MAX + sizeof STAGE_SUFFIX];
    snprintf(file_name, sizeof file_name, "%s" STAGE_SUFFIX, host->editor.opening.name);
    for (int i = 0; i < host->stages.count; i++)
        if (strcasecmp(host->stages.files[i].name, file_name) == 0)
            return true;
    return false;
}

static void describe(Host *host)
{
    Machine *machine = &host->machine;
    menu_begin(&machine->menu, ui_page_body(machine->page));
    menu_add(&machine->menu, ROW_NEW, "NEW STAGE")->ink = INK_COLD;
    stage_menu_add(&machine->menu, &machine->stage_names, host->stages.count,
                   host->editor.opening.page);
    for (int i = 0; i < CAMPAIGN_STAGES_MAX; i++)
        menu_add(&machine->menu, ROW_SHIPPED_FIRST + i, "COPY OF RAID STAGE %d", i + 1);
    menu_add(&machine->menu, MENU_BACK_ROW, "BACK");
}

static void enter(Host *host)
{
    host->editor.opening = (Opening){.naming = NO_ENTRY};
}

static void start_naming(Host *host, int row)
{
    Opening *opening = &host->editor.opening;
    if (host->stages.count == STAGE_LIST_MAX) {
        notice_post(&host->machine.notices,
                    "the menu holds %d stages, and is full; move some out of %s first",
                    STAGE_LIST_MAX, host->stages.folders[STAGE_FOLDER_OWN]);
        return;
    }
    opening->naming = row;
    opening->offered = true;
    int number = 0;
    do
        snprintf(opening->name, sizeof opening->name, "My stage %d", ++number);
    while (is_taken(host));
}

// Where that stage starts in the baked text; for one past the last, the end.
static const char *shipped_stage(int index)
{
    static const char opening[] = "\nheatlock stage ";
    const char *start = (const char *)raid_shipped_text;
    const char *end = start + raid_shipped_length;
    for (; index > 0; index--) {
        const char *next = memmem(start, (size_t)(end - start), opening, strlen(opening));
        start = next ? next + 1 : end;
    }
    return start;
}

static bool open_text(Host *host, const char *path, const char *text, int length, bool on_disk)
{
    return editor_open(&host->editor, path, host->stages.folders[STAGE_FOLDER_OWN],
                       (Words){text, length}, on_disk, &host->machine.notices);
}

static bool create(Host *host)
{
    const Opening *opening = &host->editor.opening;
    if (!*opening->name || is_taken(host)) {
        notice_post(&host->machine.notices, "type a name that no other stage has");
        return false;
    }
    char path[STORAGE_PATH_MAX];
    storage_path(path, "%s/%s" STAGE_SUFFIX, host->stages.folders[STAGE_FOLDER_OWN], opening->name);
    if (opening->naming == ROW_NEW) {
        char text[128];
        int length = snprintf(text, sizeof text,
                              "heatlock stage %d\ntitle %s\nbackdrop coast\n\n1.00   gem\n",
                              STAGE_FORMAT_VERSION, opening->name);
        return open_text(host, path, text, length, false);
    }
    int index = opening->naming - ROW_SHIPPED_FIRST;
    const char *start = shipped_stage(index);
    return open_text(host, path, start, (int)(shipped_stage(index + 1) - start), false);
}

// This reads keystrokes and not actions, because Z and X are letters here. A button that types
// nothing cancels, as Alt does on a panel that cannot be told from a keyboard.
static Route step_naming(Host *host)
{
    Machine *machine = &host->machine;
    char *name = host->editor.opening.name;
    const UiInput *ui = &machine->input.ui;
    bool done = ui->buttons_press & MOUSE_LEFT;
    // A panel that is wired to a keyboard's keys types nothing: its 1 is Start, and its 5 a coin.
    int typed = control_device(machine, 0) == DEVICE_ENCODER ? 0 : ui->keystroke_count;
    bool button =
        controls_pressed(&machine->controls, ACTION_START) || controls_back(&machine->controls);
    bool cancelled = ui->buttons_press & MOUSE_RIGHT || editor_screen_stick_pressed(host) ||
                     (button && !typed && !ui->shift);
    for (int i = 0; i < typed; i++) {
        int key = ui->keystrokes[i].key;
        if (host->editor.opening.offered && isalnum(key))
            *name = '\0';
        host->editor.opening.offered = false;
        size_t length = strlen(name);
        done |= key == TYPED_ENTER;
        cancelled |= key == TYPED_ESCAPE;
        if (key == TYPED_BACKSPACE && length > 0)
            name[length - 1] = '\0';
        // Only what every file system takes in a name.
        else if ((isalnum(key) || (length > 0 && (key == ' ' || key == '-'))) &&
                 length < STAGE_TITLE_MAX)
            memcpy(name + length, (char[]){(char)key, '\0'}, 2);
    }
    if (cancelled)
        host->editor.opening.naming = NO_ENTRY;
    return !cancelled && done && create(host) ? GO(SCREEN_EDITOR) : STAY;
}

static Route open_when_loaded(Host *host)
{
    const StageLoader *loader = &host->stage_loader;
    StageFetch fetch = stage_loader_poll(loader, &host->machine.notices);
    host->editor.opening.loading = fetch == STAGE_LOADING;
    bool opened = fetch == STAGE_READY &&
                  open_text(host, loader->path, loader->text, (int)loader->length, true);
    return opened ? GO(SCREEN_EDITOR) : STAY;
}

static Route step(Host *host)
{
    Opening *opening = &host->editor.opening;
    if (opening->naming != NO_ENTRY)
        return step_naming(host);
    if (opening->loading)
        return open_when_loaded(host);
    MenuEvent event = stage_menu_step(&host->machine.menu, &host->machine.controls,
                                      host->stages.count, &opening->page);
    if (event.action == MENU_CHOSEN && event.id >= ROW_NEW) {
        start_naming(host, event.id);
    } else if (event.action == MENU_CHOSEN) {
        char path[STORAGE_PATH_MAX];
        stage_list_path(&host->stages, event.id, path);
        opening->loading = stage_loader_fetch(&host->stage_loader, path, RULES_VERSION);
    }
    return event.action == MENU_BACK ? GO(SCREEN_CHOOSE) : STAY;
}

static void draw(const Host *host)
{
    const Machine *machine = &host->machine;
    Rect body = ui_page(host->canvas, machine->page, "STAGE EDITOR");
    if (host->editor.opening.naming == NO_ENTRY) {
        menu_draw(&machine->menu, host->canvas);
        return;
    }
    Point at = rect_centre(body);
    ui_text(host->canvas, (Point){at.x, at.y - 3 * LINE_HEIGHT}, ALIGN_CENTRE, INK_DIM, "NAME IT");
    ui_text(host->canvas, (Point){at.x, at.y - LINE_HEIGHT}, ALIGN_CENTRE, INK_GOLD, "%s%c",
            host->editor.opening.name, ui_blink(machine->screen_ticks) ? '_' : ' ');
    DeviceKind device = control_device(machine, 0);
    ui_paragraph(host->canvas, (Rect){body.x, at.y + LINE_HEIGHT, body.width, 3 * LINE_HEIGHT},
                 INK_DIM,
                 device == DEVICE_PAD || device == DEVICE_ENCODER
                     ? "The editor needs a mouse or a keyboard. Start goes back."
                 : device == DEVICE_TOUCH ? "Touch to begin"
                                          : "Enter or click to begin");
}

const HostScreen editor_open_screen = {
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .describe = describe,
    .step = step,
    .draw = draw,
};
