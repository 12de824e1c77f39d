// The libretro core's entry points: what main.c and the loop are to the other two programs.
#include "host/files/folders.h"
#include "host/program.h"
#include "host/reports.h"
#include "host/states/timeline.h"
#include "libretro/core_options.h"
#include "platform/clock.h"
#include "platform/libretro/front_end.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MESSAGE_FRAMES = SECONDS(8),
    STATS_MAX = 1024,
    // Bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE.
    WANTS_AUDIO = 2,
    WANTS_FAST_STATES = 4,
};

// Mapped for each game, so that it starts zeroed and costs only the pages that it touches.
static Host *host;
static int64_t started;
// The Host's options point into these.
static char content[STORAGE_PATH_MAX], folder[STORAGE_PATH_MAX], settings[STORAGE_PATH_MAX];
// What state_purpose goes by in a front end that does not say.
static bool always_wants_fast_states, has_saved_state;

static void log_line(enum retro_log_level level, const char *text)
{
    struct retro_log_callback logger = {0};
    if (front_end.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger) && logger.log)
        logger.log(level, "[Heatlock] %.*s\n", (int)strcspn(text, "\n"), text);
}

static bool front_end_wants(int bit)
{
    int wanted = 0;
    if (!front_end.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted))
        wanted = WANTS_AUDIO;
    return wanted & bit;
}

static bool find_folder(unsigned which)
{
    const char *base = NULL;
    if (!front_end.environment(which, &base) || !base || !*base)
        return false;
    // RetroArch sends a netplay guest's saves to a folder of their own, where its scores would be
    // lost to it. The timeline already keeps the host's data out.
    const char *guests = strstr(base, "/.netplay");
    int length = guests ? (int)(guests - base) : (int)strlen(base);
    return storage_path(folder, "%.*s/heatlock", length, base) == 0;
}

// Menus list files, so a port has an empty one to stand for the whole game. An editor may have
// left a line ending in it, but every stage and replay is longer than the game's name.
static bool is_placeholder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size < (off_t)sizeof "heatlock";
}

static ExitStatus prepare(void)
{
    // The settings of a Heatlock that is installed beside the front end are not for this one.
    char *words[8] = {"heatlock", "--config", "/dev/null"};
    int count = 3;
    if (find_folder(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY) ||
        find_folder(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY)) {
        storage_path(settings, "%s/heatlock.ini", folder);
        folders_find_owners_file(settings, &host->machine.notices);
        if (access(settings, F_OK) == 0)
            words[2] = settings;
        words[count++] = "--data-dir";
        words[count++] = folder;
    }
    if (*content && !is_placeholder(content)) {
        words[count++] = options_is_replay(content) ? "--replay" : "--stage";
        words[count++] = content;
    }
    return program_prepare(host, count, words);
}

static void free_app(void)
{
    munmap(host, sizeof *host);
    host = NULL;
}

static bool start(void)
{
    void *pages =
        mmap(NULL, sizeof *host, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return false;
    host = pages;
    started = clock_nanoseconds();
    always_wants_fast_states = front_end_wants(WANTS_FAST_STATES);
    libretro_display_resize(core_options_screen());
    if (prepare() == STATUS_DONE) {
        core_options_apply(&host->machine.saved.settings);
        // Switching the machine off is the front end's business.
        setting_parse(SETTING_POWER_OFF_COMMAND, "",
                      &host->machine.saved.settings.flag[SETTING_POWER_OFF_COMMAND]);
        timeline_enable(host);
        if (program_open(host) == STATUS_DONE)
            return true;
    }
    for (int i = 0; i < host->machine.notices.count; i++) {
        log_line(RETRO_LOG_ERROR, host->machine.notices.texts[i]);
        front_end.environment(
            RETRO_ENVIRONMENT_SET_MESSAGE,
            &(struct retro_message){host->machine.notices.texts[i], MESSAGE_FRAMES});
    }
    free_app();
    return false;
}

// The front end's log gets what --stats would print.
static void stop(void)
{
    if (!host)
        return;
    timeline_close(host);
    program_close(host);
    char stats[STATS_MAX] = "";
    FILE *out = fmemopen(stats, sizeof stats - 1, "w");
    if (out) {
        report_stats(host, clock_nanoseconds() - started, out);
        fclose(out);
        log_line(RETRO_LOG_INFO, stats);
    }
    free_app();
}

static void resize(VideoMode mode)
{
    libretro_display_resize(mode);
    struct retro_game_geometry geometry = libretro_display_geometry();
    front_end.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &geometry);
}

// In netplay both players must keep the options that the game began with.
static void follow_options(void)
{
    bool changed = false;
    if (host->machine.shared ||
        !front_end.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) || !changed)
        return;
    core_options_apply(&host->machine.saved.settings);
    resize(core_options_screen());
}

// A RetroArch from before mid-2022 does not say why. It wants fast states all through netplay, but
// for run-ahead only while it saves or loads, and its second program never saves.
static StatePurpose state_purpose(void)
{
    int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    if (!front_end.environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context))
        return !front_end_wants(WANTS_FAST_STATES) ? FOR_PLAYER
               : always_wants_fast_states          ? FOR_NETPLAY
               : has_saved_state                   ? FOR_RUN_AHEAD
                                                   : FOR_SECOND_PROGRAM;
    return context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE ? FOR_RUN_AHEAD
           : context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY ? FOR_SECOND_PROGRAM
           : context == RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY     ? FOR_NETPLAY
                                                                     : FOR_PLAYER;
}

size_t retro_serialize_size(void)
{
    return SAVE_STATE_BYTES;
}

bool retro_serialize(void *data, size_t size)
{
    has_saved_state = true;
    return host && size >= SAVE_STATE_BYTES && timeline_save(host, state_purpose(), data);
}

bool retro_unserialize(const void *data, size_t size)
{
    if (!host || !timeline_load(host, state_purpose(), data, size))
        return false;
    // A guest's screen takes the shape of the host's.
    const Machine *machine = &host->machine;
    if (machine->shared && (machine->canvas_width != host->canvas->width ||
                            machine->canvas_height != host->canvas->height))
        resize((VideoMode){machine->canvas_width, machine->canvas_height, TICKS_PER_SECOND});
    return true;
}

// libpng stays out of the core, which is never given --screenshot: the front end takes those.
bool screenshot_write(Host *unused, const char *path)
{
    (void)unused;
    (void)path;
    return false;
}

void retro_run(void)
{
    if (host) {
        always_wants_fast_states = front_end_wants(WANTS_FAST_STATES);
        follow_options();
        timeline_advance(host);
        // The mixer is no part of a save state, so it must only move on for frames that are heard.
        if (front_end_wants(WANTS_AUDIO))
            libretro_sound_send();
    }
    libretro_display_send();
    // Saved first, as some front ends exit here without unloading.
    if (!host || host->machine.state != MACHINE_RUNNING) {
        stop();
        front_end.environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
    }
}

bool retro_load_game(const struct retro_game_info *game)
{
    stop();
    return storage_path(content, "%s", game && game->path ? game->path : "") == 0 && start();
}

void retro_unload_game(void)
{
    stop();
}

void retro_reset(void)
{
    stop();
    start();
}

void retro_init(void)
{
}

void retro_deinit(void)
{
    stop();
}

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){
        .library_name = "Heatlock",
        .library_version = HEATLOCK_VERSION,
        .valid_extensions = "txt|replay|game",
        .need_fullpath = true,
    };
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info =
        (struct retro_system_av_info){libretro_display_geometry(), {TICKS_PER_SECOND, AUDIO_RATE}};
}

void retro_set_environment(retro_environment_t environment)
{
    front_end.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    core_options_declare();
}

void retro_set_video_refresh(retro_video_refresh_t callback)
{
    front_end.video = callback;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback)
{
    front_end.audio = callback;
}

void retro_set_input_poll(retro_input_poll_t callback)
{
    front_end.input_poll = callback;
}

void retro_set_input_state(retro_input_state_t callback)
{
    front_end.input_state = callback;
}
