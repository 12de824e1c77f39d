#include "game/modes/evade/evade.h"
#include "game/rules/combat.h"
#include "unit/arena.h"
#include "unit/unit.h"

#include <stdio.h>

static Setup setup;

// The shipped waves, or else one wave of these lines.
static void prepare(const char *lines, int width, int height)
{
    setup_init(&setup, MODE_EVADE, 1, width, height);
    if (lines)
        setup.stage_length = sprintf(setup.stage_text, "heatlock waves 1\nwave A\n%s", lines);
}

static void start_shielded(void)
{
    world_start(&arena, &setup);
    assert_false(arena.unplayable);
    arena.players[0].shield_ticks = SECONDS(3600);
}

static Actor *first_of(int kind)
{
    FOR_EACH_ACTOR (Actor, actor, &arena)
        if (actor->kind == kind)
            return actor;
    return NULL;
}

static Actor *place_flying(int kind, int x, int y, int degrees)
{
    Actor *seeker = arena_place(kind, x, y);
    actor_set_course(seeker, (Angle)DEGREES(degrees), FIXED_ONE);
    return seeker;
}

static void point_at(int x, int y)
{
    Command command = {.pointing = true, .pointer_x = (int16_t)x, .pointer_y = (int16_t)y};
    world_step(&arena, (Command[PLAYER_COUNT]){command});
}

TEST(the_spark_follows_at_a_capped_speed_and_only_haste_heats_it)
{
    const Actor *spark = arena_start(MODE_EVADE, 1);
    for (int x = 161; x <= 200; x++)
        point_at(x, 120);
    assert_int_equal(spark->at.x, FIXED(200));
    assert_int_equal(spark->heat, 0);
    point_at(0, 120);
    assert_near(spark->velocity.x, -EVADE_SPARK_SPEED, FIXED_ONE / 100.0);
    assert_true(spark->heat > 0);
}

TEST(a_click_drops_a_flare_and_fires_nothing)
{
    arena_start(MODE_EVADE, 1);
    arena_run(20, ACTION_BIT(ACTION_FIRE), EVENT_HIT);
    assert_int_equal(arena_count(KIND_FLARE), 1);
    assert_int_equal(arena.players[0].shots, 0);
}

TEST(a_near_miss_scores_once)
{
    arena_start(MODE_EVADE, 1);
    arena_place(KIND_SEEKER_STRAIGHT, 120, 134);
    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_GRAZED), 1);
    assert_int_equal(arena.players[0].score, 25);
}

TEST(a_spark_slides_round_a_pylon_met_head_on_and_rests_against_one_under_the_pointer)
{
    const Actor *spark = arena_start(MODE_EVADE, 1);
    const Actor *pylon = arena_place(EVADE_PYLON, 200, 120);
    for (int tick = 0; tick < 30; tick++) {
        point_at(240, 120);
        assert_false(vec_within(vec_sub(spark->at, pylon->at), FIXED(actor_radius(pylon))));
    }
    assert_int_equal(vec_round(spark->at).x, 240);
    for (int tick = 0; tick < 40; tick++)
        point_at(205, 120);
    assert_true(vec_within(spark->velocity, FIXED_ONE / 8));
    assert_int_equal(arena.players[0].state, PLAYER_FLYING);
}

TEST(the_opening_lure_comes_wherever_the_spark_waits_on_any_field)
{
    static const Point fields[] = {{480, 270}, {320, 240}, {240, 320}, {270, 480}};
    for (const Point *field = fields; field < fields + COUNT_OF(fields); field++) {
        for (int place = 0; place < 9; place++) {
            prepare(NULL, field->x, field->y);
            world_start(&arena, &setup);
            while (arena.tick < SECONDS(6))
                point_at(field->x * (40 + place % 3 * 25) / 100,
                         field->y * (60 - place / 3 * 25) / 100);
            assert_true(arena.stats.lures > 0);
            assert_int_equal(arena.players[0].stats.ships_lost, 0);
        }
    }
}

TEST(seekers_fly_in_packs_and_meet_only_where_they_cross)
{
    arena_start(MODE_EVADE, 1);
    place_flying(KIND_SEEKER_STRAIGHT, 20, 30, 0);
    place_flying(KIND_SEEKER_STRAIGHT, 20, 32, -20);
    assert_int_equal(arena_run(20, 0, EVENT_LURED), 0);
    place_flying(KIND_SEEKER_STRAIGHT, 20, 200, 0);
    place_flying(KIND_SEEKER_STRAIGHT, 50, 200, 180);
    assert_int_equal(arena_run(20, 0, EVENT_LURED), 1);
}

TEST(a_missile_that_crosses_a_wall_of_needles_unzips_all_of_it)
{
    arena_start(MODE_EVADE, 1);
    for (int y = 10; y < 240; y += 13)
        place_flying(EVADE_NEEDLE, 20, y, 0);
    place_flying(KIND_SEEKER_STRAIGHT, 45, 23, 180);
    arena_run(SECONDS(1) + 10, 0, EVENT_HIT);
    assert_int_equal(arena_count(EVADE_NEEDLE), 0);
}

TEST(a_touched_keg_spares_the_spark_and_nothing_else_within_its_ring)
{
    arena_start(MODE_EVADE, 1);
    arena_place(EVADE_KEG, 165, 120);
    arena_place(EVADE_METEOR, 165, 120 - EVADE_KEG_PIXELS);
    arena_place(EVADE_METEOR, 165, 140 + EVADE_KEG_PIXELS);
    arena_run(SECONDS(1), 0, EVENT_HIT);
    assert_int_equal(arena_count(EVADE_METEOR), 1);
    assert_int_equal(arena.players[0].state, PLAYER_FLYING);
}

TEST(a_bumper_returns_a_needle_and_a_well_bends_one)
{
    arena_start(MODE_EVADE, 1);
    arena_place(EVADE_BUMPER, 100, 30);
    arena_place(EVADE_WELL, 60, 230);
    const Actor *returned = place_flying(EVADE_NEEDLE, 60, 30, 0);
    const Actor *bent = place_flying(EVADE_NEEDLE, 40, 180, 0);
    arena_run(25, 0, EVENT_HIT);
    assert_true(!returned->gone && returned->velocity.x < 0);
    assert_true(bent->velocity.y > FIXED_ONE / 4);
}

TEST(only_heat_wakes_a_sleeper_and_it_glows_first)
{
    Actor *spark = arena_start(MODE_EVADE, 1);
    const Actor *sleeper = arena_place(EVADE_SLEEPER, 200, 120);
    assert_int_equal(arena_run(SECONDS(2), 0, EVENT_FIRED), 0);
    spark->heat = 550;
    assert_int_equal(arena_run(WARNING_TICKS, 0, EVENT_FIRED), 0);
    assert_true(sleeper->charging > 0);
    assert_int_equal(arena_run(2, 0, EVENT_FIRED), 1);
}

TEST(more_come_for_a_spark_in_the_red)
{
    int fired[2];
    for (int red = 0; red < 2; red++) {
        prepare("0 rift at 0 0 volleys 2", 480, 270);
        start_shielded();
        while (arena.tick < SECONDS(3)) {
            actor_find(&arena, arena.players[0].ship)->heat = 800 * red;
            arena_run(1, 0, EVENT_HIT);
        }
        fired[red] = arena_count(EVADE_GNAT);
    }
    assert_true(fired[0] == 20 && fired[1] == 30);
}

TEST(a_wall_has_its_hole_and_turns_with_an_upright_field)
{
    prepare("0 needle at 0 0 to 0 100 count 10 hole 3 move right", 240, 320);
    start_shielded();
    arena_run(1, 0, EVENT_HIT);
    assert_int_equal(arena_count(EVADE_NEEDLE), 7);
    const Actor *needle = first_of(EVADE_NEEDLE);
    assert_true(needle->course.heading == ANGLE_UP && needle->at.y > FIXED(310));
    assert_true(needle->arriving >= WARNING_TICKS);
}

TEST(the_swarm_is_two_hundred_strong_and_one_flare_sets_it_all_off)
{
    prepare(NULL, 480, 270);
    setup.start_wave = 19;
    start_shielded();
    while (arena.tick < SECONDS(7))
        point_at(400, 135);
    assert_true(arena.stats.most_seekers >= 200);
    arena_run(SECONDS(5), ACTION_BIT(ACTION_FLARE), EVENT_HIT);
    assert_true(arena.players[0].stats.best_chain >= 200);
    assert_int_equal(arena.pool.dropped, 0);
}

TEST(nothing_but_a_seeker_harms_a_boss_and_its_fall_ends_the_wave)
{
    for (int wave = 5; wave <= 20; wave += 5) {
        prepare(NULL, 480, 270);
        setup.start_wave = wave;
        setup.start_at_boss = 1;
        start_shielded();
        assert_int_equal(arena_run(1, 0, EVENT_BOSS_COMING), 1);
        arena_run(SECONDS(2) + 5, 0, EVENT_HIT);
        combat_clear_projectiles(&arena);
        int health = world_boss_health(&arena);
        Actor *keg = arena_place(EVADE_KEG, 240, 135);
        combat_destroy(&arena, keg, 0);
        arena_run(SHOCKWAVE_TICKS + 2, 0, EVENT_HIT);
        assert_true(health > 0 && world_boss_health(&arena) == health);

        for (int tick = 0; tick < SECONDS(20) && !arena.truce; tick++) {
            FOR_EACH_ACTOR (const Actor, part, &arena)
                if (actor_kind(&arena, part)->boss && tick % 10 == 0)
                    arena_place(KIND_SEEKER_STRAIGHT, 0, 0)->at = part->at;
            arena_run(1, 0, EVENT_HIT);
        }
        assert_true(arena.truce);
        assert_int_equal(arena.players[0].stats.bosses, 1);
    }
}

TEST(a_boss_kept_alive_stops_paying)
{
    prepare("0 warden", 480, 270);
    start_shielded();
    while (arena.tick < SECONDS(150) && !arena.overtime) {
        combat_clear_projectiles(&arena);
        point_at(5, 5);
    }
    assert_true(arena.overtime);
}

TEST(after_the_ending_the_game_is_finished_or_goes_round_faster)
{
    prepare("seconds 1\n0 pylon", 320, 240);
    start_shielded();
    assert_int_equal(arena_run(SECONDS(6) + EVADE_ENDING_TICKS, 0, EVENT_GAME_OVER), 1);
    assert_true(arena.finished && arena.endings == 1 && arena_count(EVADE_PYLON) == 0);

    prepare("seconds 1\n0 pylon\nloop", 320, 240);
    start_shielded();
    arena_run(SECONDS(3) + EVADE_ENDING_TICKS, 0, EVENT_HIT);
    assert_true(!arena.finished && arena.endings == 1 && arena.wave == 2);
    assert_true(arena.tuning.seeker_agility_percent > 100 && arena.tuning.enemy_fire_percent > 100);
}

TEST(no_file_can_flood_the_field)
{
    prepare("0 gnat count 64 every 0.25\n0 sprinkler count 64 every 0.25", 480, 270);
    start_shielded();
    arena_run(SECONDS(4), 0, EVENT_HIT);
    assert_true(arena.stats.most_seekers < EVADE_SEEKERS_MAX + 20);
    assert_true(arena_count(EVADE_SPRINKLER) <= EVADE_FIXTURES_MAX);
}

TEST(the_lamprey_swims_past_a_spark_that_is_close_beside_it)
{
    arena_start(MODE_EVADE, 1);
    Actor *beside = place_flying(EVADE_LAMPREY, 160, 60, 0);
    Actor *far_off = place_flying(EVADE_LAMPREY, 160, 10, 0);
    arena_run(10, 0, EVENT_HIT);
    assert_int_equal(beside->course.heading, 0);
    assert_int_not_equal(far_off->course.heading, 0);
}

TEST(gemini_and_the_dying_queen_fire_darts_from_rules_3)
{
    for (int i = 0; i < 4; i++) {
        bool queen = i % 2;
        prepare(queen ? "0 queen" : "0 gemini", 480, 270);
        setup.rules = RULES_2 + i / 2;
        start_shielded();
        arena_run(1, 0, EVENT_HIT);
        if (queen)
            first_of(EVADE_QUEEN)->health /= 4;
        int darts = 0;
        for (int tick = 0; tick < SECONDS(15); tick++) {
            arena_run(1, 0, EVENT_HIT);
            darts += arena_count(KIND_SEEKER_STRAIGHT);
            combat_clear_projectiles(&arena);
        }
        assert_int_equal(darts > 0, setup.rules > RULES_2);
    }
}

TEST(spare_sparks_cost_more_from_rules_3)
{
    for (int rules = RULES_2; rules <= RULES_2 + 1; rules++) {
        prepare(NULL, 480, 270);
        setup.rules = rules;
        start_shielded();
        assert_int_equal(arena.players[0].next_life_score, rules == RULES_2 ? 600000 : 1800000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spark_follows_at_a_capped_speed_and_only_haste_heats_it),
        cmocka_unit_test(a_click_drops_a_flare_and_fires_nothing),
        cmocka_unit_test(a_near_miss_scores_once),
        cmocka_unit_test(
            a_spark_slides_round_a_pylon_met_head_on_and_rests_against_one_under_the_pointer),
        cmocka_unit_test(the_opening_lure_comes_wherever_the_spark_waits_on_any_field),
        cmocka_unit_test(seekers_fly_in_packs_and_meet_only_where_they_cross),
        cmocka_unit_test(a_missile_that_crosses_a_wall_of_needles_unzips_all_of_it),
        cmocka_unit_test(a_touched_keg_spares_the_spark_and_nothing_else_within_its_ring),
        cmocka_unit_test(a_bumper_returns_a_needle_and_a_well_bends_one),
        cmocka_unit_test(only_heat_wakes_a_sleeper_and_it_glows_first),
        cmocka_unit_test(more_come_for_a_spark_in_the_red),
        cmocka_unit_test(a_wall_has_its_hole_and_turns_with_an_upright_field),
        cmocka_unit_test(the_swarm_is_two_hundred_strong_and_one_flare_sets_it_all_off),
        cmocka_unit_test(nothing_but_a_seeker_harms_a_boss_and_its_fall_ends_the_wave),
        cmocka_unit_test(a_boss_kept_alive_stops_paying),
        cmocka_unit_test(after_the_ending_the_game_is_finished_or_goes_round_faster),
        cmocka_unit_test(no_file_can_flood_the_field),
        cmocka_unit_test(the_lamprey_swims_past_a_spark_that_is_close_beside_it),
        cmocka_unit_test(gemini_and_the_dying_queen_fire_darts_from_rules_3),
        cmocka_unit_test(spare_sparks_cost_more_from_rules_3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
