#include "corpus/pilot.h"

enum {
    STEER_TICKS = 4, // a hand that moves every tick would make the files several times larger
    KEY_THRESHOLD = STICK_FULL / 3,
    POINTER_NEAR_PIXELS = 40,
    POINTER_FAR_PIXELS = 110,
    POINTER_SWING = DEGREES(18), // at full stick
    POINTER_REACH_PIXELS = 12,   // at full stick
    POINTER_OVERSHOOT_PIXELS = 8,
    POINTER_HOVER_PIXELS = 9,
    STICK_PER_SPIN = 40,
    SPELL_TICKS_MIN = 4,
    SPELL_TICKS_MAX = 40,
    BOSS_STUDY_TICKS = SECONDS(7),
    SOON_CONTINUE_TICKS = 20, // before the game is over
    LATE_CONTINUE_TICKS = 130,
};

#define DIRECTIONS                                                                                 \
    (ACTION_BIT(ACTION_UP) | ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_LEFT) |                   \
     ACTION_BIT(ACTION_RIGHT))
#define WEAPONS (ACTION_BIT(ACTION_FIRE) | ACTION_BIT(ACTION_MISSILE))

void pilot_start(Pilot *pilot, Habits habits, int number, uint32_t seed, bool turns_ship)
{
    *pilot = (Pilot){.habits = habits, .turns_ship = turns_ship, .peace_ticks = habits.peace_ticks};
    pilot->random = random_seeded(seed * PLAYER_COUNT + (uint32_t)number);
    bot_start(&pilot->bot, BOT_EXPERT, number, seed);
}

static uint16_t key_for(int push, Action less, Action more)
{
    return int_abs(push) < KEY_THRESHOLD ? 0 : ACTION_BIT(push < 0 ? less : more);
}

static Point pointer_for(const Pilot *pilot, Command wish)
{
    const Actor *ship = &pilot->bot.ship;
    Vec reach = vec_pixels(wish.stick_x * POINTER_REACH_PIXELS / STICK_FULL,
                           wish.stick_y * POINTER_REACH_PIXELS / STICK_FULL);
    if (pilot->turns_ship)
        reach = vec_polar(
            angle_add(ship->course.heading, wish.stick_x * POINTER_SWING / STICK_FULL),
            FIXED(command_holds(&wish, ACTION_UP) ? POINTER_FAR_PIXELS : POINTER_NEAR_PIXELS));
    Point at = vec_round(vec_add(ship->at, reach));
    return (Point){at.x + pilot->bot.origin.x, at.y + pilot->bot.origin.y};
}

// The bot's stick, as this pilot's control would give it.
static Command translate(const Pilot *pilot, Command wish)
{
    Command command = {.held = wish.held};
    switch (pilot->habits.control) {
    case CONTROL_KEYS:
        command.held |= key_for(wish.stick_x, ACTION_LEFT, ACTION_RIGHT) |
                        key_for(wish.stick_y, ACTION_UP, ACTION_DOWN);
        return command;
    case CONTROL_SPINNER:
        command.held |= key_for(wish.stick_y, ACTION_UP, ACTION_DOWN);
        command.spin = (int8_t)(wish.stick_x / STICK_PER_SPIN);
        return command;
    case CONTROL_POINTER: {
        Point at = pointer_for(pilot, wish);
        return (Command){.held = wish.held & ~DIRECTIONS,
                         .pointing = true,
                         .pointer_x = (int16_t)at.x,
                         .pointer_y = (int16_t)at.y};
    }
    default:
        return wish;
    }
}

static Command random_command(Pilot *pilot, const World *world)
{
    Random *random = &pilot->random;
    Command wish = {0};
    for (Action action = ACTION_UP; action <= ACTION_FLARE; action++)
        if (random_chance(random, action == ACTION_FIRE ? 60 : 20))
            wish.held |= ACTION_BIT(action);
    wish.stick_x = (int8_t)random_between(random, -STICK_FULL, STICK_FULL);
    wish.stick_y = (int8_t)random_between(random, -STICK_FULL, STICK_FULL);
    Command command = translate(pilot, wish);
    if (command.pointing && pilot->habits.hovers) {
        Point ship = vec_round(pilot->bot.ship.at);
        const int reach = POINTER_HOVER_PIXELS;
        command.pointer_x = (int16_t)(ship.x + random_between(random, -reach, reach));
        command.pointer_y = (int16_t)(ship.y + random_between(random, -reach, reach));
    } else if (command.pointing && random_chance(random, 70)) {
        const int over = POINTER_OVERSHOOT_PIXELS;
        command.pointer_x = (int16_t)random_between(random, -over, world->field_width + over);
        command.pointer_y = (int16_t)random_between(random, -over, world->field_height + over);
    }
    return command;
}

// How long the pilot holds its fire after this.
static int peace_after(const Pilot *pilot, const World *world, const Event *event)
{
    if (event->type == EVENT_WAVE_STARTED)
        return pilot->habits.wave_peace_ticks;
    bool new_phase =
        event->type == EVENT_BOSS_COMING ||
        (event->type == EVENT_WARNING && actor_kind(world, &(Actor){.kind = event->kind})->boss);
    return new_phase && pilot->habits.studies_bosses ? BOSS_STUDY_TICKS : 0;
}

static bool presses_start(Pilot *pilot, const World *world)
{
    PlayerState state = world->players[pilot->bot.number].state;
    if (state == PLAYER_ABSENT)
        return (int)world->tick >= pilot->habits.join_tick;
    pilot->out_ticks = state == PLAYER_OUT ? pilot->out_ticks + 1 : 0;
    if (pilot->habits.gives_up)
        return false;
    return pilot->out_ticks == LATE_CONTINUE_TICKS ||
           (pilot->out_ticks == SOON_CONTINUE_TICKS && random_chance(&pilot->random, 50));
}

static Command take_card(const Pilot *pilot, const World *world)
{
    int steps = pilot->habits.card - 1 - world->rocks.pilots[pilot->bot.number].place;
    Action action = steps == 0 ? ACTION_FIRE : steps < 0 ? ACTION_LEFT : ACTION_RIGHT;
    return (Command){.held = world->tick % 2 ? ACTION_BIT(action) : 0};
}

Command pilot_command(Pilot *pilot, const World *world)
{
    if (pilot->habits.control == CONTROL_NONE)
        return (Command){0};
    Command wish = bot_command(&pilot->bot, world);
    if (presses_start(pilot, world))
        return (Command){.held = ACTION_BIT(ACTION_START)};
    if (world->players[pilot->bot.number].state != PLAYER_FLYING)
        return (Command){0};

    if (pilot->habits.card && world->mode == MODE_ROCKS && world->rocks.phase == ROCKS_CHOOSING)
        return take_card(pilot, world);

    if (--pilot->spell_ticks <= 0) {
        pilot->spell_ticks = random_between(&pilot->random, SPELL_TICKS_MIN, SPELL_TICKS_MAX);
        pilot->fumbling = random_chance(&pilot->random, pilot->habits.fumble_percent);
        pilot->fumble = random_command(pilot, world);
    }
    if (world->tick % STEER_TICKS == 0 || (pilot->turns_ship && world->tick % 2 == 0))
        pilot->last = translate(pilot, wish);
    Command command = pilot->last;
    command.held = (command.held & DIRECTIONS) | (wish.held & ~DIRECTIONS);
    if (pilot->fumbling)
        command = pilot->fumble;
    if (pilot->fumbling && pilot->habits.taps && world->tick % 2 == 0)
        command.held = 0;

    for (int i = 0; i < world->event_count; i++)
        pilot->peace_ticks =
            int_max(pilot->peace_ticks, peace_after(pilot, world, &world->events[i]));
    if (pilot->peace_ticks > 0) {
        pilot->peace_ticks--;
        command.held &= ~WEAPONS;
    }
    return command;
}
