// Copies the machine at random ticks of random play, on every screen that a player reaches, into a
// fresh process. Both must then draw the same pictures for ten seconds.
#include "core/checksum.h"
#include "host/host.h"
#include "unit/machine/rig.h"
#include "unit/machine/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SETTINGS                                                                                   \
    "[cabinet]\nkiosk = yes\npublic = yes\ncode = 2580\noffer_lesson = always\n[game]\nlives = "   \
    "1\n"
#define ARGUMENTS "--size 320x240"

enum {
    COMPARED_TICKS = SECONDS(10),
    COPIES_A_SCREEN = 2,
    PLAY_COPIES = 16, // so that every game is among them
    TICKS_MAX = SECONDS(10 * 3600),
};

// All that the fresh process is given, besides a copy of the data folder.
static struct {
    Machine machine;
    Random dice;
    Input hands;
    int pace;
} parcel;

static Random dice;
static int pace; // the chance, in percent, that the controls change on a tick
static int copies[SCREEN_COUNT];

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    printf("FAILED at tick %llu, on the %s screen: %s\n", (unsigned long long)machine->ticks,
           machine_screen(machine)->name, what);
    exit(EXIT_FAILURE);
}

static void random_tick(void)
{
    static const int percents[ACTION_COUNT] = {
        [ACTION_UP] = 20,   [ACTION_DOWN] = 30,   [ACTION_LEFT] = 15, [ACTION_RIGHT] = 15,
        [ACTION_FIRE] = 25, [ACTION_MISSILE] = 6, [ACTION_FLARE] = 8, [ACTION_START] = 1};
    if (random_between(&dice, 0, SECONDS(8)) == 0)
        pace = random_between(&dice, 0, 2) * 8;
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (!random_chance(&dice, player ? pace / 8 : pace))
            continue;
        Command *command = &rig_input.commands[player];
        *command = (Command){.pointing = random_chance(&dice, 10)};
        for (Action action = 0; action < ACTION_COUNT; action++)
            command->held |= random_chance(&dice, percents[action]) ? ACTION_BIT(action) : 0;
        command->pointer_x = (int16_t)random_between(&dice, 0, machine->canvas_width - 1);
        command->pointer_y = (int16_t)random_between(&dice, 0, machine->canvas_height - 1);
    }
    rig_run(1);
    // Both disks answer at once, so that neither copy is a tick ahead.
    while (machine->load.kind != LOAD_NOTHING) {
        worker_drain();
        effects_perform(&host);
    }
}

static uint32_t pictures_checksum(void)
{
    uint32_t sum = 0;
    for (int tick = 0; tick < COMPARED_TICKS; tick++) {
        random_tick();
        host_draw(&host);
        // A polynomial hash of the picture is several times quicker than its CRC.
        uint32_t hash = 0;
        for (int y = 0; y < host.canvas->height; y++)
            for (int x = 0; x < host.canvas->width; x++)
                hash = hash * 31 + canvas_pixel(host.canvas, x, y);
        sum = checksum_add(sum, &hash, sizeof hash);
    }
    return sum;
}

// A pointer to a constant might work in the fresh process by luck, if it were loaded where this is.
static void require_no_pointers(void)
{
    extern char __executable_start[], end[]; // NOLINT(bugprone-reserved-identifier): the linker's
    for (size_t at = 0; at < sizeof *machine; at += sizeof(uintptr_t)) {
        uintptr_t word;
        memcpy(&word, (const char *)machine + at, sizeof word);
        require(word < (uintptr_t)__executable_start || word > (uintptr_t)end,
                "the machine holds a pointer");
    }
}

static void run(char *const words[])
{
    worker_stop(); // a fork has no threads
    pid_t child = fork();
    if (child == 0) {
        execvp(words[0], words);
        _exit(EXIT_FAILURE);
    }
    int status;
    require(waitpid(child, &status, 0) == child && status == 0, words[0]);
}

static int be_the_copy(const char *original)
{
    char path[STORAGE_PATH_MAX], here[STORAGE_PATH_MAX];
    storage_path(here, "%s", scratch_folder());
    storage_path(path, "%s/data", original);
    run((char *[]){"cp", "-r", path, here, NULL});
    rig_restart(SETTINGS, ARGUMENTS);
    host.draws = false;

    size_t size;
    storage_path(path, "%s/parcel", original);
    require(storage_read(path, &parcel, sizeof parcel, &size) == 0, "the parcel cannot be read");
    *machine = parcel.machine;
    dice = parcel.dice;
    rig_input = parcel.hands;
    pace = parcel.pace;
    uint32_t sum = pictures_checksum();
    rig_stop();
    return storage_write(path, &sum, sizeof sum);
}

static void compare_with_a_copy(void)
{
    require_no_pointers();
    copies[machine->route.screen]++;
    archive_flush(&host.archive);
    parcel.machine = *machine;
    parcel.dice = dice;
    parcel.hands = rig_input;
    parcel.pace = pace;
    storage_write(scratch_path("parcel"), &parcel, sizeof parcel);
    char folder[STORAGE_PATH_MAX];
    storage_path(folder, "%s", scratch_path("."));
    run((char *[]){"/proc/self/exe", folder, NULL});

    uint32_t theirs = 0;
    size_t size;
    storage_read(scratch_path("parcel"), &theirs, sizeof theirs, &size);
    require(pictures_checksum() == theirs, "the copy drew other pictures");
}

static bool wants_a_copy(ScreenId screen)
{
    bool is_players = screens[screen]->step && screens[screen]->part != PART_SERVICE;
    return is_players && copies[screen] < (screen == SCREEN_PLAY ? PLAY_COPIES : COPIES_A_SCREEN);
}

// SCREEN_NONE when all have had theirs.
static ScreenId first_wanted(void)
{
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++)
        if (wants_a_copy(screen))
            return screen;
    return SCREEN_NONE;
}

// Random play would take days to find some pages, so those that need no game running are opened.
static void open_a_wanted_page(void)
{
    ScreenId screen = random_between(&dice, 1, SCREEN_COUNT - 1);
    if (wants_a_copy(screen) && screens[screen]->part != PART_GAME &&
        (screen != SCREEN_WATCH || score_has_replay(machine_score(machine, 0))))
        host_go(&host, (Route){screen, .rank = screen == SCREEN_WATCH});
}

int main(int argc, char **argv)
{
    if (argc == 2)
        return be_the_copy(argv[1]);
    dice = random_seeded(1);
    rig_start("", "");
    rig_install_sample_stage();
    rig_restart(SETTINGS, ARGUMENTS);
    host.draws = false;
    machine->random = random_seeded(1);
    rig_sign_any_score();
    while (first_wanted()) {
        require(machine->ticks < TICKS_MAX, screens[first_wanted()]->name);
        if (machine->session.kind != SESSION_GAME && machine->route.screen != SCREEN_INITIALS &&
            random_chance(&dice, 1))
            open_a_wanted_page();
        random_tick();
        int odds = machine->route.screen == SCREEN_PLAY ? SECONDS(40) : SECONDS(2);
        if (wants_a_copy(machine->route.screen) && random_between(&dice, 0, odds) == 0)
            compare_with_a_copy();
    }
    int count = 0;
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++)
        count += copies[screen];
    printf("%d copies of a %zu KB machine drew the same pictures\n", count, sizeof *machine / 1024);
    rig_stop();
    return 0;
}
