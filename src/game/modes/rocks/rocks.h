// Rocks: turn, thrust and shoot on a field whose edges are joined.
#pragma once

#include "game/modes/game.h"

typedef enum {
    MATERIAL_STONE,
    MATERIAL_ICE,   // shatters into more, faster pieces
    MATERIAL_IRON,  // takes several shots
    MATERIAL_MAGMA, // draws missiles, and bursts what is near when it goes
    MATERIAL_SHADE, // stone that shows only its rim, until heat lights it
    MATERIAL_COUNT,
} Material;

typedef enum {
    ROCK_LARGE,
    ROCK_MEDIUM,
    ROCK_SMALL,
    ROCK_SIZE_COUNT,
} RockSize;

// In any order.
enum {
    ROCKS_SHIP_P1 = KIND_GAME_FIRST,
    ROCKS_SHIP_P2,

    // A grid of materials and sizes: see ROCKS_ROCK.
    ROCKS_ROCK_FIRST,
    ROCKS_ROCK_LAST = ROCKS_ROCK_FIRST + MATERIAL_COUNT * ROCK_SIZE_COUNT - 1,

    ROCKS_GEODE,
    ROCKS_HIVE,
    ROCKS_SAUCER_LARGE,
    ROCKS_SAUCER_SMALL,
    ROCKS_MINE,
    ROCKS_HUNTER,
    ROCKS_BURR,
    ROCKS_FLAIL,
    ROCKS_FLAIL_LINK,
    ROCKS_FLAIL_WEIGHT,

    ROCKS_DART,
    ROCKS_LEECH,
    ROCKS_HOUND,
    ROCKS_SHRIKE,
    ROCKS_WASP,

    ROCKS_RIFT,
    ROCKS_METEOR,
    ROCKS_WELL,
    ROCKS_PULSAR,

    ROCKS_FURNACE,
    ROCKS_FURNACE_GUN,
    ROCKS_FURNACE_RACK,
    ROCKS_WYRM,
    ROCKS_WYRM_SEGMENT,
    ROCKS_DREADNOUGHT,
    ROCKS_DREADNOUGHT_GUN,
    ROCKS_DREADNOUGHT_RACK,

    ROCKS_MORTAR,
    ROCKS_SHELL,
    ROCKS_CINDER,
    ROCKS_SPARK,
    ROCKS_NUGGET,

    // The upgrades of rules 2.
    ROCKS_TWIN_GUN,
    ROCKS_AUTOLOADER,
    ROCKS_WARHEADS,
    ROCKS_TAIL_GUN,
    ROCKS_FLARE_POD,
    ROCKS_LONG_BURN,

    // The upgrades that are drawn from, which come last. None is ever an actor.
    ROCKS_UPGRADE_FIRST,
    ROCKS_FIREBRAND = ROCKS_UPGRADE_FIRST,
    ROCKS_WILDFIRE,
    ROCKS_CORONA,
    ROCKS_AFTERBURN,
    ROCKS_FIREBALL,
    ROCKS_BACKDRAFT,
    ROCKS_BELLOWS,
    ROCKS_QUAKE,
    ROCKS_TURNCOAT,
    ROCKS_ECHO,
    ROCKS_LAST_GASP,
    ROCKS_BAIT,
    ROCKS_POWDER,
    ROCKS_LODESTONE,
    ROCKS_PAY_DIRT,
    ROCKS_SPOTTER,
    ROCKS_CLUSTER,
    ROCKS_ENCORE,
    ROCKS_PURGE,
    ROCKS_INTERCEPT,

    ROCKS_KIND_COUNT,
    ROCKS_UPGRADE_COUNT = ROCKS_KIND_COUNT - ROCKS_UPGRADE_FIRST,
};

// Kind.variant of an upgrade: what it changes the use of.
typedef enum {
    FAMILY_HEAT,
    FAMILY_VENT,
    FAMILY_LURE,
    FAMILY_SALVO,
    FAMILY_COUNT,
} UpgradeFamily;

// Kind.movement
enum {
    ROCKS_DRIFTS,
    ROCKS_CHASES,  // by its guidance
    ROCKS_CROSSES, // once over the field, swerving
};

// Kind.flags
enum {
    ROCKS_IS_GOAL = 1, // its wave lasts until it is destroyed
    ROCKS_IS_UPGRADE = 2,
    ROCKS_DROPS = 4,       // it often leaves a pickup
    ROCKS_SENSES_HEAT = 8, // it holds fire until it notices a ship
};

// Sizes and times that the view shares with the rules.
enum {
    PULSAR_BEAM_HALF_ANGLE = DEGREES(11),
    METEOR_LANE_HALF_WIDTH = 10, // pixels
    LUNGE_PIXELS = 112,
    LUNGE_HALF_WIDTH = 17,
    STRAGGLER_WARNING_TICKS = 45,
    CHECK_TURN = DEGREES(40), // and this much thrust pass the flight check
    CHECK_THRUST_TICKS = 30,
    MORTAR_PIXELS = 20, // the radius within which it destroys a ship
    MORTAR_TICKS = 70,  // from its mark to its blast
    SPOTTER_PIXELS = 115,
    DOCK_DROP_PIXELS = 68, // of a waiting ship, below the field's middle
    RULES_2_ICON_RISE_PIXELS = 31,
    CHOICE_DELAY_TICKS = 50, // before a button counts
    CHOICE_TICKS = SECONDS(12),
    ENDING_TICKS = SECONDS(12),
    ENDING_POINTS_PER_SHIP = 20000,
};

#define ROCKS_ROCK(material, size) (ROCKS_ROCK_FIRST + (material)*ROCK_SIZE_COUNT + (size))

static inline bool rocks_is_rock(int kind)
{
    return kind >= ROCKS_ROCK_FIRST && kind <= ROCKS_ROCK_LAST;
}

static inline Material rocks_material(int kind)
{
    return (Material)((kind - ROCKS_ROCK_FIRST) / ROCK_SIZE_COUNT);
}

static inline RockSize rocks_size(int kind)
{
    return (RockSize)((kind - ROCKS_ROCK_FIRST) % ROCK_SIZE_COUNT);
}

// The wave in hand. They go round again after the ending.
static inline const RocksWave *rocks_wave(const World *world)
{
    return &world->rocks.list.waves[(world->wave - 1) % world->rocks.list.count];
}

// How often they have gone round.
static inline int rocks_lap(const World *world)
{
    return (world->wave - 1) / world->rocks.list.count;
}

static inline bool rocks_wave_is_last(const World *world)
{
    return world->wave % world->rocks.list.count == 0;
}

static inline uint32_t rocks_upgrade_bit(int kind)
{
    return 1U << (kind - ROCKS_UPGRADE_FIRST);
}

// Whether that player, who may be NOBODY, holds the upgrade.
static inline bool rocks_holds(const World *world, int number, int kind)
{
    return number != NOBODY && world->rocks.pilots[number].upgrades & rocks_upgrade_bit(kind);
}

// A place for the pointer that picks that card of the offer.
static inline int rocks_pointer_for_card(const World *world, int place)
{
    return (2 * place + 1) * world->playfield.width / (2 * ROCKS_OFFER_SIZE);
}

// False for one that senses heat, while it notices no ship.
bool rocks_is_awake(const World *world, const Actor *enemy);
// The rock that a seeker is swerving into, because of a lodestone; or NULL.
const Actor *rocks_lodestone_for(const World *world, const Actor *seeker);

extern const Game rocks_game;
