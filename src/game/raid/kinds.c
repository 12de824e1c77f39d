#include "game/raid/internal.h"

#define SHIP(sprite_)                                                                              \
    {                                                                                              \
        "ship", sprite_, .role = ROLE_SHIP, .blast = BLAST_LARGE, .step = raid_ship_fly            \
    }

// What a stage places starts above the field, and movement_step removes it when it has gone by.
// The speed is in tenths of a pixel a tick.
#define FLIES(movement, speed)                                                                     \
    .roams = true, .guidance = {.top_speed = FIXED_RATIO(speed, 10)}, .variant = (movement)
#define SCROLLS .roams = true, .guidance = {.top_speed = RAID_SCROLL_SPEED}, .variant = MOVE_DIVE
#define FLYING_ENEMY(movement, speed, step_)                                                       \
    FLIES(movement, speed), .step = (step_), .ended = formation_member_ended
#define GROUND_ENEMY(step_) SCROLLS, .grounded = true, .step = (step_)

#define PART                                                                                       \
    .blast = BLAST_LARGE, .boss = true, .roams = true, .step = boss_part_step,                     \
    .ended = boss_part_ended
#define CORE                                                                                       \
    .heat = 1500, .blast = BLAST_BOSS, .boss = true, .roams = true, .step = boss_step,             \
    .ended = boss_ended

// Name, sprite, ticks a frame, role; then health, points and heat.
const Kind raid_kinds[RAID_KIND_COUNT] = {
    [RAID_SHIP_P1] = SHIP(SPRITE_RAID_SHIP_P1),
    [RAID_SHIP_P2] = SHIP(SPRITE_RAID_SHIP_P2),
    [RAID_FIREBALL] = {"fireball", SPRITE_FLARE, .role = ROLE_BLAST, .step = fireball_step},

    [RAID_DRONE] = {"drone", SPRITE_RAID_DRONE, 5, ROLE_ENEMY, 1, 10, 200, .blast = BLAST_SMALL,
                    FLYING_ENEMY(MOVE_DIVE, 12, drone_step)},
    [RAID_ZIGZAG] = {"zigzag", SPRITE_RAID_ZIGZAG, 6, ROLE_ENEMY, 2, 20, 300, .blast = BLAST_SMALL,
                     FLYING_ENEMY(MOVE_ZIGZAG, 8, zigzag_step)},
    [RAID_CHASER] = {"chaser", SPRITE_RAID_CHASER, 0, ROLE_ENEMY, 2, 30, 700, .blast = BLAST_MEDIUM,
                     FLYING_ENEMY(MOVE_CHASE, 12, chaser_step)},
    [RAID_HORNET] = {"hornet", SPRITE_RAID_HORNET, 4, ROLE_ENEMY, 4, 40, 700, .blast = BLAST_MEDIUM,
                     FLYING_ENEMY(MOVE_SWOOP, 9, hornet_step)},
    [RAID_CARRIER] = {"carrier", SPRITE_RAID_CARRIER, 8, ROLE_ENEMY, 12, 100, 900,
                      .blast = BLAST_LARGE, FLYING_ENEMY(MOVE_HOVER, 7, carrier_step)},
    [RAID_BULWARK] = {"bulwark", SPRITE_RAID_BULWARK, 12, ROLE_ENEMY, 12, 80, 100,
                      .blast = BLAST_MEDIUM, FLYING_ENEMY(MOVE_DIVE, 4, movement_step)},
    [RAID_LANCER] = {"lancer", SPRITE_RAID_LANCER, 0, ROLE_ENEMY, 3, 40, 600, .blast = BLAST_MEDIUM,
                     FLYING_ENEMY(MOVE_HOVER, 10, lancer_step)},
    [RAID_BOMBER] = {"bomber", SPRITE_RAID_BOMBER, 6, ROLE_ENEMY, 12, 120, 1000,
                     .blast = BLAST_LARGE, FLYING_ENEMY(MOVE_DIVE, 4, bomber_step)},
    [RAID_URCHIN] = {"urchin", SPRITE_RAID_URCHIN, 7, ROLE_ENEMY, 4, 50, 500, .blast = BLAST_MEDIUM,
                     FLIES(MOVE_WEAVE, 6), .step = movement_step, .ended = urchin_ended},
    [RAID_MINE] = {"mine", SPRITE_RAID_MINE, 0, ROLE_ENEMY, 3, 20, 0, .blast = BLAST_MEDIUM,
                   FLYING_ENEMY(MOVE_DIVE, 6, sleeper_step)},
    [RAID_WRAITH] = {"wraith", SPRITE_RAID_WRAITH, 0, ROLE_ENEMY, 3, 60, 0, .blast = BLAST_MEDIUM,
                     FLYING_ENEMY(MOVE_HOVER, 9, wraith_step)},

    [RAID_TURRET] = {"turret", SPRITE_RAID_TURRET, 0, ROLE_ENEMY, 4, 40, 400, .blast = BLAST_MEDIUM,
                     GROUND_ENEMY(turret_step)},
    [RAID_SILO] = {"silo", SPRITE_RAID_SILO, 0, ROLE_ENEMY, 8, 80, 500, .blast = BLAST_MEDIUM,
                   GROUND_ENEMY(silo_step)},
    [RAID_TANK] = {"tank", SPRITE_RAID_TANK, 0, ROLE_ENEMY, 6, 30, 300, .blast = BLAST_LARGE,
                   GROUND_ENEMY(movement_step), .ended = tank_ended},

    [RAID_CLOUD] = {"cloud", SPRITE_RAID_CLOUD, 0, ROLE_SCENERY, FLIES(MOVE_DIVE, 4),
                    .step = cloud_step},
    [RAID_VENT] = {"vent", SPRITE_RAID_VENT, 0, ROLE_SCENERY, SCROLLS, .grounded = true,
                   .step = vent_step},
    [RAID_CORONA] = {"corona", SPRITE_RAID_CORONA, 0, ROLE_SCENERY, FLIES(MOVE_DIVE, 6),
                     .step = corona_step},

    [RAID_BOSS_GUN] = {"gun", SPRITE_RAID_BOSS_GUN, 0, ROLE_ENEMY, 16, 150, 700, PART},
    [RAID_BOSS_RACK] = {"rack", SPRITE_RAID_BOSS_RACK, 10, ROLE_ENEMY, 24, 200, 900, PART},
    [RAID_BOSS_PLATE] = {"plate", SPRITE_RAID_BOSS_PLATE, 0, ROLE_ENEMY, 12, 80, 100, PART},
    [RAID_BOSS_ORB] = {"orb", SPRITE_RAID_BOSS_ORB, 6, ROLE_ENEMY, 24, 200, 1000, PART},

    [RAID_LEVIATHAN] = {"leviathan", SPRITE_RAID_LEVIATHAN, 0, ROLE_ENEMY, 90, 1000, CORE},
    [RAID_RIME] = {"rime", SPRITE_RAID_RIME, 0, ROLE_ENEMY, 120, 1500, CORE},
    [RAID_CRUCIBLE] = {"crucible", SPRITE_RAID_CRUCIBLE, 0, ROLE_ENEMY, 170, 2000, CORE},
    [RAID_PHANTOM] = {"phantom", SPRITE_RAID_PHANTOM, 0, ROLE_ENEMY, 140, 2500, CORE},
    [RAID_HELIOS] = {"helios", SPRITE_RAID_HELIOS, 0, ROLE_ENEMY, 320, 4000, CORE},
};
