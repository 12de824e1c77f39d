#include "game/rules1/raid/internal.h"

#define SHIP(sprite_)                                                                              \
    {                                                                                              \
        "ship", sprite_, .role = ROLE_SHIP, .blast = BLAST_LARGE, .step = v1_raid_ship_fly         \
    }

// What a stage places starts above the field, and movement_step removes it when it has gone by.
// The speed is in tenths of a pixel a tick.
#define FLIES(movement, speed)                                                                     \
    .roams = true, .guidance = {.top_speed = FIXED_RATIO(speed, 10)}, .variant = (movement)
#define SCROLLS                                                                                    \
    .roams = true, .guidance = {.top_speed = V1_RAID_SCROLL_SPEED}, .variant = V1_MOVE_DIVE
#define FLYING_ENEMY(movement, speed, step_)                                                       \
    FLIES(movement, speed), .step = (step_), .ended = v1_formation_member_ended
#define GROUND_ENEMY(step_) SCROLLS, .grounded = true, .step = (step_)

#define PART                                                                                       \
    .blast = BLAST_LARGE, .boss = true, .roams = true, .step = v1_boss_part_step,                  \
    .ended = v1_boss_part_ended
#define CORE                                                                                       \
    .heat = 1500, .blast = BLAST_BOSS, .boss = true, .roams = true, .step = v1_boss_step,          \
    .ended = v1_boss_ended

// Name, sprite, ticks a frame, role; then health, points and heat.
const Kind v1_raid_kinds[V1_RAID_KIND_COUNT] = {
    [V1_RAID_SHIP_P1] = SHIP(SPRITE_RAID_SHIP_P1),
    [V1_RAID_SHIP_P2] = SHIP(SPRITE_RAID_SHIP_P2),
    [V1_RAID_FIREBALL] = {"fireball", SPRITE_FLARE, .role = ROLE_BLAST, .step = v1_fireball_step},

    [V1_RAID_DRONE] = {"drone", SPRITE_RAID_DRONE, 5, ROLE_ENEMY, 1, 10, 200, .blast = BLAST_SMALL,
                       FLYING_ENEMY(V1_MOVE_DIVE, 12, v1_drone_step)},
    [V1_RAID_ZIGZAG] = {"zigzag", SPRITE_RAID_ZIGZAG, 6, ROLE_ENEMY, 2, 20, 300,
                        .blast = BLAST_SMALL, FLYING_ENEMY(V1_MOVE_ZIGZAG, 8, v1_zigzag_step)},
    [V1_RAID_CHASER] = {"chaser", SPRITE_RAID_CHASER, 0, ROLE_ENEMY, 2, 30, 700,
                        .blast = BLAST_MEDIUM, FLYING_ENEMY(V1_MOVE_CHASE, 12, v1_chaser_step)},
    [V1_RAID_HORNET] = {"hornet", SPRITE_RAID_HORNET, 4, ROLE_ENEMY, 4, 40, 700,
                        .blast = BLAST_MEDIUM, FLYING_ENEMY(V1_MOVE_SWOOP, 9, v1_hornet_step)},
    [V1_RAID_CARRIER] = {"carrier", SPRITE_RAID_CARRIER, 8, ROLE_ENEMY, 12, 100, 900,
                         .blast = BLAST_LARGE, FLYING_ENEMY(V1_MOVE_HOVER, 7, v1_carrier_step)},
    [V1_RAID_BULWARK] = {"bulwark", SPRITE_RAID_BULWARK, 12, ROLE_ENEMY, 12, 80, 100,
                         .blast = BLAST_MEDIUM, FLYING_ENEMY(V1_MOVE_DIVE, 4, v1_movement_step)},
    [V1_RAID_LANCER] = {"lancer", SPRITE_RAID_LANCER, 0, ROLE_ENEMY, 3, 40, 600,
                        .blast = BLAST_MEDIUM, FLYING_ENEMY(V1_MOVE_HOVER, 10, v1_lancer_step)},
    [V1_RAID_BOMBER] = {"bomber", SPRITE_RAID_BOMBER, 6, ROLE_ENEMY, 12, 120, 1000,
                        .blast = BLAST_LARGE, FLYING_ENEMY(V1_MOVE_DIVE, 4, v1_bomber_step)},
    [V1_RAID_URCHIN] = {"urchin", SPRITE_RAID_URCHIN, 7, ROLE_ENEMY, 4, 50, 500,
                        .blast = BLAST_MEDIUM, FLIES(V1_MOVE_WEAVE, 6), .step = v1_movement_step,
                        .ended = v1_urchin_ended},
    [V1_RAID_MINE] = {"mine", SPRITE_RAID_MINE, 0, ROLE_ENEMY, 3, 20, 0, .blast = BLAST_MEDIUM,
                      FLYING_ENEMY(V1_MOVE_DIVE, 6, v1_sleeper_step)},
    [V1_RAID_WRAITH] = {"wraith", SPRITE_RAID_WRAITH, 0, ROLE_ENEMY, 3, 60, 0,
                        .blast = BLAST_MEDIUM, FLYING_ENEMY(V1_MOVE_HOVER, 9, v1_wraith_step)},

    [V1_RAID_TURRET] = {"turret", SPRITE_RAID_TURRET, 0, ROLE_ENEMY, 4, 40, 400,
                        .blast = BLAST_MEDIUM, GROUND_ENEMY(v1_turret_step)},
    [V1_RAID_SILO] = {"silo", SPRITE_RAID_SILO, 0, ROLE_ENEMY, 8, 80, 500, .blast = BLAST_MEDIUM,
                      GROUND_ENEMY(v1_silo_step)},
    [V1_RAID_TANK] = {"tank", SPRITE_RAID_TANK, 0, ROLE_ENEMY, 6, 30, 300, .blast = BLAST_LARGE,
                      GROUND_ENEMY(v1_movement_step), .ended = v1_tank_ended},

    [V1_RAID_CLOUD] = {"cloud", SPRITE_RAID_CLOUD, 0, ROLE_SCENERY, FLIES(V1_MOVE_DIVE, 4),
                       .step = v1_cloud_step},
    [V1_RAID_VENT] = {"vent", SPRITE_RAID_VENT, 0, ROLE_SCENERY, SCROLLS, .grounded = true,
                      .step = v1_vent_step},
    [V1_RAID_CORONA] = {"corona", SPRITE_RAID_CORONA, 0, ROLE_SCENERY, FLIES(V1_MOVE_DIVE, 6),
                        .step = v1_corona_step},

    [V1_RAID_BOSS_GUN] = {"gun", SPRITE_RAID_BOSS_GUN, 0, ROLE_ENEMY, 16, 150, 700, PART},
    [V1_RAID_BOSS_RACK] = {"rack", SPRITE_RAID_BOSS_RACK, 10, ROLE_ENEMY, 24, 200, 900, PART},
    [V1_RAID_BOSS_PLATE] = {"plate", SPRITE_RAID_BOSS_PLATE, 0, ROLE_ENEMY, 12, 80, 100, PART},
    [V1_RAID_BOSS_ORB] = {"orb", SPRITE_RAID_BOSS_ORB, 6, ROLE_ENEMY, 24, 200, 1000, PART},

    [V1_RAID_LEVIATHAN] = {"leviathan", SPRITE_RAID_LEVIATHAN, 0, ROLE_ENEMY, 90, 1000, CORE},
    [V1_RAID_RIME] = {"rime", SPRITE_RAID_RIME, 0, ROLE_ENEMY, 120, 1500, CORE},
    [V1_RAID_CRUCIBLE] = {"crucible", SPRITE_RAID_CRUCIBLE, 0, ROLE_ENEMY, 170, 2000, CORE},
    [V1_RAID_PHANTOM] = {"phantom", SPRITE_RAID_PHANTOM, 0, ROLE_ENEMY, 140, 2500, CORE},
    [V1_RAID_HELIOS] = {"helios", SPRITE_RAID_HELIOS, 0, ROLE_ENEMY, 320, 4000, CORE},
};
