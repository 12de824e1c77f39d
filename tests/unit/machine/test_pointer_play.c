// Games played with fingers, and with a mouse.
#include "unit/unit.h"

#include "game/modes/range/panel.h"
#include "game/modes/range/range.h"
#include "host/device_options.h"
#include "unit/machine/rig.h"
#include "view/palette.h"

static const Player *const player = &host.machine.session.world.players[0];

static const Actor *ship(void)
{
    return actor_peek(&machine->session.world, player->ship);
}

static Point ship_on_canvas(void)
{
    Point at = vec_round(ship()->at);
    return (Point){at.x + machine->session.world.playfield.x,
                   at.y + machine->session.world.playfield.y};
}

// Nothing can hurt it.
static void start(const char *arguments)
{
    rig_start("", arguments);
    rig_run(SECONDS(3));
    machine->session.world.players[0].shield_ticks = SECONDS(600);
}

static void land(int finger, Point at)
{
    rig_input.labels[0].kind = DEVICE_TOUCH;
    rig_input.touches[finger] = (Touch){.down = true, .began = true, .at = at};
    rig_run(1);
    rig_input.touches[finger].began = false;
}

static void lift(int finger)
{
    rig_input.touches[finger].down = false;
    rig_run(1);
}

static void hold(Action button, int ticks)
{
    assert_false(rect_is_empty(touch_play_button(machine, button)));
    land(1, rect_centre(touch_play_button(machine, button)));
    rig_run(ticks);
    lift(1);
}

TEST(a_finger_drags_the_ship_from_afar_and_does_not_fire)
{
    static const char *const games[] = {"--game raid", "--endless", "--game evade",
                                        "--game lesson"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        start(games[i]);
        assert_true(input_options_for(&host).raw_touch);
        Point before = ship_on_canvas();
        land(0, (Point){90, 200});
        rig_run(10);
        assert_int_equal(ship_on_canvas().x, before.x);
        rig_input.touches[0].at = (Point){60, 180};
        rig_run(30);
        assert_near(ship_on_canvas().x, before.x - 30, 1);
        assert_near(ship_on_canvas().y, before.y - 20, 1);
        assert_int_equal(player->shots, 0);
    }
}

TEST(a_ship_that_is_touched_comes_out_from_under_the_finger)
{
    start("--game raid");
    Point finger = ship_on_canvas();
    land(0, finger);
    rig_run(30);
    assert_between(finger.y - ship_on_canvas().y, 24, 40);
}

TEST(fire_is_held_or_latched_by_a_tap)
{
    start("--game raid");
    hold(ACTION_FIRE, 30);
    int shots = player->shots;
    assert_true(shots > 2);
    rig_run(30);
    assert_int_equal(player->shots, shots);
    hold(ACTION_FIRE, 3);
    rig_run(60);
    assert_true(player->shots > shots + 8);
    hold(ACTION_FIRE, 3);
    shots = player->shots;
    rig_run(60);
    assert_int_equal(player->shots, shots);
}

TEST(a_tap_vents_a_gun_that_stays_on_and_leaves_it_on)
{
    for (int automatic = 0; automatic <= 1; automatic++) {
        rig_start(automatic ? "[game]\nauto_fire = yes\n" : "", "--game raid");
        machine->session.world.players[0].shield_ticks = SECONDS(600);
        if (!automatic)
            hold(ACTION_FIRE, 3);
        for (int tick = 0; tick < SECONDS(10) && player->critical_ticks == 0; tick++)
            rig_run(1);
        hold(ACTION_FIRE, 3);
        int shots = player->shots;
        rig_run(60);
        assert_int_equal(player->stats.vents, 1);
        assert_int_equal(player->stats.overheats, 0);
        assert_true(player->shots > shots + 6);
    }
}

TEST(fingers_fire_a_salvo_drop_a_flare_and_pause)
{
    start("--game lesson");
    machine->session.world.lesson = (LessonState){.step = LESSON_SALVO};
    rig_run(SECONDS(1));
    land(0, (Point){90, 200});
    hold(ACTION_MISSILE, SECONDS(1));
    assert_int_equal(player->stats.best_salvo, 5);
    int flares = player->flares;
    hold(ACTION_FLARE, 1);
    assert_int_equal(player->flares, flares - 1);
    hold(ACTION_PAUSE, 1);
    assert_int_equal(machine->route.screen, SCREEN_PAUSE);
    assert_false(input_options_for(&host).raw_touch);
}

TEST(every_game_has_buttons_that_are_in_the_safe_area_and_apart)
{
    static const char *const sizes[] = {"1920x1080", "320x240", "240x320"};
    for (int i = 0; i < MODE_COUNT * COUNT_OF(sizes); i++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "--game %s --size %s", modes[i % MODE_COUNT].name,
                 sizes[i / MODE_COUNT]);
        rig_start("[display]\nsafe_area = 80\n", arguments);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            Rect button = touch_play_button(machine, action);
            if (rect_is_empty(button))
                continue;
            Rect safe = rect_intersect(button, machine->safe_area);
            assert_int_equal(safe.width * safe.height, button.width * button.height);
            for (Action other = 0; other < action; other++)
                assert_true(
                    rect_is_empty(rect_intersect(button, touch_play_button(machine, other))));
        }
        hold(ACTION_PAUSE, 1);
        assert_int_equal(machine->route.screen, SCREEN_PAUSE);
    }
}

static void assert_faces_left_at_rest(void)
{
    rig_run(SECONDS(1));
    assert_true(int_abs(angle_between(ship()->course.heading, ANGLE_LEFT)) < DEGREES(3));
    assert_true(vec_within(ship()->velocity, 0));
}

static Colour pause_sign_colour(void)
{
    Point centre = rect_centre(touch_play_button(machine, ACTION_PAUSE));
    canvas_clear(host.canvas, COLOUR_VOID);
    touch_play_draw(machine, host.canvas);
    return canvas_pixel(host.canvas, centre.x + 2, centre.y);
}

TEST(the_pause_sign_gives_way_to_a_ship)
{
    start("--game duel");
    World *world = &machine->session.world;
    Actor *own = actor_find(world, player->ship);
    Point sign = rect_centre(touch_play_button(machine, ACTION_PAUSE));
    machine->controls.pointer_ticks = 1;
    own->at = vec_pixels(world->playfield.width / 2, world->playfield.height / 2);
    assert_int_equal(pause_sign_colour(), COLOUR_MIST);
    own->at = vec_pixels(sign.x - world->playfield.x, sign.y - world->playfield.y);
    assert_true(pause_sign_colour() != COLOUR_MIST && pause_sign_colour() != COLOUR_VOID);
}

TEST(in_rocks_a_finger_aims_and_a_button_thrusts)
{
    start("--game rocks --seed 1");
    land(0, (Point){40, ship_on_canvas().y});
    assert_faces_left_at_rest();
    hold(ACTION_UP, 10);
    assert_true(ship()->velocity.x < 0);
    assert_int_equal(player->shots, 0);
}

TEST(in_rocks_a_tap_takes_the_upgrade_that_it_is_on)
{
    World *world = &machine->session.world;
    start("--game rocks --seed 1 --size 320x240");
    host.draws = false;
    Point missile_button = rect_centre(touch_play_button(machine, ACTION_MISSILE));
    session_use_bots(&machine->session, BOT_EXPERT);
    while (world->rocks.phase != ROCKS_CHOOSING && world->tick < SECONDS(300))
        rig_run(1);
    machine->session.by_bots = false;
    machine->touch.in_use = machine->touch.gun_latched = true;
    rig_run(SECONDS(2));
    assert_false(world->rocks.pilots[0].chosen);
    land(0, missile_button); // which the last card lies under
    lift(0);
    assert_true(world->rocks.pilots[0].chosen);
    assert_int_equal(world->rocks.pilots[0].place, 2);
}

static void tap(Point at)
{
    land(0, at);
    rig_run(3);
    lift(0);
}

TEST(in_the_range_a_finger_moves_the_dot_works_the_panel_and_launches_only_by_the_button)
{
    const World *world = &machine->session.world;
    start("--game range");
    RangeLayout layout = range_layout(world);
    tap(rect_centre(layout.stage));
    assert_near(fixed_round(ship()->at.x), RANGE_STAGE_WIDTH / 2.0, 2);
    Rect row = range_row_box(&layout, RANGE_AGILITY);
    tap((Point){row.x + row.width - 4, rect_centre(row).y});
    assert_int_equal(player->shots, 0);
    hold(ACTION_FIRE, 3);
    hold(ACTION_FIRE, 3);
    assert_int_equal(player->shots, 2);
    assert_int_equal(world->range.settings[RANGE_AGILITY], range_rows[RANGE_AGILITY].initial + 1);
}

TEST(a_stage_on_trial_is_flown_and_left_by_touch)
{
    rig_start("", "");
    host_go(&host, GO(SCREEN_EDITOR_OPEN));
    rig_choose("NEW STAGE");
    rig_input.ui.buttons_press = MOUSE_LEFT;
    rig_run(1);
    rig_input.ui.buttons_press = 0;
    host_go(&host, GO(SCREEN_EDITOR_TRIAL));
    rig_run(SECONDS(1));
    tap((Point){200, 100});
    assert_int_equal(player->shots, 0);
    hold(ACTION_FIRE, 20);
    assert_true(player->shots > 0);
    hold(ACTION_PAUSE, 1);
    assert_int_equal(machine->route.screen, SCREEN_EDITOR);
}

static void turn_wheel(int notches)
{
    rig_input.ui.wheel = notches;
    rig_run(1);
    rig_input.ui.wheel = 0;
}

TEST(in_rocks_a_mouse_aims_and_its_wheel_thrusts_and_jumps)
{
    start("--game rocks --seed 1");
    rig_input.commands[0] =
        (Command){.pointing = true, .pointer_x = 40, .pointer_y = (int16_t)ship_on_canvas().y};
    assert_faces_left_at_rest();
    turn_wheel(1);
    assert_true(player->thrusting);
    turn_wheel(-1);
    assert_int_equal(ship()->arriving, 0);
    rig_run(SECONDS(1));
    assert_false(player->thrusting);
    turn_wheel(-1);
    assert_true(ship()->arriving > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_drags_the_ship_from_afar_and_does_not_fire),
        cmocka_unit_test(a_ship_that_is_touched_comes_out_from_under_the_finger),
        cmocka_unit_test(fire_is_held_or_latched_by_a_tap),
        cmocka_unit_test(a_tap_vents_a_gun_that_stays_on_and_leaves_it_on),
        cmocka_unit_test(fingers_fire_a_salvo_drop_a_flare_and_pause),
        cmocka_unit_test(every_game_has_buttons_that_are_in_the_safe_area_and_apart),
        cmocka_unit_test(the_pause_sign_gives_way_to_a_ship),
        cmocka_unit_test(in_rocks_a_finger_aims_and_a_button_thrusts),
        cmocka_unit_test(in_rocks_a_tap_takes_the_upgrade_that_it_is_on),
        cmocka_unit_test(
            in_the_range_a_finger_moves_the_dot_works_the_panel_and_launches_only_by_the_button),
        cmocka_unit_test(a_stage_on_trial_is_flown_and_left_by_touch),
        cmocka_unit_test(in_rocks_a_mouse_aims_and_its_wheel_thrusts_and_jumps),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failed;
}
