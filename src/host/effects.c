#include "host/host.h"

#include "host/files/replay_files.h"
#include "host/states/timeline.h"
#include "machine/play/gameplay.h"

#include <string.h>

static void record_and_save(Host *host, ByteReader piece, const RecordingMark *mark)
{
    const char *folder = host->archive.folder;
    char path[STORAGE_PATH_MAX];
    recording_add(&host->recording, piece.data, piece.size);
    if (mark && mark->event == GAME_ENDS) {
        replay_ended_path(path, folder, mark->kept_hash);
        recording_finish(&host->recording, path, &host->machine.notices);
    } else if (mark) {
        replay_draft_path(path, folder);
        bool has_draft = mark->event == RANKED_GAME_STARTS && host->archive.writable;
        recording_start(&host->recording, host->options.record, has_draft ? path : NULL);
    } else if (host->machine.requests.save == SAVE_NOW) {
        archive_save_now(&host->archive);
    } else if (host->machine.requests.save == SAVE_SOON) {
        archive_changed(&host->archive);
    }
}

// The marks cut the recorder's bytes into pieces. The last has no mark, and the save follows it.
static void take_recording(Host *host)
{
    Recorder *recorder = &host->machine.recorder;
    const Requests *requests = &host->machine.requests;
    uint32_t taken = 0;
    for (int i = 0; i <= requests->mark_count; i++) {
        const RecordingMark *mark = i < requests->mark_count ? &requests->marks[i] : NULL;
        uint32_t end = mark ? mark->offset : recorder->length;
        ByteReader piece = {recorder->bytes + taken, end - taken};
        (host->timeline.enabled ? timeline_record_and_save : record_and_save)(host, piece, mark);
        taken = end;
    }
    recorder_taken(recorder);
}

void effects_hand_over_stage(Host *host)
{
    const StageLoader *loader = &host->stage_loader;
    OwnStage *stage = &host->machine.own_stage;
    stage->mode = loader->mode;
    stage->length = (int)loader->length;
    memcpy(stage->text, loader->text, loader->length);
}

// These two are true once the request has its answer.
static bool load_stage(Host *host, bool is_new)
{
    Machine *machine = &host->machine;
    if (is_new) {
        char path[STORAGE_PATH_MAX] = "";
        if (machine->load.stage < host->stages.count)
            stage_list_path(&host->stages, machine->load.stage, path);
        if (!stage_loader_fetch(&host->stage_loader, path, machine->launch.rules)) {
            host->loading = LOAD_NOTHING; // an earlier one is still loading, so ask again
            return false;
        }
    }
    StageFetch fetch =
        is_new ? STAGE_LOADING : stage_loader_poll(&host->stage_loader, &machine->notices);
    if (fetch == STAGE_READY)
        effects_hand_over_stage(host);
    machine->load.failed = fetch == STAGE_REFUSED;
    return fetch != STAGE_LOADING;
}

static bool load_replay(Host *host, bool is_new)
{
    Machine *machine = &host->machine;
    Load *load = &machine->load;
    Playback *playback = &host->playback;
    const ScoreEntry *score = NULL;
    if (load->kind == LOAD_SCORE_REPLAY)
        score = &SAVED_TABLE(&machine->saved, load->table)->places[load->place];
    if (score && is_new)
        playback_fetch(playback, host->archive.folder, load->table, score);
    if ((score && is_new) || !playback_is_ready(playback))
        return false;

    const char *problem = playback->problem;
    if (!problem &&
        (!playback->records.data || (score && playback->replay.hash != score->replay_hash)))
        problem = "its file holds another game";
    if (!problem)
        gameplay_show_replay(machine, &playback->setup, &playback->replay, playback->records);
    else if (machine->route.screen == SCREEN_WATCH)
        notice_post(&machine->notices, "cannot show that game: %s", problem);
    load->failed = problem != NULL;
    return true;
}

static void load(Host *host)
{
    Load *asked = &host->machine.load;
    if (host->machine.shared && asked->kind != LOAD_NOTHING) {
        if (machine_screen(&host->machine)->part != PART_ATTRACT)
            notice_post_once(&host->machine.notices, "files cannot be opened during netplay");
        *asked = (Load){.failed = true};
    }
    bool is_new = host->loading != asked->kind || host->machine.requests.screen_changed;
    host->loading = asked->kind;
    if (asked->kind == LOAD_NOTHING)
        return;
    if (asked->kind == LOAD_STAGE ? load_stage(host, is_new) : load_replay(host, is_new))
        asked->kind = host->loading = LOAD_NOTHING;
}

static void follow_replay(Host *host)
{
    Session *session = &host->machine.session;
    const Playback *playback = &host->playback;
    if (!session->by_replay || host->machine.shared || job_is_busy(&playback->job) ||
        playback->problem || playback->replay.hash != session->replay.hash ||
        playback->records.size - playback->records.at != session->window.total)
        return;
    session_refill_replay(session, playback->records);
    // A replay from the command line plays on after a desync, so that it can be investigated.
    if (host->options.replay && session->replay.astray && !host->astray) {
        notice_post(&host->machine.notices, "%s %s; please report this, with the file",
                    host->options.replay, session->replay.problem);
        host->astray = true;
    }
}

void effects_perform(Host *host)
{
    Requests *requests = &host->machine.requests;
    if (!host->timeline.running_ahead)
        load(host);
    follow_replay(host);
    take_recording(host);
    if (*requests->notice)
        notice_post_once(&host->machine.notices, "%s", requests->notice);
    requests->save = SAVE_NOTHING;
    requests->screen_changed = false;
    requests->notice[0] = '\0';
    requests->mark_count = 0;
}
