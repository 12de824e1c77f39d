// Choosing what to edit: a new stage, a copy of a shipped one, or a stage file.
#include "app/editor/editor.h"
#include "app/editor/screens.h"
#include "app/ui/stage_menu.h"
#include "game/modes/raid/stage.h"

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
static bool is_taken(const App *app)
{
    char file_name[STAGE_TITLE_MAX + sizeof STAGE_SUFFIX];
    snprintf(file_name, sizeof file_name, "%s" STAGE_SUFFIX, app->editor.opening.name);
    for (int i = 0; i < app->stages.count; i++)
        if (strcasecmp(app->stages.files[i].name, file_name) == 0)
            return true;
    return false;
}

static void describe(App *app)
{
    menu_begin(&app->menu, ui_page_body(app->page));
    menu_add(&app->menu, ROW_NEW, "NEW STAGE")->ink = INK_COLD;
    stage_menu_add(&app->menu, &app->stages, app->stages.count, app->editor.opening.page);
    for (int i = 0; i < CAMPAIGN_STAGES_MAX; i++)
        menu_add(&app->menu, ROW_SHIPPED_FIRST + i, "COPY OF RAID STAGE %d", i + 1);
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void enter(App *app)
{
    app->editor.opening = (Opening){.naming = NO_ENTRY};
    describe(app);
}

static void start_naming(App *app, int row)
{
    Opening *opening = &app->editor.opening;
    if (app->stages.count == STAGE_LIST_MAX) {
        notice_post(&app->notices,
                    "the menu holds %d stages, and is full; move some out of %s first",
                    STAGE_LIST_MAX, app->stages.folders[STAGE_FOLDER_OWN]);
        return;
    }
    opening->naming = row;
    opening->offered = true;
    int number = 0;
    do
        snprintf(opening->name, sizeof opening->name, "My stage %d", ++number);
    while (is_taken(app));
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

static bool open_text(App *app, const char *path, const char *text, int length, bool on_disk)
{
    return editor_open(&app->editor, path, app->stages.folders[STAGE_FOLDER_OWN],
                       (Words){text, length}, on_disk, &app->notices);
}

static bool create(App *app)
{
    const Opening *opening = &app->editor.opening;
    if (!*opening->name || is_taken(app)) {
        notice_post(&app->notices, "type a name that no other stage has");
        return false;
    }
    char path[STORAGE_PATH_MAX];
    storage_path(path, "%s/%s" STAGE_SUFFIX, app->stages.folders[STAGE_FOLDER_OWN], opening->name);
    if (opening->naming == ROW_NEW) {
        char text[128];
        int length = snprintf(text, sizeof text,
                              "heatlock stage %d\ntitle %s\nbackdrop coast\n\n1.00   gem\n",
                              STAGE_FORMAT_VERSION, opening->name);
        return open_text(app, path, text, length, false);
    }
    int index = opening->naming - ROW_SHIPPED_FIRST;
    const char *start = shipped_stage(index);
    return open_text(app, path, start, (int)(shipped_stage(index + 1) - start), false);
}

// This reads keystrokes and not actions, because Z and X are letters here. A button that types
// nothing cancels, as Alt does on a panel that cannot be told from a keyboard.
static Route step_naming(App *app)
{
    char *name = app->editor.opening.name;
    const UiInput *ui = &app->input.ui;
    bool done = ui->buttons_press & MOUSE_LEFT;
    bool button = controls_pressed(&app->controls, ACTION_START) || controls_back(&app->controls);
    bool cancelled = ui->buttons_press & MOUSE_RIGHT || editor_screen_stick_pressed(app) ||
                     (button && ui->keystroke_count == 0 && !ui->shift);
    for (int i = 0; i < ui->keystroke_count; i++) {
        int key = ui->keystrokes[i].key;
        if (app->editor.opening.offered && isalnum(key))
            *name = '\0';
        app->editor.opening.offered = false;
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
        app->editor.opening.naming = NO_ENTRY;
    return !cancelled && done && create(app) ? GO(SCREEN_EDITOR) : STAY;
}

static Route open_when_loaded(App *app)
{
    const StageLoader *loader = &app->stage_loader;
    StageFetch fetch = stage_loader_poll(loader, &app->notices);
    app->editor.opening.loading = fetch == STAGE_LOADING;
    bool opened = fetch == STAGE_READY &&
                  open_text(app, loader->path, loader->text, (int)loader->length, true);
    return opened ? GO(SCREEN_EDITOR) : STAY;
}

static Route step(App *app)
{
    Opening *opening = &app->editor.opening;
    if (opening->naming != NO_ENTRY)
        return step_naming(app);
    if (opening->loading)
        return open_when_loaded(app);
    MenuEvent event =
        stage_menu_step(&app->menu, &app->controls, app->stages.count, &opening->page);
    describe(app);
    if (event.action == MENU_CHOSEN && event.id >= ROW_NEW) {
        start_naming(app, event.id);
    } else if (event.action == MENU_CHOSEN) {
        char path[STORAGE_PATH_MAX];
        stage_list_path(&app->stages, event.id, path);
        opening->loading = stage_loader_fetch(&app->stage_loader, path, RULES_VERSION);
    }
    return event.action == MENU_BACK ? GO(SCREEN_CHOOSE) : STAY;
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, app->page, "STAGE EDITOR");
    if (app->editor.opening.naming == NO_ENTRY) {
        menu_draw(&app->menu, app->canvas);
        return;
    }
    Point at = rect_centre(body);
    ui_text(app->canvas, (Point){at.x, at.y - 3 * LINE_HEIGHT}, ALIGN_CENTRE, INK_DIM, "NAME IT");
    ui_text(app->canvas, (Point){at.x, at.y - LINE_HEIGHT}, ALIGN_CENTRE, INK_GOLD, "%s%c",
            app->editor.opening.name, ui_blink(app->screen_ticks) ? '_' : ' ');
    DeviceKind device = control_device(app, 0);
    ui_paragraph(app->canvas, (Rect){body.x, at.y + LINE_HEIGHT, body.width, 3 * LINE_HEIGHT},
                 INK_DIM,
                 device == DEVICE_PAD || device == DEVICE_ENCODER
                     ? "The editor needs a mouse or a keyboard. Start goes back."
                 : device == DEVICE_TOUCH ? "Touch to begin"
                                          : "Enter or click to begin");
}

const Screen editor_open_screen = {
    .name = "editor_open",
    .part = PART_EDITOR,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .idle_seconds = IDLE_SECONDS,
    .enter = enter,
    .step = step,
    .draw = draw,
};
