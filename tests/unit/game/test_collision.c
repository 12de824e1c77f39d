#include "game/engine/collision.h"
#include "game/engine/grid.h"
#include "game/modes/rocks/rocks.h"
#include "game/rules/combat.h"
#include "game/rules/ruleset.h"
#include "unit/arena.h"
#include "unit/unit.h"

enum {
    SMALL_ROCK = ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL),
    LARGE_ROCK = ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE),
};

static void shoot(int x, int y, Vec velocity)
{
    Actor *shot = arena_place(KIND_SHOT, x, y);
    shot->velocity = velocity;
    shot->player = 0;
}

TEST(no_speed_tunnels_through_a_small_rock)
{
    for (int speed = 1; speed < 100; speed++) {
        arena_start(MODE_ROCKS, 1);
        arena_place(SMALL_ROCK, 130, 30);
        shoot(100, 30, vec_pixels(speed, 0));
        arena_run(30 / speed + 1, 0, EVENT_HIT);
        assert_int_equal(arena.players[0].score, 100);
    }
}

TEST(a_fast_shot_stops_at_the_first_thing_in_its_path)
{
    arena_start(MODE_ROCKS, 1);
    const Actor *far = arena_place(SMALL_ROCK, 70, 30);
    const Actor *near = arena_place(SMALL_ROCK, 40, 30);
    arena_place(SMALL_ROCK, 95, 30);
    shoot(20, 30, vec_pixels(90, 0));
    assert_int_equal(arena_run(1, 0, EVENT_HIT), 1);
    assert_true(near->gone);
    assert_false(far->gone);
}

TEST(hits_hold_across_both_seams)
{
    arena_start(MODE_ROCKS, 1);
    arena_place(LARGE_ROCK, 318, 238);
    shoot(3, 3, (Vec){0});
    assert_int_equal(arena_run(1, 0, EVENT_HIT), 1);
}

TEST(every_hit_in_a_tick_counts)
{
    arena_start(MODE_ROCKS, 1);
    for (int x = 20; x < 320; x += 30) {
        arena_place(SMALL_ROCK, x, 30);
        shoot(x, 30, (Vec){0});
    }
    assert_int_equal(arena_run(1, 0, EVENT_HIT), 10);
    assert_int_equal(arena.players[0].score, 1000);
}

TEST(the_grid_never_misses_a_box_that_touches)
{
    static Grid grid;
    Random random = random_seeded(5);
    for (int round = 0; round < 30; round++) {
        int width = random_between(&random, FIELD_SIZE_MIN, FIELD_SIZE_MAX);
        int height = random_between(&random, FIELD_SIZE_MIN, FIELD_SIZE_MAX);
        int largest = round % 5 == 0 ? 200 : 30; // the large ones overflow the cells
        Rect boxes[300];
        grid_clear(&grid, width, height);
        for (int i = 0; i < COUNT_OF(boxes); i++) {
            boxes[i].x = random_between(&random, -20, width);
            boxes[i].y = random_between(&random, -20, height);
            boxes[i].width = random_between(&random, 1, largest);
            boxes[i].height = random_between(&random, 1, largest);
            grid_add(&grid, boxes[i], i);
        }
        for (int a = 0; a < 40; a++) {
            uint16_t slots[GRID_FOUND_MAX];
            int found[COUNT_OF(boxes)] = {0};
            for (int i = grid_find(&grid, boxes[a], slots); i-- > 0;)
                found[slots[i]]++;
            for (int b = 0; b < COUNT_OF(boxes) * 9; b++) {
                Rect image = boxes[b / 9];
                image.x += (b % 3 - 1) * width;
                image.y += (b % 9 / 3 - 1) * height;
                if (!rect_is_empty(rect_intersect(boxes[a], image)))
                    assert_int_equal(found[b / 9], 1);
            }
        }
    }
}

TEST(nothing_hurts_until_it_has_been_seen)
{
    const Actor *ship = arena_start(MODE_ROCKS, 1);
    actor_spawn(&arena, LARGE_ROCK, ship->at);
    assert_int_equal(arena_run(WARNING_TICKS - 1, 0, EVENT_SHIP_LOST), 0);
    assert_int_equal(arena_run(1, 0, EVENT_SHIP_LOST), 1);
}

TEST(there_is_no_friendly_fire)
{
    Actor *ship = arena_start(MODE_ROCKS, 2);
    ship->course.heading = ANGLE_RIGHT;
    arena_run(40, ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE), EVENT_FIRED);
    assert_true(arena.players[0].shots > 3);
    assert_int_equal(arena.players[1].state, PLAYER_FLYING);
}

TEST(a_full_pool_drops_and_counts_and_play_goes_on)
{
    arena_start(MODE_ROCKS, 1);
    while (!arena_place(SMALL_ROCK, 30, 30)->gone)
        continue;
    assert_int_equal(arena.pool.count, ACTOR_CAPACITY);
    arena_run(20, ACTION_BIT(ACTION_FIRE), EVENT_FIRED);
    assert_true(arena.pool.dropped > 1);
    assert_int_equal(arena_count(SMALL_ROCK), ACTOR_CAPACITY - 1);
}

TEST(a_missile_destroys_anything_that_it_can_harm_but_a_boss)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const Game *game = ruleset_of(RULES_VERSION)->games[mode];
        for (const Kind *kind = game->kinds; kind < game->kinds + game->kind_count; kind++)
            if (!kind->boss && kind->armour == ARMOUR_NONE)
                assert_between(kind->health, 0, combat_missile_damage(kind));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_tunnels_through_a_small_rock),
        cmocka_unit_test(a_fast_shot_stops_at_the_first_thing_in_its_path),
        cmocka_unit_test(hits_hold_across_both_seams),
        cmocka_unit_test(every_hit_in_a_tick_counts),
        cmocka_unit_test(the_grid_never_misses_a_box_that_touches),
        cmocka_unit_test(nothing_hurts_until_it_has_been_seen),
        cmocka_unit_test(there_is_no_friendly_fire),
        cmocka_unit_test(a_full_pool_drops_and_counts_and_play_goes_on),
        cmocka_unit_test(a_missile_destroys_anything_that_it_can_harm_but_a_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
