// How to play: the controls, then three little films about heat.
#include "app/screens/screen.h"
#include "app/ui/film.h"
#include "app/ui/ui.h"

enum {
    LESSON_TICKS = SECONDS(5),
    FILM_HEIGHT = 112,
};

typedef struct {
    const char *title, *moral, *detail;
    const Film *film; // NULL for the controls
} Lesson;

static const Film heat_film = {
    .ships = {{{70, 26}, 0, FIXED_RATIO(45, 100), .hot = true},
              {{70, 84}, 0, FIXED_RATIO(30, 100), .hot = false}},
    .ship_count = 2,
    .seeker = {{-50, 88}, 0, FIXED_RATIO(115, 100)},
    .lock_tick = 70,
};

static const Film flare_film = {
    .ships = {{{30, 50}, DEGREES(-6), FIXED_RATIO(55, 100), .hot = true}},
    .ship_count = 1,
    .seeker = {{-80, 30}, 0, FIXED_ONE},
    .flare_tick = 110,
};

static const Film lure_film = {
    .ships = {{{24, 92}, 0, FIXED_RATIO(95, 100), DEGREES(-1), 96, .hot = true}},
    .ship_count = 1,
    .seeker = {{-90, 92}, 0, FIXED_RATIO(105, 100)},
    .rock = {116, 50},
};

static const Lesson lessons[] = {
    {"HOW TO PLAY", "ONE STICK, THREE BUTTONS", "A second player can join at any time.", NULL},
    {"HEAT", "MISSILES CHASE THE HOTTEST", "Thrust and guns heat your ship. Coast to cool it.",
     &heat_film},
    {"FLARES", "A FLARE STEALS THE LOCK", "So does a fresh explosion.", &flare_film},
    {"LURES", "LEAD THEM INTO THINGS", "Each lure raises your score multiplier.", &lure_film},
};

static void step(App *app)
{
    // Left and right turn the pages, for somebody who is really reading.
    int page = app->screen_ticks / LESSON_TICKS;
    if (app->controls.across)
        app->screen_ticks = int_max(0, page + app->controls.across) * LESSON_TICKS;
    if (app->screen_ticks >= COUNT_OF(lessons) * LESSON_TICKS)
        app_go(app, SCREEN_DEMO);
}

// A control panel whose stick and buttons work in turn, each showing what it does to a ship.
static void draw_controls(const App *app, Rect stage, int ticks)
{
    static const struct {
        const char *name, *key;
        Ink ink;
        SpriteId sprite;
    } parts[] = {
        {"MOVE", "ARROWS", INK_DANGER, SPRITE_SHIP_P1},
        {"FIRE", "Z", INK_GOLD, SPRITE_SHOT},
        {"MISSILE", "X", INK_COLD, SPRITE_MISSILE},
        {"FLARE", "C", INK_HOT, SPRITE_FLARE},
    };
    Canvas *canvas = app->canvas;
    int part_ticks = LESSON_TICKS / COUNT_OF(parts);
    int active = ticks / part_ticks;
    int age = ticks % part_ticks;
    Fixed lean = active == 0 ? angle_sin((Angle)(age * ANGLE_TURN / part_ticks)) : 0;

    Point ship = {rect_centre(stage).x - 30, stage.y + 26};
    if (active > 0) {
        int flown[] = {0, age * 4 % 100, age * age / 40, -age / 2};
        Point at = {ship.x + flown[active] + (active < 3 ? 12 : -12), ship.y};
        if (rect_contains(rect_inset(stage, 8), at))
            ui_sprite(canvas, parts[active].sprite, at, ANGLE_RIGHT, age / 4);
    }
    ui_sprite(canvas, SPRITE_SHIP_P1, ship, (Angle)fixed_round(DEGREES(60) * lean / 2) * 2, 0);

    Rect deck = {stage.x + 1, stage.y + 62, stage.width - 2, stage.height - 63};
    ui_fill(canvas, deck, INK_PANEL);
    ui_fill(canvas, (Rect){deck.x, deck.y, deck.width, 1}, INK_FAINT);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Point at = {deck.x + (2 * i + 1) * deck.width / 8, deck.y + 14};
        bool down = i == active && (i != 1 || age % 25 < 16);
        ui_disc(canvas, (Point){at.x, at.y + 1}, 10, INK_BLACK);
        Point top = {at.x, at.y - (down ? 0 : 2)};
        if (i == 0) {
            top = (Point){at.x + fixed_round(7 * lean), at.y - 14};
            for (int y = top.y; y <= at.y; y++)
                ui_fill(canvas, (Rect){at.x - 1 + (top.x - at.x) * (at.y - y) / 14, y, 3, 1},
                        INK_DIM);
        }
        ui_disc(canvas, top, i == 0 ? 6 : 8, i && down ? INK_CHOSEN : parts[i].ink);
        ui_fill(canvas, (Rect){top.x - 4, top.y - 4, 3, 2}, INK_CHOSEN);
        ui_text(canvas, (Point){at.x, at.y + 14}, ALIGN_CENTRE, i == active ? INK_CHOSEN : INK_TEXT,
                "%s", parts[i].name);
        if (!app_setting(app, SETTING_KIOSK))
            ui_text(canvas, (Point){at.x, at.y + 24}, ALIGN_CENTRE, INK_DIM, "%s", parts[i].key);
    }
}

static void draw(const App *app)
{
    Canvas *canvas = app->canvas;
    int page = app->screen_ticks / LESSON_TICKS;
    int ticks = app->screen_ticks % LESSON_TICKS;
    const Lesson *lesson = &lessons[page];
    Rect body = ui_page(canvas, app->page, lesson->title);
    Rect stage = {body.x, body.y + 2, body.width, FILM_HEIGHT};
    ui_fill(canvas, stage, INK_BLACK);
    if (lesson->film)
        film_draw(lesson->film, canvas, stage, ticks);
    else
        draw_controls(app, stage, ticks);
    ui_outline(canvas, stage, INK_FAINT);

    Point at = {rect_centre(body).x, stage.y + stage.height + 10};
    ui_text(canvas, at, ALIGN_CENTRE, INK_GOLD, "%s", lesson->moral);
    ui_paragraph(canvas, (Rect){body.x + 8, at.y + 16, body.width - 16, 3 * LINE_HEIGHT}, INK_TEXT,
                 lesson->detail);
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        Rect pip = {at.x + (2 * i - COUNT_OF(lessons)) * 7 + 2, body.y + body.height - 6, 10, 2};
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
