// The screens of an open stage: its map, a trial of it, and the question on closing.
#include "app/editor/screens.h"

#include "app/editor/editor.h"
#include "app/editor/map.h"
#include "app/gameplay.h"

enum {
    IDLE_AT_DESK_SECONDS = 30 * 60
};

EditorLayout editor_screen_layout(const App *app)
{
    return editor_layout((Rect){0, 0, app->canvas->width, app->canvas->height}, app->safe_area,
                         app->page, app->input.ui.pointer, app->editor.sidebars_open);
}

static bool has_stick(const App *app, int player)
{
    DeviceKind kind = app->input.labels[player].kind;
    return kind == DEVICE_PAD || kind == DEVICE_ENCODER;
}

bool editor_screen_stick_pressed(const App *app)
{
    const Controls *controls = &app->controls;
    bool button = controls_confirm(controls) || controls_back(controls) ||
                  controls_pressed(controls, ACTION_FLARE);
    return button && has_stick(app, controls->presser) && !app->input.ui.buttons;
}

// A panel may look like a keyboard, so Start leaves even when it types a digit. It does not when it
// is Enter, which places the brush, or when it is part of a caption.
static bool asks_to_leave(const App *app)
{
    const UiInput *ui = &app->input.ui;
    bool start = controls_pressed(&app->controls, ACTION_START);
    for (int i = 0; i < ui->keystroke_count; i++)
        start &= ui->keystrokes[i].key != TYPED_ENTER && app->editor.caption.field == CAPTION_NONE;
    return start || editor_screen_stick_pressed(app);
}

static bool is_abandoned(const App *app)
{
    bool in_public = app_setting(app, SETTING_KIOSK) || has_stick(app, app->controls.presser);
    return app->controls.idle_ticks >=
           SECONDS(in_public ? ABANDONED_AFTER_SECONDS : IDLE_AT_DESK_SECONDS);
}

static void step_file(App *app)
{
    stage_file_step(&app->editor.file, document_text(&app->editor.document), &app->notices);
}

static Route leave(Editor *editor, bool timed_out)
{
    editor_finish_input(editor);
    editor->timed_out = timed_out;
    return GO(SCREEN_EDITOR_CLOSE);
}

static Route map_screen_step(App *app)
{
    Editor *editor = &app->editor;
    if (asks_to_leave(app) || is_abandoned(app))
        return leave(editor, is_abandoned(app));
    EditorLayout layout = editor_screen_layout(app);
    EditorRequest request = editor_step(editor, &layout, &app->input.ui);
    step_file(app);
    if (request == EDITOR_CLOSE)
        return leave(editor, false);
    return request == EDITOR_PLAY ? GO(SCREEN_EDITOR_TRIAL) : STAY;
}

static void map_screen_draw(const App *app)
{
    EditorLayout layout = editor_screen_layout(app);
    editor_draw(&app->editor, &layout, app->canvas);
}

const Screen editor_screen = {
    .name = "editor",
    .part = PART_EDITOR,
    .behind = BEHIND_GRID,
    .shows_pointer = true,
    .step = map_screen_step,
    .draw = map_screen_draw,
};

static void trial_enter(App *app)
{
    const StageText *text = document_text(&app->editor.document);
    Setup *setup =
        gameplay_prepare_under(app, RULES_VERSION, MODE_RAID, app_setting(app, SETTING_DIFFICULTY));
    gameplay_use_stage(app, text->text, text->length);
    setup->start_tick = app->editor.from_tick;
    app->session.trial = true;
    gameplay_start(app, 1);
    gameplay_take_controls(app);
}

static Route trial_step(App *app)
{
    const World *world = &app->session.world;
    step_file(app);
    bool stopped = touch_play_step(app);
    mouse_play_step(app);
    gameplay_step(app, 0);
    if (stopped || controls_pressed(&app->controls, ACTION_PAUSE) ||
        controls_pressed(&app->controls, ACTION_START) || world->over ||
        world->raid.phase == RAID_ENDING || is_abandoned(app)) {
        gameplay_end(app);
        return is_abandoned(app) ? leave(&app->editor, true) : GO(SCREEN_EDITOR);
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

static void keep_draft(Editor *editor)
{
    editor->timed_out = true;
    editor->closing = CLOSING_KEEPING_DRAFT;
    stage_file_keep_draft(&editor->file);
}

static void close_enter(App *app)
{
    Editor *editor = &app->editor;
    bool saved = stage_file_is_saved(&editor->file, document_text(&editor->document));
    editor->closing = saved ? CLOSING_DISCARDING : CLOSING_ASKING;
    if (editor->timed_out && !saved)
        keep_draft(editor);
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
    } else if (is_abandoned(app)) {
        keep_draft(editor);
    }
    return event.action == MENU_BACK ? GO(SCREEN_EDITOR) : STAY;
}

static Route close_step(App *app)
{
    Editor *editor = &app->editor;
    step_file(app);
    if (editor->closing == CLOSING_ASKING)
        return ask(app);
    if (editor->closing == CLOSING_LISTING) {
        ScreenId next = editor->timed_out ? SCREEN_TITLE : SCREEN_EDITOR_OPEN;
        return stage_list_step(&app->stages, &app->notices) ? GO(next) : STAY;
    }
    if (stage_file_is_busy(&editor->file))
        return STAY;
    if (editor->closing == CLOSING_SAVING &&
        !stage_file_is_saved(&editor->file, document_text(&editor->document)))
        return GO(SCREEN_EDITOR);
    // Work that is on no disk stays open.
    if (editor->closing == CLOSING_KEEPING_DRAFT && editor->file.error)
        return GO(SCREEN_EDITOR);
    if (editor->closing == CLOSING_KEEPING_DRAFT)
        notice_post(&app->notices, "the editor was left alone; its work is in %s",
                    editor->file.draft_path);
    editor->closing = CLOSING_LISTING;
    stage_list_rescan(&app->stages);
    return STAY;
}

static void close_draw(const App *app)
{
    EditorLayout layout = editor_screen_layout(app);
    map_draw(&app->editor, &layout, NULL, app->canvas);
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
