// How to play: the controls, then three little films about heat.
#include "machine/cabinet/credit.h"
#include "machine/ui/film.h"
#include "machine/ui/ui.h"

enum {
    LESSON_TICKS = SECONDS(5),
    FILM_HEIGHT = 112,
    WORDS_HEIGHT = 44, // under it
    DECK_HEIGHT = 56,
    NAME_GAP = 4, // pixels
    CONTROL_COUNT = 4,
    CONTROL_TICKS = LESSON_TICKS / CONTROL_COUNT,
    STICK_LEFT_FRAME = 3,
    STICK_RIGHT_FRAME = 4,
};

typedef struct {
    const char *title, *moral, *detail;
    const Film *film; // NULL for the controls
} Lesson;

static const Film heat_film = {
    .ships = {{{70, 30}, 0, FIXED_RATIO(45, 100), .hot = true},
              {{70, 84}, 0, FIXED_RATIO(30, 100), .hot = false}},
    .ship_count = 2,
    .seeker = {{-50, 88}, 0, FIXED_RATIO(115, 100)},
    .lock_tick = 70,
};

static const Film vent_film = {
    .ships = {{{70, 54}, 0, FIXED_RATIO(30, 100), .hot = true}},
    .ship_count = 1,
    .seeker = {{-64, 20}, 0, FIXED_RATIO(110, 100)},
    .vent_tick = 130,
};

static const Film flare_film = {
    .ships = {{{30, 50}, DEGREES(-6), FIXED_RATIO(55, 100), .hot = true}},
    .ship_count = 1,
    .seeker = {{-80, 30}, 0, FIXED_ONE},
    .flare_tick = 110,
};

static const Film lure_film = {
    .ships = {{{56, 28}, 0, FIXED_RATIO(90, 100), ANGLE_LEFT / 128, 84, .hot = true}},
    .ship_count = 1,
    .seeker = {{-80, 28}, 0, FIXED_RATIO(105, 100)},
    .rock = {122, 62},
};

static const Lesson lessons[] = {
    {"HOW TO PLAY", "MOVE, FIRE, MISSILE, FLARE",
     "Hold missile to mark targets; let go for a salvo.", NULL},
    {"HEAT", "SEEKERS CHASE THE HOTTEST", "Guns and thrust heat you. In the red, points double.",
     &heat_film},
    {"VENTING", "WHITE HOT? LET GO OF FIRE", "The later, the wider. Too late, and you overheat.",
     &vent_film},
    {"FLARES", "A FLARE STEALS THE LOCK", "It cools your ship, too.", &flare_film},
    {"LURES", "LEAD THEM INTO THINGS", "A lure raises your multiplier and reloads a missile.",
     &lure_film},
};

static Route step(Machine *machine)
{
    // Left and right turn the pages, for somebody who is really reading.
    int page = machine->screen_ticks / LESSON_TICKS;
    if (machine->controls.across)
        machine->screen_ticks = int_max(0, page + machine->controls.across) * LESSON_TICKS;
    if (machine->screen_ticks >= COUNT_OF(lessons) * LESSON_TICKS)
        return GO(SCREEN_DEMO);
    return STAY;
}

// What the control that is being worked does to a ship.
static void draw_effect(Canvas *canvas, Point ship, int control, int age)
{
    Angle swing = (Angle)(age * ANGLE_TURN / CONTROL_TICKS);
    int heading = control == 0 ? -fixed_round(DEGREES(60) * angle_sin(swing)) : ANGLE_RIGHT;
    for (int i = 0; control == 1 && i <= age / 12; i++)
        ui_sprite(canvas, SPRITE_SHOT, (Point){ship.x + 12 + 4 * (age - 12 * i), ship.y}, 0, 0);
    if (control == 2)
        ui_sprite(canvas, SPRITE_MISSILE, (Point){ship.x + 8 + age * age / 36, ship.y}, 0, 0);
    if (control == 3)
        film_draw_flare(canvas, (Point){ship.x - 12 - age / 2, ship.y + age / 8}, age);
    ui_sprite(canvas, SPRITE_SHIP_P1, ship, (Angle)heading, 0);
}

// What the controls are on the device in use. Names as long as MIDDLE CLICK take turns.
static void draw_names(const Machine *machine, Canvas *canvas, Rect deck, int active)
{
    const char *names[CONTROL_COUNT];
    bool all_fit = true;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        names[i] = i ? control_name(machine, 0, (Action)(ACTION_FIRE + i - 1))
                     : control_stick_name(machine, 0);
        all_fit &= !names[i] || ui_width(names[i], false) + NAME_GAP <= deck.width / CONTROL_COUNT;
    }
    for (int i = 0; i < CONTROL_COUNT; i++) {
        if (!names[i] || (i != active && !all_fit))
            continue;
        int half = (ui_width(names[i], false) + NAME_GAP) / 2;
        int x = (2 * i + 1) * deck.width / (2 * CONTROL_COUNT);
        ui_text(canvas, (Point){int_clamp(x, half, deck.width - half), deck.y + 42}, ALIGN_CENTRE,
                INK_COLD, "%s", names[i]);
    }
}

// A control panel whose stick and buttons work in turn.
static void draw_controls(const Machine *machine, Canvas *canvas, Rect stage, int ticks)
{
    static const char *const purposes[CONTROL_COUNT] = {"MOVE", "FIRE", "MISSILE", "FLARE"};
    int active = ticks / CONTROL_TICKS;
    int age = ticks % CONTROL_TICKS;
    Viewport outside = canvas_enter(canvas, stage);
    film_draw_sky(canvas, stage, ticks);
    draw_effect(canvas, (Point){stage.width / 3, (stage.height - DECK_HEIGHT) / 2}, active, age);

    Rect deck = {0, stage.height - DECK_HEIGHT, stage.width, stage.height};
    ui_fill(canvas, deck, INK_PANEL);
    ui_fill(canvas, (Rect){0, deck.y, deck.width, 1}, INK_FAINT);
    bool turning_back = age > CONTROL_TICKS / 4 && age < CONTROL_TICKS * 3 / 4;
    int lean = active ? 0 : turning_back ? STICK_RIGHT_FRAME : STICK_LEFT_FRAME;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        Point at = {(2 * i + 1) * deck.width / (2 * CONTROL_COUNT), deck.y + 20};
        bool down = i == active && (i == 1 ? age % 12 < 6 : age < 20);
        if (i == 0)
            ui_sprite(canvas, SPRITE_ICON_STICK, (Point){at.x, at.y - 4}, 0, lean);
        else
            ui_sprite(canvas, SPRITE_ICON_BUTTON, at, 0, 2 * (i - 1) + down);
        ui_text(canvas, (Point){at.x, at.y + 12}, ALIGN_CENTRE, i == active ? INK_GOLD : INK_TEXT,
                "%s", purposes[i]);
    }
    if (control_device(machine, 0) != DEVICE_TOUCH)
        draw_names(machine, canvas, deck, active);
    canvas->viewport = outside;
}

static void draw(const Machine *machine, Canvas *canvas)
{
    int page = machine->screen_ticks / LESSON_TICKS;
    int ticks = machine->screen_ticks % LESSON_TICKS;
    const Lesson *lesson = &lessons[page];
    Rect body = ui_page(canvas, credit_page(machine), lesson->title);
    Rect stage = {body.x, body.y + 2, body.width, int_min(FILM_HEIGHT, body.height - WORDS_HEIGHT)};
    ui_fill(canvas, stage, INK_BLACK);
    if (lesson->film)
        film_draw(lesson->film, canvas, stage, ticks);
    else
        draw_controls(machine, canvas, stage, ticks);
    ui_outline(canvas, stage, INK_FAINT);

    Point at = {rect_centre(body).x, stage.y + stage.height + 5};
    ui_text(canvas, at, ALIGN_CENTRE, INK_GOLD, "%s", lesson->moral);
    ui_paragraph(canvas, (Rect){body.x, at.y + 12, body.width, 2 * LINE_HEIGHT}, INK_TEXT,
                 lesson->detail);
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        Rect pip = {at.x + (2 * i - COUNT_OF(lessons)) * 7 + 2, body.y + body.height - 3, 10, 2};
        ui_fill(canvas, pip, i == page ? INK_HOT : INK_FAINT);
    }
}

const Screen lesson_screen = {
    .name = "lesson",
    .part = PART_ATTRACT,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .step = step,
    .draw = draw,
};
