#include "app/cabinet/visit.h"

#include "app/cabinet/lock.h"

bool visits_are_separate(const App *app)
{
    return app_setting(app, SETTING_KIOSK) || lock_is_on(app);
}

void visit_step(App *app)
{
    ScreenPart part = app->screen->part;
    if (part != PART_ATTRACT && part != PART_SERVICE)
        return;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        app->saved.settings.visit[id].set = false;
    if (!visits_are_separate(app))
        return;
    app->cabinet.visitor = (Regulars){0};
    app->choose.difficulty_shift = 0;
    app->overlay &= app->previous_part == PART_ATTRACT || app->screen_ticks > 0;
}

void visit_step_setting(App *app, SettingId id, int direction)
{
    Settings *settings = &app->saved.settings;
    if (!visits_are_separate(app) || app->screen->part == PART_SERVICE) {
        settings_step(settings, id, direction);
        archive_changed(&app->archive);
        return;
    }
    SettingValue chosen = settings_stepped(settings, id, direction);
    settings->visit[id].set = false;
    if (id != SETTING_VOLUME || chosen.number < settings_number(settings, id))
        settings->visit[id] = chosen;
}

char *visit_initials(App *app, int player)
{
    return (visits_are_separate(app) ? &app->cabinet.visitor : &app->saved.regulars)
        ->initials[player];
}

bool visit_offers(const App *app, int entry)
{
    return !(app_setting(app, SETTING_HIDE) >> entry & 1);
}

// If no game on offer has a top ten, the attract mode shows those games themselves.
TableId visit_next_table(const App *app, TableId from, int direction)
{
    TableId id = from;
    for (int tries = 0; tries < RULES_VERSION * MODE_COUNT; tries++) {
        id = saved_next_table(&app->saved, app->options.rules, id, direction);
        if (visit_offers(app, (int)id.mode))
            return id;
    }
    for (int tries = 1; tries <= MODE_COUNT; tries++) {
        ModeId mode = (ModeId)(((int)from.mode + tries) % MODE_COUNT);
        if (visit_offers(app, (int)mode))
            return table_under(app->options.rules, mode);
    }
    return id;
}

ModeId visit_only_game(const App *app)
{
    ModeId only = MODE_COUNT;
    int count = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (!modes[mode].practice && visit_offers(app, (int)mode)) {
            only = mode;
            count++;
        }
    }
    return count == 1 ? only : MODE_COUNT;
}

int visit_ticks_left(const App *app)
{
    int limit = SECONDS(60) * app_setting(app, SETTING_TIME_LIMIT);
    return limit && !app->session.by_bots ? int_max(limit - app->cabinet.go_ticks, 0) : -1;
}

bool visit_step_sleep(App *app)
{
    CabinetState *cabinet = &app->cabinet;
    int limit = SECONDS(60) * app_setting(app, SETTING_SLEEP_AFTER);
    bool untouched = app->controls.idle_ticks > 0 && !coins_arrived(&app->input.coins) &&
                     app->screen->part == PART_ATTRACT;
    cabinet->untouched_ticks = untouched ? int_min(cabinet->untouched_ticks + 1, limit) : 0;
    bool was_asleep = cabinet->asleep;
    cabinet->asleep = limit && cabinet->untouched_ticks == limit;
    return cabinet->asleep || was_asleep;
}
