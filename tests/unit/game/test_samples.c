// What was released has to stay playable: see "Changing the rules" in docs/replays.md.
#include "core/checksum.h"
#include "core/sheet.h"
#include "corpus/digest.h"
#include "unit/unit.h"

#include <glob.h>

TEST(every_kept_replay_plays_tick_for_tick_as_released)
{
    glob_t lists;
    glob_t replays;
    assert_int_equal(glob("tests/corpus/rules-*/digests.txt", 0, NULL, &lists), 0);
    assert_int_equal(glob("tests/corpus/rules-*/*.replay", 0, NULL, &replays), 0);
    assert_int_equal(glob("tests/samples/rules-*.replay", GLOB_APPEND, NULL, &replays), 0);
    int played = 0;
    for (size_t i = 0; i < lists.gl_pathc; i++)
        played += digest_check_list(lists.gl_pathv[i]);
    assert_int_equal(played, replays.gl_pathc);
    globfree(&lists);
    globfree(&replays);
}

typedef struct {
    const char *name;
    SpriteId sprite;
    int frames, headings;
    uint32_t masks; // their checksum
} PinnedSheet;

#define PINNED(name, frames, headings, masks)                                                      \
    {                                                                                              \
#name, SPRITE_##name, frames, headings, masks                                              \
    }

// Every sheet that an actor wears under released rules. Add rows; never change one.
static const PinnedSheet pinned_sheets[] = {
    // Rules 1.
    PINNED(SPARK_P1, 6, 1, 0x1627D2E3),
    PINNED(SPARK_P2, 6, 1, 0x1627D2E3),
    PINNED(LAUNCHER_STRAIGHT, 1, 16, 0x84E3B8BC),
    PINNED(LAUNCHER_DIRECT, 1, 16, 0x395ACAE2),
    PINNED(LAUNCHER_LIMITED, 1, 16, 0xED5F8903),
    PINNED(LAUNCHER_LEAD, 1, 16, 0xB3F2BC28),
    PINNED(RAID_SHIP_P1, 5, 1, 0x6FF99388),
    PINNED(RAID_SHIP_P2, 5, 1, 0x4B4363D0),
    PINNED(RAID_DRONE, 2, 1, 0xC9FBA372),
    PINNED(RAID_ZIGZAG, 2, 1, 0x4DDF6696),
    PINNED(RAID_CHASER, 1, 24, 0xDBB90803),
    PINNED(RAID_HORNET, 2, 1, 0x59563120),
    PINNED(RAID_CARRIER, 2, 1, 0xEA9CA675),
    PINNED(RAID_BULWARK, 2, 1, 0xFEF4835D),
    PINNED(RAID_LANCER, 1, 24, 0x58580B05),
    PINNED(RAID_BOMBER, 2, 1, 0xD437CBF7),
    PINNED(RAID_URCHIN, 3, 1, 0x0B82451B),
    PINNED(RAID_MINE, 2, 1, 0x84D4E3B5),
    PINNED(RAID_WRAITH, 2, 1, 0xEA15EC63),
    PINNED(RAID_TURRET, 1, 16, 0x60DDFE0A),
    PINNED(RAID_SILO, 2, 1, 0x203FE09D),
    PINNED(RAID_TANK, 1, 1, 0x67166D6A),
    PINNED(RAID_CLOUD, 1, 1, 0x00000000),
    PINNED(RAID_VENT, 3, 1, 0x00000000),
    PINNED(RAID_CORONA, 2, 1, 0x00000000),
    PINNED(RAID_BOSS_GUN, 1, 16, 0x7A3B97A8),
    PINNED(RAID_BOSS_RACK, 2, 1, 0x5EB1C2EB),
    PINNED(RAID_BOSS_PLATE, 1, 16, 0xD7BA9F4F),
    PINNED(RAID_BOSS_ORB, 3, 1, 0x9444F5E4),
    PINNED(RAID_LEVIATHAN, 3, 1, 0x8B07584C),
    PINNED(RAID_RIME, 3, 1, 0x2CB262F8),
    PINNED(RAID_CRUCIBLE, 3, 1, 0x82AD020A),
    PINNED(RAID_PHANTOM, 3, 1, 0x0CBE1FBC),
    PINNED(RAID_HELIOS, 3, 1, 0x04D6124F),
    PINNED(RANGE_MISSILE, 1, 72, 0xCD1EDE76),
    PINNED(RANGE_DOT, 1, 1, 0x7397382A),
    PINNED(SAUCER_LARGE, 4, 1, 0x972F5E69),
    PINNED(SAUCER_SMALL, 4, 1, 0x5FCB0BA9),
    PINNED(MINE, 6, 1, 0xD92CC223),
    PINNED(HUNTER, 1, 36, 0x7581B809),
    PINNED(FURNACE, 6, 1, 0x88C13885),
    PINNED(FURNACE_POD, 1, 16, 0x3961A3FE),
    PINNED(ROCK_STONE_LARGE, 12, 1, 0xB739EB21),
    PINNED(ROCK_STONE_MEDIUM, 12, 1, 0x65991061),
    PINNED(ROCK_STONE_SMALL, 12, 1, 0x64292C12),
    PINNED(ROCK_ICE_LARGE, 12, 1, 0x668BA82C),
    PINNED(ROCK_ICE_MEDIUM, 12, 1, 0x45411B40),
    PINNED(ROCK_ICE_SMALL, 12, 1, 0xB680A8DB),
    PINNED(ROCK_IRON_LARGE, 12, 1, 0x1EED9650),
    PINNED(ROCK_IRON_MEDIUM, 12, 1, 0x4CAAEFD9),
    PINNED(ROCK_IRON_SMALL, 12, 1, 0x957DE1BA),
    PINNED(ROCK_MAGMA_LARGE, 12, 1, 0x64A7024A),
    PINNED(ROCK_MAGMA_MEDIUM, 12, 1, 0x915213BE),
    PINNED(ROCK_MAGMA_SMALL, 12, 1, 0x306570AD),
    PINNED(SHIP_P1, 1, 36, 0xC2816AD0),
    PINNED(SHIP_P2, 1, 36, 0xA35469D3),
    PINNED(SHOT, 1, 16, 0x0F0D819F),
    PINNED(HOSTILE_SHOT, 2, 1, 0x5ECFB32E),
    PINNED(MISSILE, 1, 36, 0xADBFE598),
    PINNED(SEEKER_STRAIGHT, 1, 36, 0x2A325EFE),
    PINNED(SEEKER_DIRECT, 1, 36, 0x67099B1C),
    PINNED(SEEKER_LIMITED, 1, 36, 0x08C2DEC1),
    PINNED(SEEKER_LEAD, 1, 36, 0x3EE7440F),
    PINNED(FLARE, 3, 1, 0x1F72703F),
    PINNED(PICKUP_MISSILES, 8, 1, 0x0DC0BDBC),
    PINNED(PICKUP_FLARES, 8, 1, 0x0DC0BDBC),
    PINNED(PICKUP_TWIN, 8, 1, 0x0DC0BDBC),
    PINNED(PICKUP_SPREAD, 8, 1, 0x0DC0BDBC),
    PINNED(PICKUP_SHIELD, 8, 1, 0x0DC0BDBC),
    PINNED(PICKUP_LIFE, 8, 1, 0x0DC0BDBC),
    PINNED(PICKUP_COOLANT, 8, 1, 0x0DC0BDBC),
    PINNED(PICKUP_GEM, 6, 1, 0xAFB2A971),
};

static uint32_t masks_checksum(const Sheet *sheet)
{
    uint32_t sum = 0;
    for (int cell = 0; sheet->masks && cell < sheet->frames * sheet->headings; cell++) {
        const Mask *mask = &sheet->masks[cell];
        Rect box = mask_box(mask, (Point){0, 0});
        sum = checksum_add(sum, &box, sizeof box);
        for (int pixel = 0; pixel < box.width * box.height; pixel++)
            sum =
                checksum_add(sum, &(bool){mask_at(mask, pixel % box.width, pixel / box.width)}, 1);
    }
    return sum;
}

TEST(each_released_sheet_keeps_its_frames_and_masks)
{
    for (int i = 0; i < COUNT_OF(pinned_sheets); i++) {
        const PinnedSheet *pinned = &pinned_sheets[i];
        const Sheet *sheet = &sheets[pinned->sprite];
        if (sheet->frames != pinned->frames || sheet->headings != pinned->headings ||
            masks_checksum(sheet) != pinned->masks)
            fail_msg("PINNED(%s, %d, %d, 0x%08X) is not as released; draw a new sheet instead",
                     pinned->name, sheet->frames, sheet->headings, masks_checksum(sheet));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_replay_plays_tick_for_tick_as_released),
        cmocka_unit_test(each_released_sheet_keeps_its_frames_and_masks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
