// What was released has to stay playable: see "Changing the rules" in docs/replays.md.
#include "core/checksum.h"
#include "game/replay.h"
#include "platform/storage.h"
#include "unit/unit.h"

#include <glob.h>

TEST(every_kept_replay_plays_to_its_recorded_end)
{
    static uint8_t bytes[1 << 20];
    static Setup setup;
    static World world;
    glob_t samples;
    assert_int_equal(glob("tests/samples/rules-*.replay", 0, NULL, &samples), 0);
    unsigned kept[RULES_VERSION + 1] = {0};
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        size_t size = 0;
        Replay replay;
        assert_int_equal(storage_read(samples.gl_pathv[i], bytes, sizeof bytes, &size), 0);
        assert_int_equal(replay_open(&replay, &setup, bytes, size), REPLAY_OK);
        world_start(&world, &setup);
        for (Command commands[PLAYER_COUNT]; replay_next(&replay, commands);)
            world_step(&world, commands);
        if (world_hash(&world) != replay.hash || world.players[0].score != replay.scores[0])
            fail_msg("%s no longer plays as it was recorded", samples.gl_pathv[i]);
        kept[setup.rules] |= 1U << setup.mode;
    }
    globfree(&samples);
    for (int rules = 1; rules <= RULES_VERSION; rules++)
        assert_int_equal(kept[rules], (1U << MODE_COUNT) - 1);
}

// A sum, so that the order of the sheets does not matter. A new sheet with a mask changes it
// harmlessly; a changed silhouette is a change of rules.
TEST(the_collision_masks_are_the_released_ones)
{
    uint32_t total = 0;
    for (const Sheet *sheet = sheets; sheet < sheets + SPRITE_COUNT; sheet++) {
        uint32_t sum = 0;
        for (int cell = 0; sheet->masks && cell < sheet->frames * sheet->headings; cell++) {
            const Mask *mask = &sheet->masks[cell];
            Rect box = mask_box(mask, (Point){0, 0});
            sum = checksum_add(sum, &box, sizeof box);
            for (int pixel = 0; pixel < box.width * box.height; pixel++)
                sum = checksum_add(sum,
                                   &(bool){mask_at(mask, pixel % box.width, pixel / box.width)}, 1);
        }
        total += sum;
    }
    assert_int_equal(total, 0x7AB599DD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_replay_plays_to_its_recorded_end),
        cmocka_unit_test(the_collision_masks_are_the_released_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
