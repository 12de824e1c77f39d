#include "game/modes/raid/beam.h"
#include "game/modes/raid/internal.h"
#include "game/rules/heat.h"

#include <string.h>

// In tenths of a pixel a tick.
#define SPEED(tenths) .guidance = {.top_speed = FIXED_RATIO(tenths, 10)}
#define SCROLLS                                                                                    \
    .roams = true, .grounded = true, .movement = MOVE_DIVE,                                        \
    .guidance = {.top_speed = RAID_SCROLL_SPEED}

// A stage's actors start above the field, so they roam; movement_step removes them once past.
#define FLYING .role = ROLE_ENEMY, .roams = true, .ended = enemy_ended
#define GROUND .role = ROLE_ENEMY, SCROLLS, .ended = enemy_ended
#define SHIP                                                                                       \
    .name = "ship", .role = ROLE_SHIP, .blast = BLAST_LARGE, .step = raid_ship_fly,                \
    .ended = raid_ship_ended
// A tough enemy takes that many shots, and still falls to one missile.
#define TOUGH(shots) .health = (shots), .missile_damage = (shots)
#define SEEKER .role = ROLE_SEEKER, .roams = true, .frame_ticks = 4, .step = heat_fly_missile
#define BEAM .role = ROLE_SCENERY, .sprite = SPRITE_FLARE, .frame_ticks = 3, .step = beam_step
#define PIECE .role = ROLE_ENEMY, .boss = true, .roams = true, .missile_damage = 40
#define PART PIECE, .blast = BLAST_LARGE, .step = boss_part_step
#define CORE PIECE, .heat = 1500, .blast = BLAST_BOSS, .step = boss_step, .ended = boss_ended

// A volley is: ticks apart, what, how many, degrees apart, aim, tenths of a pixel a tick.
// clang-format off
const Kind raid_kinds[] = {
    [RAID_SHIP_P1] = {SHIP, .sprite = SPRITE_RAID_SHIP_P1},
    [RAID_SHIP_P2] = {SHIP, .sprite = SPRITE_RAID_SHIP_P2},
    [RAID_FIREBALL] = {.name = "fireball", .sprite = SPRITE_FLARE, .role = ROLE_BLAST,
     .step = fireball_step},
    [RAID_WRECK] = {.name = "wreck", .role = ROLE_SCENERY, .life_ticks = RAID_WRECK_TICKS,
     .step = wreck_step, .flags = RAID_FIERY},

    [RAID_HOUND] = {.name = "hound", SEEKER, .sprite = SPRITE_SEEKER_LIMITED, .blast = BLAST_SMALL,
     .health = 2, .points = 10, .life_ticks = SECONDS(7), .flocks = true,
     .guidance = {LAW_LIMITED, DEGREES(17) / 10, FIXED_RATIO(1, 100), FIXED_RATIO(13, 10)},
     .description = "A plain seeker. It takes two shots, or one from the red."},
    [RAID_SWARMER] = {.name = "swarmer", SEEKER, .sprite = SPRITE_RAID_SWARMER, .blast = BLAST_SMALL,
     .points = 5, .life_ticks = SECONDS(6), .flocks = true,
     .guidance = {LAW_LIMITED, DEGREES(14) / 10, FIXED_RATIO(1, 100), FIXED_RATIO(15, 10)},
     .description = "A frail seeker. One blast sets off a whole swarm."},
    [RAID_TORPEDO] = {.name = "torpedo", SEEKER, .sprite = SPRITE_RAID_TORPEDO, .blast = BLAST_LARGE,
     .armour = ARMOUR_HARDENED, .points = 50, .life_ticks = SECONDS(10),
     .guidance = {LAW_LIMITED, DEGREES(12) / 10, FIXED_RATIO(1, 100), FIXED(1)},
     .description = "A slow seeker that cannot be shot down."},
    [RAID_SHARD] = {.name = "shard", .role = ROLE_HOSTILE_SHOT, .sprite = SPRITE_RAID_SHARD,
     .frame_ticks = 4, .life_ticks = SECONDS(8), .step = shard_step},
    [RAID_SLAG] = {.name = "slag", .role = ROLE_HOSTILE_SHOT, .sprite = SPRITE_RAID_SLAG,
     .frame_ticks = 4, .step = slag_step, .volley = {0, KIND_HOSTILE_SHOT, 9, 40, AIM_SHIP, 12}},
    [RAID_BEAM] = {.name = "beam", BEAM, .variant = 4, .life_ticks = BEAM_WARNING_TICKS + 30},
    [RAID_CANNON] = {.name = "cannon", BEAM, .variant = 11, .life_ticks = BEAM_WARNING_TICKS + 85},
    [RAID_RAY] = {.name = "ray", BEAM, .variant = 5, .life_ticks = BEAM_WARNING_TICKS + 100,
     .guidance = {.agility = DEGREES(1) / 4}},

    [RAID_UNNUMBERED] =
    {.name = "drone", FLYING, .sprite = SPRITE_RAID_DRONE, .frame_ticks = 5, .blast = BLAST_SMALL,
     .health = 1, .points = 10, .heat = 200, .movement = MOVE_DIVE, SPEED(12), .step = enemy_step,
     .volley = {300, KIND_HOSTILE_SHOT, 1, 0, AIM_SHIP, 13}, .flags = RAID_RESERVE,
     .description = "Unarmed, until the second loop."},
    {.name = "zigzag", FLYING, .sprite = SPRITE_RAID_ZIGZAG, .frame_ticks = 6, .blast = BLAST_SMALL,
     .health = 4, .points = 20, .heat = 300, .movement = MOVE_ZIGZAG, SPEED(8), .step = enemy_step,
     .volley = {110, KIND_HOSTILE_SHOT, 1, 0, AIM_DOWN, 20},
     .description = "Fires straight down."},
    {.name = "chaser", FLYING, .sprite = SPRITE_RAID_CHASER, .blast = BLAST_MEDIUM,
     .health = 4, .points = 30, .heat = 700, .movement = MOVE_CHASE, SPEED(12), .step = enemy_step,
     .volley = {80, KIND_HOSTILE_SHOT, 1, 0, AIM_AHEAD, 25},
     .description = "Fires along its heading."},
    {.name = "hornet", FLYING, .sprite = SPRITE_RAID_HORNET, .frame_ticks = 4, .blast = BLAST_MEDIUM,
     .health = 12, .points = 40, .heat = 700, .movement = MOVE_SWOOP, SPEED(9), .step = enemy_step,
     .volley = {130, RAID_HOUND, 1, 0, AIM_AHEAD, 8},
     .description = "Launches single seekers."},
    {.name = "carrier", FLYING, .sprite = SPRITE_RAID_CARRIER, .frame_ticks = 8, .blast = BLAST_LARGE,
     TOUGH(60), .points = 100, .heat = 900, .movement = MOVE_HOVER, SPEED(7), .step = enemy_step,
     .volley = {140, RAID_HOUND, 2, 150, AIM_DOWN, 12},
     .description = "Launches seekers in pairs."},
    {.name = "bulwark", FLYING, .sprite = SPRITE_RAID_BULWARK, .frame_ticks = 12, .blast = BLAST_MEDIUM,
     TOUGH(40), .points = 80, .heat = 100, .movement = MOVE_DIVE, SPEED(4), .step = enemy_step,
     .flags = RAID_SHELTER,
     .description = "Slow and unarmed: something to lead seekers into."},
    {.name = "lancer", FLYING, .sprite = SPRITE_RAID_LANCER, .blast = BLAST_MEDIUM,
     .health = 8, .points = 40, .heat = 600, .movement = MOVE_HOVER, SPEED(10), .step = lancer_step,
     .description = "Takes aim, then dashes at the ship."},
    {.name = "bomber", FLYING, .sprite = SPRITE_RAID_BOMBER, .frame_ticks = 6, .blast = BLAST_LARGE,
     TOUGH(90), .points = 120, .heat = 1000, .movement = MOVE_DIVE, SPEED(4), .step = enemy_step,
     .volley = {120, KIND_HOSTILE_SHOT, 5, 18, AIM_SHIP, 13},
     .description = "Fires fans of five."},
    {.name = "urchin", FLYING, .sprite = SPRITE_RAID_URCHIN, .frame_ticks = 7, .blast = BLAST_MEDIUM,
     .health = 8, .points = 50, .heat = 500, .movement = MOVE_WEAVE, SPEED(6), .step = enemy_step,
     .volley = {0, KIND_HOSTILE_SHOT, 8, 45, AIM_SPIRAL, 10}, .flags = RAID_BURSTS,
     .description = "Bursts into a ring of shots, unless a missile kills it."},
    {.name = "mine", FLYING, .sprite = SPRITE_RAID_MINE, .blast = BLAST_MEDIUM,
     .health = 6, .points = 20, .movement = MOVE_DIVE, SPEED(6), .step = sleeper_step,
     .description = "Wakes and gives chase; from farther off for a hot ship."},
    {.name = "wraith", FLYING, .sprite = SPRITE_RAID_WRAITH, .blast = BLAST_MEDIUM,
     .health = 8, .points = 60, .movement = MOVE_HOVER, SPEED(9), .step = enemy_step,
     .volley = {130, KIND_HOSTILE_SHOT, 2, 24, AIM_SHIP, 14}, .flags = RAID_CLOAKED,
     .description = "Cloaked and silent, unless a hot ship, flare or blast is near."},
    {.name = "skimmer", FLYING, .sprite = SPRITE_RAID_SKIMMER, .blast = BLAST_SMALL,
     .health = 2, .points = 20, .heat = 400, .movement = MOVE_CROSS, SPEED(17), .step = enemy_step,
     .volley = {170, KIND_HOSTILE_SHOT, 1, 0, AIM_SHIP, 18},
     .description = "Fast and frail. Snaps off a shot as it passes."},
    {.name = "manta", FLYING, .sprite = SPRITE_RAID_MANTA, .frame_ticks = 14, .blast = BLAST_LARGE,
     TOUGH(70), .points = 150, .heat = 900, .movement = MOVE_PATROL, SPEED(7), .step = enemy_step,
     .volley = {170, RAID_SWARMER, 5, 44, AIM_DOWN, 14},
     .description = "Launches fans of swarmers."},
    {.name = "sentinel", FLYING, .sprite = SPRITE_RAID_SENTINEL, .frame_ticks = 8, .blast = BLAST_MEDIUM,
     TOUGH(50), .points = 100, .heat = 600, .movement = MOVE_HOVER, SPEED(8), .step = enemy_step,
     .volley = {170, RAID_BEAM, 1, 0, AIM_SHIP},
     .description = "Marks a line through the ship, then burns it."},

    {.name = "turret", GROUND, .sprite = SPRITE_RAID_TURRET, .blast = BLAST_MEDIUM,
     .health = 12, .points = 40, .heat = 400, .step = enemy_step,
     .volley = {130, KIND_HOSTILE_SHOT, 1, 0, AIM_SHIP, 17}, .flags = RAID_TRACKS,
     .description = "Fires at the ship."},
    {.name = "silo", GROUND, .sprite = SPRITE_RAID_SILO, .blast = BLAST_MEDIUM,
     TOUGH(40), .points = 80, .heat = 500, .step = enemy_step,
     .volley = {110, KIND_SEEKER_LEAD, 1, 0, AIM_SHIP, 6}, .flags = RAID_SHY,
     .description = "Launches seekers that aim ahead, but only at a warm ship."},
    {.name = "tank", GROUND, .sprite = SPRITE_RAID_TANK, .blast = BLAST_LARGE,
     .health = 6, .points = 30, .heat = 300, .step = enemy_step,
     .flags = RAID_EXPLOSIVE | RAID_FIERY,
     .description = "Blows up whatever is within 36 pixels."},
    {.name = "barge", GROUND, .sprite = SPRITE_RAID_BARGE, .frame_ticks = 20, .blast = BLAST_LARGE,
     .armour = ARMOUR_HARDENED, .points = 60, .heat = 100, .step = enemy_step,
     .flags = RAID_EXPLOSIVE | RAID_FIERY | RAID_SHELTER,
     .description = "A tank that only a led seeker or burning fuel sets off."},
    {.name = "battery", GROUND, .sprite = SPRITE_RAID_BATTERY, .frame_ticks = 10, .blast = BLAST_LARGE,
     .armour = ARMOUR_HARDENED, .points = 200, .heat = 500, .step = enemy_step,
     .volley = {120, RAID_HOUND, 1, 0, AIM_DOWN, 10},
     .description = "Launches seekers. Only they, or burning fuel, crack it."},

    {.name = "cloud", .role = ROLE_SCENERY, .sprite = SPRITE_RAID_CLOUD, .roams = true,
     .movement = MOVE_DIVE, SPEED(4), .step = cloud_step,
     .description = "Cools a ship inside it faster than the gun can heat it."},
    {.name = "vent", .role = ROLE_SCENERY, .sprite = SPRITE_RAID_VENT, SCROLLS, .step = lava_vent_step,
     .description = "Erupts, stealing locks and heating a ship above it."},
    {.name = "corona", .role = ROLE_SCENERY, .sprite = SPRITE_RAID_CORONA, .roams = true,
     .movement = MOVE_DIVE, SPEED(6), .step = corona_step,
     .description = "Turns a shot into a missile, and overheats a ship."},

    {.name = "gun", PART, .sprite = SPRITE_RAID_BOSS_GUN,
     .health = 120, .points = 150, .heat = 700, .flags = RAID_TRACKS},
    {.name = "rack", PART, .sprite = SPRITE_RAID_BOSS_RACK, .frame_ticks = 10,
     .health = 160, .points = 200, .heat = 900},
    {.name = "plate", PART, .sprite = SPRITE_RAID_BOSS_PLATE, .health = 120, .points = 80, .heat = 100},
    {.name = "orb", PART, .sprite = SPRITE_RAID_BOSS_ORB, .frame_ticks = 6,
     .health = 160, .points = 200, .heat = 1000},
    {.name = "coil", PART, .sprite = SPRITE_RAID_COIL, .frame_ticks = 8,
     .health = 150, .points = 60, .heat = 600},
    {.name = "spark", PART, .sprite = SPRITE_RAID_BOSS_ORB, .frame_ticks = 4,
     .health = 40, .points = 60, .heat = 800},

    // Each of these has a plan in boss_plans.c. Its description is shown as it arrives.
    {.name = "corsair", CORE, .sprite = SPRITE_RAID_CORSAIR, .health = 800, .points = 500,
     .mid_boss = true, .description = "Missiles hurt it most."},
    {.name = "plough", CORE, .sprite = SPRITE_RAID_PLOUGH, .health = 1500, .points = 600,
     .mid_boss = true, .description = "It charges. Be elsewhere."},
    {.name = "salamander", CORE, .sprite = SPRITE_RAID_SALAMANDER, .health = 500, .points = 700,
     .mid_boss = true, .flags = RAID_FIERY, .description = "Paint its coils with a salvo."},
    {.name = "warden", CORE, .sprite = SPRITE_RAID_WARDEN, .health = 1500, .points = 800,
     .mid_boss = true, .description = "Slip between its beams."},
    {.name = "herald", CORE, .sprite = SPRITE_RAID_HERALD, .health = 1700, .points = 900,
     .mid_boss = true, .description = "Eight sparks: one full salvo."},

    {.name = "leviathan", CORE, .sprite = SPRITE_RAID_LEVIATHAN, .health = 5200, .points = 1000,
     .description = "Put it between you and its missiles."},
    {.name = "rime", CORE, .sprite = SPRITE_RAID_RIME, .health = 3400, .points = 1500,
     .flags = RAID_ICY, .description = "Its shards hang, then hunt."},
    {.name = "crucible", CORE, .sprite = SPRITE_RAID_CRUCIBLE, .health = 4800, .points = 2000,
     .description = "Burst the fuel as it swings over."},
    {.name = "phantom", CORE, .sprite = SPRITE_RAID_PHANTOM, .health = 3700, .points = 2500,
     .flags = RAID_CLOAKED, .description = "Only heat uncloaks it. Run hot."},
    {.name = "helios", CORE, .sprite = SPRITE_RAID_HELIOS, .health = 2600, .points = 4000,
     .flags = RAID_FIERY | RAID_FINALE, .description = "Turn with its rays."},
    {.name = "heart", CORE, .sprite = SPRITE_RAID_HEART, .health = 600, .points = 8000,
     .armour = ARMOUR_HARDENED, .flags = RAID_FIERY | RAID_FINALE,
     .description = "Only its own missiles can put it out."},

    // Only a vent brings it: see sky.c.
    {.name = "shell", .role = ROLE_HOSTILE_SHOT, .sprite = SPRITE_MORTAR_SHELL, .frame_ticks = 8,
     .life_ticks = SECONDS(8), .blast = BLAST_SMALL},
};
// clang-format on

const int raid_kind_count = COUNT_OF(raid_kinds);
_Static_assert(COUNT_OF(raid_kinds) <= RAID_KINDS_MAX, "too many kinds for an Entry");

const Kind *raid_kind(int kind)
{
    return kind < KIND_GAME_FIRST ? &shared_kinds[kind] : &raid_kinds[kind];
}

RaidGroup raid_group(int kind)
{
    const Kind *row = raid_kind(kind);
    if (row->role == ROLE_PICKUP)
        return RAID_GROUP_PICKUP;
    if (kind < KIND_GAME_FIRST || !row->description)
        return RAID_GROUP_NONE;
    if (row->boss)
        return row->mid_boss ? RAID_GROUP_MID_BOSS : RAID_GROUP_BOSS;
    if (row->role == ROLE_ENEMY)
        return row->grounded ? RAID_GROUP_GROUND : RAID_GROUP_FLYING;
    return row->role == ROLE_SEEKER ? RAID_GROUP_SEEKER : RAID_GROUP_SCENERY;
}

// From the end, so that a row of Raid's own is found before a shared one of the same name.
int raid_kind_named(const char *name)
{
    int kind = raid_kind_count - 1;
    while (kind > 0 && strcmp(raid_kind(kind)->name, name) != 0)
        kind--;
    return kind;
}

#define RAID_GAME                                                                                  \
    .kinds = raid_kinds, .kind_count = COUNT_OF(raid_kinds),                                       \
    .ship_kinds = {RAID_SHIP_P1, RAID_SHIP_P2}, .missiles = 4, .lasting_guns = true, .flares = 3,  \
    .step = raid_step, .spawn_point = raid_spawn_point, .look = beam_look, .play = raid_play

// The Games are defined here, because only this file knows how many kinds there are.
const Game raid_game = {RAID_GAME, .extra_life_factor = 15, .prepare = raid_prepare,
                        .check = raid_check, .start = raid_start};
const Game endless_game = {RAID_GAME, .extra_life_factor = 20, .start = endless_start};
