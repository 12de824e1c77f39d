#include "app/credit.h"

#include "app/ui/ui.h"

enum {
    CREDIT_PAGE_HEIGHT = 224 // pixels: the main menu's, with rows that a finger can hit
};

void credit_take_coins(App *app)
{
    const Coins *coins = &app->input.coins;
    if (!coins_arrived(coins) || app_setting(app, SETTING_FREE_PLAY))
        return;
    Books *books = &app->saved.books;
    for (CoinSlot slot = 0; slot < COIN_SLOT_COUNT; slot++) {
        for (int coin = 0; coin < coins->slots[slot]; coin++)
            books_take_coin(books, app_setting(app, SETTING_COINS_PER_CREDIT));
        app->cabinet.coins_to_count += coins->slots[slot];
    }
    for (int credit = 0; credit < coins->service_credits; credit++)
        books->counts[BOOK_CREDITS] += books->counts[BOOK_CREDITS] < CREDITS_MAX;
    archive_changed(&app->archive);
    ui_cue(SOUND_COIN);
}

bool credit_available(const App *app)
{
    return app_setting(app, SETTING_FREE_PLAY) || app->saved.books.counts[BOOK_CREDITS] > 0;
}

bool credit_pay(App *app, BookId purpose)
{
    if (!app_setting(app, SETTING_FREE_PLAY) && !books_spend_credit(&app->saved.books))
        return false;
    books_count(&app->saved.books, purpose);
    archive_changed(&app->archive);
    return true;
}

const char *credit_invitation(const App *app)
{
    return credit_available(app) ? "PRESS START" : "INSERT COIN";
}

Rect credit_page(const App *app)
{
    Rect safe = app->safe_area;
    int room = safe.height - LINE_HEIGHT - 2;
    int height = int_min(room, CREDIT_PAGE_HEIGHT);
    return (Rect){app->page.x, safe.y + (room - height) / 2, app->page.width, height};
}

void credit_draw(const App *app)
{
    const uint32_t *counts = app->saved.books.counts;
    Rect safe = app->safe_area;
    // It wanders, so that a night of attract mode does not burn it in.
    Point at = {rect_centre(safe).x + ui_drift(app->ticks, 8), safe.y + safe.height - LINE_HEIGHT};
    if (app->session.kind != SESSION_SCENERY && !app->screen->hides_hud)
        at.y -= LINE_HEIGHT + 4; // above the HUD's bottom line
    if (app_setting(app, SETTING_FREE_PLAY))
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_DIM, "FREE PLAY");
    else if (counts[BOOK_COINS_HELD])
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_TEXT, "CREDITS %u  COINS %u/%d",
                counts[BOOK_CREDITS], counts[BOOK_COINS_HELD],
                app_setting(app, SETTING_COINS_PER_CREDIT));
    else
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_TEXT, "CREDITS %u", counts[BOOK_CREDITS]);
}
