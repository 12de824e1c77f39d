#include "machine/cabinet/visit.h"

#include "machine/cabinet/lock.h"

bool has_customers(const Machine *machine)
{
    return machine_setting(machine, SETTING_KIOSK) || lock_is_on(machine);
}

void visit_step(Machine *machine)
{
    ScreenPart part = machine_screen(machine)->part;
    if (part != PART_ATTRACT && part != PART_SERVICE)
        return;
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        machine->saved.settings.visit[id].set = false;
    if (!has_customers(machine))
        return;
    machine->cabinet.visitor = (Profile){0};
    machine->cabinet.difficulty_shift = 0;
    machine->cabinet.course = machine->launch.course;
    machine->overlay &= machine->previous_part == PART_ATTRACT || machine->screen_ticks > 0;
}

void visit_step_setting(Machine *machine, SettingId id, int direction)
{
    Settings *settings = &machine->saved.settings;
    if (!has_customers(machine) || machine_screen(machine)->part == PART_SERVICE) {
        settings_step(settings, id, direction);
        machine_save_soon(machine);
        return;
    }
    SettingValue chosen = settings_stepped(settings, id, direction);
    settings->visit[id].set = false;
    if (id != SETTING_VOLUME || chosen.number < settings_number(settings, id))
        settings->visit[id] = chosen;
}

static Profile *profile_of(Machine *machine)
{
    return has_customers(machine) ? &machine->cabinet.visitor : &machine->saved.profile;
}

char *visit_initials(Machine *machine, int player)
{
    return profile_of(machine)->initials[player];
}

Learned *visit_learned(Machine *machine)
{
    return &profile_of(machine)->learned;
}

bool visit_offers(const Machine *machine, int entry)
{
    if (entry < MODE_COUNT && machine->launch.rules < modes[entry].since)
        return false;
    return !(machine_setting(machine, SETTING_HIDE) >> entry & 1);
}

// If no game on offer has a top ten, the attract mode shows those games themselves.
TableId visit_next_table(const Machine *machine, TableId from, int direction)
{
    TableId id = from;
    for (int tries = 0; tries < TABLE_COUNT; tries++) {
        id = saved_next_table(&machine->saved, machine->launch.rules, id, direction);
        if (visit_offers(machine, (int)id.mode))
            return id;
    }
    for (int tries = 1; tries <= MODE_COUNT; tries++) {
        ModeId mode = (ModeId)(((int)from.mode + tries) % MODE_COUNT);
        if (visit_offers(machine, (int)mode))
            return table_under(machine->launch.rules, mode);
    }
    return id;
}

ModeId visit_only_game(const Machine *machine)
{
    ModeId only = MODE_COUNT;
    int count = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (!modes[mode].practice && visit_offers(machine, (int)mode)) {
            only = mode;
            count++;
        }
    }
    return count == 1 ? only : MODE_COUNT;
}

int visit_ticks_left(const Machine *machine)
{
    int limit = SECONDS(60) * machine_setting(machine, SETTING_TIME_LIMIT);
    return limit && !machine->session.by_bots ? int_max(limit - machine->cabinet.go_ticks, 0) : -1;
}

bool visit_step_sleep(Machine *machine)
{
    CabinetState *cabinet = &machine->cabinet;
    int limit = SECONDS(60) * machine_setting(machine, SETTING_SLEEP_AFTER);
    bool untouched = machine->controls.idle_ticks > 0 && !coins_arrived(&machine->input.coins) &&
                     machine_screen(machine)->part == PART_ATTRACT;
    cabinet->untouched_ticks = untouched ? int_min(cabinet->untouched_ticks + 1, limit) : 0;
    bool was_asleep = cabinet->asleep;
    cabinet->asleep = limit && cabinet->untouched_ticks == limit;
    return cabinet->asleep || was_asleep;
}
