#include "game/modes/duel/duel.h"
#include "game/rules/heat.h"
#include "unit/arena.h"
#include "unit/unit.h"

static Actor *ship(int number)
{
    return actor_find(&arena, arena.players[number].ship);
}

static void start_on(int width, int height)
{
    static Setup setup;
    setup_init(&setup, MODE_DUEL, 1, width, height);
    world_start(&arena, &setup);
}

static void wait_for(DuelPhase phase)
{
    for (int tick = 0; tick < SECONDS(10) && arena.duel.phase != phase; tick++)
        arena_run(1, 0, EVENT_HIT);
    assert_int_equal(arena.duel.phase, phase);
}

// A fight with nothing on the field but the two ships, 100 pixels apart.
static void start_bare(void)
{
    start_on(320, 240);
    wait_for(DUEL_FIGHT);
    FOR_EACH_ACTOR (Actor, actor, &arena)
        actor->gone = actor->role != ROLE_SHIP;
    ship(0)->at = vec_pixels(110, 120);
    ship(1)->at = vec_pixels(210, 120);
    arena_run(30, 0, EVENT_HIT);
}

static void destroy(int number)
{
    Point at = vec_round(ship(number)->at);
    arena_place(DUEL_HOUND, at.x, at.y);
}

TEST(it_opens_with_a_lure_for_each_player_on_every_shape_of_field)
{
    const Point fields[] = {{320, 240}, {480, 270}, {270, 480}, {512, 512}, {240, 240}};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        start_on(fields[i].x, fields[i].y);
        wait_for(DUEL_FIGHT);
        assert_int_equal(arena.players[0].stats.lures, 1);
        assert_int_equal(arena.players[1].stats.lures, 1);
    }
}

TEST(fire_heats_the_rival_more_than_the_shooter_and_never_kills)
{
    start_bare();
    arena_run(SECONDS(1) + 20, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    assert_true(ship(1)->heat > ship(0)->heat + 100);
    assert_int_equal(arena_run(SECONDS(10), ACTION_BIT(ACTION_FIRE), EVENT_SHIP_LOST), 0);
    assert_true(arena.players[1].stats.overheats > 0);
}

TEST(hits_pass_heat_and_rest_hardly_sheds_it)
{
    start_bare();
    ship(0)->heat = ship(1)->heat = 500;
    arena_run(SECONDS(1), 0, EVENT_HIT);
    assert_true(ship(0)->heat > 400);
    arena_run(SECONDS(1), ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    assert_true(ship(0)->heat < 350 && ship(1)->heat > 600);
}

TEST(the_gun_hits_a_rival_who_runs_straight)
{
    start_bare();
    ship(1)->at = vec_pixels(210, 15);
    for (int tick = 0; tick < 90; tick++)
        world_step(&arena, (Command[PLAYER_COUNT]){{.held = ACTION_BIT(ACTION_FIRE)},
                                                   {.held = ACTION_BIT(ACTION_DOWN)}});
    assert_true(ship(1)->heat > 300);
}

TEST(a_vent_throws_seekers_at_the_rival)
{
    start_bare();
    ship(0)->heat = HEAT_MAX - 100;
    arena_run(1, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    Actor *seeker = arena_place(DUEL_HOUND, 130, 130);
    actor_set_course(seeker, ANGLE_LEFT, FIXED_HALF);
    assert_int_equal(arena_run(12, 0, EVENT_VENTED), 1);
    assert_true(!seeker->gone && seeker->velocity.x > 0);
}

TEST(the_fence_herds_ships_and_cinders_and_breaks_cover)
{
    start_bare();
    ship(0)->at = vec_pixels(10, 10);
    ship(1)->at = vec_pixels(310, 230);
    arena_place(DUEL_PILLAR, 260, 60);
    Actor *cinder = arena_place(DUEL_CINDER, 20, 120);
    cinder->velocity = vec_pixels(-1, 0);
    arena_run(SECONDS(40), ACTION_BIT(ACTION_LEFT), EVENT_HIT);
    assert_true(ship(0)->at.x > FIXED(100) && ship(1)->at.y < FIXED(160));
    assert_between(fixed_round(cinder->at.x), 100, 220);
    assert_int_equal(arena_count(DUEL_PILLAR), 0);
}

TEST(fire_skips_the_replay_but_not_its_start)
{
    start_bare();
    destroy(1);
    wait_for(DUEL_REPLAY);
    arena_run(1, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    arena_run(SECONDS(1), 0, EVENT_HIT);
    assert_int_equal(arena.duel.phase, DUEL_REPLAY);
    arena_run(1, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    assert_int_equal(arena.duel.phase, DUEL_READY);
}

TEST(the_swarm_goes_over_to_whoever_is_hotter)
{
    start_bare();
    const Actor *seeker = arena_place(DUEL_HOUND, 160, 20);
    for (int turn = 0; turn < 4; turn++) {
        ship(turn % 2)->heat = 400;
        ship(1 - turn % 2)->heat = 200;
        arena_run(1, 0, EVENT_HIT);
        assert_ptr_equal(actor_peek(&arena, seeker->target), ship(turn % 2));
    }
}

TEST(a_ship_slides_round_a_pillar)
{
    start_bare();
    arena_place(DUEL_PILLAR, 150, 122);
    assert_int_equal(arena_run(50, ACTION_BIT(ACTION_RIGHT), EVENT_SHIP_LOST), 0);
    Point at = vec_round(ship(0)->at);
    assert_true(at.x > 150 && at.y <= 102);
}

TEST(the_first_to_three_wins_and_a_draw_counts_for_neither)
{
    const int losers[] = {0, 1, NOBODY, 0, 0};
    start_on(320, 240);
    int last_arena = NOBODY;
    for (int round = 0; round < COUNT_OF(losers); round++) {
        wait_for(DUEL_FIGHT);
        assert_int_not_equal(arena.duel.arena, last_arena);
        last_arena = arena.duel.arena;
        for (int number = 0; number < PLAYER_COUNT; number++)
            if (losers[round] != 1 - number)
                destroy(number);
        wait_for(DUEL_DECIDED);
    }
    assert_int_equal(arena.duel.wins[0], 1);
    assert_int_equal(arena_run(SECONDS(7), ACTION_BIT(ACTION_START), EVENT_GAME_OVER), 1);
    assert_int_equal(arena.winner, 1);
    assert_true(arena.over);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_with_a_lure_for_each_player_on_every_shape_of_field),
        cmocka_unit_test(fire_heats_the_rival_more_than_the_shooter_and_never_kills),
        cmocka_unit_test(hits_pass_heat_and_rest_hardly_sheds_it),
        cmocka_unit_test(the_gun_hits_a_rival_who_runs_straight),
        cmocka_unit_test(a_vent_throws_seekers_at_the_rival),
        cmocka_unit_test(the_fence_herds_ships_and_cinders_and_breaks_cover),
        cmocka_unit_test(fire_skips_the_replay_but_not_its_start),
        cmocka_unit_test(the_swarm_goes_over_to_whoever_is_hotter),
        cmocka_unit_test(a_ship_slides_round_a_pillar),
        cmocka_unit_test(the_first_to_three_wins_and_a_draw_counts_for_neither),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
