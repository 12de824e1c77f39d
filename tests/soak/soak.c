// One machine, never switched off, visited in turn by bots, button-mashers and nobody.
// It fails on a sanitizer's report, a broken invariant, growing memory or a screen, a service
// page or a mode never reached.
#include "platform/process.h"
#include "unit/machine/visitors.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    // Drawing under the sanitizers costs a hundred ticks' worth of rules.
    DRAW_EVERY_TICKS = 61,
    RESIDENT_GROWTH_MAX_KB = 1024, // for a loaded replay, and code that runs for the first time
};

// NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer's own name
size_t __sanitizer_get_current_allocated_bytes(void);

static uint64_t ticks_on[SCREEN_COUNT], ticks_played[MODE_COUNT];
static bool page_seen[PAGE_COUNT];

static void check_invariants(void)
{
    static Records records;
    static Saved copy;
    saved_encode(&machine->saved, &records);
    saved_decode(&copy, &records);
    visitors_require(memcmp(&copy.audit, &machine->saved.audit, sizeof copy.audit) == 0,
                     "the saved data would not load");
    for (int table = 0; table < RULES_VERSION * MODE_COUNT; table++) {
        const ScoreEntry *places =
            machine->saved.tables[table / MODE_COUNT][table % MODE_COUNT].places;
        for (int i = 1; i < TABLE_PLACES; i++)
            visitors_require(places[i].score <= places[i - 1].score, "a top ten is out of order");
    }
}

static void after_tick(void)
{
    host.draws = machine->ticks % DRAW_EVERY_TICKS == 0 || machine->screen_ticks == 0;
    ticks_on[machine->route.screen]++;
    page_seen[host.service.page] |= machine->route.screen == SCREEN_SERVICE;
    const Session *session = &machine->session;
    ticks_played[session->world.mode] += session->kind == SESSION_GAME;
    visitors_require(!session->by_replay || !session->replay.astray, "a replay went astray");
}

// ASan holds freed blocks back to catch stale pointers. The C library frees one whenever the editor
// lists a folder, and that store would pass for growth.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is ASan's
const char *__asan_default_options(void)
{
    return "quarantine_size_mb=0:thread_local_quarantine_size_kb=0";
}

// A static pool only becomes resident when it is first used, which would pass for growth.
__attribute__((no_sanitize("address"))) static void touch_static_memory(void)
{
    extern char edata[], end[]; // from the linker: see end(3)
    for (volatile char *at = edata; at < end; at += 1024)
        *at = *at;
}

// Descriptors are handed out lowest first, so a leak pushes the next one up.
static int next_descriptor(void)
{
    archive_flush(&host.archive);
    int descriptor = open("/dev/null", O_RDONLY);
    close(descriptor);
    return descriptor;
}

static void report_coverage(void)
{
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
        printf("%-12s %9llu ticks\n", screens[screen]->name, (unsigned long long)ticks_on[screen]);
    for (ScreenId screen = SCREEN_NONE + 1; screen < SCREEN_COUNT; screen++)
        visitors_require(ticks_on[screen] > 0, "a screen was never reached; run for longer");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        visitors_require(ticks_played[mode] > 0, "a mode was never played; run for longer");
    for (PageId page = 0; page < PAGE_COUNT; page++)
        visitors_require(page_seen[page], "a service page was never reached; run for longer");
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: soak GAME_MINUTES SEED\n", stderr);
        return 2;
    }
    uint64_t last_tick = strtoull(argv[1], NULL, 10) * MINUTE;
    touch_static_memory();
    setvbuf(stdout, NULL, _IONBF, 0);
    process_start();
    visitors_start((uint32_t)strtoul(argv[2], NULL, 10), 15 * MINUTE, after_tick);

    size_t heap = 0;
    int resident_kb = 0, descriptor = 0;
    for (uint64_t hours = 0; machine->ticks < last_tick;) {
        visitors_next();
        check_invariants();
        if (machine->ticks < (hours + 1) * 60 * MINUTE)
            continue;
        if (++hours == 1) {
            descriptor = next_descriptor();
            heap = __sanitizer_get_current_allocated_bytes();
            resident_kb = process_resident_kilobytes();
        }
        printf("hour %2d: heap %zu bytes, resident %d KB\n", (int)hours,
               __sanitizer_get_current_allocated_bytes(), process_resident_kilobytes());
        visitors_require(next_descriptor() == descriptor, "a file was left open");
        visitors_require(__sanitizer_get_current_allocated_bytes() == heap, "the heap changed");
        visitors_require(process_resident_kilobytes() <= resident_kb + RESIDENT_GROWTH_MAX_KB,
                         "memory grew");
    }
    report_coverage();
    rig_stop();
    printf("passed: %llu game-minutes\n", (unsigned long long)(machine->ticks / MINUTE));
    return 0;
}
