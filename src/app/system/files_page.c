// FILES in the service menu: copying stages, waves and replays in and out, and deleting them.
#include "app/system/files.h"
#include "app/system/system.h"
#include "app/ui/stage_menu.h"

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
static bool is_game_waiting(const App *app)
{
    return app->session.kind == SESSION_GAME;
}

static void describe_home(App *app)
{
    MenuRow *row = menu_add(&app->menu, ROW_STAGES, "STAGES AND WAVES");
    menu_set_value(row, "%d", files_count(app, FILES_STAGES));
    row->hint = helpers_exist() ? "Copy one out, or delete it." : "Delete one.";
    row = menu_add(&app->menu, ROW_REPLAYS, "REPLAYS");
    menu_set_value(row, "%d", files_count(app, FILES_REPLAYS));
    row->hint = helpers_exist() ? "Watch one, copy it out, or delete it." : "Watch or delete one.";
    if (helpers_exist())
        menu_add(&app->menu, ROW_DRIVES, "COPY IN")->hint =
            "Stages, waves and replays from a USB stick or the card.";
    if (!is_game_waiting(app))
        menu_add(&app->menu, ROW_EDITOR, "STAGE EDITOR")->hint = "It needs a mouse or a keyboard.";
}

static int list_length(const App *app)
{
    const Files *files = &app->system.files;
    return files->view == FILES_DRIVES ? files->on_drives.count
                                       : int_min(files_count(app, files->view), STAGE_LIST_MAX);
}

static int stem_length(const char *name)
{
    return (int)(strrchr(name, '.') ? strrchr(name, '.') - name : 0);
}

static void add_file(App *app, int index)
{
    const Files *files = &app->system.files;
    if (files->view == FILES_DRIVES) {
        menu_add(&app->menu, index, "%s", files->on_drives.items[index].label)->hint =
            "Copies it in. Nothing here is replaced.";
        return;
    }
    OwnFile file;
    files_get(app, files->view, index, &file);
    MenuRow *row = menu_add(&app->menu, index, "%.*s", stem_length(file.name), file.name);
    row->hint = file.problem;
    row->ink = file.problem ? INK_DANGER : INK_TEXT;
}

static void describe_list(App *app)
{
    const Files *files = &app->system.files;
    PageSpan span = stage_menu_add_pages(&app->menu, list_length(app), files->page);
    if (files->view == FILES_DRIVES && list_length(app) > 1)
        menu_add(&app->menu, ROW_TAKE_ALL, "ALL OF THEM")->ink = INK_COLD;
    for (int i = span.first; i < span.end; i++)
        add_file(app, i);
}

static void describe_file(App *app)
{
    if (app->system.files.view == FILES_REPLAYS && !is_game_waiting(app))
        menu_add(&app->menu, ROW_WATCH, "WATCH");
    if (helpers_exist()) {
        const char *hint = "Into the folder heatlock-files. Nothing there is replaced.";
        menu_add(&app->menu, ROW_TO_STICK, "COPY TO A USB STICK")->hint = hint;
        menu_add(&app->menu, ROW_TO_CARD, "COPY TO THIS CARD")->hint = hint;
    }
    menu_add(&app->menu, ROW_DELETE, "DELETE");
}

static void describe(App *app)
{
    const Files *files = &app->system.files;
    if (files->depth == FILES_AT_LIST && list_length(app))
        menu_begin(&app->menu, system_rows_area(app));
    else
        system_begin_rows(app);
    if (files->depth == FILES_AT_QUESTION) {
        menu_add(&app->menu, MENU_BACK_ROW, "NO");
        menu_add(&app->menu, ROW_CONFIRM, "YES, DELETE IT");
        return;
    }
    if (files->depth == FILES_AT_HOME)
        describe_home(app);
    else if (files->depth == FILES_AT_LIST)
        describe_list(app);
    else
        describe_file(app);
    menu_add(&app->menu, MENU_BACK_ROW, "BACK");
}

// Going back finds the cursor where it was.
static void turn_to(App *app, FilesDepth depth)
{
    Files *files = &app->system.files;
    files->cursors[files->depth] = app->menu.cursor;
    app->menu = (Menu){.cursor = depth < files->depth ? files->cursors[depth] : 0};
    files->depth = depth;
    chore_clear_news(&app->system.chore);
}

static void open_list(App *app, FilesView view)
{
    Files *files = &app->system.files;
    files->view = view;
    files->page = 0;
    turn_to(app, FILES_AT_LIST);
    if (view == FILES_DRIVES)
        chore_start(&app->system, CHORE_LIST_FILES, "");
}

static void copy_out(App *app, ChoreKind kind)
{
    const OwnFile *file = &app->system.files.chosen;
    char request[HELPER_ARGUMENT_MAX];
    snprintf(request, sizeof request, "%s/%s", file->name, file->path);
    chore_start(&app->system, kind, request);
}

static void choose_from_list(App *app, int index)
{
    Files *files = &app->system.files;
    if (files->view == FILES_DRIVES) {
        chore_start(&app->system, CHORE_TAKE, files->on_drives.items[index].id);
        return;
    }
    files_get(app, files->view, index, &files->chosen);
    turn_to(app, FILES_AT_FILE);
}

static Route choose(App *app, int row)
{
    Files *files = &app->system.files;
    switch (row) {
    case ROW_STAGES:
    case ROW_REPLAYS:
    case ROW_DRIVES:
        open_list(app, (FilesView)(row - ROW_STAGES));
        break;
    case ROW_EDITOR:
        return GO(SCREEN_EDITOR_OPEN);
    case ROW_TAKE_ALL:
        chore_start(&app->system, CHORE_TAKE, "all");
        break;
    case ROW_WATCH:
        playback_fetch_file(&app->playback, files->chosen.path);
        return GO(SCREEN_WATCH);
    case ROW_TO_STICK:
    case ROW_TO_CARD:
        copy_out(app, row == ROW_TO_STICK ? CHORE_TO_STICK : CHORE_TO_CARD);
        break;
    case ROW_DELETE:
        turn_to(app, FILES_AT_QUESTION);
        break;
    case ROW_CONFIRM:
        turn_to(app, FILES_AT_LIST);
        files_delete(app, &files->chosen);
        break;
    default:
        choose_from_list(app, row);
    }
    return STAY;
}

static void enter(App *app)
{
    if (app->previous_screen != SCREEN_WATCH) {
        app->system.files.depth = FILES_AT_HOME;
        files_refresh(app);
    }
    chore_clear_news(&app->system.chore);
    describe(app);
}

static Route step(App *app)
{
    Files *files = &app->system.files;
    describe(app);
    int cursor = int_min(app->menu.cursor, app->menu.count - 1);
    MenuEvent event = stage_menu_step(&app->menu, &app->controls, list_length(app), &files->page);
    if (app->menu.cursor != cursor)
        chore_clear_news(&app->system.chore);
    Route route = STAY;
    if (event.action == MENU_BACK && files->depth == FILES_AT_HOME)
        return GO(SCREEN_SERVICE);
    if (event.action == MENU_BACK)
        turn_to(app, files->depth - 1);
    else if (event.action == MENU_CHOSEN && !files_are_busy(app))
        route = choose(app, event.id);
    describe(app);
    return route;
}

static const char *list_lead(const App *app)
{
    if (list_length(app) || files_are_busy(app))
        return "";
    return app->system.files.view == FILES_DRIVES
               ? "None was found. They must be at the top of the stick or card, or one folder down."
               : "There are none.";
}

static void draw(const App *app)
{
    static const char *const titles[] = {"STAGES", "REPLAYS", "COPY IN"};
    const Files *files = &app->system.files;
    const char *title = titles[files->view];
    char question[sizeof files->chosen.name + 32];
    snprintf(question, sizeof question, "Delete %s, for good?", files->chosen.name);
    if (files->depth == FILES_AT_HOME)
        system_draw_page(app, "FILES", INK_TEXT, "Your stages, waves and replays.");
    else if (files->depth == FILES_AT_LIST)
        system_draw_page(app, title, INK_TEXT, list_lead(app));
    else if (files->depth == FILES_AT_FILE)
        system_draw_page(app, title, INK_GOLD, files->chosen.name);
    else
        system_draw_page(app, title, INK_HOT, question);
}

const Screen files_screen = SYSTEM_SCREEN("files", enter, step, draw);
