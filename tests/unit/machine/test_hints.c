// A control is named until it is used, and a lesson is said once, across games and restarts.
#include "unit/unit.h"

#include "machine/play/gameplay.h"
#include "unit/machine/rig.h"
#include "view/hud/hints.h"
#include "view/hud/hud.h"

#define VIEW (&machine->session.view)

static void play(ModeId mode)
{
    machine_go(machine,
               gameplay_play(machine, (Rematch){mode, RULES_VERSION, DIFFICULTY_NORMAL, 1}));
    rig_run(SECONDS(1));
    assert_int_equal(machine->route.screen, SCREEN_PLAY);
}

static void leave(void)
{
    gameplay_finish(machine);
    machine_go(machine, GO(SCREEN_TITLE));
    rig_run(2);
}

TEST(what_a_player_has_learned_is_not_said_again)
{
    rig_start("", "");
    play(MODE_EVADE);
    assert_true(hints_is_unused(VIEW, HINT_FIRE) && VIEW->notices.banner.detail[0]);
    rig_hold(0, ACTION_BIT(ACTION_FIRE), SECONDS(2));
    assert_false(hints_is_unused(VIEW, HINT_FIRE));
    leave();
    rig_restart("", "");
    play(MODE_EVADE);
    assert_int_equal(VIEW->learned.games, 2);
    assert_int_equal(VIEW->unused_controls[0], 1 << HINT_STICK);
    assert_true(VIEW->notices.banner.headline[0]);
    assert_string_equal(VIEW->notices.banner.detail, "");
}

TEST(a_lesson_that_was_cut_short_is_said_again)
{
    rig_start("", "");
    play(MODE_EVADE);
    leave();
    play(MODE_EVADE);
    assert_true(VIEW->notices.banner.detail[0]);
}

TEST(a_lesson_that_faded_before_a_ship_is_said_again)
{
    for (int covered = 0; covered <= 1; covered++) {
        rig_start("", "--seed 1");
        machine->saved.profile.learned.games = NEWCOMER_GAMES;
        play(MODE_EVADE);
        World *world = &machine->session.world;
        Rect banner = hud_layout(world->playfield, machine->safe_area).banner;
        for (int tick = 0; tick < SECONDS(2); tick++) {
            FOR_EACH_ACTOR (Actor, actor, world)
                actor->gone |= actor->role != ROLE_SHIP;
            if (covered)
                actor_find(world, world->players[0].ship)->at =
                    vec_pixels(rect_centre(banner).x, banner.y + LARGE_LINE_HEIGHT);
            rig_run(1);
        }
        play(MODE_EVADE);
        assert_int_equal(VIEW->notices.banner.detail[0] != '\0', covered);
    }
}

TEST(each_customer_is_taught_afresh)
{
    rig_start("[cabinet]\nkiosk = yes\n", "");
    play(MODE_EVADE);
    rig_hold(0, ACTION_BIT(ACTION_FIRE), SECONDS(2));
    leave();
    play(MODE_EVADE);
    assert_true(hints_is_unused(VIEW, HINT_FIRE) && VIEW->notices.banner.detail[0]);
}

TEST(rocks_explains_steering_once_and_again_to_a_player_who_is_stuck)
{
    rig_start("", "");
    play(MODE_ROCKS);
    assert_string_equal(VIEW->notices.banner.headline, "TURN");
    rig_hold(0, ACTION_BIT(ACTION_LEFT), SECONDS(1));
    assert_string_equal(VIEW->notices.banner.headline, "THRUST");
    assert_true(machine->session.world.truce);
    play(MODE_ROCKS);
    assert_int_equal(VIEW->notices.banner.ticks, 0);
    rig_hold(0, 0, SECONDS(4));
    assert_string_equal(VIEW->notices.banner.headline, "TURN");
}

TEST(the_lesson_tells_a_mouse_to_click_the_pause_sign)
{
    rig_start("", "");
    rig_input.labels[0] = (Labels){.kind = DEVICE_MOUSE, .known = true};
    snprintf(rig_input.labels[0].names[ACTION_PAUSE], CONTROL_NAME_MAX, "ESCAPE");
    play(MODE_LESSON);
    char words[HINT_TEXT_SIZE];
    assert_string_equal(hints_spell(VIEW, "{pause}", words), "CLICK II");
}

TEST(each_of_two_players_is_shown_their_own_controls)
{
    rig_start("", "");
    machine_go(machine,
               gameplay_play(machine, (Rematch){MODE_DUEL, RULES_VERSION, DIFFICULTY_NORMAL, 3}));
    rig_run(SECONDS(1));
    rig_hold(0, ACTION_BIT(ACTION_FIRE), SECONDS(1));
    assert_true(hints_is_unused(VIEW, HINT_FIRE));
    rig_hold(1, ACTION_BIT(ACTION_FIRE), SECONDS(1));
    assert_false(hints_is_unused(VIEW, HINT_FIRE));
    char words[HINT_TEXT_SIZE];
    assert_string_equal(hints_spell(VIEW, "{fire}", words), "FIRE");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_player_has_learned_is_not_said_again),
        cmocka_unit_test(a_lesson_that_was_cut_short_is_said_again),
        cmocka_unit_test(a_lesson_that_faded_before_a_ship_is_said_again),
        cmocka_unit_test(each_customer_is_taught_afresh),
        cmocka_unit_test(rocks_explains_steering_once_and_again_to_a_player_who_is_stuck),
        cmocka_unit_test(the_lesson_tells_a_mouse_to_click_the_pause_sign),
        cmocka_unit_test(each_of_two_players_is_shown_their_own_controls),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_stop();
    return failed;
}
