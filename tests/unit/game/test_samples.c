// What was released has to stay playable: see "Changing the rules" in docs/formats.md.
#include "core/checksum.h"
#include "core/sheet.h"
#include "corpus/digest.h"
#include "game/rules/ruleset.h"
#include "unit/unit.h"
#include "view/view.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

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

static bool draws_something(int rules, ModeId mode)
{
    static Setup setup;
    static World world;
    static View view;
    static Canvas canvas;
    setup_init_rules(&setup, rules, mode, 1, 320, 240);
    static const char stage[] = "heatlock stage 1\n1 drone\n";
    if (mode == MODE_RAID)
        setup_set_text(&setup, stage, sizeof stage - 1);
    assert_true(setup_is_valid(&setup));
    world_start(&world, &setup);
    assert_false(world.unplayable);
    view_start(&view, &world);
    const ViewOptions options = {.safe_area = {0, 0, 320, 240}, .silent = true};
    while (world.tick < SECONDS(2)) {
        world_step(&world, (Command[PLAYER_COUNT]){{.held = ACTION_BIT(ACTION_FIRE)}});
        view_step(&view, &world, &options);
    }
    memset(&canvas, 0, sizeof canvas);
    canvas_init(&canvas, 320, 240);
    view_draw(&view, &world, &options, &canvas);
    for (int pixel = 0; pixel < canvas.width * canvas.height; pixel++)
        if (canvas_pixel(&canvas, pixel % canvas.width, pixel / canvas.width) !=
            canvas_pixel(&canvas, 0, 0))
            return true;
    return false;
}

TEST(every_version_of_the_rules_has_a_corpus_and_is_played_and_drawn)
{
    for (int rules = 1; rules <= RULES_VERSION; rules++) {
        char path[DIGEST_LINE_MAX];
        snprintf(path, sizeof path, "tests/corpus/rules-%d/*.replay", rules);
        glob_t replays;
        if (glob(path, 0, NULL, &replays) != 0)
            fail_msg("rules %d have no corpus; run `make corpus-record`", rules);
        for (size_t i = 0; i < replays.gl_pathc; i++)
            assert_int_equal(digest_rules_of(replays.gl_pathv[i]), rules);
        globfree(&replays);

        assert_true(ruleset_has_mode(rules, MODE_ROCKS));
        for (ModeId mode = 0; mode < MODE_COUNT; mode++)
            if (ruleset_has_mode(rules, mode) && !draws_something(rules, mode))
                fail_msg("%s is blank under rules %d", modes[mode].name, rules);
    }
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
    // Rules 2.
    PINNED(DUEL_HIVE, 4, 1, 0xEE7EDA1B),
    PINNED(DUEL_PILLAR, 4, 1, 0xBD752D20),
    PINNED(DUEL_WELL, 4, 1, 0xDD8BBFFE),
    PINNED(DUEL_PIT, 6, 1, 0xE821BD19),
    PINNED(EVADE_GNAT, 2, 16, 0xCABC818B),
    PINNED(EVADE_WASP, 1, 32, 0x6CC31633),
    PINNED(EVADE_HYDRA, 1, 32, 0x6A2B84C6),
    PINNED(EVADE_LAUNCHER_HYDRA, 1, 16, 0xE2B7970A),
    PINNED(EVADE_SPRINKLER, 6, 1, 0x2C498829),
    PINNED(EVADE_RIFT, 8, 1, 0x00000000),
    PINNED(EVADE_WELL, 8, 1, 0x7D876CA7),
    PINNED(EVADE_SLEEPER, 2, 1, 0x9462307F),
    PINNED(EVADE_STALKER, 1, 32, 0x74BBF781),
    PINNED(EVADE_EMBER, 4, 1, 0x41435AB4),
    PINNED(EVADE_ARC, 4, 1, 0xB04E55F2),
    PINNED(EVADE_PYLON, 4, 1, 0x6AA420A1),
    PINNED(EVADE_CRYSTAL, 10, 1, 0x1E92CDA7),
    PINNED(EVADE_KEG, 4, 1, 0xA2F644AC),
    PINNED(EVADE_BUMPER, 2, 1, 0xB9DA55B5),
    PINNED(EVADE_WARDEN, 6, 1, 0xB231519C),
    PINNED(EVADE_LAMPREY, 2, 32, 0x6A4B5EE2),
    PINNED(EVADE_LAMPREY_SEGMENT, 1, 32, 0x665153E3),
    PINNED(EVADE_GEMINI, 8, 1, 0xD01DCC3C),
    PINNED(EVADE_GEMINI_ALONE, 8, 1, 0x18A482B0),
    PINNED(EVADE_QUEEN, 4, 1, 0xDD705317),
    PINNED(EVADE_GUARD, 1, 32, 0xEDDFB1CA),
    PINNED(RAID_SKIMMER, 1, 24, 0x81FA4B57),
    PINNED(RAID_MANTA, 2, 1, 0x49B190F6),
    PINNED(RAID_SENTINEL, 2, 1, 0x10141EE3),
    PINNED(RAID_SWARMER, 2, 36, 0xD804C042),
    PINNED(RAID_TORPEDO, 2, 24, 0x42D67C51),
    PINNED(RAID_SHARD, 2, 1, 0x4865892B),
    PINNED(RAID_SLAG, 2, 1, 0x7E7A0961),
    PINNED(RAID_BARGE, 2, 1, 0xB21FF02E),
    PINNED(RAID_BATTERY, 2, 1, 0x6422A834),
    PINNED(RAID_COIL, 2, 1, 0xCA67807D),
    PINNED(RAID_HEART, 3, 1, 0x80E3A2B2),
    PINNED(RAID_CORSAIR, 3, 1, 0x68636121),
    PINNED(RAID_PLOUGH, 3, 1, 0xB9931C4B),
    PINNED(RAID_SALAMANDER, 3, 1, 0xB4E0F842),
    PINNED(RAID_WARDEN, 3, 1, 0xC99BAA01),
    PINNED(RAID_HERALD, 3, 1, 0x8008CF32),
    PINNED(ROCK_SHADE_LARGE, 12, 1, 0xB739EB21),
    PINNED(ROCK_SHADE_MEDIUM, 12, 1, 0x65991061),
    PINNED(ROCK_SHADE_SMALL, 12, 1, 0x64292C12),
    PINNED(GEODE, 8, 1, 0x89DEB2FD),
    PINNED(HIVE, 6, 1, 0x90812F04),
    PINNED(WASP, 1, 36, 0x0B790422),
    PINNED(BURR, 4, 1, 0x3FD8FE6C),
    PINNED(FLAIL_HUB, 4, 1, 0x40C64943),
    PINNED(FLAIL_LINK, 1, 16, 0xB6BAC175),
    PINNED(FLAIL_WEIGHT, 4, 1, 0x6F83AA02),
    PINNED(RIFT, 8, 1, 0x3DC4F8F5),
    PINNED(METEOR, 4, 1, 0x49191A0D),
    PINNED(WELL, 8, 1, 0x15330D30),
    PINNED(PULSAR_CORE, 4, 1, 0x470E4AB0),
    PINNED(MISSILE_POD, 1, 16, 0x0096DF2C),
    PINNED(WYRM_HEAD, 2, 32, 0xFC21647F),
    PINNED(DREADNOUGHT, 3, 1, 0xEF35A67C),
    PINNED(WYRM_SEGMENT, 1, 24, 0x8D56D29D),
    PINNED(UPGRADE_TWIN_GUN, 1, 1, 0xFB0D5626),
    PINNED(UPGRADE_AUTOLOADER, 1, 1, 0x2049B130),
    PINNED(UPGRADE_WARHEADS, 1, 1, 0x6EB1E2F0),
    PINNED(UPGRADE_TAIL_GUN, 1, 1, 0x38D570C0),
    PINNED(UPGRADE_FLARE_POD, 1, 1, 0x2C0B49CC),
    PINNED(UPGRADE_LONG_BURN, 1, 1, 0x9A02CDF7),
    PINNED(HIT_CORE, 1, 1, 0xB614C75B),
    // Released with rules 3.
    PINNED(MORTAR, 2, 1, 0xB1048ED8),
    PINNED(CINDER, 4, 1, 0x747349DB),
    PINNED(CORONA_SPARK, 2, 1, 0x69E5305E),
    PINNED(MORTAR_SHELL, 4, 1, 0x4414645D),
    PINNED(LURE_ROCK, 12, 1, 0x1EED9650),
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

TEST(once_the_newest_rules_are_released_every_mask_is_pinned)
{
    bool is_pinned[SPRITE_COUNT] = {false};
    for (int i = 0; i < COUNT_OF(pinned_sheets); i++)
        is_pinned[pinned_sheets[i].sprite] = true;
    char path[DIGEST_LINE_MAX];
    snprintf(path, sizeof path, "tests/corpus/rules-%d/released.txt", RULES_VERSION);
    bool released = access(path, F_OK) == 0;
    for (int sprite = 0; sprite < SPRITE_COUNT; sprite++) {
        const Sheet *sheet = &sheets[sprite];
        if (released && sheet->masks && !is_pinned[sprite])
            fail_msg("sheet %d of sprite_ids.h needs PINNED(NAME, %d, %d, 0x%08X)", sprite,
                     sheet->frames, sheet->headings, masks_checksum(sheet));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kept_replay_plays_tick_for_tick_as_released),
        cmocka_unit_test(every_version_of_the_rules_has_a_corpus_and_is_played_and_drawn),
        cmocka_unit_test(each_released_sheet_keeps_its_frames_and_masks),
        cmocka_unit_test(once_the_newest_rules_are_released_every_mask_is_pinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
