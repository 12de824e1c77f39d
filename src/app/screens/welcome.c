// The first way in from the title offers the lesson, once.
#include "app/screens/welcome.h"

#include "app/gameplay.h"

enum {
    PANEL_WIDTH = 184,
    PANEL_HEIGHT = 110,
    WORDS_HEIGHT = 3 * LINE_HEIGHT + 8,
};

// On a coin-op the first press is the owner's or a customer's, and the menu has the lesson for
// both.
Route welcome_or_menu(const App *app)
{
    bool offers = !app->saved.regulars.lesson_offered && app_setting(app, SETTING_FREE_PLAY) &&
                  !app->options.headless && !app->options.has_game;
    return GO(offers ? SCREEN_WELCOME : SCREEN_CHOOSE);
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
    app->menu.cursor = app_setting(app, SETTING_KIOSK);
}

static Route step(App *app)
{
    MenuEvent event = menu_step(&app->menu, &app->controls);
    if (event.action == MENU_NOTHING)
        return STAY;
    app->saved.regulars.lesson_offered = true;
    archive_changed(&app->archive);
    if (event.action == MENU_BACK)
        return GO(SCREEN_CHOOSE);
    return gameplay_play(app, (Rematch){MODE_LESSON, app->options.rules, DIFFICULTY_NORMAL, 1});
}

static void draw(const App *app)
{
    Rect body = ui_page(app->canvas, panel(app), "FIRST FLIGHT?");
    ui_paragraph(app->canvas, (Rect){body.x, body.y + 2, body.width, WORDS_HEIGHT}, INK_TEXT,
                 "The lesson takes under a minute. It is in the menu whenever you want it.");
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
