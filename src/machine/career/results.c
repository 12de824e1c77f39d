#include "machine/career/results.h"

#include "game/rules/ruleset.h"
#include "machine/career/career.h"
#include "machine/career/grades.h"

#include <string.h>

enum {
    MARGIN_PIXELS = 6,
    GRADE_PIXELS = 28,
    COLUMN_PIXELS = 66, // for each of two players
    MEDAL_PIXELS = 17,
    MEDALS_SHOWN_MAX = 4,
    MEDAL_TICKS = SECONDS(2), // for which each new one is named
    // From the top of the card.
    FIGURES_Y = 32,
    MEDALS_Y = 76,
    GOAL_Y = 100,
};

const char *results_title(const Machine *machine)
{
    const World *world = &machine->session.world;
    if (world->winner != NOBODY && machine->session.stand_ins >> world->winner & 1)
        return "THE BOT WINS";
    if (world->winner != NOBODY)
        return world->winner == 0 ? "PLAYER 1 WINS" : "PLAYER 2 WINS";
    if (machine->session.out_of_time || (world->finished && world_game(world)->timed_ticks > 0))
        return "TIME UP";
    return world->finished ? "COMPLETE" : "GAME OVER";
}

static bool took_part(const World *world, int player)
{
    return world->players[player].state != PLAYER_ABSENT;
}

// Whose goals to show: a person's, and of two the better.
static int leader(const Session *session)
{
    const Player *players = session->world.players;
    if (session->stand_ins || !took_part(&session->world, 0))
        return !(session->stand_ins & 2);
    return players[1].score > players[0].score;
}

static bool is_graded(const Session *session)
{
    return session->has_table && top_ten_is_current(session->world.rules, session->world.mode) &&
           modes[session->world.mode].par > 0;
}

static void draw_standing(const Machine *machine, Canvas *canvas, Point at, int score)
{
    const Session *session = &machine->session;
    int place = int_min(session->places[0], session->places[1]);
    int best = session_best_score(session);
    TableId table = session_table(session);
    bool signs = place < TABLE_PLACES && SAVED_TABLE(&machine->saved, table)->places[place].signer;
    bool beats_stage = session->own_stage && (uint32_t)best > machine->career.stage_best;
    const char *news = beats_stage  ? "NEW BEST!"
                       : !signs     ? NULL
                       : place == 0 ? "HOUSE BEST!"
                                    : "TOP TEN!";
    // News and the score to beat take turns. The news may be of a run before a continue.
    if (session->world.winner != NOBODY)
        ui_text(canvas, at, ALIGN_CENTRE, INK_GOLD, "MATCHES %d - %d", machine->rivals.wins[0],
                machine->rivals.wins[1]);
    else if (news && (ui_blink(machine->screen_ticks / 3) || !is_graded(session)))
        ui_text(canvas, at, ALIGN_CENTRE, INK_GOLD, best > score ? "%s %d" : "%s", news, best);
    else if (is_graded(session))
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM, "PAR %d", modes[session->world.mode].par);
    else if (session->own_stage)
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM, "BEST %u", machine->career.stage_best);
    else if (session->setup.start_wave > 0)
        ui_text(canvas, at, ALIGN_CENTRE, INK_DIM, "PRACTICE");
}

static void draw_score(const Machine *machine, Canvas *canvas, Rect box, int player)
{
    static const Ink grade_inks[GRADE_COUNT] = {INK_TEXT, INK_TEXT, INK_GOOD, INK_GOOD,
                                                INK_COLD, INK_GOLD, INK_GOLD};
    const World *world = &machine->session.world;
    int score = world->players[player].score;
    Point top = {rect_centre(box).x, box.y + 3};
    // A match's last caption gives its rounds.
    if (world->winner != NOBODY)
        ui_heading(canvas, top, INK_CHOSEN, "%s", world->caption.detail);
    else
        ui_heading(canvas, top, INK_CHOSEN, "%d", score);
    draw_standing(machine, canvas, (Point){rect_centre(box).x, box.y + 20}, score);
    if (!is_graded(&machine->session))
        return;
    Grade grade = grade_of(world->mode, score);
    Rect frame = {box.x, box.y + 2, GRADE_PIXELS, GRADE_PIXELS};
    ui_fill(canvas, frame, INK_BLACK);
    ui_brackets(canvas, frame, 6, grade_inks[grade]);
    ui_label(canvas, frame, ALIGN_CENTRE, true, grade_inks[grade], grade_name(grade));
}

// A name that would fill the column is given by its last word.
static void name_killer(const World *world, const Player *player, int width, char *text,
                        size_t size)
{
    bool beaten = world->winner != NOBODY && player != &world->players[world->winner];
    const char *name = player->state == PLAYER_OUT || (beaten && player->stats.ships_lost)
                           ? world_kind(world, player->stats.killer_kind)->name
                           : "nothing";
    const char *space = strrchr(name, ' ');
    snprintf(text, size, "%s", space && ui_width(name, false) >= width ? space + 1 : name);
    ui_capitalise(text);
}

static void draw_figures(const Machine *machine, Canvas *canvas, Rect box)
{
    const World *world = &machine->session.world;
    bool two = took_part(world, 0) && took_part(world, 1);
    const char *const labels[] = {two ? "SCORE" : modes[world->mode].wave_word, "LURES",
                                  "BEST CHAIN", "LOST TO"};
    for (int row = 0; row < COUNT_OF(labels); row++)
        ui_text(canvas, (Point){box.x, box.y + row * LINE_HEIGHT + 1}, ALIGN_LEFT, INK_DIM, "%s",
                labels[row]);
    for (int player = 0; player < PLAYER_COUNT; player++) {
        const PlayerStats *stats = &world->players[player].stats;
        const int figures[] = {two ? world->players[player].score : world->wave, stats->lures,
                               stats->best_chain};
        int width = two ? COLUMN_PIXELS : 2 * COLUMN_PIXELS;
        int right = box.x + box.width - (two && player == 0 ? COLUMN_PIXELS : 0);
        for (int row = 0; row < COUNT_OF(labels) && took_part(world, player); row++) {
            char text[MENU_TEXT_MAX];
            if (row < COUNT_OF(figures))
                snprintf(text, sizeof text, "%d", figures[row]);
            else
                name_killer(world, &world->players[player], width, text, sizeof text);
            ui_label(canvas, (Rect){right - width, box.y + row * LINE_HEIGHT, width, LINE_HEIGHT},
                     ALIGN_RIGHT, false, two ? INK_PLAYER + player : INK_TEXT, text);
        }
    }
}

static void draw_new_medals(const Machine *machine, Canvas *canvas, Rect box)
{
    MedalSet won = machine->career.new_medals;
    int count = medal_count(won);
    int held = medal_count(machine->saved.progress.medals);
    int x = box.x;
    int index = 0;
    const char *title = NULL;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        if (!medal_is_in(won, medal))
            continue;
        if (index < MEDALS_SHOWN_MAX) {
            ui_sprite(canvas, SPRITE_MEDAL, (Point){x + MEDAL_PIXELS / 2, box.y + LINE_HEIGHT}, 0,
                      medal);
            x += MEDAL_PIXELS;
        }
        if (index++ == machine->screen_ticks / MEDAL_TICKS % count)
            title = medals[medal].title;
    }
    HullId hull = HULL_COUNT - 1;
    while (held < medals_for_hull(hull))
        hull--;
    Point at = {x + MARGIN_PIXELS, box.y + 1};
    if (held - count < medals_for_hull(hull))
        ui_text(canvas, at, ALIGN_LEFT, INK_GOOD, "%s HULL OPEN!", hulls[hull].name);
    else
        ui_text(canvas, at, ALIGN_LEFT, INK_DIM, count > 1 ? "%d NEW MEDALS" : "%d NEW MEDAL",
                count);
    ui_text(canvas, (Point){at.x, at.y + LINE_HEIGHT}, ALIGN_LEFT, INK_GOLD, "%s", title);
}

static void draw_grade_goal(const Machine *machine, Canvas *canvas, Rect box, int player)
{
    const World *world = &machine->session.world;
    int score = world->players[player].score;
    if (!is_graded(&machine->session) || grade_of(world->mode, score) == GRADE_S_PLUS)
        return;
    Grade next = grade_of(world->mode, score) + 1;
    char text[MENU_TEXT_MAX];
    snprintf(text, sizeof text, "%d more for grade %s.", grade_score(world->mode, next) - score,
             grade_name(next));
    ui_paragraph(canvas, box, INK_HOT, text);
}

static bool draw_medal_goal(const Machine *machine, Canvas *canvas, Rect box, int player)
{
    const Session *session = &machine->session;
    int medal = medal_nearest(&session->world, player, machine->saved.progress.medals);
    if (medal == MEDAL_COUNT || !career_awards_medals(session) || session->continued >> player & 1)
        return false;
    char text[MENU_TEXT_MAX];
    bool fits_a_line = ui_width(medals[medal].task, false) <= box.width;
    snprintf(text, sizeof text, "NEXT MEDAL:%c%s", fits_a_line ? '\n' : ' ', medals[medal].task);
    ui_paragraph(canvas, box, INK_COLD, text);
    return true;
}

void results_draw(const Machine *machine, Canvas *canvas, Rect box)
{
    int player = leader(&machine->session);
    box.x += MARGIN_PIXELS;
    box.width -= 2 * MARGIN_PIXELS;
    draw_score(machine, canvas, box, player);
    draw_figures(machine, canvas, (Rect){box.x, box.y + FIGURES_Y, box.width, 0});
    Rect upper = {box.x, box.y + MEDALS_Y, box.width, 2 * LINE_HEIGHT};
    Rect lower = {box.x, box.y + GOAL_Y, box.width, 2 * LINE_HEIGHT};
    if (box.height < RESULTS_HEIGHT) {
        int count = medal_count(machine->career.new_medals);
        if (count > 0 && machine->screen_ticks < (count + 1) * MEDAL_TICKS)
            draw_new_medals(machine, canvas, upper);
        else if (!draw_medal_goal(machine, canvas, upper, player))
            draw_grade_goal(machine, canvas, upper, player);
        return;
    }
    bool shows_goal = draw_medal_goal(machine, canvas, lower, player);
    if (machine->career.new_medals)
        draw_new_medals(machine, canvas, upper);
    upper.y += LINE_HEIGHT / 2;
    if (!machine->career.new_medals || !shows_goal)
        draw_grade_goal(machine, canvas, machine->career.new_medals ? lower : upper, player);
}
