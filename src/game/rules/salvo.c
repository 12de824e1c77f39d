#include "game/rules/salvo.h"

#include "game/rules/combat.h"
#include "game/rules/heat.h"
#include "game/rules/ruleset.h"

#include <stddef.h>

enum {
    PAINT_DELAY_TICKS = 12, // a shorter press is a tap
    PAINT_TICKS = 5,        // between marks
    RIPPLE_TICKS = 2,       // between launches
    RIVAL_MARKS = 4,
    RACK_RELOAD_TICKS = 200,
    MISSILE_HEAT = 45, // so a full salvo from the red overheats, and one from cold does not
    TAP_SPEED = FIXED_RATIO(3, 2),
    FAN_SPEED = FIXED_RATIO(5, 2),
    FAN_FIRST_ANGLE = DEGREES(50), // from the aim; pairs leave to either side, ever wider
    FAN_STEP_ANGLE = DEGREES(24),
};

static int marks_on(const World *world, const Salvo *salvo, const Actor *target)
{
    int count = 0;
    for (int i = 0; i < salvo->count; i++)
        count += actor_peek(world, salvo->marks[i]) == target;
    return count;
}

// A target gets one mark for each missile that it would take to destroy it.
static int marks_due(const World *world, const Actor *ship, const Actor *target)
{
    if (target->arriving || target->shown_ticks == 0)
        return 0;
    if (target->role == ROLE_SHIP)
        return target != ship && world_game(world)->versus ? RIVAL_MARKS : 0;
    if (target->role != ROLE_ENEMY || !actor_takes_fire(target))
        return 0;
    int damage = combat_missile_damage(actor_kind(world, target));
    return (target->health + damage - 1) / damage;
}

// The hottest and nearest of those with the fewest marks.
static const Actor *next_target(const World *world, const Actor *ship, const Salvo *salvo)
{
    const Actor *best = NULL;
    int best_marks = SALVO_MAX;
    int best_pull = 0;
    FOR_EACH_ACTOR (const Actor, target, world) {
        int due = marks_due(world, ship, target);
        if (due == 0)
            continue;
        int distance = vec_whole_pixels(world_offset(world, ship->at, target->at));
        int marks = marks_on(world, salvo, target);
        int pull = heat_pull(target->heat, distance);
        bool in_range = distance <= SALVO_RANGE_PIXELS + actor_radius(target);
        if (in_range && marks < due &&
            (marks < best_marks || (marks == best_marks && pull > best_pull))) {
            best = target;
            best_marks = marks;
            best_pull = pull;
        }
    }
    return best;
}

static void forget_the_dead(const World *world, Salvo *salvo)
{
    int kept = 0;
    for (int i = 0; i < salvo->count; i++)
        if (actor_peek(world, salvo->marks[i]))
            salvo->marks[kept++] = salvo->marks[i];
    salvo->count = kept;
}

static void paint(World *world, Player *player, const Actor *ship)
{
    Salvo *salvo = &player->salvo;
    forget_the_dead(world, salvo);
    int painting_ticks = ++salvo->held_ticks - PAINT_DELAY_TICKS;
    if (painting_ticks < 0 || painting_ticks % PAINT_TICKS != 0 ||
        salvo->count >= int_min(player->missiles, SALVO_MAX))
        return;
    const Actor *target = next_target(world, ship, salvo);
    if (!target)
        return;
    salvo->marks[salvo->count++] = actor_ref(world, target);
    world_emit(world, EVENT_PAINTED, target, salvo->count)->player = ship->player;
}

static Actor *launch(World *world, Player *player, Actor *ship, Angle heading, Fixed speed)
{
    Actor *missile = actor_launch(world, KIND_MISSILE, ship, heading, speed);
    player->missiles--;
    player->shots = int_min(player->shots + 1, SCORE_MAX);
    heat_add(world, ship, MISSILE_HEAT);
    world_emit(world, EVENT_FIRED, missile, 0);
    return missile;
}

static void ripple(World *world, Player *player, Actor *ship, Angle aim)
{
    Salvo *salvo = &player->salvo;
    if (--salvo->ripple_ticks > 0)
        return;
    int index = salvo->launched++;
    int turn = (index % 2 ? 1 : -1) * (FAN_FIRST_ANGLE + index / 2 * FAN_STEP_ANGLE);
    Actor *missile = launch(world, player, ship, angle_add(aim, turn), FAN_SPEED);
    missile->target = salvo->marks[index];
    missile->salvo_size = salvo->count;
    salvo->ripple_ticks = RIPPLE_TICKS;
    if (salvo->launched == salvo->count || player->missiles == 0)
        *salvo = (Salvo){0};
}

static void release(World *world, Player *player, Actor *ship, Angle aim)
{
    Salvo *salvo = &player->salvo;
    if (player->missiles == 0) {
        world_emit(world, EVENT_EMPTY, ship, 0);
    } else if (salvo->count > 1) {
        player->stats.best_salvo = int_max(player->stats.best_salvo, salvo->count);
        world_emit(world, EVENT_SALVO, ship, salvo->count);
        salvo->held_ticks = 0;
        salvo->ripple_ticks = 1;
        return;
    } else {
        launch(world, player, ship, aim, TAP_SPEED)->target =
            salvo->count == 1 ? salvo->marks[0] : (Ref){0};
    }
    *salvo = (Salvo){0};
}

bool salvo_is_earned(const World *world)
{
    return world_game(world)->earns_missiles && world_has(world, MISSILES_ARE_EARNED);
}

static void reload(Player *player)
{
    if (player->missiles >= SALVO_MAX)
        return;
    if (++player->rack_ticks >= RACK_RELOAD_TICKS * 100 / (100 + player->perks.rack_percent)) {
        player->rack_ticks = 0;
        player->missiles++;
    }
}

void salvo_step(World *world, Actor *ship, Angle aim)
{
    Player *player = &world->players[ship->player];
    if (!salvo_is_earned(world))
        reload(player);
    if (player->salvo.ripple_ticks > 0)
        ripple(world, player, ship, aim);
    else if (command_holds(&player->command, ACTION_MISSILE))
        paint(world, player, ship);
    else if (player->salvo.held_ticks > 0 || player_pressed(player, ACTION_MISSILE))
        release(world, player, ship, aim);
}
