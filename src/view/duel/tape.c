#include "view/duel/tape.h"

#include "game/modes/duel/duel.h"
#include "gfx/draw.h"
#include "view/actors/hulls.h"
#include "view/effects/light.h"
#include "view/palette.h"

enum {
    SUBPIXELS = 16,
    FRAME_TICKS = 2, // of the fight, between frames
    SLOWNESS = 3,
    SHOWN_TICKS = FRAME_TICKS * SLOWNESS, // of the replay, for each frame
    HIT_TICKS = TAPE_FRAMES * SHOWN_TICKS,
    BLAST_TICKS = DUEL_REPLAY_TICKS - HIT_TICKS,
    KILLER_RING_PIXELS = 9,
};

static int subpixels(Fixed value)
{
    return value / (FIXED_ONE / SUBPIXELS);
}

static Pose pose_of(const World *world, const Actor *actor)
{
    SpriteId sprite = actor->sprite;
    int cell = actor_cell(actor);
    if (actor->role == ROLE_SHIP)
        sprite = hull_sprite(sprite, world->players[actor->player].hull);
    if (actor->role == ROLE_SHOT) {
        sprite = SPRITE_BOLT;
        cell = sheet_cell(sprite, actor->course.heading, actor->player);
    }
    return (Pose){(int16_t)subpixels(actor->at.x),
                  (int16_t)subpixels(actor->at.y),
                  (int8_t)int_clamp(subpixels(actor->velocity.x), INT8_MIN, INT8_MAX),
                  (int8_t)int_clamp(subpixels(actor->velocity.y), INT8_MIN, INT8_MAX),
                  (uint16_t)sprite,
                  (uint16_t)cell,
                  (uint16_t)(actor - world->actors)};
}

static void add_frame(Tape *tape, const World *world)
{
    // From front to back, so that a crowded frame leaves out what matters least.
    static const Role roles[] = {ROLE_HOSTILE_SHOT, ROLE_SEEKER, ROLE_SHIP, ROLE_ENEMY,  ROLE_FLARE,
                                 ROLE_MISSILE,      ROLE_PICKUP, ROLE_SHOT, ROLE_SCENERY};
    TapeFrame *frame = &tape->frames[tape->recorded++ % TAPE_FRAMES];
    frame->count = 0;
    for (int i = 0; i < COUNT_OF(roles); i++)
        FOR_EACH_ACTOR (const Actor, actor, world)
            if (actor->role == roles[i] && frame->count < TAPE_POSES_MAX)
                frame->poses[frame->count++] = pose_of(world, actor);
}

void tape_record(Tape *tape, const World *world)
{
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_SHIP_LOST && !tape->stopped) {
            tape->stopped = true;
            tape->hit = vec_round(event->at);
            tape->killer_slot = event->value;
        }
    }
    if (!tape->stopped && world->freeze_ticks == 0 && world->tick % FRAME_TICKS == 0)
        add_frame(tape, world);
}

static const TapeFrame *frame_at(const Tape *tape, int ticks)
{
    int number = tape->recorded - TAPE_FRAMES + ticks / SHOWN_TICKS;
    return &tape->frames[int_max(number, 0) % TAPE_FRAMES];
}

// Between frames, each thing goes on as it was going.
static Point place_at(const Pose *pose, int ticks)
{
    int part = ticks % SHOWN_TICKS;
    return (Point){(pose->x + pose->step_x * part / SLOWNESS + SUBPIXELS / 2) / SUBPIXELS,
                   (pose->y + pose->step_y * part / SLOWNESS + SUBPIXELS / 2) / SUBPIXELS};
}

// The way that the fatal seeker came, and a ring round it.
static void mark_killer(const Tape *tape, Canvas *canvas, int now)
{
    for (int ticks = now % SLOWNESS; ticks <= now; ticks += SLOWNESS) {
        const TapeFrame *frame = frame_at(tape, ticks);
        for (const Pose *pose = frame->poses; pose < frame->poses + frame->count; pose++) {
            if (pose->slot != tape->killer_slot)
                continue;
            draw_pixel(canvas, place_at(pose, ticks), paint_solid(COLOUR_RED));
            if (ticks == now)
                draw_circle(canvas, place_at(pose, ticks), KILLER_RING_PIXELS,
                            paint_solid(COLOUR_WHITE));
        }
    }
}

void tape_draw(const Tape *tape, Canvas *canvas, int ticks)
{
    int now = int_min(ticks, HIT_TICKS - 1);
    const TapeFrame *frame = frame_at(tape, now);
    mark_killer(tape, canvas, now);
    for (int i = frame->count; i-- > 0;)
        sprite_draw(canvas, frame->poses[i].sprite, frame->poses[i].cell,
                    place_at(&frame->poses[i], now));
    if (ticks < HIT_TICKS)
        return;
    // Only the first half of a blast, which would otherwise clear to show the ship still there.
    int stage = (ticks - HIT_TICKS) * sheets[SPRITE_BLAST_LARGE].frames / (2 * BLAST_TICKS);
    sprite_draw(canvas, SPRITE_BLAST_LARGE, sheet_cell(SPRITE_BLAST_LARGE, 0, stage), tape->hit);
}

bool tape_is_at_hit(int ticks)
{
    return ticks == HIT_TICKS;
}
