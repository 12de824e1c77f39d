#include "balance/script.h"

#include "game/rules/ruleset.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    PATH_NONE, // it stays where it is put
    PATH_SPOT,
    PATH_OVAL,
    PATH_BOX,
    PATH_EIGHT,
    PATH_COUNT,
} PathShape;

// Where ships turn, it points at the thing; elsewhere it keeps under it.
typedef enum {
    FACE_PATH,
    FACE_SPIN,
    FACE_ANYTHING,
    FACE_ENEMY,
    FACE_SEEKER,
    FACE_COUNT,
} Facing;

enum {
    POINTER_PIXELS = 60, // from a ship that turns
    NUDGE_PERCENT = 12,  // of a trait's range, at most
    CHANGES_MAX = 3,
};

static const struct {
    const char *name;
    int least, most;
} traits[TRAIT_COUNT] = {
    {"shape", 0, PATH_COUNT - 1},
    // The path's middle and size, as percentages of the playfield, and its ticks a lap.
    {"x", 0, 100},
    {"y", 0, 100},
    {"width", -100, 100}, // a negative one goes round the other way
    {"height", 0, 100},
    {"lap", 40, 900},
    {"aim", 0, FACE_COUNT - 1},
    {"spin", -6, 6},             // degrees a tick
    {"vent", 700, HEAT_MAX + 1}, // the heat at which it lets go of fire; past the top is never
    {"fire", 2, 400},
    {"fire%", 0, 100},
    {"missile", 2, 900},
    {"missile%", 0, 100},
    {"flare", 30, 900},
    {"flare%", 0, 1},
    {"thrust", 2, 300},
    {"thrust%", 0, 100},
    {"jump", 30, 900},
    {"jump%", 0, 1},
};

static Vec place_on_path(const int *trait, const World *world)
{
    int lap = trait[TRAIT_LAP];
    Angle phase = (Angle)((int)(world->tick % (uint32_t)lap) * ANGLE_TURN / lap);
    Vec unit = trait[TRAIT_SHAPE] == PATH_SPOT ? (Vec){0} : vec_polar(phase, FIXED_ONE);
    Fixed longer = int_max(int_abs(unit.x), int_abs(unit.y));
    if (trait[TRAIT_SHAPE] == PATH_BOX)
        unit = (Vec){fixed_div(unit.x, longer), fixed_div(unit.y, longer)};
    if (trait[TRAIT_SHAPE] == PATH_EIGHT)
        unit.y = angle_sin((Angle)(2 * phase));
    Fixed x = FIXED(trait[TRAIT_X]) + unit.x * trait[TRAIT_WIDTH] / 2;
    Fixed y = FIXED(trait[TRAIT_Y]) + unit.y * trait[TRAIT_HEIGHT] / 2;
    return (Vec){x / 100 * world->playfield.width, y / 100 * world->playfield.height};
}

// The offset to the nearest thing of the sort that it aims at; false if there is none.
static bool find_mark(Facing facing, const World *world, const Actor *ship, Vec *mark)
{
    static const unsigned roles[FACE_COUNT] = {
        [FACE_ANYTHING] = ROLE_BIT(ROLE_ENEMY) | ROLE_BIT(ROLE_SEEKER),
        [FACE_ENEMY] = ROLE_BIT(ROLE_ENEMY),
        [FACE_SEEKER] = ROLE_BIT(ROLE_SEEKER),
    };
    int64_t least = INT64_MAX;
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (!(ROLE_BIT(actor->role) & roles[facing]) || actor->shown_ticks == 0 ||
            !actor_takes_fire(actor))
            continue;
        Vec offset = world_offset(world, ship->at, actor->at);
        if (vec_dot(offset, offset) < least) {
            least = vec_dot(offset, offset);
            *mark = offset;
        }
    }
    return least < INT64_MAX;
}

static Vec pointer_of(const int *trait, const World *world, const Actor *ship)
{
    Vec goal = trait[TRAIT_SHAPE] == PATH_NONE ? ship->at : place_on_path(trait, world);
    Vec mark = {0};
    bool aims = find_mark((Facing)trait[TRAIT_AIM], world, ship, &mark);
    if (!modes[world->mode].steers)
        return (Vec){aims ? ship->at.x + mark.x : goal.x, goal.y};
    if (trait[TRAIT_AIM] == FACE_SPIN)
        mark = vec_polar((Angle)(world->tick * (uint32_t)(trait[TRAIT_SPIN] * DEGREES(1))),
                         FIXED(POINTER_PIXELS));
    else if (!aims)
        return goal;
    return vec_add(ship->at, vec_limit(mark, FIXED(POINTER_PIXELS)));
}

static uint16_t beat(const int *rhythm, uint32_t tick, Action action)
{
    return (int)(tick % (uint32_t)rhythm[0]) * 100 < rhythm[0] * rhythm[1] ? ACTION_BIT(action) : 0;
}

Command script_command(const Script *script, const World *world, int number)
{
    const int *trait = script->traits;
    const Player *player = &world->players[number];
    const Actor *ship = actor_peek(world, player->ship);
    if (!ship)
        return (Command){0};
    Point at = vec_round(pointer_of(trait, world, ship));
    Command command = {.pointing = true,
                       .pointer_x = (int16_t)(world->playfield.x + at.x),
                       .pointer_y = (int16_t)(world->playfield.y + at.y)};
    if (ship->heat < trait[TRAIT_VENT] || !player->trigger_held)
        command.held |= beat(&trait[TRAIT_FIRE], world->tick, ACTION_FIRE);
    command.held |= beat(&trait[TRAIT_MISSILE], world->tick, ACTION_MISSILE) |
                    beat(&trait[TRAIT_FLARE], world->tick, ACTION_FLARE);
    if (modes[world->mode].steers)
        command.held |= beat(&trait[TRAIT_THRUST], world->tick, ACTION_UP) |
                        beat(&trait[TRAIT_JUMP], world->tick, ACTION_DOWN);
    return command;
}

// A fifth of draws fall on each end, since never and always are what people try first.
static int draw(int trait, Random *random)
{
    int least = traits[trait].least;
    int most = traits[trait].most;
    int beyond = most - least >= 100 ? (most - least) / 3 : 0;
    return int_clamp(random_between(random, least - beyond, most + beyond), least, most);
}

Script script_random(Random *random)
{
    Script script;
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        script.traits[trait] = draw(trait, random);
    return script;
}

Script script_varied(Script script, Random *random)
{
    for (int changes = random_between(random, 1, CHANGES_MAX); changes > 0; changes--) {
        int trait = random_between(random, 0, TRAIT_COUNT - 1);
        int reach =
            int_max(int_percent(traits[trait].most - traits[trait].least, NUDGE_PERCENT), 1);
        int nudged = script.traits[trait] + random_between(random, -reach, reach);
        script.traits[trait] = random_chance(random, 50)
                                   ? draw(trait, random)
                                   : int_clamp(nudged, traits[trait].least, traits[trait].most);
    }
    return script;
}

void script_write(const Script *script, FILE *file)
{
    for (int trait = 0; trait < TRAIT_COUNT; trait++)
        fprintf(file, "%s=%d%c", traits[trait].name, script->traits[trait],
                trait + 1 < TRAIT_COUNT ? ' ' : '\n');
}

bool script_read(Script *script, FILE *file)
{
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        char name[16], digits[8];
        if (fscanf(file, " %15[^=]=%7s", name, digits) != 2 ||
            strcmp(name, traits[trait].name) != 0)
            return false;
        script->traits[trait] =
            int_clamp((int)strtol(digits, NULL, 10), traits[trait].least, traits[trait].most);
    }
    return true;
}
