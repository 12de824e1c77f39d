// The logo drops in, a lock closes on it, and it smoulders.
#include "machine/cabinet/credit.h"
#include "machine/ui/ui.h"

enum {
    TITLE_TICKS = SECONDS(9),
    DROP_TICKS = 30,
    LOCK_TICKS = 24,
    EMBER_COUNT = 36,
    EMBER_TICKS = 96,
    TAGLINE_TICKS_A_LETTER = 2,
};

static Route step(Machine *machine)
{
    if (machine->screen_ticks >= TITLE_TICKS)
        return GO(SCREEN_LESSON);
    return STAY;
}

// What is left of `distance` after `ticks` of a move that slows to a stop in `duration`.
static int ease_out(int distance, int ticks, int duration)
{
    int left = int_clamp(duration - ticks, 0, duration);
    return distance * left * left / (duration * duration);
}

// Each ember is a function of the time alone, so there is nothing to keep.
static void draw_embers(Canvas *canvas, Rect logo, int ticks)
{
    static const Ink cooling[] = {INK_CHOSEN, INK_GOLD, INK_HOT, INK_HOT, INK_DANGER, INK_BAR};
    for (int i = 0; i < EMBER_COUNT; i++) {
        int time = ticks + i * EMBER_TICKS / EMBER_COUNT;
        int age = time % EMBER_TICKS;
        Random random = random_seeded((uint32_t)(time / EMBER_TICKS * EMBER_COUNT + i));
        int x = logo.x + random_between(&random, 0, logo.width / 2); // only HEAT burns
        int rise = random_between(&random, 24, 64);
        int sway = fixed_round(3 * angle_sin((Angle)(random_angle(&random) + age * DEGREES(5))));
        int size = age < EMBER_TICKS / 2 && i % 3 == 0 ? 2 : 1;
        Rect ember = {x + sway, rect_centre(logo).y - rise * age / EMBER_TICKS, size, size};
        ui_fill(canvas, ember, cooling[age * COUNT_OF(cooling) / EMBER_TICKS]);
    }
}

static void draw_best(const Machine *machine, Canvas *canvas, Point at)
{
    const ScoreEntry *best = machine_score(machine, 0);
    if (best->score)
        ui_text(canvas, at, ALIGN_CENTRE, INK_COLD, "%s AT %s  %s %u",
                top_ten_is_current(machine->table.rules, machine->table.mode) ? "BEST" : "OLD BEST",
                modes[machine->table.mode].title, best->initials, best->score);
}

static void draw_invitation(const Machine *machine, Canvas *canvas, Point at)
{
    DeviceKind device = control_device(machine, 0);
    char words[sizeof "PRESS " + CONTROL_NAME_MAX];
    snprintf(words, sizeof words, "PRESS %s", control_name(machine, 0, ACTION_START));
    const char *text = !credit_covers(machine, BUY_GAME) ? credit_invitation(machine)
                       : device == DEVICE_TOUCH          ? "TOUCH TO PLAY"
                       : device == DEVICE_MOUSE          ? "CLICK TO PLAY"
                                                         : words;
    if (ui_width(text, true) <= machine->page.width)
        ui_heading(canvas, at, INK_GOLD, "%s", text);
    else
        ui_text(canvas, at, ALIGN_CENTRE, INK_GOLD, "%s", text);
}

static void draw(const Machine *machine, Canvas *canvas)
{
    int ticks = machine->screen_ticks;
    Point centre = {rect_centre(machine->page).x,
                    machine->page.y + 62 + ui_drift(machine->ticks, 4)};
    const Sheet *sheet = &sheets[SPRITE_LOGO];
    Rect logo = {centre.x - sheet->width / 2, centre.y - sheet->height / 2, sheet->width,
                 sheet->height};

    int locking = ticks - DROP_TICKS;
    if (locking > 0) {
        draw_embers(canvas, logo, ticks);
        Rect lock = rect_inset(logo, -4 - ease_out(60, locking, LOCK_TICKS));
        ui_brackets(canvas, lock, 10, locking < LOCK_TICKS ? INK_CHOSEN : INK_DANGER);
    }
    Point dropping = {centre.x, centre.y - ease_out(centre.y + logo.height, ticks, DROP_TICKS)};
    ui_sprite(canvas, SPRITE_LOGO, dropping, ANGLE_RIGHT, ticks / 6);

    Rect above = {machine->page.x, machine->page.y + ui_drift(machine->ticks, 2) + 2,
                  machine->page.width, 3 * LINE_HEIGHT};
    if (locking > LOCK_TICKS)
        ui_paragraph(canvas, above, INK_TEXT,
                     settings_text(&machine->saved.settings, SETTING_VENUE));

    static const char tagline[] = "MISSILES FOLLOW HEAT";
    Point at = {centre.x - ui_width(tagline, false) / 2, logo.y + logo.height + 12};
    int typed = int_max(0, (locking - LOCK_TICKS) / TAGLINE_TICKS_A_LETTER);
    ui_text(canvas, at, ALIGN_LEFT, INK_HOT, "%.*s", typed, tagline);

    at = (Point){centre.x, centre.y + 84 - (PAGE_SIZE_PIXELS - machine->page.height) / 2};
    if (ui_blink(ticks))
        draw_invitation(machine, canvas, at);
    at.y += LARGE_LINE_HEIGHT + 2;
    if (!machine_setting(machine, SETTING_KIOSK) && credit_covers(machine, BUY_GAME))
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM, "KEYS, PAD, MOUSE OR TOUCH");
    draw_best(machine, canvas, (Point){at.x, at.y + 2 * LINE_HEIGHT});
}

const Screen title_screen = {
    .name = "title",
    .part = PART_ATTRACT,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .step = step,
    .draw = draw,
};
