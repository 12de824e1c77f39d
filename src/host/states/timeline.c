#include "host/states/timeline.h"

#include "host/device_options.h"
#include "host/files/replay_files.h"
#include "host/loop.h"
#include "host/states/rebuild.h"
#include "platform/controls/panel/panel.h"

#include <string.h>

enum {
    // Netplay takes back no more than about a second. It saves a state on every frame, so it has
    // ended when it stops doing so.
    SETTLE_FRAMES = SECONDS(2),
};

void timeline_enable(Host *host)
{
    host->timeline.enabled = host->machine.session.keeps_small = true;
}

static void write_ended(void *context)
{
    const Timeline *timeline = context;
    if (storage_make_parents(timeline->ended_path) == 0)
        storage_replace(timeline->ended_path, timeline->ended.bytes, timeline->ended.length);
}

// A guest's winnings are judged against their own tables, and signed as they were in the host's.
static void take_earnings(Host *host)
{
    Timeline *timeline = &host->timeline;
    const Earnings *earned = &host->machine.earned;
    timeline->guest_saved.progress.medals |= earned->medals;
    timeline->ended_placed = false;
    if (!earned->scores[0].game_id || earned->scores[0].game_id == timeline->missed_game_id)
        return;
    const ScoreTable *theirs = SAVED_TABLE(&host->machine.saved, earned->table);
    ScoreTable *ours = SAVED_TABLE(&timeline->guest_saved, earned->table);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        ScoreEntry entry = earned->scores[player];
        entry.signer = 0;
        scores_enter(ours, entry);
        timeline->ended_placed |= scores_find(ours, entry.game_id) < TABLE_PLACES &&
                                  entry.replay_hash == timeline->ended_hash;
    }
    // One signing may cover several games.
    for (ScoreEntry *entry = ours->places; entry < ours->places + TABLE_PLACES; entry++) {
        int place = scores_find(theirs, entry->game_id);
        if (place < TABLE_PLACES)
            memcpy(entry->initials, theirs->places[place].initials, sizeof entry->initials);
    }
}

// A disk that refuses the replay is about to refuse the save too, and that is announced.
static void commit(Host *host)
{
    Timeline *timeline = &host->timeline;
    if (timeline->is_guest && timeline->save_due)
        take_earnings(host);
    if (timeline->replay_due && host->archive.writable) {
        replay_ended_path(timeline->ended_path, host->archive.folder,
                          timeline->ended_placed ? timeline->ended_hash : 0);
        worker_post(&timeline->job, write_ended, timeline);
    }
    if (timeline->save_due)
        archive_save_now(&host->archive);
    timeline->replay_due = timeline->save_due = false;
}

static void add_to_tape(Tape *tape, const uint8_t *bytes, size_t size)
{
    tape->lost |= size > sizeof tape->bytes - tape->length;
    if (tape->lost)
        return;
    memcpy(tape->bytes + tape->length, bytes, size);
    tape->length += size;
}

static void keep_ended_game(Host *host, uint32_t kept_hash)
{
    Timeline *timeline = &host->timeline;
    // A game's medals go to whoever is there at its end, and not to a guest who comes later.
    timeline->guest_saved.progress.medals |= host->machine.earned.medals;
    host->machine.earned.medals = 0;
    if (timeline->running_ahead || timeline->tape.lost)
        return;
    commit(host);
    if (job_is_busy(&timeline->job))
        worker_drain();
    memcpy(&timeline->ended, &timeline->tape, offsetof(Tape, bytes) + timeline->tape.length);
    const ScoreEntry *last = host->machine.earned.scores;
    timeline->ended_placed = kept_hash;
    timeline->ended_hash = kept_hash                                 ? kept_hash
                           : last->game_id == timeline->tape.game_id ? last->replay_hash
                                                                     : 0;
    timeline->replay_due = true;
    timeline->ended_tick = host->machine.ticks;
}

void timeline_record_and_save(Host *host, ByteReader piece, const RecordingMark *mark)
{
    Timeline *timeline = &host->timeline;
    Machine *machine = &host->machine;
    Tape *tape = &timeline->tape;
    add_to_tape(tape, piece.data, piece.size);
    if (mark) {
        if (mark->event == GAME_ENDS)
            keep_ended_game(host, mark->kept_hash);
        tape->game_id = machine->session.game_id;
        tape->length = 0;
        tape->lost = false;
        return;
    }
    // What a guessed frame asks for, the real one will ask for again.
    if ((machine->requests.save || machine->requests.mark_count) && !timeline->running_ahead) {
        timeline->save_due = true;
        timeline->settle_frames = timeline->netplay_frames ? SETTLE_FRAMES : 0;
    }
}

// A guest's folder gets what is earned from here on, and none of what the other player brought.
static void become_guest(Host *host)
{
    Timeline *timeline = &host->timeline;
    commit(host);
    if (timeline->is_guest)
        return;
    timeline->guest_saved = host->machine.saved;
    timeline->own_identity = host->machine.identity;
    host->archive.saved = &timeline->guest_saved;
    timeline->is_guest = true;
}

static void end_netplay(Host *host)
{
    Timeline *timeline = &host->timeline;
    Machine *machine = &host->machine;
    machine->shared = false;
    if (!timeline->is_guest)
        return;
    commit(host);
    machine->saved = timeline->guest_saved;
    host->archive.saved = &machine->saved;
    stage_list_publish(&host->stages);
    machine->identity = timeline->own_identity;
    timeline->is_guest = false;
    if (machine->route.screen == SCREEN_INITIALS)
        host_go(host, GO(SCREEN_TITLE));
}

void timeline_advance(Host *host)
{
    Timeline *timeline = &host->timeline;
    bool is_new = !timeline->running_ahead && host->machine.ticks >= timeline->heard_tick;
    audio_hold(!is_new);
    loop_advance(host, 1);
    audio_hold(false);
    if (!is_new)
        return;
    timeline->heard_tick = host->machine.ticks;
    if (timeline->netplay_frames && --timeline->netplay_frames == 0)
        end_netplay(host);
    if (timeline->settle_frames > 0)
        timeline->settle_frames--;
    else
        commit(host);
    archive_step(&host->archive);
}

void timeline_close(Host *host)
{
    host->timeline.running_ahead = false;
    gameplay_end(&host->machine);
    effects_perform(host);
    commit(host);
}

// The owner's screens keep their state in the host, where a save state does not reach.
static void leave_hosts_screen(Host *host)
{
    if (!host_screens[host->machine.route.screen])
        return;
    host->bindings_on_trial = NULL;
    host_go(host, GO(host->machine.session.kind == SESSION_GAME ? SCREEN_PAUSE : SCREEN_TITLE));
}

static void note_netplay(Host *host)
{
    host->timeline.netplay_frames = SETTLE_FRAMES;
    if (!host->machine.shared)
        host->machine.earned = (Earnings){0};
    host->machine.shared = true;
    leave_hosts_screen(host);
}

bool timeline_save(Host *host, StatePurpose purpose, uint8_t bytes[SAVE_STATE_BYTES])
{
    Timeline *timeline = &host->timeline;
    // Some front ends save on every frame and seldom load. Those frames are not guesses, and the
    // one that was taken for a guess has left its requests undone.
    if (timeline->running_ahead) {
        timeline->running_ahead = false;
        effects_perform(host);
    }
    if (purpose == FOR_RUN_AHEAD)
        timeline->running_ahead = timeline->loaded_since_save;
    timeline->loaded_since_save &= purpose != FOR_RUN_AHEAD;
    if (purpose == FOR_NETPLAY)
        note_netplay(host);
    const Tape *tape = &timeline->tape;
    return save_state_write(bytes, &host->machine,
                            (ByteReader){tape->lost ? NULL : tape->bytes, tape->length});
}

static void load_image(Host *host, const SaveState *state)
{
    save_state_load_image(state, &host->machine);
    Tape *tape = &host->timeline.tape;
    // A game too long for the state is still on the tape, if it is the one being played.
    tape->lost =
        !state->replay.size && host->machine.recording &&
        (tape->lost || tape->game_id != state->notes.id || tape->length < state->recorded_bytes);
    tape->game_id = state->notes.id;
    tape->length = tape->lost || !host->machine.recording ? 0 : state->recorded_bytes;
    if (state->replay.size)
        memcpy(tape->bytes, state->replay.data, tape->length);
}

static void load_panel(Host *host, const SaveState *state)
{
    InputOptions options = input_options_for(host);
    panel_load(state->panel, &options);
}

// The places that were waiting for initials may since have moved, been beaten or been signed.
static bool find_signers(const Machine *machine, Saved *own)
{
    ScoreTable *table = SAVED_TABLE(own, machine->table);
    bool found_all = true;
    for (int was = 0; was < TABLE_PLACES; was++) {
        const ScoreEntry *entry = machine_score(machine, was);
        int place = scores_find(table, entry->game_id);
        bool is_open = place < TABLE_PLACES && (table->places[place].signer ||
                                                strcmp(table->places[place].initials, "---") == 0);
        if (is_open)
            table->places[place].signer = entry->signer;
        found_all &= !entry->signer || is_open;
    }
    return found_all;
}

// A lost game's score is in the table at once, but has no replay until the game is ended.
static bool waits_for_replay(const Machine *machine)
{
    const Session *session = &machine->session;
    const ScoreTable *table = SAVED_TABLE(&machine->saved, session_table(session));
    for (int player = 0; player < PLAYER_COUNT; player++) {
        int place = scores_find(table, session->game_id + (uint32_t)player);
        if (place < TABLE_PLACES && !score_has_replay(&table->places[place]))
            return true;
    }
    return false;
}

// Scores, medals, credits and settings are not wound back.
static void load_for_player(Host *host, const SaveState *state)
{
    Timeline *timeline = &host->timeline;
    Machine *machine = &host->machine;
    Session *session = &machine->session;
    bool same_game = session->kind == SESSION_GAME && session->game_id == state->notes.id;
    uint32_t tick = session->world.tick;
    bool rewound = !same_game || session->rewound;
    if (!same_game || waits_for_replay(machine))
        gameplay_end(machine);
    effects_perform(host);
    commit(host);

    timeline->own_saved = machine->saved;
    uint32_t identity = machine->identity;
    bool shared = machine->shared;
    load_image(host, state);
    bool has_place =
        machine->route.screen != SCREEN_INITIALS || find_signers(machine, &timeline->own_saved);
    machine->saved = timeline->own_saved;
    machine->identity = identity;
    machine->shared = shared;
    machine->cabinet.may_be_false_start = false; // or its credit could come back at every load
    stage_list_publish(&host->stages);
    session->rewound |= rewound || session->world.tick != tick;
    load_panel(host, state);
    if (!has_place)
        host_go(host, GO(SCREEN_TOP_TEN));
    leave_hosts_screen(host);
}

static void load_to_roll_back(Host *host, StatePurpose purpose, const SaveState *state)
{
    Timeline *timeline = &host->timeline;
    Machine *machine = &host->machine;
    // A state too old to be a rollback is from somebody's slot, and has the scores of its day.
    bool is_old = (int32_t)((uint32_t)timeline->heard_tick - state->ticks) > SETTLE_FRAMES;
    bool is_foreign = purpose == FOR_NETPLAY && (state->identity != machine->identity || is_old);
    if (is_foreign) {
        gameplay_end(machine);
        effects_perform(host);
        become_guest(host);
    }
    if (purpose == FOR_SECOND_PROGRAM)
        host->archive.writable = false;
    load_image(host, state);
    load_panel(host, state);
    timeline->replay_due &= machine->ticks >= timeline->ended_tick;
    if (is_foreign) {
        uint32_t last_game = machine->earned.scores[0].game_id;
        timeline->missed_game_id = last_game == state->notes.id ? 0 : last_game;
        timeline->heard_tick = machine->ticks;
    }
    if (purpose == FOR_NETPLAY)
        note_netplay(host);
}

bool timeline_load(Host *host, StatePurpose purpose, const uint8_t *bytes, size_t size)
{
    Timeline *timeline = &host->timeline;
    timeline->running_ahead = false;
    timeline->loaded_since_save = purpose == FOR_RUN_AHEAD;
    SaveState state;
    const char *problem = save_state_open(&state, bytes, size);
    if (!problem && !state.has_image)
        problem = purpose == FOR_PLAYER ? rebuild_game(host, &state) : "is from another release";
    else if (!problem && purpose == FOR_PLAYER)
        load_for_player(host, &state);
    else if (!problem)
        load_to_roll_back(host, purpose, &state);
    if (problem)
        notice_post_once(&host->machine.notices, "the save state %s, and was not loaded", problem);
    if (purpose == FOR_PLAYER)
        timeline->heard_tick = host->machine.ticks;
    return !problem;
}
