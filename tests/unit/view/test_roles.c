// One meaning a colour: the palette's roles differ to any eye, and each sprite wears its own.
#include "unit/unit.h"

#include "game/modes/rocks/rocks.h"
#include "game/rules/ruleset.h"
#include "gfx/packed.h"
#include "unit/view/vision.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    // In CIE 1976 units.
    ROLES_APART = 20,
    STANDS_OUT = 40,
    HAZE_MAX = 27, // from empty space
};

typedef enum {
    THREAT,
    PLAYER_1,
    PLAYER_2,
    LURE,
    PICKUP,
    MEANINGS,
} Meaning;

// The role's colour, and then the rest of its ramp.
static const struct {
    const char *name;
    Colour ramp[4];
} roles[MEANINGS] = {
    {"threat", {COLOUR_THREAT, COLOUR_THREAT_LIGHT, COLOUR_MAROON, COLOUR_WINE}},
    {"player 1", {COLOUR_PLAYER_1, COLOUR_CYAN, COLOUR_BLUE, COLOUR_NAVY}},
    {"player 2", {COLOUR_PLAYER_2, COLOUR_LIME, COLOUR_GREEN, COLOUR_PINE}},
    {"lure", {COLOUR_LURE, COLOUR_LURE_LIGHT, COLOUR_PINK, COLOUR_GRAPE}},
    {"pickup", {COLOUR_PICKUP, COLOUR_PICKUP, COLOUR_PICKUP, COLOUR_PICKUP}},
};

// Space, and the brightest of Raid's grass, sea, ice and sand.
static const Colour grounds[] = {COLOUR_VOID, 0x5A8A50, 0x2F7FA8, 0xA8BCD8, COLOUR_SAND};

// The opaque pixels of the sheet's first cell.
static int read_pixels(SpriteId sprite, const uint32_t **pixels)
{
    static uint32_t cell[BAKED_CELL_PIXELS_MAX];
    packed_read(sprite, 0, cell);
    int count = 0;
    for (int i = 0; i < sheets[sprite].width * sheets[sprite].height; i++)
        if ((cell[i] & ALPHA_BITS) == ALPHA_BITS)
            cell[count++] = cell[i] & ~ALPHA_BITS;
    *pixels = cell;
    return count;
}

// The role that most of its pixels have; MEANINGS for one that is nearly all stone or metal.
static Meaning meaning_of(SpriteId sprite)
{
    const uint32_t *pixels;
    int count = read_pixels(sprite, &pixels);
    Meaning best = MEANINGS;
    int most = count / 16;
    for (Meaning role = 0; role < MEANINGS; role++) {
        const Colour *ramp = roles[role].ramp;
        int matches = 0;
        for (const uint32_t *p = pixels; p < pixels + count; p++)
            matches += *p == ramp[0] || *p == ramp[1] || *p == ramp[2] || *p == ramp[3];
        if (matches > most) {
            most = matches;
            best = role;
        }
    }
    return best;
}

static double difference(Vision vision, Colour one, Colour other)
{
    return vision_difference(vision_see(vision, one), vision_see(vision, other));
}

// The two players share a meaning, and have different wings.
TEST(the_roles_differ_to_every_eye)
{
    for (Vision vision = 0; vision < VISION_COUNT; vision++) {
        for (Meaning one = 0; one < MEANINGS; one++) {
            for (Meaning other = 0; other < one; other++) {
                double apart = difference(vision, roles[one].ramp[0], roles[other].ramp[0]);
                if (apart < ROLES_APART && !(one == PLAYER_2 && other == PLAYER_1))
                    fail_msg("%s and %s are %.1f apart with %s vision", roles[one].name,
                             roles[other].name, apart, vision_names[vision]);
            }
        }
    }
}

// A bit for each Meaning that the kind may wear.
static unsigned meanings_for(const Game *game, const Kind *kind)
{
    switch (kind->role) {
    case ROLE_SEEKER:
    case ROLE_HOSTILE_SHOT:
        return 1 << THREAT;
    case ROLE_PICKUP:
        return 1 << PICKUP;
    case ROLE_SHIP:
    case ROLE_SHOT:
    case ROLE_MISSILE:
    case ROLE_FLARE:
        return 1 << PLAYER_1 | 1 << PLAYER_2;
    case ROLE_ENEMY:
        if (kind->grounded && (game->missiles == 0 || kind->armour == ARMOUR_HARDENED))
            return 1 << LURE;
        // Some bosses are hardened for only part of the fight.
        return 1 << THREAT | 1 << MEANINGS | (kind->armour != ARMOUR_NONE || kind->boss) << LURE;
    default:
        return 0;
    }
}

static int count_faint_views(SpriteId sprite, bool by_day)
{
    const uint32_t *pixels;
    int count = read_pixels(sprite, &pixels);
    int faint = 0;
    for (int i = 0; i < (by_day ? COUNT_OF(grounds) : 1) * VISION_COUNT; i++) {
        int clear = 0;
        for (int p = 0; p < count; p++)
            clear +=
                difference(i % VISION_COUNT, pixels[p], grounds[i / VISION_COUNT]) >= STANDS_OUT;
        faint += clear < count / 5;
    }
    return faint;
}

TEST(every_kind_wears_its_own_hue_and_what_is_small_shows_on_every_ground)
{
    int wrong = 0;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const Game *game = ruleset_of(RULES_VERSION)->games[mode];
        // The Range keeps the colours of its reference.
        for (int i = 0; i < game->kind_count && mode != MODE_RANGE; i++) {
            const Kind *kind = i < KIND_GAME_FIRST ? &shared_kinds[i] : &game->kinds[i];
            // Upgrades are icons on cards. The three sheets are only masks, and test_vision.c looks
            // at what is drawn for them.
            if (!meanings_for(game, kind) || (mode == MODE_ROCKS && i >= ROCKS_TWIN_GUN) ||
                kind->sprite == SPRITE_SHOT || kind->sprite == SPRITE_RAID_SHARD ||
                kind->sprite == SPRITE_RAID_SLAG)
                continue;
            Meaning worn = meaning_of(kind->sprite);
            bool faint =
                kind->role != ROLE_ENEMY && count_faint_views(kind->sprite, mode == MODE_RAID) > 0;
            if (meanings_for(game, kind) >> worn & 1 && !faint)
                continue;
            print_error("%s's %s looks like %s%s\n", modes[mode].name, kind->name,
                        worn < MEANINGS ? roles[worn].name : "stone",
                        faint ? ", and is faint" : "");
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
    assert_int_equal(meaning_of(SPRITE_BULLSEYE), LURE);
    assert_int_equal(count_faint_views(SPRITE_BULLSEYE, true), 0);
}

TEST(far_wrecks_and_buildings_are_only_haze)
{
    static const SpriteId structures[] = {SPRITE_DERELICT,       SPRITE_FOUNDRY,
                                          SPRITE_STATION,        SPRITE_GATE,
                                          SPRITE_SHATTERED_MOON, SPRITE_PLANET_CRATERED};
    for (int i = 0; i < COUNT_OF(structures); i++) {
        const uint32_t *pixels;
        for (int p = read_pixels(structures[i], &pixels); p-- > 0;)
            assert_between(vision_difference(pixels[p], COLOUR_VOID), 0, HAZE_MAX);
    }
}

// In steel with a red ring, it would pass for something with a bullseye.
TEST(a_shell_that_lies_in_wait_is_mostly_red)
{
    const uint32_t *pixels;
    int count = read_pixels(SPRITE_MORTAR_SHELL, &pixels), red = 0;
    for (int p = 0; p < count; p++)
        for (int shade = 0; shade < COUNT_OF(roles[THREAT].ramp); shade++)
            red += pixels[p] == roles[THREAT].ramp[shade];
    assert_true(2 * red > count);
}

TEST(a_hot_ship_never_wears_the_other_players_hue)
{
    for (int player = 0; player < PLAYER_COUNT; player++)
        for (int heat = 0; heat <= HEAT_MAX; heat += HEAT_MAX / 10)
            for (int shade = 0; shade < COUNT_OF(roles->ramp); shade++)
                assert_int_not_equal(light_of_heat(player, heat),
                                     roles[PLAYER_2 - player].ramp[shade]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_roles_differ_to_every_eye),
        cmocka_unit_test(every_kind_wears_its_own_hue_and_what_is_small_shows_on_every_ground),
        cmocka_unit_test(far_wrecks_and_buildings_are_only_haze),
        cmocka_unit_test(a_shell_that_lies_in_wait_is_mostly_red),
        cmocka_unit_test(a_hot_ship_never_wears_the_other_players_hue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
