// Random customers work every control of the panel, with chords and power cuts, on a coin machine
// and on a free public one. They must change nothing that is the owner's, lose nobody's score, and
// get exactly what they paid for.
#include "unit/machine/rig.h"

#include <stdlib.h>
#include <string.h>

#define OWNERS_SETTINGS "[audio]\nvolume = 20\n[display]\nrotate = 180\n[cabinet]\n"

enum {
    COINS_PER_CREDIT = 2,
    GAME_PRICE = 2, // and a coin counts as its slot's number
    SAFE_CHORD = ACTION_BIT(ACTION_MISSILE) | ACTION_BIT(ACTION_FLARE),
    SERVICE_CHORD = SAFE_CHORD | ACTION_BIT(ACTION_FIRE),
};

static const char *const machines[] = {
    OWNERS_SETTINGS
    "kiosk = yes\nfree_play = no\ncode = 2580\ncoins_per_credit = 2\ngame_price = 2\n"
    "coin_2 = 2\ncoin_3 = 3\ncoin_4 = 4\n",
    OWNERS_SETTINGS "public = yes\ncode = 2580\n",
};

static const char *settings_file;
static Random dice;
static uint64_t ticks, coins_paid;
static int cuts, chords;
static bool seen[SCREEN_COUNT];
static char owners_settings[SETTING_COUNT][SETTING_TEXT_MAX];
static ScoreTable tables_before[RULES_VERSION][MODE_COUNT];

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    printf("FAILED after %d game-minutes, on the %s screen: %s\n", (int)(ticks / SECONDS(60)),
           machine_screen(machine)->name, what);
    exit(EXIT_FAILURE);
}

static void check_scores(void)
{
    for (int table = 0; table < RULES_VERSION * MODE_COUNT; table++) {
        const ScoreEntry *now =
            machine->saved.tables[table / MODE_COUNT][table % MODE_COUNT].places;
        ScoreEntry *before = tables_before[table / MODE_COUNT][table % MODE_COUNT].places;
        for (int place = 0; place < TABLE_PLACES; place++) {
            require(now[place].score >= before[place].score, "a score is gone, unbeaten");
            before[place] = now[place];
        }
    }
}

static void check_credits(void)
{
    const uint32_t *counts = machine->saved.audit.counts;
    uint64_t used = (uint64_t)counts[COUNTER_STARTS] * GAME_PRICE + counts[COUNTER_CONTINUES];
    uint64_t credits =
        counts[COUNTER_CREDITS] + (machine_setting(machine, SETTING_FREE_PLAY) ? 0 : used);
    require(credits * COINS_PER_CREDIT + counts[COUNTER_COINS_HELD] == coins_paid,
            "the credits used and held are not what was paid for");
}

static void check_settings(void)
{
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        require(strcmp(settings_text(&machine->saved.settings, id), owners_settings[id]) == 0,
                setting_table[id].key);
    require(machine->saved.bindings.count == 0, "a customer changed the bindings");
}

static void tick(void)
{
    for (CoinSlot slot = 0; slot < COIN_SLOT_COUNT && !machine_setting(machine, SETTING_FREE_PLAY);
         slot++)
        coins_paid += (uint64_t)rig_input.coins.slots[slot] * (slot + 1);
    rig_run(1);
    ticks++;
    ScreenPart part = machine_screen(machine)->part;
    seen[machine->route.screen] = true;
    require(machine->state == MACHINE_RUNNING, "a customer stopped the machine");
    require(part != PART_SERVICE && part != PART_EDITOR, "a customer got in");
    require(machine_setting(machine, SETTING_VOLUME) <= 20, "a customer raised the volume");
    check_credits();
    if (machine->screen_ticks % SECONDS(1) == 0)
        check_scores();
    if (part == PART_ATTRACT && machine->screen_ticks == 1)
        check_settings();
}

static void hold(unsigned actions, int duration)
{
    rig_input = (Input){.commands = {{.held = (uint16_t)actions}}};
    while (duration-- > 0)
        tick();
}

static void mash(int duration)
{
    static const int percents[ACTION_COUNT] = {
        [ACTION_UP] = 15,   [ACTION_DOWN] = 25,   [ACTION_LEFT] = 10, [ACTION_RIGHT] = 15,
        [ACTION_FIRE] = 20, [ACTION_MISSILE] = 4, [ACTION_FLARE] = 8, [ACTION_START] = 2,
        [ACTION_PAUSE] = 1, [ACTION_OVERLAY] = 1};
    int pace = random_between(&dice, 2, 40);
    while (duration-- > 0) {
        for (int player = 0; player < PLAYER_COUNT; player++) {
            if (!random_chance(&dice, player ? 1 : pace))
                continue;
            Command *command = &rig_input.commands[player];
            *command = (Command){.pointing = random_chance(&dice, 10)};
            for (Action action = 0; action < ACTION_COUNT; action++)
                command->held |= random_chance(&dice, percents[action]) ? ACTION_BIT(action) : 0;
            command->spin = (int8_t)(random_chance(&dice, 2) ? random_next(&dice) : 0);
            command->pointer_x = (int16_t)random_between(&dice, 0, host.canvas->width - 1);
            command->pointer_y = (int16_t)random_between(&dice, 0, host.canvas->height - 1);
            rig_input.clicked[player] = command->pointing;
        }
        if (random_between(&dice, 0, SECONDS(10)) == 0)
            rig_input.coins.slots[random_between(&dice, 0, COIN_SLOT_COUNT - 1)] = 1;
        rig_input.hotkeys.pad_to_bind = random_between(&dice, 0, SECONDS(20)) == 0;
        rig_input.hotkeys.volume_steps = random_between(&dice, 0, 600) ? 0 : random_sign(&dice);
        tick();
    }
}

// Some begin with fire, and all go on to try the keypad.
static void try_a_chord(void)
{
    chords++;
    hold(ACTION_BIT(ACTION_FIRE), random_between(&dice, 0, 20));
    hold(random_chance(&dice, 50) ? SERVICE_CHORD : SAFE_CHORD, SECONDS(3) + 10);
    mash(random_between(&dice, 0, SECONDS(20)));
}

static void switch_on(void)
{
    char arguments[32];
    snprintf(arguments, sizeof arguments, "--seed %d", cuts);
    rig_restart(settings_file, arguments);
}

// A save that was asked for at once has the frame or two that it needs. Nothing else is written.
static void cut_the_power(void)
{
    hold(0, 1);
    check_scores();
    worker_drain();
    archive_step(&host.archive);
    worker_drain();
    host.archive.writable = false;
    cuts++;
    switch_on();
    check_scores();
    check_settings();
    if (random_chance(&dice, 50))
        try_a_chord();
}

static void leave_in_public(int hours)
{
    ticks = coins_paid = 0;
    cuts = chords = 0;
    memset(seen, 0, sizeof seen);
    memset(tables_before, 0, sizeof tables_before);
    rig_start(settings_file, "--seed 0");
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        snprintf(owners_settings[id], SETTING_TEXT_MAX, "%s",
                 settings_text(&machine->saved.settings, id));

    while (ticks < (uint64_t)hours * SECONDS(3600)) {
        int roll = random_between(&dice, 1, 100);
        if (roll <= 60)
            mash(random_between(&dice, SECONDS(1), SECONDS(40)));
        else if (roll <= 75)
            try_a_chord();
        else if (roll <= 90)
            hold(0, random_between(&dice, SECONDS(1), SECONDS(45)));
        else
            cut_the_power();
    }
    cut_the_power();
    require(seen[SCREEN_ENTER_CODE] && seen[SCREEN_GAME_MENU] && seen[SCREEN_OPTIONS] &&
                seen[SCREEN_INITIALS] && seen[SCREEN_PAUSE] && seen[SCREEN_GAME_OVER],
            "the customers missed a screen that matters");
    const uint32_t *counts = machine->saved.audit.counts;
    printf("%d game-hours: %d coins' worth, %u starts, %u continues, %d chords, %d power cuts\n",
           hours, (int)coins_paid, counts[COUNTER_STARTS], counts[COUNTER_CONTINUES], chords, cuts);
    rig_stop();
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: public HOURS SEED\n", stderr);
        return 2;
    }
    dice = random_seeded((uint32_t)strtol(argv[2], NULL, 10));
    for (int i = 0; i < COUNT_OF(machines); i++) {
        settings_file = machines[i];
        leave_in_public((int)strtol(argv[1], NULL, 10));
    }
    return 0;
}
