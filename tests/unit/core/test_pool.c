#include "core/integer.h"
#include "core/pool.h"
#include "core/ring.h"
#include "unit/unit.h"

static Pool pool;

TEST(every_slot_is_usable_and_then_requests_are_counted)
{
    pool_init(&pool, 500);
    bool taken[500] = {false};
    for (int i = 0; i < 500; i++) {
        int slot = pool_take(&pool);
        assert_between(slot, 0, 499);
        assert_false(taken[slot]);
        taken[slot] = true;
    }
    assert_int_equal(pool_take(&pool), POOL_NO_SLOT);
    assert_int_equal(pool_take(&pool), POOL_NO_SLOT);
    assert_int_equal(pool.dropped, 2);
}

TEST(a_reused_slot_is_not_its_old_tenant)
{
    pool_init(&pool, 1);
    assert_false(pool_holds(&pool, (Ref){0}));
    Ref old = pool_ref(&pool, pool_take(&pool));
    assert_true(pool_holds(&pool, old));
    pool_release(&pool, 0);
    assert_false(pool_holds(&pool, old));
    Ref tenant = pool_ref(&pool, pool_take(&pool));
    assert_int_equal(tenant.slot, old.slot);
    assert_false(pool_holds(&pool, old));
}

TEST(releasing_during_a_walk_misses_nobody)
{
    pool_init(&pool, 20);
    for (int i = 0; i < 20; i++)
        pool_take(&pool);
    unsigned visited = 0;
    FOR_EACH_SLOT (slot, &pool) {
        visited += 1U << slot;
        if (slot % 3 != 0)
            pool_release(&pool, slot);
    }
    assert_int_equal(visited, (1U << 20) - 1);
    assert_int_equal(pool.count, 7);
}

TEST(a_ring_keeps_order_when_its_counters_wrap)
{
    Ring ring = {UINT32_MAX - 1, UINT32_MAX - 1};
    int items[4];
    for (int i = 0; i < 4; i++) {
        items[ring_to_write(&ring, 4) & 3] = i;
        ring_written(&ring);
    }
    assert_int_equal(ring_to_write(&ring, 4), RING_NO_SLOT);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(items[ring_to_read(&ring, 4) & 3], i);
        ring_read(&ring);
    }
    assert_int_equal(ring_to_read(&ring, 4), RING_NO_SLOT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_slot_is_usable_and_then_requests_are_counted),
        cmocka_unit_test(a_reused_slot_is_not_its_old_tenant),
        cmocka_unit_test(releasing_during_a_walk_misses_nobody),
        cmocka_unit_test(a_ring_keeps_order_when_its_counters_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
