// What each upgrade of Rocks does, how they combine, and the mortars.
#include "game/modes/rocks/rocks.h"
#include "game/rules/combat.h"
#include "game/rules/vent.h"
#include "unit/arena.h"
#include "unit/unit.h"

#define FIRE ACTION_BIT(ACTION_FIRE)
#define MISSILE ACTION_BIT(ACTION_MISSILE)
#define UP ACTION_BIT(ACTION_UP)
#define LEFT ACTION_BIT(ACTION_LEFT)
#define STONE ROCKS_ROCK(MATERIAL_STONE, ROCK_SMALL)

enum {
    RED_HEAT = 800,
    FOR_EVER_TICKS = SECONDS(3600),
};

static Actor *ship; // in the middle of the field, facing up
static Player *const player = arena.players;

static void start_holding(uint32_t upgrades)
{
    ship = arena_start(MODE_ROCKS, 1);
    arena.rocks.pilots[0].upgrades = upgrades;
    arena_run(1, 0, EVENT_HIT);
}

static Actor *place(int kind, int right, int down)
{
    return arena_place(kind, fixed_round(ship->at.x) + right, fixed_round(ship->at.y) + down);
}

static int run_red(int ticks, uint16_t held, EventType counted)
{
    int count = 0;
    for (int tick = 0; tick < ticks; tick++) {
        ship->heat = RED_HEAT;
        count += arena_run(1, held, counted);
    }
    return count;
}

static void vent(void)
{
    ship->heat = HEAT_MAX;
    arena_run(1, FIRE, EVENT_HIT);
    arena_run(VENT_TICKS + 1, 0, EVENT_HIT);
}

// A wave is on, which a rock that never arrives keeps from ending.
static void start_fighting(void)
{
    arena.rocks.phase = ROCKS_FIGHTING;
    arena.rocks.progress.sent[0] = 1;
    arena.rocks.progress.rift_wait_ticks = FOR_EVER_TICKS;
    arena_place(ROCKS_ROCK(MATERIAL_STONE, ROCK_LARGE), 0, 0)->arriving = FOR_EVER_TICKS;
}

// Each of these stages something, and returns a count that its upgrade should raise.

static int links_from_a_red_shot(void)
{
    place(STONE, 0, -60);
    return run_red(20, FIRE, EVENT_CHAINED);
}

static int shots_from_the_red(void)
{
    run_red(2, FIRE, EVENT_HIT);
    return arena_count(KIND_RED_SHOT);
}

static int hits_on_a_rock_beside_a_red_ship(void)
{
    place(STONE, 30, 0);
    return run_red(SECONDS(2), 0, EVENT_HIT);
}

static int hits_on_a_rock_astern(void)
{
    place(STONE, 0, 30);
    return arena_run(40, UP, EVENT_HIT);
}

static int ships_after_ramming(void)
{
    place(STONE, 0, 0);
    run_red(3, UP, EVENT_HIT);
    return player->lives;
}

static int heat_after_a_vent(void)
{
    vent();
    return ship->heat;
}

static int far_seekers_vented(void)
{
    place(ROCKS_LEECH, VENT_MOST_PIXELS + 25, 0);
    vent();
    return player->stats.best_vent;
}

static int score_from_venting_by_a_rock(void)
{
    place(STONE, 50, 0);
    vent();
    return player->score;
}

static int missiles_after_venting_a_seeker(void)
{
    place(ROCKS_LEECH, 60, 0);
    vent();
    return arena_count(KIND_MISSILE);
}

static int rings_after_a_vent(void)
{
    vent();
    return arena_run(SECONDS(2), 0, EVENT_VENTED);
}

static int wasps_drawn_by_the_red(void)
{
    start_fighting();
    player->shield_ticks = FOR_EVER_TICKS;
    arena.wave = 3; // the first in which an upgrade can be held
    return run_red(SECONDS(20), 0, EVENT_FIRED);
}

static int links_across_a_gap(void)
{
    place(STONE, 60 + SHOCKWAVE_PIXELS + 16, 0);
    Actor *first = place(STONE, 60, 0);
    first->gone = true;
    combat_detonate(&arena, first, 0);
    return arena_run(20, 0, EVENT_CHAINED);
}

static int lures_from_a_near_miss(void)
{
    place(STONE, 60, 26);
    actor_set_course(place(ROCKS_HOUND, 130, 0), ANGLE_TURN / 2, FIXED_ONE);
    return arena_run(100, 0, EVENT_LURED);
}

static int gems_from_a_lure(void)
{
    place(ROCKS_GEODE, 70, 0)->armour = ARMOUR_SOLID;
    actor_set_course(place(ROCKS_HOUND, 110, 0), ANGLE_TURN / 2, FIXED_ONE);
    return arena_run(SECONDS(4), 0, EVENT_COLLECTED);
}

static int score_from_a_mortar(void)
{
    place(STONE, 120, 0);
    Actor *mortar = place(ROCKS_MORTAR, 60, 0);
    mortar->player = 0;
    arena_run(MORTAR_TICKS + 1, 0, EVENT_HIT);
    return player->score;
}

static int shots_after_a_missile_hits(void)
{
    place(STONE, 0, -50);
    arena_run(1, MISSILE, EVENT_HIT);
    for (int tick = 0; tick < SECONDS(1) && arena_count(STONE) > 0; tick++)
        arena_run(1, 0, EVENT_HIT);
    return actor_count(&arena, ROLE_BIT(ROLE_SHOT));
}

// Returns how many rings there were.
static int fire_salvo(void)
{
    for (int i = -1; i <= 1; i++)
        place(STONE, 40 * i, -100);
    arena_run(30, MISSILE, EVENT_HIT);
    return arena_run(8, 0, EVENT_VENTED);
}

static int missiles_in_a_salvo_past_a_seeker(void)
{
    place(ROCKS_LEECH, 140, 0);
    fire_salvo();
    return arena_count(KIND_MISSILE);
}

static int (*const counts[ROCKS_KIND_COUNT])(void) = {
    [ROCKS_FIREBRAND] = links_from_a_red_shot,
    [ROCKS_WILDFIRE] = shots_from_the_red,
    [ROCKS_CORONA] = hits_on_a_rock_beside_a_red_ship,
    [ROCKS_AFTERBURN] = hits_on_a_rock_astern,
    [ROCKS_FIREBALL] = ships_after_ramming,
    [ROCKS_BACKDRAFT] = heat_after_a_vent,
    [ROCKS_BELLOWS] = far_seekers_vented,
    [ROCKS_QUAKE] = score_from_venting_by_a_rock,
    [ROCKS_TURNCOAT] = missiles_after_venting_a_seeker,
    [ROCKS_ECHO] = rings_after_a_vent,
    [ROCKS_LAST_GASP] = ships_after_ramming,
    [ROCKS_BAIT] = wasps_drawn_by_the_red,
    [ROCKS_POWDER] = links_across_a_gap,
    [ROCKS_LODESTONE] = lures_from_a_near_miss,
    [ROCKS_PAY_DIRT] = gems_from_a_lure,
    [ROCKS_SPOTTER] = score_from_a_mortar,
    [ROCKS_CLUSTER] = shots_after_a_missile_hits,
    [ROCKS_ENCORE] = missiles_in_a_salvo_past_a_seeker,
    [ROCKS_PURGE] = fire_salvo,
    [ROCKS_INTERCEPT] = missiles_in_a_salvo_past_a_seeker,
};

TEST(every_upgrade_does_what_its_card_says)
{
    for (int kind = ROCKS_UPGRADE_FIRST; kind < ROCKS_KIND_COUNT; kind++) {
        assert_non_null(counts[kind]);
        start_holding(0);
        int without = counts[kind]();
        start_holding(rocks_upgrade_bit(kind));
        int with = counts[kind]();
        if (with <= without)
            fail_msg("%s gives %d, and none gives %d", rocks_game.kinds[kind].name, with, without);
    }
}

TEST(a_ring_from_any_upgrade_carries_every_other)
{
    start_holding(rocks_upgrade_bit(ROCKS_LAST_GASP) | rocks_upgrade_bit(ROCKS_BELLOWS) |
                  rocks_upgrade_bit(ROCKS_QUAKE) | rocks_upgrade_bit(ROCKS_TURNCOAT));
    place(STONE, -VENT_MOST_PIXELS - 20, 0);
    place(ROCKS_LEECH, VENT_MOST_PIXELS + 20, 0);
    place(KIND_HOSTILE_SHOT, 0, 0);
    arena_run(VENT_TICKS + 3, 0, EVENT_HIT);
    assert_int_equal(player->stats.ships_lost, 0);
    assert_int_equal(arena_count(STONE), 0);
    assert_true(arena_count(KIND_MISSILE) > 0);
}

TEST(a_last_gasp_is_spent_until_the_next_wave)
{
    start_holding(rocks_upgrade_bit(ROCKS_LAST_GASP));
    for (int hit = 0; hit < 3; hit++) {
        arena.wave += hit == 1;
        place(KIND_HOSTILE_SHOT, 0, 0);
        assert_int_equal(arena_run(SECONDS(2), 0, EVENT_SHIP_LOST), hit == 2);
    }
}

static void run_to_the_mark(uint16_t held)
{
    start_holding(0);
    start_fighting();
    for (int ticks = 0; ticks < SECONDS(13) && arena_count(ROCKS_MORTAR) == 0; ticks++) {
        ship->heat = 0;
        arena_run(1, held, EVENT_HIT);
    }
    assert_int_equal(arena_count(ROCKS_MORTAR), 1);
}

TEST(a_mortar_destroys_a_ship_that_stands_flies_straight_or_circles)
{
    const uint16_t habits[] = {0, LEFT, UP, UP | LEFT};
    for (int i = 0; i < COUNT_OF(habits); i++) {
        run_to_the_mark(habits[i]);
        assert_int_equal(arena_run(MORTAR_TICKS + 1, habits[i], EVENT_SHIP_LOST), 1);
        assert_int_equal(player->stats.killer_kind, ROCKS_MORTAR);
    }
}

TEST(half_a_second_of_thrust_escapes_a_mortar_and_its_shell_lies_there_a_while)
{
    run_to_the_mark(0);
    arena_run(MORTAR_TICKS - WARNING_TICKS, 0, EVENT_HIT);
    assert_int_equal(arena_run(WARNING_TICKS + 1, UP, EVENT_SHIP_LOST), 0);
    assert_int_equal(arena_count(ROCKS_SHELL), 1);
    arena.rocks.phase = ROCKS_IDLE;
    arena_run(rocks_game.kinds[ROCKS_SHELL].life_ticks + SECONDS(1), 0, EVENT_HIT);
    assert_int_equal(arena_count(ROCKS_SHELL), 0);
}

TEST(the_next_ship_does_not_stand_on_the_shell_that_took_the_last)
{
    run_to_the_mark(0);
    assert_int_equal(arena_run(MORTAR_TICKS + 1, 0, EVENT_SHIP_LOST), 1);
    assert_int_equal(arena_count(ROCKS_SHELL), 1);
    while (player->state != PLAYER_FLYING)
        arena_run(1, 0, EVENT_HIT);
    arena_run(2, 0, EVENT_HIT);
    assert_int_equal(arena_count(ROCKS_SHELL), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_upgrade_does_what_its_card_says),
        cmocka_unit_test(a_ring_from_any_upgrade_carries_every_other),
        cmocka_unit_test(a_last_gasp_is_spent_until_the_next_wave),
        cmocka_unit_test(a_mortar_destroys_a_ship_that_stands_flies_straight_or_circles),
        cmocka_unit_test(half_a_second_of_thrust_escapes_a_mortar_and_its_shell_lies_there_a_while),
        cmocka_unit_test(the_next_ship_does_not_stand_on_the_shell_that_took_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
