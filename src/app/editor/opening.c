// Choosing what to edit: a new stage, a copy of a shipped one, or a file from the shelf.
#include "app/data/archive.h"
#include "app/data/stage_shelf.h"
#include "app/editor/editor.h"
#include "app/notice.h"
#include "game/raid/shipped.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

// Row ids. The shelf's stages are their own.
enum {
    ROW_NEW = SHELF_STAGES_MAX,
    ROW_SHIPPED_FIRST,
};

enum {
    IDLE_SECONDS = 120
};

static Setup fetched; // only for its stage text
static char path[STORAGE_PATH_MAX];
static bool loading;
static int naming; // the row whose new file is being named, or NO_ENTRY
static char name[STAGE_TITLE_MAX + 1];

static bool is_taken(void)
{
    char folder[STORAGE_PATH_MAX];
    archive_path(folder, "stages");
    storage_path(path, "%s/%s" STAGE_SUFFIX, folder, name);
    return access(path, F_OK) == 0;
}

static void describe(App *app)
{
    menu_begin(&app->menu, ui_page_body(app->page));
    menu_add(&app->menu, ROW_NEW, "NEW STAGE")->ink = INK_COLD;
    for (int i = 0; i < stage_shelf_count(); i++)
        menu_add(&app->menu, i, "%s", stage_shelf_name(i));
    for (int i = 0; i < CAMPAIGN_STAGES_MAX; i++)
        menu_add(&app->menu, ROW_SHIPPED_FIRST + i, "COPY OF RAID STAGE %d", i + 1);
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

static void enter(App *app)
{
    loading = false;
    naming = NO_ENTRY;
    describe(app);
}

static void start_naming(int row)
{
    naming = row;
    int number = 0;
    do
        snprintf(name, sizeof name, "My stage %d", ++number);
    while (is_taken());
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

static void create(App *app)
{
    if (!*name || is_taken()) {
        notice_post("type a name that no other stage has");
    } else if (naming == ROW_NEW) {
        char text[128];
        int length = snprintf(text, sizeof text,
                              "heatlock stage %d\ntitle %s\nbackdrop coast\n\n1.00   gem\n",
                              STAGE_FORMAT_VERSION, name);
        editor_open(app, path, text, length, false);
    } else {
        const char *start = shipped_stage(naming - ROW_SHIPPED_FIRST);
        editor_open(app, path, start, (int)(shipped_stage(naming - ROW_SHIPPED_FIRST + 1) - start),
                    false);
    }
}

// Keystrokes and not actions: Z and X are letters here.
static void step_naming(App *app)
{
    const Desk *desk = &app->input.desk;
    bool done = desk->buttons_press & MOUSE_LEFT;
    bool cancelled = desk->buttons_press & MOUSE_RIGHT ||
                     (desk->keystroke_count == 0 && controls_pressed(&app->controls, ACTION_START));
    for (int i = 0; i < desk->keystroke_count; i++) {
        int key = desk->keystrokes[i].key;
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
        naming = NO_ENTRY;
    else if (done)
        create(app);
}

static void step(App *app)
{
    if (naming != NO_ENTRY) {
        step_naming(app);
        return;
    }
    if (loading) {
        StageFetch fetch = stage_shelf_fetched();
        loading = fetch == STAGE_LOADING;
        if (fetch == STAGE_READY) {
            stage_shelf_copy(&fetched);
            editor_open(app, path, fetched.stage_text, fetched.stage_length, true);
        }
        return;
    }
    describe(app);
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_BACK) {
        app_go(app, SCREEN_CHOOSE);
    } else if (event.action == MENU_CHOSEN && event.id >= ROW_NEW) {
        start_naming(event.id);
    } else if (event.action == MENU_CHOSEN) {
        stage_shelf_path(event.id, path);
        loading = stage_shelf_fetch(path);
    }
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, app->page, "STAGE EDITOR");
    if (naming == NO_ENTRY) {
        menu_draw(&app->menu, app->canvas);
        return;
    }
    Point at = rect_centre(body);
    ui_text(app->canvas, (Point){at.x, at.y - 3 * LINE_HEIGHT}, ALIGN_CENTRE, INK_DIM, "NAME IT");
    ui_text(app->canvas, (Point){at.x, at.y - LINE_HEIGHT}, ALIGN_CENTRE, INK_GOLD, "%s%c", name,
            ui_blink(app->screen_ticks) ? '_' : ' ');
    ui_text(app->canvas, (Point){at.x, at.y + LINE_HEIGHT}, ALIGN_CENTRE, INK_DIM,
            "Enter or click to begin");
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
