// The way in from the attract mode, which may offer the lesson.
#include "app/screens/welcome.h"

#include "app/cabinet/credit.h"
#include "app/cabinet/visit.h"
#include "app/gameplay.h"

enum {
    PANEL_WIDTH = 184,
    PANEL_HEIGHT = 110,
    WORDS_HEIGHT = 3 * LINE_HEIGHT + 8,
};

// With one game on offer Start plays it, and so does fire if the menu has nothing else.
static Route menu_or_only_game(App *app)
{
    ModeId only = visit_only_game(app);
    bool has_more = !visits_are_separate(app);
    for (int entry = 0; entry < ENTRY_COUNT; entry++)
        has_more |= entry != (int)only && visit_offers(app, entry);
    if (only == MODE_COUNT || !credit_covers(app, BUY_GAME) ||
        (has_more && !app->cabinet.started_by_start))
        return GO(SCREEN_CHOOSE);
    return gameplay_play(app, (Rematch){only, app->options.rules, gameplay_difficulty(app),
                                        1 << app->controls.presser});
}

// On a coin machine the first press may be the owner's, so there it is not offered just once.
static bool offers_lesson(const App *app)
{
    LessonOffer offer = app_setting(app, SETTING_OFFER_LESSON);
    bool is_first = !app->saved.regulars.lesson_offered && app_setting(app, SETTING_FREE_PLAY) &&
                    !app->options.headless && !app->options.has_game;
    return offer == LESSON_ALWAYS || (offer == LESSON_ONCE && is_first);
}

Route way_in(App *app)
{
    app->cabinet.started_by_start = controls_pressed(&app->controls, ACTION_START);
    return offers_lesson(app) ? GO(SCREEN_WELCOME) : menu_or_only_game(app);
}

static Rect panel(const App *app)
{
    Point centre = rect_centre(app->page);
    return (Rect){centre.x - PANEL_WIDTH / 2, centre.y - PANEL_HEIGHT / 2, PANEL_WIDTH,
                  PANEL_HEIGHT};
}

static void enter(App *app)
{
    Rect body = ui_page_body(panel(app));
    body.y += WORDS_HEIGHT;
    body.height -= WORDS_HEIGHT;
    menu_begin(&app->menu, body);
    menu_add(&app->menu, 0, "TEACH ME")->large = true;
    menu_add(&app->menu, MENU_BACK_ROW, "NO THANKS")->large = true;
    // Whoever walks up to a cabinet and hammers fire wants a game.
    app->menu.cursor =
        app_setting(app, SETTING_KIOSK) && app_setting(app, SETTING_OFFER_LESSON) == LESSON_ONCE;
}

static Route step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_NOTHING)
        return STAY;
    app->saved.regulars.lesson_offered = true;
    archive_changed(&app->archive);
    if (event.action == MENU_BACK)
        return menu_or_only_game(app);
    return gameplay_play(app, (Rematch){MODE_LESSON, app->options.rules, DIFFICULTY_NORMAL, 1});
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, panel(app), "FIRST FLIGHT?");
    ui_paragraph(app->canvas, (Rect){body.x, body.y + 2, body.width, WORDS_HEIGHT}, INK_TEXT,
                 "The lesson shows you how to fly. It is free, and takes under a minute.");
    menu_draw(&app->menu, app->canvas);
}

const Screen welcome_screen = {
    .name = "welcome",
    .part = PART_MENU,
    .behind = BEHIND_SCENERY,
    .shows_pointer = true,
    .shows_credit = true,
    .idle_seconds = 30,
    .enter = enter,
    .step = step,
    .draw = draw,
};
