#include "view/actors/locks.h"

#include "game/rules/heat.h"
#include "gfx/draw.h"
#include "view/actors/wrap.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    LOCK_FAR_PIXELS = 160,
    LOCK_URGENT = 65,
    MARK_CLOSING_FRAMES = 4, // of SPRITE_MARK; it then beats between the other two
    MARK_FRAME_TICKS = 2,
    MARK_CLOSING_TICKS = MARK_CLOSING_FRAMES * MARK_FRAME_TICKS,
    MARK_TURN = DEGREES(137), // from one mark on a target to the next
    MANY_MARKS_RADIUS = 14,   // pixels; more than one mark would hide a smaller target
    MARKS_SHOWN_MAX = 4 * SALVO_MAX,
};

int locks_urgency(const World *world, const Actor *ship)
{
    const Actor *seeker = heat_nearest_lock(world, ship);
    if (!seeker)
        return 0;
    int distance = fixed_round(vec_length(world_offset(world, ship->at, seeker->at)));
    return int_max(1, 100 - 100 * distance / LOCK_FAR_PIXELS);
}

void locks_step(Marks *marks, const World *world)
{
    for (int number = 0; number < PLAYER_COUNT; number++)
        for (int i = 0; i < SALVO_MAX; i++)
            marks->ages[number][i] = int_min(marks->ages[number][i] + 1, MARK_CLOSING_TICKS);
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        if (event->type == EVENT_PAINTED)
            marks->ages[event->player][event->value - 1] = 0;
}

// The bracket closes in as the seeker does, and flashes the threat's colour when it is near.
static void draw_bracket(const World *world, Canvas *canvas, const Actor *ship)
{
    static const Point corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    int urgency = locks_urgency(world, ship);
    if (urgency == 0)
        return;
    bool alarm = urgency > LOCK_URGENT && light_blink(world->tick, 8);
    SpriteStyle style = {.paint = paint_solid(alarm ? COLOUR_THREAT_LIGHT : COLOUR_WHITE)};
    int reach = int_max(drawn_radius(ship), 10) - 1 + (100 - urgency) / 10;
    WrapCopies copies;
    wrap_list_copies(&copies, world, ship);
    for (const Point *at = copies.at; at < copies.at + copies.count; at++)
        for (int i = 0; i < COUNT_OF(corners); i++)
            sprite_draw_styled(canvas, SPRITE_LOCK, i,
                               (Point){at->x + corners[i].x * reach, at->y + corners[i].y * reach},
                               style);
}

// The targets marked so far in this frame, so that further marks on one can stand apart.
typedef struct {
    int count;
    const Actor *targets[MARKS_SHOWN_MAX];
} Marked;

static void draw_mark(const World *world, Canvas *canvas, Marked *marked, Ref ref, int number,
                      int age)
{
    const Actor *target = actor_peek(world, ref);
    if (!target || (target->role != ROLE_ENEMY && target->role != ROLE_SHIP) ||
        marked->count == MARKS_SHOWN_MAX)
        return;
    int earlier = 0;
    for (int i = 0; i < marked->count; i++)
        earlier += marked->targets[i] == target;
    marked->targets[marked->count++] = target;

    bool closing = age < MARK_CLOSING_TICKS;
    if (earlier > 0 && !closing && drawn_radius(target) < MANY_MARKS_RADIUS)
        return;
    int frame =
        closing ? age / MARK_FRAME_TICKS : MARK_CLOSING_FRAMES + light_blink(world->tick, 12);
    Colour colour = closing ? COLOUR_WHITE : light_pale_of_player(number);
    int apart = earlier == 0 ? 0 : int_max(drawn_radius(target) / 2, 8) + earlier;
    WrapCopies copies;
    wrap_list_copies(&copies, world, target);
    for (const Point *at = copies.at; at < copies.at + copies.count; at++)
        sprite_draw_styled(canvas, SPRITE_MARK, frame,
                           light_along(*at, (Angle)(earlier * MARK_TURN), apart),
                           (SpriteStyle){.paint = paint_solid(colour)});

    const Actor *ship = actor_peek(world, world->players[number].ship);
    if (closing && ship)
        draw_line(
            canvas, vec_round(ship->at),
            vec_round(vec_add(ship->at, world_offset(world, ship->at, target->at))),
            paint_alpha(light_pale_of_player(number), OPAQUE - OPAQUE * age / MARK_CLOSING_TICKS));
}

void locks_draw(const Marks *marks, const World *world, Canvas *canvas)
{
    Marked marked = {0};
    FOR_EACH_ACTOR (const Actor, actor, world) {
        if (actor->role == ROLE_SHIP)
            draw_bracket(world, canvas, actor);
        else if (actor->role == ROLE_MISSILE)
            draw_mark(world, canvas, &marked, actor->target, actor->player, MARK_CLOSING_TICKS);
    }
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Salvo *salvo = &world->players[number].salvo;
        if (world->players[number].state != PLAYER_FLYING)
            continue;
        for (int i = salvo->launched; i < salvo->count; i++)
            draw_mark(world, canvas, &marked, salvo->marks[i], number, marks->ages[number][i]);
    }
}
