#include "game/rules1/evade/actors.h"

#include "game/engine/ship.h"
#include "game/rules1/rules1.h"

enum {
    SPARK_MARGIN_PIXELS = 5,
    COOL_SPEED = FIXED_RATIO(3, 2), // pixels a tick; any faster heats the spark
    HEAT_PER_EXCESS_PIXEL = 5,
    OVERHEATED_SPEED = FIXED(2),
    // A stick starts gently and is at full speed after this long, so that taps are exact.
    STICK_RAMP_TICKS = 6,
    GRAZE_PIXELS = 18,
    GRAZE_POINTS = 25,

    FIRST_SALVO_TICKS = 40,
    SALVO_TICKS = 110,
    SALVOS_FIRST = 2,
    SALVOS_MAX = 5,
    WAVES_PER_EXTRA_SALVO = 3,
    PAIRS_FROM_WAVE = 6,
    LAUNCHER_TURN = DEGREES(4),
    LAUNCHER_LINGER_TICKS = 45,
    LAUNCH_SPEED = FIXED_RATIO(6, 10),
    DART_FAN_ANGLE = DEGREES(16),
    PAIR_FAN_ANGLE = DEGREES(70),
};

static void graze(World *world, const Actor *spark)
{
    FOR_EACH_ACTOR (Actor, seeker, world) {
        if (seeker->role != ROLE_SEEKER ||
            seeker->rules1.evade.seeker.grazed & 1 << spark->player ||
            !vec_within(vec_sub(seeker->at, spark->at), FIXED(GRAZE_PIXELS)))
            continue;
        seeker->rules1.evade.seeker.grazed |= 1 << spark->player;
        world_emit(world, EVENT_GRAZED, spark, 0);
        v1_player_score(world, spark->player, GRAZE_POINTS, seeker);
    }
}

static Fixed top_speed(const Player *player, Actor *spark)
{
    Vec push = ship_steering(player);
    spark->rules1.evade.spark.push_ticks =
        push.x != 0 || push.y != 0
            ? int_min(spark->rules1.evade.spark.push_ticks + 1, STICK_RAMP_TICKS)
            : 0;
    Fixed speed = spark->rules1.evade.spark.push_ticks == 0
                      ? V1_EVADE_SPARK_SPEED
                      : V1_EVADE_STICK_SPEED * (spark->rules1.evade.spark.push_ticks + 2) /
                            (STICK_RAMP_TICKS + 2);
    return player->overheated ? int_min(speed, OVERHEATED_SPEED) : speed;
}

static void fly_spark(World *world, Actor *spark)
{
    Player *player = &world->players[spark->player];
    spark->velocity =
        ship_direct_velocity(world, spark, top_speed(player, spark), SPARK_MARGIN_PIXELS);
    Fixed excess = vec_length(spark->velocity) - COOL_SPEED;
    player->thrusting = excess > 0 && !player->overheated;
    if (player->thrusting)
        v1_heat_add(world, spark, fixed_round(excess * HEAT_PER_EXCESS_PIXEL));
    if (player_pressed(player, ACTION_FIRE) || player_pressed(player, ACTION_MISSILE) ||
        player_pressed(player, ACTION_FLARE))
        v1_weapons_drop_flare(world, spark, (Vec){0});
    if (player->shield_ticks == 0)
        graze(world, spark);
}

void v1_launcher_arm(World *world, Actor *launcher)
{
    launcher->rules1.evade.launcher.salvos =
        int_min(SALVOS_FIRST + (world->wave - 1) / WAVES_PER_EXTRA_SALVO, SALVOS_MAX);
    launcher->reload_ticks = FIRST_SALVO_TICKS;
    launcher->course.heading = ship_bearing(world, launcher);
}

static void fire_salvo(World *world, const Actor *launcher, Law law)
{
    int count = law == LAW_STRAIGHT ? 3 : 1 + (world->wave >= PAIRS_FROM_WAVE);
    int fan = law == LAW_STRAIGHT ? DART_FAN_ANGLE : PAIR_FAN_ANGLE;
    for (int i = 0; i < count; i++) {
        Angle heading = angle_add(launcher->course.heading, fan * i - fan * (count - 1) / 2);
        v1_weapons_fire_hostile(world, KIND_SEEKER_STRAIGHT + (int)law, launcher, heading,
                                LAUNCH_SPEED);
    }
}

// It fires its salvos and leaves, unless one of its own missiles is led back to it first.
static void step_launcher(World *world, Actor *launcher)
{
    launcher->course.heading =
        angle_approach(launcher->course.heading, ship_bearing(world, launcher), LAUNCHER_TURN);
    if (launcher->rules1.evade.launcher.salvos == 0) {
        if (++launcher->rules1.evade.launcher.linger_ticks >= LAUNCHER_LINGER_TICKS) {
            launcher->gone = true;
            world_emit(world, EVENT_HYPERSPACE, launcher, 0);
        }
    } else if (v1_weapons_ready(world, launcher, SALVO_TICKS)) {
        fire_salvo(world, launcher, (Law)(launcher->kind - V1_EVADE_LAUNCHER_FIRST));
        launcher->rules1.evade.launcher.salvos--;
    }
}

#define SPARK(sprite)                                                                              \
    {                                                                                              \
        "spark", sprite, 4, ROLE_SHIP, .blast = BLAST_LARGE, .step = fly_spark                     \
    }

#define LAUNCHER(name, sprite)                                                                     \
    {                                                                                              \
        name, sprite, 8, ROLE_ENEMY, .points = 300, .blast = BLAST_MEDIUM, .step = step_launcher   \
    }

const Kind v1_evade_kinds[V1_EVADE_KIND_COUNT] = {
    [V1_EVADE_SPARK_P1] = SPARK(SPRITE_SPARK_P1),
    [V1_EVADE_SPARK_P2] = SPARK(SPRITE_SPARK_P2),
    [V1_EVADE_LAUNCHER_FIRST + LAW_STRAIGHT] = LAUNCHER("dart launcher", SPRITE_LAUNCHER_STRAIGHT),
    [V1_EVADE_LAUNCHER_FIRST + LAW_DIRECT] = LAUNCHER("leech launcher", SPRITE_LAUNCHER_DIRECT),
    [V1_EVADE_LAUNCHER_FIRST + LAW_LIMITED] = LAUNCHER("hound launcher", SPRITE_LAUNCHER_LIMITED),
    [V1_EVADE_LAUNCHER_FIRST + LAW_LEAD] = LAUNCHER("shrike launcher", SPRITE_LAUNCHER_LEAD),
};
