// Three touched marks give the calibration, and a fourth proves it before it is kept. The marks are
// taken from raw touches, so this works however wrong the present calibration is.
#include "host/host.h"

enum {
    MARK_COUNT = CALIBRATION_POINTS + 1,
    MARK_INSET_PERCENT = 12,
    MARK_RADIUS = 7,                // pixels
    MISS_MAX = FIXED_RATIO(5, 100), // of the screen, on the fourth mark
    SAMPLES_MAX = SECONDS(2),       // of one touch
    LIFT_TICKS = SECONDS(1) / 10,   // a resistive panel loses a light finger for a moment
    SAVED_TICKS = SECONDS(2),
    IDLE_SECONDS = 30,
};

typedef struct {
    int mark; // MARK_COUNT once the calibration is saved
    Vec touched[MARK_COUNT];
    Vec sum; // of the present touch's places
    int samples;
    int lifted_ticks;
    bool ready; // the finger that opened this screen has gone
    bool missed;
} CalibrationState;

#define STATE(host) SCREEN_STATE(CalibrationState, &(host)->machine)

// Clockwise from the top left.
static Point mark_at(const Host *host, int mark)
{
    int across = mark == 1 || mark == 2 ? 100 - MARK_INSET_PERCENT : MARK_INSET_PERCENT;
    int down = mark >= 2 ? 100 - MARK_INSET_PERCENT : MARK_INSET_PERCENT;
    return (Point){int_percent(host->layout.canvas_width, across),
                   int_percent(host->layout.canvas_height, down)};
}

// Where a canvas pixel is on the glass, which does not turn with the picture.
static Vec on_glass(const Layout *layout, Point at)
{
    Rect area = layout->on_screen;
    Vec place = {FIXED(at.x) / layout->canvas_width, FIXED(at.y) / layout->canvas_height};
    for (int turned = 0; turned < layout->rotation; turned += 90)
        place = (Vec){FIXED_ONE - place.y, place.x};
    return (Vec){(FIXED(area.x) + place.x * area.width) / layout->screen_width,
                 (FIXED(area.y) + place.y * area.height) / layout->screen_height};
}

// False if the touches do not agree with one another.
static bool save_calibration(Host *host)
{
    const Vec *touched = STATE(host)->touched;
    Vec wanted[MARK_COUNT];
    for (int mark = 0; mark < MARK_COUNT; mark++)
        wanted[mark] = on_glass(&host->layout, mark_at(host, mark));
    Calibration calibration;
    if (!calibration_solve(&calibration, touched, wanted))
        return false;
    Vec miss =
        vec_sub(calibration_apply(&calibration, touched[MARK_COUNT - 1]), wanted[MARK_COUNT - 1]);
    if (int_abs(miss.x) > MISS_MAX || int_abs(miss.y) > MISS_MAX)
        return false;
    char text[CALIBRATION_TEXT_MAX];
    calibration_format(&calibration, text);
    settings_change(&host->machine.saved.settings, SETTING_TOUCH_CALIBRATION, text);
    machine_save_soon(&host->machine);
    return true;
}

static void finish_mark(Host *host)
{
    CalibrationState *state = STATE(host);
    state->touched[state->mark++] =
        (Vec){state->sum.x / state->samples, state->sum.y / state->samples};
    state->sum = (Vec){0};
    state->samples = 0;
    state->missed = state->mark == MARK_COUNT && !save_calibration(host);
    if (state->missed)
        state->mark = 0;
    ui_cue(state->missed ? SOUND_MENU_BACK : SOUND_LETTER);
}

static Rect back_rect(const Machine *machine)
{
    Point middle = rect_centre(machine->page);
    return (Rect){middle.x - 80, middle.y + 3 * LINE_HEIGHT + 2, 160, MENU_FINGER_HEIGHT};
}

static bool asks_back(const Machine *machine)
{
    const Controls *controls = &machine->controls;
    return controls_back(controls) ||
           (controls->clicked && control_device(machine, 0) == DEVICE_MOUSE &&
            rect_contains(back_rect(machine), controls->pointer));
}

static Route step(Host *host)
{
    CalibrationState *state = STATE(host);
    RawTouch touch = host->machine.input.raw_touch;
    state->lifted_ticks = touch.down ? 0 : int_min(state->lifted_ticks + 1, SAVED_TICKS);
    state->ready |= !touch.down;
    if (asks_back(&host->machine) ||
        (state->mark == MARK_COUNT && state->lifted_ticks == SAVED_TICKS))
        return GO(SCREEN_SERVICE);
    if (touch.down && state->ready && state->mark < MARK_COUNT && state->samples < SAMPLES_MAX) {
        state->sum = vec_add(state->sum, touch.place);
        state->samples++;
    } else if (state->samples && state->lifted_ticks == LIFT_TICKS) {
        finish_mark(host);
    }
    return STAY;
}

static void draw(const Host *host)
{
    const CalibrationState *state = STATE(host);
    Canvas *canvas = host->canvas;
    Point middle = rect_centre(host->machine.page);
    Rect words = {middle.x - 80, middle.y - LINE_HEIGHT, 160, 3 * LINE_HEIGHT};
    ui_panel(canvas, (Rect){words.x - 8, words.y - 34, words.width + 16, words.height + 70});
    ui_heading(canvas, (Point){middle.x, words.y - 26}, INK_GOLD, "TOUCH");
    if (state->mark == MARK_COUNT) {
        ui_paragraph(canvas, words, INK_GOOD, "The screen is calibrated.");
        return;
    }
    ui_paragraph(canvas, words, state->missed ? INK_HOT : INK_TEXT,
                 state->missed ? "Those touches did not agree. Start again at the mark."
                               : "Touch the middle of the mark, then let go.");
    ui_text(canvas, (Point){middle.x, words.y + words.height}, ALIGN_CENTRE, INK_DIM, "%d OF %d",
            state->mark + 1, MARK_COUNT);
    // Until the screen is calibrated, a finger cannot be trusted to hit a button.
    const Machine *machine = &host->machine;
    Rect back = back_rect(machine);
    if (control_device(machine, 0) == DEVICE_TOUCH)
        ui_text(canvas, (Point){middle.x, back.y + LINE_HEIGHT / 2}, ALIGN_CENTRE, INK_TEXT,
                "TO GO BACK, WAIT %d",
                IDLE_SECONDS - machine->controls.idle_ticks / TICKS_PER_SECOND);
    else
        menu_draw_back(canvas, back, INK_TEXT, "BACK", machine->menu.back_key);
    Point at = mark_at(host, state->mark);
    Ink ink = state->samples ? INK_GOOD : INK_CHOSEN;
    ui_disc(canvas, at, MARK_RADIUS, INK_HOT);
    ui_disc(canvas, at, MARK_RADIUS - 2, INK_BLACK);
    ui_fill(canvas, (Rect){at.x - 2 * MARK_RADIUS, at.y, 4 * MARK_RADIUS + 1, 1}, ink);
    ui_fill(canvas, (Rect){at.x, at.y - 2 * MARK_RADIUS, 1, 4 * MARK_RADIUS + 1}, ink);
}

const HostScreen touch_calibration_screen = {
    .idle_seconds = IDLE_SECONDS,
    .step = step,
    .draw = draw,
};
