// The view, judged by the frames that it draws and the sounds that it asks for.
// wrap: audio_play_shifted audio_drone audio_tune
#include "unit/unit.h"

#include "audio/audio.h"
#include "core/checksum.h"
#include "game/bots/bot.h"
#include "game/modes/rocks/rocks.h"
#include "unit/arena.h"
#include "view/palette.h"
#include "view/raid/landscape.h"
#include "view/view.h"

#include <string.h>

static Canvas canvas, before;
static View view;
static ViewOptions options;
static struct {
    int requests;
    Sound sound;
    int pan, semitones;
    int lock;
    Tune tune;
} heard;

// NOLINTBEGIN(bugprone-reserved-identifier)
void __wrap_audio_play_shifted(Sound sound, int pan, int semitones)
{
    heard.requests++;
    heard.sound = sound;
    heard.pan = pan;
    heard.semitones = semitones;
}

void __wrap_audio_drone(Drone drone, int pan __attribute__((unused)), int intensity)
{
    heard.requests++;
    if (drone == DRONE_LOCK)
        heard.lock = intensity;
}

void __wrap_audio_tune(Tune tune)
{
    heard.requests++;
    heard.tune = tune;
}
// NOLINTEND(bugprone-reserved-identifier)

static Actor *start(ModeId game, int players)
{
    Actor *ship = arena_start(game, players);
    arena.event_count = 0;
    canvas_init(&canvas, arena.field_width, arena.field_height);
    options = (ViewOptions){canvas_bounds(&canvas), .shake = true, .flashes = true};
    memset(&heard, 0, sizeof heard);
    view_start(&view, &arena);
    return ship;
}

static void draw(void)
{
    view_draw(&view, &arena, &options, &canvas);
}

static void show_event(EventType type, int value, int x)
{
    world_emit(&arena, type, NULL, value)->at = vec_pixels(x, 40);
    view_step(&view, &arena, &options);
    arena.event_count = 0;
}

TEST(each_hull_has_a_look_of_its_own_in_every_game)
{
    static const ModeId games[] = {MODE_ROCKS, MODE_RAID, MODE_EVADE, MODE_DUEL};
    for (int i = 0; i < COUNT_OF(games) * PLAYER_COUNT; i++) {
        start(games[i / PLAYER_COUNT], 2);
        options.bare = true; // the gauges differ anyway
        uint32_t looks[HULL_COUNT];
        for (HullId hull = 0; hull < HULL_COUNT; hull++) {
            arena.players[i % PLAYER_COUNT].hull = hull;
            draw();
            looks[hull] = checksum_add(0, canvas.pixels, sizeof canvas.pixels);
            for (HullId other = 0; other < hull; other++)
                assert_int_not_equal(looks[hull], looks[other]);
        }
    }
}

static int brightness(Colour colour)
{
    return (int)((colour >> 16) * 3 + (colour >> 8 & 0xff) * 6 + (colour & 0xff)) / 10;
}

static int mean_brightness(void)
{
    int sum = 0, samples = 0;
    for (int y = 0; y < canvas.height; y += 8)
        for (int x = 0; x < canvas.width; x += 8, samples++)
            sum += brightness(canvas_pixel(&canvas, x, y));
    return sum / int_max(samples, 1);
}

static int changed_pixels(Rect area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += canvas_pixel(&canvas, x, y) != canvas_pixel(&before, x, y);
    return count;
}

// A ship is lost every few ticks. A flash is a frame a tenth of white brighter than the last.
static int most_flashes_in_a_second(void)
{
    enum {
        FRAMES = SECONDS(2)
    };
    bool flashed[FRAMES];
    int in_window = 0, most = 0;
    draw();
    for (int frame = 0; frame < FRAMES; frame++) {
        int last = mean_brightness();
        show_event(frame % 7 == 0 ? EVENT_SHIP_LOST : EVENT_EMPTY, 0, 40);
        draw();
        flashed[frame] = mean_brightness() - last > 25;
        in_window += flashed[frame];
        in_window -= frame >= TICKS_PER_SECOND && flashed[frame - TICKS_PER_SECOND];
        most = int_max(most, in_window);
    }
    return most;
}

TEST(at_most_three_flashes_a_second)
{
    start(MODE_ROCKS, 1);
    assert_int_equal(most_flashes_in_a_second(), 3);
}

TEST(flashes_can_be_switched_off)
{
    start(MODE_ROCKS, 1);
    options.flashes = false;
    assert_int_equal(most_flashes_in_a_second(), 0);
}

TEST(shake_decays_and_can_be_switched_off)
{
    Point ship = vec_round(start(MODE_ROCKS, 1)->at);
    Rect around = {ship.x - 12, ship.y - 12, 24, 24};
    options.flashes = false;
    draw();
    before = canvas;
    show_event(EVENT_SHIP_LOST, 0, 10);
    draw();
    assert_true(changed_pixels(around) > 0);
    options.shake = false;
    draw();
    assert_int_equal(changed_pixels(around), 0);
    options.shake = true;
    for (int tick = 0; tick < SECONDS(1); tick++)
        view_step(&view, &arena, &options);
    draw();
    assert_int_equal(changed_pixels(around), 0);
}

TEST(a_rock_in_a_corner_shows_in_all_four)
{
    start(MODE_ROCKS, 1);
    options.bare = true;
    draw();
    before = canvas;
    arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE), 1, 1);
    draw();
    for (int corner = 0; corner < 4; corner++) {
        Rect area = {corner % 2 * (canvas.width - 4), corner / 2 * (canvas.height - 4), 4, 4};
        assert_int_equal(changed_pixels(area), 16);
    }
}

TEST(a_hostile_shot_is_drawn_over_rocks_and_explosions)
{
    start(MODE_ROCKS, 1);
    options.shake = false;
    arena_place(KIND_HOSTILE_SHOT, 60, 40);
    arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE), 60, 40);
    show_event(EVENT_DESTROYED, BLAST_LARGE, 60);
    draw();
    assert_int_equal(canvas_pixel(&canvas, 60, 44), COLOUR_INK); // its dark rim
}

TEST(the_fullest_hud_stays_in_the_smallest_safe_area)
{
    for (ModeId game = MODE_ROCKS; game <= MODE_EVADE; game++) {
        start(game, 2);
        options.safe_area = (Rect){64, 24, 192, 192};
        options.hints = true;
        options.high_score = SCORE_MAX;
        for (int number = 0; number < PLAYER_COUNT; number++) {
            Player *player = &arena.players[number];
            player->score = number ? SCORE_MAX : 999999;
            player->lives = LIVES_MAX;
            player->multiplier = MULTIPLIER_MAX;
            player->gun = GUN_SPREAD;
            player->gun_ticks = SECONDS(9);
        }
        show_event(EVENT_WAVE_CLEARED, 100000, 0);
        for (int tick = 0; tick < 30; tick++)
            view_step(&view, &arena, &options);
        draw();
        before = canvas;
        options.bare = true;
        draw();
        int inside = changed_pixels(options.safe_area);
        assert_true(inside > 0);
        // Raid's panels have backing plates, which reach the edges of the screen.
        if (game != MODE_RAID && game != MODE_ENDLESS)
            assert_int_equal(changed_pixels(canvas_bounds(&canvas)), inside);
    }
}

TEST(backdrops_are_darker_than_the_dullest_rock)
{
    for (int wave = 0; wave <= 1 || wave <= arena.rocks.list.count; wave++) {
        start(wave == 0 ? MODE_EVADE : MODE_ROCKS, 1)->gone = true;
        if (wave > 0)
            arena.wave = wave;
        options.bare = true;
        draw();
        int bright = 0;
        for (int y = 0; y < canvas.height; y++)
            for (int x = 0; x < canvas.width; x++)
                bright += brightness(canvas_pixel(&canvas, x, y)) > brightness(COLOUR_BROWN);
        assert_between(bright, 1, canvas.width * canvas.height * 0.005); // the stars
    }
}

TEST(a_new_landscape_starts_at_its_beginning_with_its_own_tune)
{
    start(MODE_RAID, 1)->gone = true;
    options.bare = true;
    arena.raid.scroll = FIXED(4000);
    arena.raid.campaign.stages[0].backdrop = BACKDROP_VOLCANO;
    view_step(&view, &arena, &options);
    assert_int_equal(heard.tune, TUNE_RAID_3);
    draw();
    before = canvas;
    Viewport whole = canvas_enter(&before, arena.playfield);
    landscape_draw(&before, BACKDROP_VOLCANO, 0, arena.playfield.height);
    before.viewport = whole;
    assert_int_equal(changed_pixels(arena.playfield), 0);
}

TEST(sounds_come_from_where_things_happen_unless_silent)
{
    start(MODE_ROCKS, 1);
    options.silent = true;
    show_event(EVENT_HIT, 0, 10);
    assert_int_equal(heard.requests, 0);
    options.silent = false;
    show_event(EVENT_HIT, 0, 10);
    assert_true(heard.sound == SOUND_HIT && heard.pan < 0 && heard.tune == TUNE_ROCKS);
    arena_place(ROCKS_FURNACE, 60, 60);
    show_event(EVENT_DESTROYED, BLAST_LARGE, 310);
    assert_true(heard.sound == SOUND_BLAST_LARGE && heard.pan > 0 && heard.tune == TUNE_BOSS);
}

// Returns the pitch of the sound that it asks for.
static int sound_event(EventType type, int value, Sound expected)
{
    world_emit(&arena, type, NULL, value)->player = 0;
    view_step(&view, &arena, &options);
    arena.event_count = 0;
    assert_int_equal(heard.sound, expected);
    return heard.semitones;
}

TEST(chains_and_marks_rise_in_pitch_and_never_leave_the_scale)
{
    start(MODE_ROCKS, 1);
    for (int mark = 1, last = -1; mark <= SALVO_MAX; mark++, last = heard.semitones)
        assert_true(sound_event(EVENT_PAINTED, mark, SOUND_PAINT) > last);
    for (int link = 2, last = -1; link <= 15; link++, last = heard.semitones)
        assert_true(sound_event(EVENT_CHAINED, link, SOUND_CHAIN) > last);
    for (int link = 16; link < 300; link++)
        assert_between(sound_event(EVENT_CHAINED, link, SOUND_CHAIN), 19, 31);
}

TEST(a_tick_full_of_blasts_asks_for_one_sound)
{
    start(MODE_ROCKS, 1);
    show_event(EVENT_DESTROYED, BLAST_SMALL, 10);
    int for_one = heard.requests;
    for (int i = 0; i < 100; i++)
        world_emit(&arena, EVENT_DESTROYED, NULL, BLAST_SMALL);
    show_event(EVENT_DESTROYED, BLAST_SMALL, 10);
    assert_int_equal(heard.requests, 2 * for_one);
}

TEST(the_lock_tone_rises_as_the_seeker_nears)
{
    const Actor *ship = start(MODE_EVADE, 1);
    Actor *seeker = arena_place(KIND_SEEKER_LIMITED, 20, 120);
    view_step(&view, &arena, &options);
    assert_int_equal(heard.lock, 0);
    seeker->target = actor_ref(&arena, ship);
    view_step(&view, &arena, &options);
    int far = heard.lock;
    seeker->at = vec_add(ship->at, vec_pixels(30, 0));
    view_step(&view, &arena, &options);
    assert_between(far, 1, heard.lock - 1);
}

TEST(pointers_land_on_a_field_that_is_centred_or_shrunk)
{
    static const int cases[][6] = {
        // Canvas size, a point on it, and that point on the 320x240 field.
        {320, 240, 7, 9, 7, 9},
        {480, 270, 80, 15, 0, 0},
        {240, 320, 120, 160, 160, 120},
        {240, 320, 0, 70, 0, 0},
    };
    start(MODE_EVADE, 1);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        canvas_init(&canvas, cases[i][0], cases[i][1]);
        Point on_canvas = {cases[i][2], cases[i][3]};
        Point on_field = view_to_field(&arena, canvas_bounds(&canvas), on_canvas);
        assert_int_equal(on_field.x, cases[i][4]);
        assert_int_equal(on_field.y, cases[i][5]);

        options.bare = true;
        draw();
        Point spark = rect_centre(canvas_bounds(&canvas));
        assert_true(brightness(canvas_pixel(&canvas, spark.x, spark.y)) > 200);
    }
}

TEST(a_shrunk_raid_keeps_its_panels)
{
    start(MODE_RAID, 1);
    canvas_init(&canvas, arena.field_width - 20, arena.field_height - 15);
    options.safe_area = canvas_bounds(&canvas);
    draw();
    // The edge of the bulkhead, all the way down the playfield's left side.
    Rect playfield = view_live_area(&view, &arena, &canvas);
    int empty = 0;
    for (int y = playfield.y; y < playfield.y + playfield.height; y++)
        empty += canvas_pixel(&canvas, playfield.x - 1, y) == COLOUR_VOID;
    assert_true(playfield.x > 1 && empty < playfield.height / 4);
}

TEST(viewing_never_changes_the_world)
{
    static Setup setup;
    static World copy;
    static Bot bot;
    for (ModeId game = 0; game < MODE_COUNT; game++) {
        start(MODE_ROCKS, 1);
        setup_init(&setup, game, 5, canvas.width, canvas.height);
        world_start(&arena, &setup);
        bot_start(&bot, BOT_EXPERT, 0, 5);
        view_start(&view, &arena);
        for (int tick = 0; tick < SECONDS(10); tick++) {
            world_step(&arena, (Command[PLAYER_COUNT]){bot_command(&bot, &arena)});
            memcpy(&copy, &arena, sizeof copy);
            view_step(&view, &arena, &options);
            if (tick % 20 == 0)
                draw();
            assert_int_equal(memcmp((const char *)&copy, (const char *)&arena, sizeof copy), 0);
        }
    }
}

TEST(a_cocktail_table_turns_the_second_players_gauges_and_nothing_else)
{
    start(MODE_ROCKS, 2);
    arena.players[1].score = 123456;
    draw();
    before = canvas;
    options.cocktail = true;
    draw();
    assert_int_equal(changed_pixels((Rect){0, 0, canvas.width - 80, canvas.height}), 0);
    // The heat gauge's frame, in the bottom right corner.
    Rect foot = {canvas.width - 75, canvas.height - 23, 72, 20};
    for (int y = 12; y < 19; y++)
        for (int x = 10; x < foot.width; x++)
            assert_int_equal(
                canvas_pixel(&canvas, foot.x + foot.width - 1 - x, foot.y + foot.height - 1 - y),
                canvas_pixel(&before, foot.x + x, foot.y + y));
}

TEST(two_views_share_nothing)
{
    static View other;
    start(MODE_ROCKS, 1);
    view_start(&other, &arena);
    draw();
    before = canvas;
    show_event(EVENT_SHIP_LOST, 0, 100);
    show_event(EVENT_WAVE_CLEARED, 100, 0);
    view_draw(&other, &arena, &options, &canvas);
    assert_int_equal(changed_pixels(canvas_bounds(&canvas)), 0);
    draw();
    assert_true(changed_pixels(canvas_bounds(&canvas)) > 0);
}

TEST(the_player_is_told_when_nothing_scores)
{
    for (ModeId game = MODE_ROCKS; game <= MODE_RAID; game++) {
        start(game, 1);
        options.safe_area = (Rect){64, 24, 192, 192};
        draw();
        before = canvas;
        arena.overtime = true;
        draw();
        assert_true(changed_pixels(options.safe_area) > 0);
        assert_int_equal(changed_pixels(canvas_bounds(&canvas)), changed_pixels(options.safe_area));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hull_has_a_look_of_its_own_in_every_game),
        cmocka_unit_test(at_most_three_flashes_a_second),
        cmocka_unit_test(flashes_can_be_switched_off),
        cmocka_unit_test(shake_decays_and_can_be_switched_off),
        cmocka_unit_test(a_rock_in_a_corner_shows_in_all_four),
        cmocka_unit_test(a_hostile_shot_is_drawn_over_rocks_and_explosions),
        cmocka_unit_test(the_fullest_hud_stays_in_the_smallest_safe_area),
        cmocka_unit_test(backdrops_are_darker_than_the_dullest_rock),
        cmocka_unit_test(a_new_landscape_starts_at_its_beginning_with_its_own_tune),
        cmocka_unit_test(sounds_come_from_where_things_happen_unless_silent),
        cmocka_unit_test(chains_and_marks_rise_in_pitch_and_never_leave_the_scale),
        cmocka_unit_test(a_tick_full_of_blasts_asks_for_one_sound),
        cmocka_unit_test(the_lock_tone_rises_as_the_seeker_nears),
        cmocka_unit_test(pointers_land_on_a_field_that_is_centred_or_shrunk),
        cmocka_unit_test(a_shrunk_raid_keeps_its_panels),
        cmocka_unit_test(viewing_never_changes_the_world),
        cmocka_unit_test(a_cocktail_table_turns_the_second_players_gauges_and_nothing_else),
        cmocka_unit_test(two_views_share_nothing),
        cmocka_unit_test(the_player_is_told_when_nothing_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
