#include "host/host.h"

#include "host/system/system.h"

#define SCREEN(...)
#define HOST_SCREEN(id, screen, ...)                                                               \
    extern const HostScreen screen; // NOLINT(*-redundant-declaration)
#include "machine/screens.def"
#undef HOST_SCREEN

const HostScreen *const host_screens[SCREEN_COUNT] = {
#define HOST_SCREEN(id, screen, ...) [SCREEN_##id] = &(screen),
#include "machine/screens.def"
#undef HOST_SCREEN
#undef SCREEN
};

static void describe(Host *host)
{
    const HostScreen *screen = host_screens[host->machine.route.screen];
    if (screen)
        machine_fit_menu(&host->machine);
    if (screen && screen->describe)
        screen->describe(host);
}

void host_go(Host *host, Route route)
{
    Machine *machine = &host->machine;
    machine_go(machine, route);
    const HostScreen *screen = host_screens[machine->route.screen];
    if (machine->requests.screen_changed && screen && screen->enter)
        screen->enter(host);
    if (machine->requests.screen_changed)
        describe(host);
    effects_perform(host);
}

void host_start(Host *host)
{
    const Options *options = &host->options;
    host->machine.launch = (Launch){
        .rules = options->rules,
        .has_game = options->has_game,
        .course = (int)options->course,
        .has_seed = options->has_seed,
        .has_bot = options->has_bot,
        .mode = options->mode,
        .players = (int)options->players,
        .seed = options->seed,
        .bot = options->bot,
        .own_stage = options->stage != NULL,
        .replay = options->replay != NULL,
        .headless = options->headless,
        .keeps_replays = host->archive.writable,
    };
    if (options->stage && !options->replay)
        effects_hand_over_stage(host);
    machine_start(&host->machine);
    host_go(host, STAY);
}

static Route step_own_screen(Host *host)
{
    const HostScreen *screen = host_screens[host->machine.route.screen];
    if (screen->idle_seconds && host->machine.controls.idle_ticks >= SECONDS(screen->idle_seconds))
        return screen->abandon ? screen->abandon(host)
                               : screen_timed_out(machine_screen(&host->machine));
    return screen->step(host);
}

void host_step(Host *host)
{
    Machine *machine = &host->machine;
    machine->seen = host->platform->display->status()->visible;
    bool is_ours = machine_step(machine);
    // A frame that is run ahead will be undone, and what the host does could not be.
    if (host->timeline.running_ahead)
        return;
    host_go(host, is_ours ? step_own_screen(host) : STAY);
    host_go(host, system_step(host, machine_screen(machine)->part));
    describe(host);
    // The self test's games have their own tunes.
    if (machine_screen(machine)->part == PART_SERVICE &&
        (machine->route.screen != SCREEN_SELF_TEST || machine->session.kind != SESSION_DEMO))
        audio_tune(host->service.page == PAGE_SOUND ? TUNE_TITLE : TUNE_NONE);
}

void host_draw(const Host *host)
{
    const Machine *machine = &host->machine;
    machine_draw_screen(machine, host->canvas);
    if (machine->cabinet.asleep)
        return;
    const HostScreen *screen = host_screens[machine->route.screen];
    if (screen && screen->draw)
        screen->draw(host);
    else if (screen)
        menu_draw(&machine->menu, host->canvas);
    system_draw(host);
    if (machine->overlay)
        overlay_draw(host);
    machine_draw_overlays(machine, host->canvas);
}
