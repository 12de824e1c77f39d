#include "unit/unit.h"

#include "game/bots/bot.h"
#include "game/modes/lesson/lesson.h"

static const Point fields[] = {{480, 270}, {320, 240}, {240, 320}, {270, 480}, {640, 270}};

static Setup setup;
static World world;
static Bot bot;

static void start(Point field, BotLevel level)
{
    setup_init(&setup, MODE_LESSON, 1, field.x, field.y);
    setup.tuning.lives = 1;
    world_start(&world, &setup);
    bot_start(&bot, level, 0, 1);
}

static void step(Command command)
{
    world_step(&world, (Command[PLAYER_COUNT]){command});
}

static void play_up_to(LessonStep goal)
{
    while (world.lesson.step < goal && world.tick < SECONDS(600))
        step(bot_command(&bot, &world));
    assert_int_equal(world.lesson.step, goal);
}

TEST(a_bot_finishes_in_under_a_minute_on_any_screen)
{
    for (int i = 0; i < COUNT_OF(fields); i++) {
        for (BotLevel level = BOT_NOVICE; level <= BOT_EXPERT; level++) {
            start(fields[i], level);
            while (!world.over && world.tick < SECONDS(60))
                step(bot_command(&bot, &world));
            assert_true(world.over && world.finished);
        }
    }
}

TEST(each_step_waits_for_a_player_who_does_nothing)
{
    for (int i = 0; i < COUNT_OF(fields); i++) {
        start(fields[i], BOT_EXPERT);
        for (LessonStep waiting = 0; waiting < LESSON_END; waiting++) {
            play_up_to(waiting);
            for (int tick = 0; tick < SECONDS(60); tick++)
                step((Command){0});
            assert_int_equal(world.lesson.step, waiting);
            assert_int_equal(world.lesson.done_ticks, 0);
        }
        play_up_to(LESSON_END);
    }
}

TEST(and_wherever_the_last_step_left_the_ship)
{
    enum {
        PLACES = 7 // each way, with one in the very middle
    };
    static World ready;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        start(fields[i], BOT_EXPERT);
        for (LessonStep waiting = 0; waiting < LESSON_END; waiting++) {
            play_up_to(waiting);
            ready = world;
            for (int place = 0; place < PLACES * PLACES; place++) {
                Actor *ship = actor_find(&world, world.players[0].ship);
                ship->at = vec_pixels(world.playfield.width * (1 + place % PLACES) / (PLACES + 1),
                                      world.playfield.height * (1 + place / PLACES) / (PLACES + 1));
                for (int tick = 0; tick < SECONDS(8); tick++)
                    step((Command){0});
                if (world.lesson.step != waiting || world.lesson.done_ticks > 0)
                    fail_msg("step %d passed itself from place %d of field %d", waiting, place, i);
                world = ready;
            }
        }
    }
}

TEST(no_mashing_loses_the_ship_or_spoils_what_is_left)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        Random dice = random_seeded(seed);
        start(fields[seed % COUNT_OF(fields)], BOT_NOVICE);
        play_up_to(seed % LESSON_END);
        Command command = {0};
        for (int tick = 0; tick < SECONDS(20); tick++) {
            if (tick % 9 == 0)
                command.held = random_next(&dice) & (ACTION_BIT(ACTION_START) - 1);
            step(command);
            assert_int_equal(world.players[0].state, PLAYER_FLYING);
        }
        play_up_to(LESSON_END);
    }
}

TEST(the_ring_is_a_place_where_the_seeker_hits_the_rock)
{
    for (int i = 0; i < COUNT_OF(fields); i++) {
        start(fields[i], BOT_EXPERT);
        play_up_to(LESSON_LURE);
        step((Command){0});
        Point ring = vec_round(world.lesson.shelter);
        for (int tick = 0; tick < SECONDS(10) && !world.lesson.done_ticks; tick++)
            step((Command){.pointing = true, .pointer_x = ring.x, .pointer_y = ring.y});
        assert_int_equal(world.players[0].stats.lures, 1);
    }
}

TEST(only_a_late_vent_passes_its_step)
{
    start(fields[1], BOT_EXPERT);
    play_up_to(LESSON_VENT);
    for (int tick = 0; tick < SECONDS(20); tick++) {
        bool early = actor_peek(&world, world.players[0].ship)->heat < 830;
        step((Command){.held = early || tick > SECONDS(10) ? ACTION_BIT(ACTION_FIRE) : 0});
    }
    assert_true(world.players[0].stats.vents > 0 && world.players[0].stats.overheats > 0);
    assert_int_equal(world.lesson.step, LESSON_VENT);
    assert_int_equal(world.lesson.done_ticks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_finishes_in_under_a_minute_on_any_screen),
        cmocka_unit_test(each_step_waits_for_a_player_who_does_nothing),
        cmocka_unit_test(and_wherever_the_last_step_left_the_ship),
        cmocka_unit_test(no_mashing_loses_the_ship_or_spoils_what_is_left),
        cmocka_unit_test(the_ring_is_a_place_where_the_seeker_hits_the_rock),
        cmocka_unit_test(only_a_late_vent_passes_its_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
