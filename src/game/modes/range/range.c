#include "game/modes/range/range.h"

#include "game/bots/bot.h"
#include "game/engine/collision.h"
#include "game/engine/ship.h"
#include "game/modes/range/panel.h"

enum {
    DOT_RADIUS = 5,
    DOT_STICK_SPEED = FIXED(4),     // units a tick
    DOT_LEAD_SPEED_MAX = FIXED(20), // anything faster is a jump, and not worth leading
    AUTO_LAUNCH_TICKS = 30,
    FUEL_TICKS = SECONDS(10),
    STRAY_MARGIN = 400, // units; a wide turn may leave the stage and come back
    BOT_LAUNCH_TICKS = 45,
    BOT_ORBIT_TURN = DEGREES(1),
};

static const Vec launcher = {FIXED(RANGE_STAGE_WIDTH / 2), FIXED(RANGE_STAGE_HEIGHT / 2)};

static Vec dot_goal(const World *world, const Player *player, const Actor *dot)
{
    if (!player->command.pointing) {
        Vec push = vec_scale(ship_steering(player), DOT_STICK_SPEED);
        return vec_add(dot->at, (Vec){push.x + FIXED(player->command.spin), push.y});
    }
    RangeLayout layout = range_layout(world);
    return (Vec){fixed_div(FIXED(player->command.pointer_x - layout.stage.x), layout.scale),
                 fixed_div(FIXED(player->command.pointer_y - layout.stage.y), layout.scale)};
}

static void launch(World *world, const Actor *dot)
{
    Actor *missile = actor_spawn(world, RANGE_MISSILE, launcher);
    missile->target = actor_ref(world, dot);
    // Guided missiles start upright, so that their turn shows.
    bool straight = world->range.settings[RANGE_LAW] == LAW_STRAIGHT;
    missile->course.heading = straight ? vec_angle(vec_sub(dot->at, launcher)) : ANGLE_UP;
    world->players[dot->player].shots = int_min(world->players[dot->player].shots + 1, SCORE_MAX);
    world_emit(world, EVENT_FIRED, missile, 0);
}

static void step_dot(World *world, Actor *dot)
{
    const Player *player = &world->players[dot->player];
    bool on_panel = range_panel_step(world, player);
    Vec goal = on_panel ? dot->at : dot_goal(world, player, dot);
    const int margin = RANGE_INSET + DOT_RADIUS;
    goal.x = int_clamp(goal.x, FIXED(margin), FIXED(RANGE_STAGE_WIDTH - margin));
    goal.y = int_clamp(goal.y, FIXED(margin), FIXED(RANGE_STAGE_HEIGHT - margin));
    dot->velocity = vec_sub(goal, dot->at);
    if ((!on_panel && player_pressed(player, ACTION_FIRE)) ||
        (world->range.settings[RANGE_AUTO_LAUNCH] && dot->age % AUTO_LAUNCH_TICKS == 0))
        launch(world, dot);
}

static void steer(const World *world, Actor *missile, const Actor *dot)
{
    const int *settings = world->range.settings;
    Guidance guidance = {
        .law = (Law)settings[RANGE_LAW],
        .agility = DEGREES(settings[RANGE_AGILITY]),
        .acceleration = FIXED(settings[RANGE_ACCELERATION]) / 10,
        .top_speed = FIXED(settings[RANGE_TOP_SPEED]),
    };
    Target target = {
        vec_sub(dot->at, missile->at),
        vec_scale(vec_limit(dot->velocity, DOT_LEAD_SPEED_MAX), FIXED(RANGE_TICKS_PER_STEP))};
    Vec step = guidance_step(&guidance, &missile->course, &target);
    missile->velocity = (Vec){step.x / RANGE_TICKS_PER_STEP, step.y / RANGE_TICKS_PER_STEP};
}

static void step_missile(World *world, Actor *missile)
{
    const Actor *dot = actor_peek(world, missile->target);
    if (dot && missile->age % RANGE_TICKS_PER_STEP == 1)
        steer(world, missile, dot);
    missile->gone = !vec_within(vec_sub(missile->at, launcher), FIXED(2 * STRAY_MARGIN));
}

// Nothing here gets hurt, so the Range tests its own hits and leaves combat out of it.
static void step(World *world)
{
    FOR_EACH_ACTOR (Actor, missile, world) {
        const Actor *dot = actor_peek(world, missile->target);
        Contact contact;
        if (!dot || !collision_between(world, missile, dot, &contact))
            continue;
        missile->gone = true;
        world->range.overlap = contact.overlap;
        Player *player = &world->players[dot->player];
        player->score = int_min(player->score + 1, SCORE_MAX);
        Point centre = rect_centre(contact.overlap);
        world_emit(world, EVENT_DESTROYED, missile, BLAST_MEDIUM)->at =
            vec_pixels(centre.x, centre.y);
    }
}

static void start(World *world, const Setup *setup)
{
    (void)setup;
    for (int row = 0; row < RANGE_SETTING_COUNT; row++)
        world->range.settings[row] = range_rows[row].initial;
}

static Vec spawn_point(const World *world, int player)
{
    (void)world;
    return vec_pixels(RANGE_STAGE_WIDTH * (3 - 2 * player) / 4, RANGE_STAGE_HEIGHT / 4);
}

static Command play(Bot *bot)
{
    Vec push = vec_polar((Angle)(bot->tick * BOT_ORBIT_TURN + ANGLE_DOWN), FIXED(STICK_FULL / 2));
    return (Command){.held = bot->tick % BOT_LAUNCH_TICKS == 0 ? ACTION_BIT(ACTION_FIRE) : 0,
                     .stick_x = (int8_t)fixed_round(push.x),
                     .stick_y = (int8_t)fixed_round(push.y)};
}

static const Kind kinds[RANGE_KIND_COUNT] = {
    [RANGE_DOT] = {"dot", SPRITE_RANGE_DOT, .roams = true, .step = step_dot},
    [RANGE_MISSILE] = {"missile", SPRITE_RANGE_MISSILE, .life_ticks = FUEL_TICKS, .roams = true,
                       .step = step_missile},
};

static GamePanel panel(const World *world)
{
    RangeLayout layout = range_layout(world);
    return (GamePanel){layout.stage, layout.panel, world->range.panel_focus};
}

const Game range_game = {
    .kinds = kinds,
    .kind_count = RANGE_KIND_COUNT,
    .ship_kinds = {RANGE_DOT, RANGE_DOT},
    .start = start,
    .step = step,
    .spawn_point = spawn_point,
    .panel = panel,
    .play = play,
};
