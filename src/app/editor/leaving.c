// The two ways off the editor's map: trying the stage, and closing it.
#include "app/data/stage_shelf.h"
#include "app/editor/editor.h"
#include "app/editor/stage_file.h"

#include <string.h>

void editor_try(App *app)
{
    const StageText *text = document_text(&editor.document);
    Setup *setup = session_prepare(app, TABLE_RAID, app_setting(app, SETTING_DIFFICULTY));
    memcpy(setup->stage_text, text->text, (size_t)text->length);
    setup->stage_length = text->length;
    setup->start_tick = editor.from_tick;
    app->session.table = NO_TABLE;
    session_play(app, 1);
    app_go(app, SCREEN_EDITOR_TRIAL);
}

static void trial_step(App *app)
{
    const World *world = &app->session.world;
    stage_file_step(document_text(&editor.document));
    session_step(app, 0);
    if (controls_pressed(&app->controls, ACTION_PAUSE) ||
        controls_pressed(&app->controls, ACTION_START) || world->over ||
        world->raid.phase == RAID_ENDING) {
        session_end(app);
        app_go(app, SCREEN_EDITOR);
    }
}

const Screen editor_trial_screen = {
    .name = "editor_trial",
    .part = PART_EDITOR,
    .behind = BEHIND_GAME,
    .step = trial_step,
};

typedef enum {
    ROW_SAVE,
    ROW_DISCARD,
} Row;

static enum {
    ASKING,
    SAVING,
    DISCARDING,
} closing;

static Rect question_panel(const App *app)
{
    return (Rect){app->page.x + 20, rect_centre(app->page).y - 38, app->page.width - 40, 76};
}

void editor_leave(App *app)
{
    app_go(app, SCREEN_EDITOR_CLOSE);
    closing = stage_file_is_saved(document_text(&editor.document)) ? DISCARDING : ASKING;
    menu_begin(&app->menu, ui_page_body(question_panel(app)));
    menu_add(&app->menu, ROW_SAVE, "SAVE AND CLOSE");
    menu_add(&app->menu, ROW_DISCARD, "THROW CHANGES AWAY");
    menu_add(&app->menu, MENU_BACK_ROW, "KEEP EDITING");
}

static void ask(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_BACK) {
        app_go(app, SCREEN_EDITOR);
    } else if (event.action == MENU_CHOSEN && event.id == ROW_SAVE) {
        closing = SAVING;
        stage_file_save();
    } else if (event.action == MENU_CHOSEN) {
        closing = DISCARDING;
        stage_file_discard();
    }
}

static void close_step(App *app)
{
    const StageText *text = document_text(&editor.document);
    stage_file_step(text);
    if (closing == ASKING) {
        ask(app);
    } else if (stage_file_is_busy()) {
        return;
    } else if (closing == SAVING && !stage_file_is_saved(text)) {
        app_go(app, SCREEN_EDITOR);
    } else {
        stage_shelf_rescan();
        app_go(app, SCREEN_EDITOR_OPEN);
    }
}

static void close_draw(const App *app)
{
    map_draw(app);
    if (closing != ASKING)
        return;
    ui_page(app->canvas, question_panel(app), "NOT SAVED");
    menu_draw(&app->menu, app->canvas);
}

const Screen editor_close_screen = {
    .name = "editor_close",
    .part = PART_EDITOR,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .step = close_step,
    .draw = close_draw,
};
