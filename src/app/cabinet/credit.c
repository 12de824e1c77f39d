#include "app/cabinet/credit.h"

#include "app/ui/ui.h"

enum {
    CREDIT_PAGE_HEIGHT = 224 // pixels: the main menu's, with rows that a finger can hit
};

static void take_coin(App *app, CoinSlot slot)
{
    Audit *audit = &app->saved.audit;
    audit_add(audit, COUNTER_COINS, 1);
    audit_add(audit, COUNTER_SLOT_COINS + slot, 1);
    audit_add(audit, COUNTER_COINS_HELD, app_setting(app, SETTING_COIN_1 + slot));
    uint32_t price = (uint32_t)app_setting(app, SETTING_COINS_PER_CREDIT);
    uint32_t bought = audit->counts[COUNTER_COINS_HELD] / price;
    audit->counts[COUNTER_COINS_HELD] %= price;
    audit_add(audit, COUNTER_CREDITS, bought);
    audit_add(audit, COUNTER_CREDITS_BOUGHT, bought);
    app->cabinet.coins_to_count++;
    archive_save_now(&app->archive);
    ui_cue(SOUND_COIN);
}

void credit_give(App *app)
{
    audit_add(&app->saved.audit, COUNTER_CREDITS, 1);
    audit_add(&app->saved.audit, COUNTER_SERVICE_CREDITS, 1);
    archive_save_now(&app->archive);
    ui_cue(SOUND_COIN);
}

// In free play a pad's Select must not store up credits for the day that a price is set.
void credit_take_coins(App *app)
{
    if (app_setting(app, SETTING_FREE_PLAY))
        return;
    const Coins *coins = &app->input.coins;
    for (CoinSlot slot = 0; slot < COIN_SLOT_COUNT; slot++)
        for (int coin = 0; coin < coins->slots[slot]; coin++)
            take_coin(app, slot);
    for (int credit = 0; credit < coins->service_credits; credit++)
        credit_give(app);
}

static int price_of(const App *app, Purchase purchase)
{
    if (app_setting(app, SETTING_FREE_PLAY))
        return 0;
    return app_setting(app, purchase == BUY_GAME ? SETTING_GAME_PRICE : SETTING_CONTINUE_PRICE);
}

bool credit_covers(const App *app, Purchase purchase)
{
    return app->saved.audit.counts[COUNTER_CREDITS] >= (uint32_t)price_of(app, purchase);
}

// `times` is 1, or -1 to undo it.
static void charge(App *app, Purchase purchase, int times)
{
    Audit *audit = &app->saved.audit;
    int credits = times * price_of(app, purchase);
    audit_add(audit, COUNTER_CREDITS, -credits);
    audit_add(audit, COUNTER_CREDITS_USED, credits);
    audit_add(audit, purchase == BUY_GAME ? COUNTER_STARTS : COUNTER_CONTINUES, times);
    archive_save_now(&app->archive);
}

bool credit_pay(App *app, Purchase purchase)
{
    if (!credit_covers(app, purchase))
        return false;
    charge(app, purchase, 1);
    app->cabinet.may_be_false_start = false;
    if (price_of(app, purchase))
        app->cabinet.go_ticks = 0; // money buys time as well
    return true;
}

void credit_refund(App *app)
{
    charge(app, BUY_GAME, -1);
}

const char *credit_invitation(const App *app)
{
    return credit_covers(app, BUY_GAME) ? "PRESS START" : "INSERT COIN";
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
    const uint32_t *counts = app->saved.audit.counts;
    Rect safe = app->safe_area;
    // It wanders, so that a night of attract mode does not burn it in.
    Point at = {rect_centre(safe).x + ui_drift(app->ticks, 8), safe.y + safe.height - LINE_HEIGHT};
    if (app->session.kind != SESSION_SCENERY && !app->screen->hides_hud)
        at.y -= LINE_HEIGHT + 4; // above the HUD's bottom line
    char coins[MENU_TEXT_MAX] = "", price[MENU_TEXT_MAX] = "";
    if (counts[COUNTER_COINS_HELD])
        snprintf(coins, sizeof coins, "  COINS %u/%d", counts[COUNTER_COINS_HELD],
                 app_setting(app, SETTING_COINS_PER_CREDIT));
    if (!credit_covers(app, BUY_GAME) && price_of(app, BUY_GAME) > 1)
        snprintf(price, sizeof price, " OF %d", price_of(app, BUY_GAME));
    if (app_setting(app, SETTING_FREE_PLAY))
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_DIM, "FREE PLAY");
    else
        ui_text(app->canvas, at, ALIGN_CENTRE, INK_TEXT, "CREDITS %u%s%s", counts[COUNTER_CREDITS],
                price, coins);
}
