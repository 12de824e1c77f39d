#include "machine/career/career.h"

#include "core/checksum.h"
#include "game/rules/ruleset.h"
#include "view/palette.h"

enum {
    // A boss that comes sooner than this is practised by starting its wave.
    LATE_BOSS_TICKS = SECONDS(20),
    MEDAL_LABEL_RISE_PIXELS = 22,
};

_Static_assert(STAGE_BESTS_MAX >= 2 * STAGE_LIST_MAX, "every stage has a best, and room to change");

bool career_hull_is_open(const Machine *machine, HullId hull)
{
    return machine_setting(machine, SETTING_ALL_HULLS) ||
           medal_count(machine->saved.progress.medals) >= medals_for_hull(hull);
}

HullId career_hull(const Machine *machine)
{
    HullId hull = (HullId)machine_setting(machine, SETTING_HULL);
    return career_hull_is_open(machine, hull) ? hull : HULL_LANCE;
}

// The choice is the first player's. A partner flies the hull of the owner's file.
static void give_hulls(const Machine *machine, Setup *setup, int players)
{
    HullId owners = (HullId)machine->saved.settings.file[SETTING_HULL].number;
    setup->hulls[0] = setup->hulls[1] =
        (int)(career_hull_is_open(machine, owners) ? owners : HULL_LANCE);
    setup->hulls[!(players & 1)] = (int)career_hull(machine);
}

static bool counts(const Session *session)
{
    return !session->own_stage && top_ten_is_current(session->world.rules, session->world.mode) &&
           !modes[session->world.mode].practice;
}

bool career_awards_medals(const Session *session)
{
    return counts(session) && session->setup.start_wave == 0;
}

// Whoever is new starts the tally afresh. Bots fly the even-tempered hull.
static void seat_rivals(Rivals *rivals, Setup *setup, int players)
{
    if (rivals->players != players)
        rivals->wins[0] = rivals->wins[1] = 0;
    rivals->players = players;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        if (!(players >> i & 1))
            setup->hulls[i] = HULL_LANCE;
        else if (rivals->chose_hulls)
            setup->hulls[i] = (int)rivals->hulls[i];
    }
}

void career_start(Machine *machine, int players)
{
    Session *session = &machine->session;
    Setup *setup = &session->setup;
    bool by_people = !machine->launch.has_bot;
    if (by_people)
        give_hulls(machine, setup, players);
    if (modes[setup->mode].ships_min > 1)
        seat_rivals(&machine->rivals, setup, players);
    bool has_gun = ruleset_of(setup->rules)->games[setup->mode]->missiles > 0;
    if (by_people && machine_setting(machine, SETTING_AUTO_FIRE) && has_gun &&
        !modes[setup->mode].practice)
        setup->assists |= ASSIST_AUTO_FIRE;
    if (by_people && machine_setting(machine, SETTING_SLOW))
        setup->assists |= ASSIST_SLOW;

    slow_motion_start(&machine->slow_motion);
    CareerState *career = &machine->career;
    *career = (CareerState){
        .last = {setup->mode, setup->rules, session->difficulty, players, setup->start_wave,
                 setup->start_at_boss, session->own_stage},
    };
    if (session->own_stage) {
        career->stage_checksum = checksum_add((uint32_t)top_ten_version(setup->rules, setup->mode),
                                              setup->stage_text, (size_t)setup->stage_length);
        career->stage_best = progress_stage_best(&machine->saved.progress, career->stage_checksum);
    }
}

bool career_has_assist(const Session *session, int assist)
{
    return session->kind == SESSION_GAME && session->setup.assists & assist;
}

bool career_assist(Machine *machine, Command commands[PLAYER_COUNT])
{
    Session *session = &machine->session;
    if (career_has_assist(session, ASSIST_SLOW) &&
        !slow_motion_step(&machine->slow_motion, &session->world, commands))
        return false;
    // The button then holds fire, so that heat can still be managed.
    for (int i = 0; i < PLAYER_COUNT && career_has_assist(session, ASSIST_AUTO_FIRE); i++) {
        commands[i].held ^= ACTION_BIT(ACTION_FIRE);
        session->ignored[i] &= (uint16_t)~ACTION_BIT(ACTION_FIRE);
    }
    return true;
}

static void award_medals(Machine *machine, int player)
{
    Session *session = &machine->session;
    Progress *progress = &machine->saved.progress;
    MedalSet earned = medals_earned(&session->world, player), won = earned & ~progress->medals;
    if (machine->shared && earned & ~machine->earned.medals) {
        machine->earned.medals |= earned;
        machine_save_soon(machine);
    }
    if (!won)
        return;
    progress->medals |= won;
    machine->career.new_medals |= won;
    machine_save_soon(machine);
    ui_cue(SOUND_EXTRA_LIFE);
    const Actor *ship = actor_peek(&session->world, session->world.players[player].ship);
    if (ship)
        notices_label(&session->view.notices,
                      vec_sub(ship->at, vec_pixels(0, MEDAL_LABEL_RISE_PIXELS)), FONT_SMALL,
                      COLOUR_YELLOW, "MEDAL!");
}

static void note_reach(Machine *machine)
{
    const World *world = &machine->session.world;
    CareerState *career = &machine->career;
    career->wave_ticks =
        world->wave == career->wave ? int_min(career->wave_ticks + 1, LATE_BOSS_TICKS) : 0;
    career->wave = world->wave;
    if (world->endings > 0 || world->wave > PRACTICE_WAVES_MAX || modes[world->mode].variant_of)
        return;
    Reach *reach = &machine->saved.progress.reach[world->mode];
    Reach before = *reach;
    reach->wave = int_max(reach->wave, world->wave);
    if (world->boss_health_max > 0 && career->wave_ticks == LATE_BOSS_TICKS &&
        world_has_boss(world))
        reach->bosses |= 1U << world->wave;
    if (reach->wave != before.wave || reach->bosses != before.bosses)
        machine_save_soon(machine);
}

void career_keep_stage_best(Machine *machine)
{
    const Session *session = &machine->session;
    uint32_t checksum = machine->career.stage_checksum;
    uint32_t score = (uint32_t)session_best_score(session);
    if (session->kind != SESSION_GAME || session->by_bots || !session->own_stage ||
        session->trial || score <= progress_stage_best(&machine->saved.progress, checksum))
        return;
    progress_note_stage(&machine->saved.progress, checksum, score);
    machine_save_now(machine);
}

void career_watch(Machine *machine)
{
    const Session *session = &machine->session;
    const World *world = &session->world;
    if (world->over)
        career_keep_stage_best(machine);
    if (counts(session) && modes[world->mode].ranked)
        note_reach(machine);
    for (int player = 0; player < PLAYER_COUNT && career_awards_medals(session); player++) {
        // Blitz has no end of ships, so there a second ship counts as a continue.
        bool helped = (session->stand_ins | session->continued) >> player & 1 ||
                      (world->mode == MODE_BLITZ && world->players[player].stats.ships_lost);
        if (!helped)
            award_medals(machine, player);
    }
}
