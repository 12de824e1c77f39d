// The two ways off the editor's map: trying the stage, and closing it.
#include "app/editor/editor.h"
#include "app/gameplay.h"

static void trial_enter(App *app)
{
    const StageText *text = document_text(&app->editor.document);
    Setup *setup =
        gameplay_prepare_under(app, RULES_VERSION, MODE_RAID, app_setting(app, SETTING_DIFFICULTY));
    gameplay_use_stage(app, text->text, text->length);
    setup->start_tick = app->editor.from_tick;
    gameplay_start(app, 1);
    gameplay_take_controls(app);
}

static Route trial_step(App *app)
{
    const World *world = &app->session.world;
    editor_step_file(app);
    bool stopped = touch_play_step(app);
    mouse_play_step(app);
    gameplay_step(app, 0);
    if (stopped || controls_pressed(&app->controls, ACTION_PAUSE) ||
        controls_pressed(&app->controls, ACTION_START) || world->over ||
        world->raid.phase == RAID_ENDING) {
        gameplay_end(app);
        return GO(SCREEN_EDITOR);
    }
    return STAY;
}

const Screen editor_trial_screen = {
    .name = "editor_trial",
    .part = PART_EDITOR,
    .behind = BEHIND_GAME,
    .takes_play = true,
    .enter = trial_enter,
    .step = trial_step,
    .draw = gameplay_draw_controls,
};

typedef enum {
    ROW_SAVE,
    ROW_DISCARD,
} Row;

static Rect question_panel(const App *app)
{
    return (Rect){app->page.x + 20, rect_centre(app->page).y - 44, app->page.width - 40, 88};
}

static void close_enter(App *app)
{
    Editor *editor = &app->editor;
    bool saved = stage_file_is_saved(&editor->file, document_text(&editor->document));
    editor->closing = saved ? CLOSING_DISCARDING : CLOSING_ASKING;
    menu_begin(&app->menu, ui_page_body(question_panel(app)));
    menu_add(&app->menu, ROW_SAVE, "SAVE AND CLOSE");
    menu_add(&app->menu, ROW_DISCARD, "THROW CHANGES AWAY");
    menu_add(&app->menu, MENU_BACK_ROW, "KEEP EDITING");
}

static Route ask(App *app)
{
    Editor *editor = &app->editor;
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_CHOSEN && event.id == ROW_SAVE) {
        editor->closing = CLOSING_SAVING;
        stage_file_save(&editor->file);
    } else if (event.action == MENU_CHOSEN) {
        editor->closing = CLOSING_DISCARDING;
        stage_file_discard(&editor->file);
    }
    return event.action == MENU_BACK ? GO(SCREEN_EDITOR) : STAY;
}

static Route close_step(App *app)
{
    Editor *editor = &app->editor;
    editor_step_file(app);
    if (editor->closing == CLOSING_ASKING)
        return ask(app);
    if (editor->closing == CLOSING_LISTING)
        return stage_shelf_step(&app->shelf, &app->notices) ? GO(SCREEN_EDITOR_OPEN) : STAY;
    if (stage_file_is_busy(&editor->file))
        return STAY;
    if (editor->closing == CLOSING_SAVING &&
        !stage_file_is_saved(&editor->file, document_text(&editor->document)))
        return GO(SCREEN_EDITOR);
    editor->closing = CLOSING_LISTING;
    stage_shelf_rescan(&app->shelf);
    return STAY;
}

static void close_draw(const App *app)
{
    map_draw(app);
    if (app->editor.closing != CLOSING_ASKING)
        return;
    ui_page(app->canvas, question_panel(app), "NOT SAVED");
    menu_draw(&app->menu, app->canvas);
}

const Screen editor_close_screen = {
    .name = "editor_close",
    .part = PART_EDITOR,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .enter = close_enter,
    .step = close_step,
    .draw = close_draw,
};
