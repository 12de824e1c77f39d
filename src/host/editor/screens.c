// The screens of an open stage: its map, a trial of it, and the question on closing.
#include "host/editor/screens.h"

#include "host/editor/editor.h"
#include "host/editor/map.h"
#include "machine/cabinet/visit.h"
#include "machine/play/gameplay.h"

enum {
    WAY_BACK_TICKS = SECONDS(3), // for which a trial names it
    IDLE_AT_DESK_SECONDS = 30 * 60
};

EditorLayout editor_screen_layout(const Host *host)
{
    const Machine *machine = &host->machine;
    return editor_layout((Rect){0, 0, host->canvas->width, host->canvas->height},
                         machine->safe_area, machine->page, machine->input.ui.pointer,
                         host->editor.sidebars_open);
}

static bool has_stick(const Host *host, int player)
{
    DeviceKind kind = host->machine.input.labels[player].kind;
    return kind == DEVICE_PAD || kind == DEVICE_ENCODER;
}

bool editor_screen_stick_pressed(const Host *host)
{
    const Controls *controls = &host->machine.controls;
    bool button = controls_confirm(controls) || controls_back(controls) ||
                  controls_pressed(controls, ACTION_FLARE);
    return button && has_stick(host, controls->presser) && !host->machine.input.ui.buttons;
}

// A panel may look like a keyboard, so Start leaves even when it types a digit. It does not when it
// is Enter, which places the brush, or when it is part of a caption.
static bool asks_to_leave(const Host *host)
{
    const UiInput *ui = &host->machine.input.ui;
    bool start = controls_pressed(&host->machine.controls, ACTION_START);
    for (int i = 0; i < ui->keystroke_count; i++)
        start &= ui->keystrokes[i].key != TYPED_ENTER && host->editor.caption.field == CAPTION_NONE;
    return start || editor_screen_stick_pressed(host);
}

static bool is_abandoned(const Host *host)
{
    const Machine *machine = &host->machine;
    bool in_public = has_customers(machine) || has_stick(host, machine->controls.presser);
    return machine->controls.idle_ticks >=
           SECONDS(in_public ? ABANDONED_AFTER_SECONDS : IDLE_AT_DESK_SECONDS);
}

static void step_file(Host *host)
{
    stage_file_step(&host->editor.file, document_text(&host->editor.document),
                    &host->machine.notices);
}

static Route leave(Editor *editor, bool timed_out)
{
    editor_finish_input(editor);
    editor->timed_out = timed_out;
    return GO(SCREEN_EDITOR_CLOSE);
}

static Route map_screen_step(Host *host)
{
    Editor *editor = &host->editor;
    if (asks_to_leave(host) || is_abandoned(host))
        return leave(editor, is_abandoned(host));
    EditorLayout layout = editor_screen_layout(host);
    EditorRequest request = editor_step(editor, &layout, &host->machine.input.ui);
    step_file(host);
    if (request == EDITOR_CLOSE)
        return leave(editor, false);
    return request == EDITOR_PLAY ? GO(SCREEN_EDITOR_TRIAL) : STAY;
}

static void map_screen_draw(const Host *host)
{
    EditorLayout layout = editor_screen_layout(host);
    layout.exit_key = host->machine.menu.back_key;
    editor_draw(&host->editor, &layout, host->canvas);
}

const HostScreen editor_screen = {
    .step = map_screen_step,
    .draw = map_screen_draw,
};

static void trial_enter(Host *host)
{
    Machine *machine = &host->machine;
    const StageText *text = document_text(&host->editor.document);
    Setup *setup = gameplay_prepare_under(machine, RULES_VERSION, MODE_RAID,
                                          machine_setting(machine, SETTING_DIFFICULTY));
    gameplay_use_stage(machine, text->text, text->length);
    setup->start_tick = host->editor.from_tick;
    machine->session.trial = true;
    gameplay_start(machine, 1);
    gameplay_take_controls(machine);
}

static Route trial_step(Host *host)
{
    Machine *machine = &host->machine;
    const World *world = &machine->session.world;
    step_file(host);
    bool stopped = touch_play_step(machine);
    mouse_play_step(machine);
    gameplay_step(machine, 0);
    if (stopped || controls_pressed(&machine->controls, ACTION_PAUSE) ||
        controls_pressed(&machine->controls, ACTION_START) || world->over ||
        world->raid.phase == RAID_ENDING || is_abandoned(host)) {
        gameplay_end(machine);
        return is_abandoned(host) ? leave(&host->editor, true) : GO(SCREEN_EDITOR);
    }
    return STAY;
}

static void trial_draw(const Host *host)
{
    const Machine *machine = &host->machine;
    gameplay_draw_controls(machine, host->canvas);
    Point top = {rect_centre(machine->safe_area).x, machine->safe_area.y + 2 * LINE_HEIGHT + 2};
    if (machine->screen_ticks < WAY_BACK_TICKS)
        ui_text(host->canvas, top, ALIGN_CENTRE, INK_CHOSEN, "%s: BACK",
                control_name_in_game(machine, 0, ACTION_PAUSE));
}

const HostScreen editor_trial_screen = {
    .enter = trial_enter,
    .step = trial_step,
    .draw = trial_draw,
};

typedef enum {
    ROW_SAVE,
    ROW_DISCARD,
} Row;

static Rect question_panel(const Host *host)
{
    const Machine *machine = &host->machine;
    return (Rect){machine->page.x + 20, rect_centre(machine->page).y - 44, machine->page.width - 40,
                  88};
}

static void keep_draft(Editor *editor)
{
    editor->timed_out = true;
    editor->closing = CLOSING_KEEPING_DRAFT;
    stage_file_keep_draft(&editor->file);
}

static void close_enter(Host *host)
{
    Machine *machine = &host->machine;
    Editor *editor = &host->editor;
    bool saved = stage_file_is_saved(&editor->file, document_text(&editor->document));
    editor->closing = saved ? CLOSING_DISCARDING : CLOSING_ASKING;
    if (editor->timed_out && !saved)
        keep_draft(editor);
    menu_begin(&machine->menu, ui_page_body(question_panel(host)));
    menu_add(&machine->menu, ROW_SAVE, "SAVE AND CLOSE");
    menu_add(&machine->menu, ROW_DISCARD, "THROW CHANGES AWAY");
    menu_add(&machine->menu, MENU_BACK_ROW, "KEEP EDITING");
}

static Route ask(Host *host)
{
    Editor *editor = &host->editor;
    MenuEvent event = menu_step(&host->machine.menu, &host->machine.controls);
    if (event.action == MENU_CHOSEN && event.id == ROW_SAVE) {
        editor->closing = CLOSING_SAVING;
        stage_file_save(&editor->file);
    } else if (event.action == MENU_CHOSEN) {
        editor->closing = CLOSING_DISCARDING;
        stage_file_discard(&editor->file);
    } else if (is_abandoned(host)) {
        keep_draft(editor);
    }
    return event.action == MENU_BACK ? GO(SCREEN_EDITOR) : STAY;
}

static Route close_step(Host *host)
{
    Editor *editor = &host->editor;
    step_file(host);
    if (editor->closing == CLOSING_ASKING)
        return ask(host);
    if (editor->closing == CLOSING_LISTING) {
        ScreenId next = editor->timed_out ? SCREEN_TITLE : SCREEN_EDITOR_OPEN;
        return stage_list_step(&host->stages, &host->machine.notices) ? GO(next) : STAY;
    }
    if (stage_file_is_busy(&editor->file))
        return STAY;
    if (editor->closing == CLOSING_SAVING &&
        !stage_file_is_saved(&editor->file, document_text(&editor->document)))
        return GO(SCREEN_EDITOR);
    // If the draft could not be written, the editor stays open so that the work is not lost.
    if (editor->closing == CLOSING_KEEPING_DRAFT && editor->file.error)
        return GO(SCREEN_EDITOR);
    if (editor->closing == CLOSING_KEEPING_DRAFT)
        notice_post(&host->machine.notices, "the editor was left alone; its work is in %s",
                    editor->file.draft_path);
    editor->closing = CLOSING_LISTING;
    stage_list_rescan(&host->stages);
    return STAY;
}

static void close_draw(const Host *host)
{
    EditorLayout layout = editor_screen_layout(host);
    map_draw(&host->editor, &layout, NULL, host->canvas);
    if (host->editor.closing != CLOSING_ASKING)
        return;
    ui_page(host->canvas, question_panel(host), "NOT SAVED");
    menu_draw(&host->machine.menu, host->canvas);
}

const HostScreen editor_close_screen = {
    .enter = close_enter,
    .step = close_step,
    .draw = close_draw,
};
