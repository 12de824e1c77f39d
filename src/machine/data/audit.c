#include "machine/data/audit.h"

#include <stdio.h>

static const char *const names[COUNTER_SLOT_COINS] = {
    [COUNTER_CREDITS] = "credits",
    [COUNTER_COINS_HELD] = "coins_held",
    [COUNTER_HEADER_USED] = "header_used",
    [COUNTER_HAD_CONTROLLER] = "had_controller",
    [COUNTER_ADVISED] = "advised",
    [COUNTER_WRONG_CODES] = "wrong_codes",
    [COUNTER_COINS] = "coins",
    [COUNTER_CREDITS_BOUGHT] = "credits_bought",
    [COUNTER_SERVICE_CREDITS] = "service_credits",
    [COUNTER_CREDITS_USED] = "credits_used",
    [COUNTER_CREDITS_CLEARED] = "credits_cleared",
    [COUNTER_STARTS] = "starts",
    [COUNTER_CONTINUES] = "continues",
    [COUNTER_SECONDS_ON] = "seconds_on",
    [COUNTER_SECONDS_PLAYED] = "seconds_played",
    [COUNTER_BOOTS] = "boots",
};

const char *counter_name(CounterId id, char buffer[COUNTER_NAME_MAX])
{
    static const char *const by_mode[] = {"games", "timed_games", "game_seconds"};
    if (id < COUNTER_SLOT_COINS)
        return names[id];
    int run = (int)id - COUNTER_GAMES;
    if (run < 0)
        snprintf(buffer, COUNTER_NAME_MAX, "coins/%d", id - COUNTER_SLOT_COINS + 1);
    else
        snprintf(buffer, COUNTER_NAME_MAX, "%s/%s", by_mode[run / MODE_COUNT],
                 modes[run % MODE_COUNT].name);
    return buffer;
}

static uint32_t saturated(int64_t sum)
{
    return sum < 0 ? 0 : sum > UINT32_MAX ? UINT32_MAX : (uint32_t)sum;
}

void audit_add(Audit *audit, CounterId id, int64_t amount)
{
    audit->counts[id] = saturated(audit->counts[id] + amount);
}

uint32_t audit_count(const Audit *audit, CounterId id, AuditPeriod period)
{
    return saturated((int64_t)audit->counts[id] - (period == LIFETIME ? 0 : audit->at_reset[id]));
}

uint32_t audit_mean_seconds(const Audit *audit, ModeId mode, AuditPeriod period)
{
    uint32_t games = audit_count(audit, COUNTER_TIMED_GAMES + mode, period);
    return games ? audit_count(audit, COUNTER_GAME_SECONDS + mode, period) / games : 0;
}

void audit_reset(Audit *audit)
{
    for (CounterId id = COUNTER_FIRST_AUDITED; id < COUNTER_COUNT; id++)
        audit->at_reset[id] = audit->counts[id];
}

void audit_clear_credits(Audit *audit)
{
    audit_add(audit, COUNTER_CREDITS_CLEARED, audit->counts[COUNTER_CREDITS]);
    audit->counts[COUNTER_CREDITS] = audit->counts[COUNTER_COINS_HELD] = 0;
}
