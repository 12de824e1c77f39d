// No text of a game's picture ever overlaps another, or covers a ship or a threat once the player
// is past their third game. It is judged by where each glyph is drawn.
// wrap: sprite_draw_styled locks_draw
#include "unit/unit.h"

#include "game/rules/ruleset.h"
#include "gfx/sprite.h"
#include "unit/view/bot_game.h"

#include "view/actors/wrap.h"
#include "view/scene.h"

#include <string.h>

enum {
    GLYPHS_MAX = 1024,
    FIRST_MARK = 134, // of a font's cells; an accent may touch its letter
};

static BotGame game;
static View view;
static Canvas canvas;
static ViewOptions options;

static Rect glyphs[GLYPHS_MAX];
static int glyph_count;
static int gauge_glyphs; // those drawn first, which the action passes over
static Viewport field;

// NOLINTBEGIN(bugprone-reserved-identifier)
// Nothing is painted: these games are long, and only the places matter.
void __wrap_sprite_draw_styled(Canvas *on, SpriteId sprite, int cell, Point at, SpriteStyle style)
{
    SpriteId font = sprite == SPRITE_FONT_OUTLINED ? SPRITE_FONT : sprite;
    bool shadow = !style.row_paints && (style.paint.argb & ~ALPHA_BITS) == 0;
    if ((font != SPRITE_FONT && font != SPRITE_FONT_LARGE && font != SPRITE_CHAIN_DIGITS &&
         font != SPRITE_NARROW_DIGITS) ||
        on != &canvas || shadow || cell >= FIRST_MARK)
        return;
    const Sheet *sheet = &sheets[font];
    Rect box = {at.x - sheet->width / 2, at.y - sheet->height / 2, sheet->width, sheet->height};
    assert_true(glyph_count < GLYPHS_MAX);
    glyphs[glyph_count++] = rect_intersect(rect_moved(box, on->viewport.origin), on->viewport.clip);
}

// This is called once a frame, among the actors.
void __wrap_locks_draw(const Marks *marks, const World *world, Canvas *on)
{
    (void)marks;
    (void)world;
    gauge_glyphs = glyph_count;
    field = on->viewport;
}
// NOLINTEND(bugprone-reserved-identifier)

static void assert_no_overlap(void)
{
    const World *world = &game.world;
    for (int b = 0; b < glyph_count; b++)
        for (int a = 0; a < b; a++)
            if (!rect_is_empty(rect_intersect(glyphs[a], glyphs[b])))
                fail_msg(
                    "%s, rules %d, %dx%d, safe width %d, wave %d, tick %u: texts overlap at %d,%d",
                    modes[world->mode].name, world->rules, canvas.width, canvas.height,
                    options.safe_area.width, world->wave, world->tick, glyphs[b].x, glyphs[b].y);
}

static void draw_and_check(void)
{
    glyph_count = 0;
    view_draw(&view, &game.world, &options, &canvas);
    assert_true(glyph_count > 0 || view_scene(&view)->self_contained);
    assert_no_overlap();
}

typedef struct {
    int width, height, safe_percent;
    int field_width, field_height; // if a replay brings its own
} Screen;

static const Screen screens[] = {
    {480, 270, 100}, {240, 240, 80}, {320, 240, 90}, {270, 480, 100},
    {426, 240, 100}, {240, 320, 90}, {512, 320, 80}, {240, 320, 100, 480, 270},
};

static void start(int rules, ModeId mode, const Screen *screen, int players)
{
    canvas_init(&canvas, screen->width, screen->height);
    Point margin = {int_percent(canvas.width, 100 - screen->safe_percent) / 2,
                    int_percent(canvas.height, 100 - screen->safe_percent) / 2};
    options = (ViewOptions){
        {margin.x, margin.y, canvas.width - 2 * margin.x, canvas.height - 2 * margin.y},
        .high_score = SCORE_MAX,
        .shake = true,
        .silent = true,
        .hints = true,
        .assists = "SLOW SPEED, AUTO-FIRE",
        .invitation = "INSERT 2 MORE COINS",
    };
    bool own_field = screen->field_width > 0;
    setup_init_rules(&game.setup, rules, mode, 1 + (uint32_t)(screen - screens),
                     own_field ? screen->field_width : canvas.width,
                     own_field ? screen->field_height : canvas.height);
    game.setup.players = (1 << int_min(players, modes[mode].players_max)) - 1;
    // Rules 1 have no bots or stages of their own.
    static const char stage[] =
        "heatlock stage 1\ntitle Old\nhint From a replay.\n1 drone\n20 gem\n";
    if (rules == RULES_1)
        setup_set_text(&game.setup, stage, sizeof stage - 1);
    bot_game_start(&game, rules == RULES_1 ? BOT_IDLE : players == 1 ? BOT_NOVICE : BOT_EXPERT);
    view.learned = (Learned){0};
    view_start(&view, &game.world);
}

static bool has_news(const World *world)
{
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (event->type == EVENT_OVERHEATED || event->type == EVENT_CHAIN_ENDED ||
            event->type == EVENT_EXTRA_LIFE)
            return true;
    return false;
}

static void play(int ticks)
{
    for (int tick = 0; tick < ticks && !game.world.over; tick++) {
        bot_game_step(&game);
        view_step(&view, &game.world, &options);
        bool wordy = view.notices.banner.ticks > 0 || game.world.truce || tick < SECONDS(10) ||
                     game.world.caption.shown_ticks < game.world.caption.ticks;
        if (tick % (wordy ? 29 : 127) == 0 || has_news(&game.world))
            draw_and_check();
    }
}

TEST(texts_never_overlap_in_bot_games_of_any_mode_at_any_size)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < COUNT_OF(screens); i++) {
            start(RULES_VERSION, mode, &screens[i], 1 + i % 2);
            // Long enough for a boss and what follows it, on the widest margin and the least.
            play(modes[mode].practice ? SECONDS(20) : i < 2 ? SECONDS(240) : SECONDS(30));
            if (!ruleset_has_mode(1, mode))
                continue;
            start(1, mode, &screens[i], 2 - i % 2);
            play(SECONDS(12));
        }
    }
}

static void emit(EventType type, int value, int points, Point at, int player)
{
    Event *event = world_emit(&game.world, type, NULL, value);
    *event =
        (Event){type, vec_pixels(at.x, at.y), .player = player, .value = value, .points = points};
}

TEST(nor_when_everything_is_said_at_once_anywhere)
{
    World *world = &game.world;
    for (const Screen *screen = screens; screen < screens + COUNT_OF(screens); screen++) {
        start(RULES_VERSION, MODE_ROCKS, screen, 2);
        for (int number = 0; number < PLAYER_COUNT; number++)
            memcpy(options.control_names[number],
                   (const char *[HINT_CONTROL_COUNT]){"LEFT STICK", "LEFT CLICK", "RIGHT CLICK",
                                                      "MIDDLE CLICK"},
                   sizeof *options.control_names);
        world->overtime = true;
        world->wave = 100;
        world_announce(world, "THE LONGEST TITLE OF ALL",
                       "And a hint that goes on for just as long as any hint is allowed to, too.",
                       999);
        for (int i = 0; i < 40; i++) {
            Point at = {world->playfield.width * (i % 5) / 4,
                        world->playfield.height * (i / 5) / 7};
            world->event_count = 0;
            options.seconds_left = i % 2 * 30;
            view.learned = (Learned){0};
            for (int number = 0; number < PLAYER_COUNT; number++) {
                world->players[number].multiplier = MULTIPLIER_MAX;
                world->players[number].score = SCORE_MAX >> 7 * number;
                emit(EVENT_CHAIN_ENDED, 5 + 100 * number, 123456, at, number);
            }
            emit(EVENT_OVERHEATED, 0, 0, at, 0);
            emit(EVENT_WAVE_STARTED, 100, 0, at, 0);
            world->caption.shown_ticks = 0;
            view_step(&view, world, &options);
            world->event_count = 0;
            for (; world->caption.shown_ticks < 20; world->caption.shown_ticks++)
                view_step(&view, world, &options);
            draw_and_check();
        }
    }
}

static int count_glyphs_over_actors(void)
{
    int count = 0;
    FOR_EACH_ACTOR (const Actor, actor, &game.world) {
        if (actor->role != ROLE_SHIP && !actor_is_hostile(actor))
            continue;
        const Sheet *sheet = &sheets[actor->sprite];
        WrapCopies copies;
        wrap_list_copies(&copies, &game.world, actor);
        for (const Point *at = copies.at; at < copies.at + copies.count; at++) {
            Rect box = {at->x - sheet->width / 2, at->y - sheet->height / 2, sheet->width,
                        sheet->height};
            box = rect_intersect(rect_moved(box, field.origin), field.clip);
            for (int i = gauge_glyphs; i < glyph_count; i++)
                count += !rect_is_empty(rect_intersect(box, glyphs[i]));
        }
    }
    return count;
}

// In a player's nth game of each mode, with every lesson still to be said.
static int glyphs_over_actors_in_game(int nth)
{
    int covering = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < 4 && !modes[mode].practice; i++) {
            start(RULES_VERSION, mode, &screens[i], 1 + i % 2);
            view.learned.games = nth;
            int words = 0;
            for (int tick = 0; tick < SECONDS(nth > NEWCOMER_GAMES ? 30 : 8) && !game.world.over;
                 tick++) {
                bot_game_step(&game);
                view_step(&view, &game.world, &options);
                if (tick % 23 != 0)
                    continue;
                draw_and_check();
                words += glyph_count - gauge_glyphs;
                covering += count_glyphs_over_actors();
            }
            assert_true(words > 0);
        }
    }
    return covering;
}

TEST(no_word_covers_a_ship_or_a_threat_after_the_third_game)
{
    assert_true(glyphs_over_actors_in_game(NEWCOMER_GAMES) > 0);
    assert_int_equal(glyphs_over_actors_in_game(NEWCOMER_GAMES + 1), 0);
}

// What is drawn before the action can be covered by it, so that must be the gauges alone.
TEST(no_sprite_covers_the_score_to_beat_a_hint_or_the_time)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < 4 && !modes[mode].practice; i++) {
            start(RULES_VERSION, mode, &screens[i], 1);
            options.assists = NULL;
            play(SECONDS(8));
            draw_and_check();
            int gauges = gauge_glyphs;
            options.hints = false;
            options.score_to_beat = 1;
            options.seconds_left = 10;
            draw_and_check();
            assert_int_equal(gauge_glyphs, gauges);
        }
    }
}

TEST(nor_who_is_hotter_in_a_duel)
{
    start(RULES_VERSION, MODE_DUEL, screens, 2);
    play(1);
    int gauges[2];
    for (int lead = 0; lead < COUNT_OF(gauges); lead++) {
        for (int number = 0; number < PLAYER_COUNT; number++)
            actor_find(&game.world, game.world.players[number].ship)->heat = number * lead;
        draw_and_check();
        gauges[lead] = gauge_glyphs;
    }
    assert_int_equal(gauges[0], gauges[1]);
}

TEST(rocks_shows_no_cards_behind_a_menu)
{
    start(RULES_VERSION, MODE_ROCKS, screens, 2);
    while (game.world.rocks.phase != ROCKS_CHOOSING && !game.world.over)
        bot_game_step(&game);
    assert_int_equal(game.world.rocks.phase, ROCKS_CHOOSING);
    options.bare = true;
    view_step(&view, &game.world, &options);
    glyph_count = 0;
    view_draw(&view, &game.world, &options, &canvas);
    assert_int_equal(glyph_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(texts_never_overlap_in_bot_games_of_any_mode_at_any_size),
        cmocka_unit_test(nor_when_everything_is_said_at_once_anywhere),
        cmocka_unit_test(no_word_covers_a_ship_or_a_threat_after_the_third_game),
        cmocka_unit_test(no_sprite_covers_the_score_to_beat_a_hint_or_the_time),
        cmocka_unit_test(nor_who_is_hotter_in_a_duel),
        cmocka_unit_test(rocks_shows_no_cards_behind_a_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
