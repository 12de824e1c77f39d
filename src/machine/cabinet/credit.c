#include "machine/cabinet/credit.h"

#include "machine/ui/ui.h"

enum {
    CREDIT_PAGE_HEIGHT = 224 // pixels: a game's menu, with rows that a finger can hit
};

static void take_coin(Machine *machine, CoinSlot slot)
{
    Audit *audit = &machine->saved.audit;
    audit_add(audit, COUNTER_COINS, 1);
    audit_add(audit, COUNTER_SLOT_COINS + slot, 1);
    audit_add(audit, COUNTER_COINS_HELD, machine_setting(machine, SETTING_COIN_1 + slot));
    uint32_t price = (uint32_t)machine_setting(machine, SETTING_COINS_PER_CREDIT);
    uint32_t bought = audit->counts[COUNTER_COINS_HELD] / price;
    audit->counts[COUNTER_COINS_HELD] %= price;
    audit_add(audit, COUNTER_CREDITS, bought);
    audit_add(audit, COUNTER_CREDITS_BOUGHT, bought);
    machine->cabinet.coins_to_count++;
    machine_save_now(machine);
    ui_cue(SOUND_COIN);
}

void credit_give(Machine *machine)
{
    audit_add(&machine->saved.audit, COUNTER_CREDITS, 1);
    audit_add(&machine->saved.audit, COUNTER_SERVICE_CREDITS, 1);
    machine_save_now(machine);
    ui_cue(SOUND_COIN);
}

// In free play a pad's Select must not store up credits for the day that a price is set.
void credit_take_coins(Machine *machine)
{
    if (machine_setting(machine, SETTING_FREE_PLAY))
        return;
    const Coins *coins = &machine->input.coins;
    for (CoinSlot slot = 0; slot < COIN_SLOT_COUNT; slot++)
        for (int coin = 0; coin < coins->slots[slot]; coin++)
            take_coin(machine, slot);
    for (int credit = 0; credit < coins->service_credits; credit++)
        credit_give(machine);
}

static int price_of(const Machine *machine, Purchase purchase)
{
    if (machine_setting(machine, SETTING_FREE_PLAY))
        return 0;
    return machine_setting(machine,
                           purchase == BUY_GAME ? SETTING_GAME_PRICE : SETTING_CONTINUE_PRICE);
}

bool credit_covers(const Machine *machine, Purchase purchase)
{
    return machine->saved.audit.counts[COUNTER_CREDITS] >= (uint32_t)price_of(machine, purchase);
}

bool credit_covers_games(const Machine *machine, int count)
{
    return machine->saved.audit.counts[COUNTER_CREDITS] >=
           (uint32_t)(count * price_of(machine, BUY_GAME));
}

// `times` is 1, or -1 to undo it.
static void charge(Machine *machine, Purchase purchase, int times)
{
    Audit *audit = &machine->saved.audit;
    int credits = times * price_of(machine, purchase);
    audit_add(audit, COUNTER_CREDITS, -credits);
    audit_add(audit, COUNTER_CREDITS_USED, credits);
    audit_add(audit, purchase == BUY_GAME ? COUNTER_STARTS : COUNTER_CONTINUES, times);
    machine_save_now(machine);
}

bool credit_pay(Machine *machine, Purchase purchase)
{
    if (!credit_covers(machine, purchase))
        return false;
    charge(machine, purchase, 1);
    machine->cabinet.may_be_false_start = false;
    if (price_of(machine, purchase))
        machine->cabinet.go_ticks = 0; // money buys time as well
    return true;
}

int credit_pay_games(Machine *machine, int players)
{
    int paid = 0;
    for (int player = 0; player < PLAYER_COUNT; player++)
        if (players >> player & 1 && credit_pay(machine, BUY_GAME))
            paid |= 1 << player;
    return paid;
}

void credit_refund(Machine *machine)
{
    charge(machine, BUY_GAME, -1);
}

const char *credit_invitation(const Machine *machine)
{
    return credit_covers(machine, BUY_GAME) ? "PRESS START" : "INSERT COIN";
}

Rect credit_page(const Machine *machine)
{
    Rect safe = machine->safe_area;
    int room = safe.height - LINE_HEIGHT - 2;
    int height = int_min(room, CREDIT_PAGE_HEIGHT);
    return (Rect){machine->page.x, safe.y + (room - height) / 2, machine->page.width, height};
}

Rect credit_panel(const Machine *machine, int rows, int more)
{
    Rect page = credit_page(machine);
    int spare = int_max(ui_page_body(page).height - rows * MENU_FINGER_HEIGHT - more, 0);
    return (Rect){page.x, page.y + spare / 2, page.width, page.height - spare};
}

void credit_draw(const Machine *machine, Canvas *canvas)
{
    const uint32_t *counts = machine->saved.audit.counts;
    Rect safe = machine->safe_area;
    // It wanders, so that a night of attract mode does not burn it in.
    Point at = {rect_centre(safe).x + ui_drift(machine->ticks, 8),
                safe.y + safe.height - LINE_HEIGHT};
    if (machine->session.kind != SESSION_SCENERY && !machine_screen(machine)->hides_hud)
        at.y -= LINE_HEIGHT + 4; // above the HUD's bottom line
    char coins[MENU_TEXT_MAX] = "", price[MENU_TEXT_MAX] = "";
    if (counts[COUNTER_COINS_HELD])
        snprintf(coins, sizeof coins, "  COINS %u/%d", counts[COUNTER_COINS_HELD],
                 machine_setting(machine, SETTING_COINS_PER_CREDIT));
    if (!credit_covers(machine, BUY_GAME) && price_of(machine, BUY_GAME) > 1)
        snprintf(price, sizeof price, " OF %d", price_of(machine, BUY_GAME));
    if (machine_setting(machine, SETTING_FREE_PLAY))
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM, "FREE PLAY");
    else
        ui_text(canvas, at, ALIGN_CENTRE, INK_TEXT, "CREDITS %u%s%s", counts[COUNTER_CREDITS],
                price, coins);
}
