#include "game/modes/raid/formation.h"

#include "game/modes/raid/internal.h"

enum {
    PICKUP_SPEED = FIXED_RATIO(3, 4), // fast enough to cross the tallest field in its lifetime
    // Each entry flies at a pace of its own, in the reference's range of 7 to 12.
    PACE_MIN = 7,
    PACE_DEFAULT = 9,
    PACE_MAX = 12,
    PACE_SPREAD_IN_FORMATION = 1, // less, so that what a stage places together stays together
    SPARE_ACTORS = 96,
    SQUAD_MIN = 5, // members, for a prize when all are destroyed
};

static bool shape_has(Shape shape, int size, int column, int row)
{
    // From the middle, in half places.
    int x = int_abs(2 * column - (size - 1));
    int y = int_abs(2 * row - (size - 1));
    switch (shape) {
    case SHAPE_RING:
        return x * x + y * y <= size * size && x * x + y * y > (size - 2) * (size - 2);
    case SHAPE_SQUARE:
        return int_max(x, y) == size - 1;
    case SHAPE_VEE:
        return int_min(column, size - 1 - column) == row;
    default:
        return true;
    }
}

void formation_stamp(Entry *entry, Shape shape, int size)
{
    size = int_clamp(size, 1, ENTRY_SIDE_MAX);
    entry->columns = (uint8_t)(shape == SHAPE_COLUMN ? 1 : size);
    entry->rows = (uint8_t)(shape == SHAPE_VEE ? (size + 1) / 2 : size);
    for (int row = 0; row < ENTRY_SIDE_MAX; row++) {
        entry->marks[row] = 0;
        for (int column = 0; column < entry->columns && row < entry->rows; column++)
            if (size == 1 || shape_has(shape, size, column, row))
                entry->marks[row] |= (uint16_t)(1U << column);
    }
}

Point formation_place(const Entry *entry, int column, int row)
{
    return (Point){entry->x + column * entry->gap - (entry->columns - 1) * entry->gap / 2,
                   (row - (entry->rows - 1)) * entry->gap};
}

static int member_count(const Entry *entry)
{
    int count = 0;
    for (int row = 0; row < entry->rows; row++)
        count += __builtin_popcount(entry->marks[row]);
    return count;
}

static Fixed speed_of(const World *world, int kind, int pace)
{
    if (raid_group(kind) == RAID_GROUP_PICKUP || raid_group(kind) == RAID_GROUP_SEEKER)
        return PICKUP_SPEED;
    Fixed speed = raid_kinds[kind].guidance.top_speed;
    if (!raid_takes_movement(kind))
        return speed;
    return int_percent(speed * pace / PACE_DEFAULT, world->tuning.enemy_speed_percent);
}

static Actor *spawn_member(World *world, int kind, Vec at, int pace)
{
    Actor *member = actor_spawn(world, kind, at);
    world->raid.tally.sent += member->role == ROLE_ENEMY && !world->raid.endless;
    actor_set_course(member, ANGLE_DOWN, speed_of(world, kind, pace));
    // The world removes a pickup that is far off the field, so the upper rows wait their turn.
    if (member->role == ROLE_PICKUP && at.y < FIXED(-ENTRANCE_PIXELS)) {
        member->arriving = (FIXED(-ENTRANCE_PIXELS) - at.y) / PICKUP_SPEED;
        member->at.y += member->arriving * PICKUP_SPEED;
    }
    return member;
}

Actor *formation_spawn_one(World *world, int kind, Vec at)
{
    Actor *actor = spawn_member(world, kind, at, PACE_DEFAULT);
    movement_start(world, actor, MOVE_DEFAULT, at, at.y);
    return actor;
}

static int open_squad(World *world, const Entry *entry)
{
    RaidState *state = &world->raid;
    if (!entry->drop && (!raid_takes_movement(entry->kind) || member_count(entry) < SQUAD_MIN))
        return 0;
    state->newest_squad = state->newest_squad % (RAID_SQUADS - 1) + 1;
    state->squad_left[state->newest_squad] = (uint8_t)member_count(entry);
    state->squad_prize[state->newest_squad] = entry->drop ? (uint8_t)entry->drop : KIND_PICKUP_GEM;
    return state->newest_squad;
}

bool formation_fits(const World *world, const Entry *entry)
{
    return world->pool.count + member_count(entry) + SPARE_ACTORS <= ACTOR_CAPACITY;
}

void formation_spawn(World *world, const Entry *entry)
{
    if (raid_is_boss(entry->kind)) {
        boss_spawn(world, entry->kind);
        return;
    }
    int pace = member_count(entry) == 1
                   ? random_between(&world->random, PACE_MIN, PACE_MAX)
                   : PACE_DEFAULT + random_between(&world->random, 0, PACE_SPREAD_IN_FORMATION);
    int squad = open_squad(world, entry);
    Fixed bottom = FIXED(-ENTRANCE_PIXELS);
    Fixed top = bottom + FIXED(formation_place(entry, 0, 0).y);
    Vec centre = {FIXED(entry->x), (top + bottom) / 2};
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            if (!formation_has(entry, column, row))
                continue;
            Point place = formation_place(entry, column, row);
            Vec at = {FIXED(place.x), bottom + FIXED(place.y)};
            Actor *member = spawn_member(world, entry->kind, at, pace);
            actor_set_course(member, ANGLE_DOWN,
                             int_percent(member->course.speed, 100 + entry->extra_speed_percent));
            member->raid.member.squad = squad;
            movement_start(world, member, (Movement)entry->movement, centre, top);
        }
    }
}

void formation_member_ended(World *world, Actor *member, int player)
{
    int squad = member->raid.member.squad;
    world->raid.tally.destroyed += !world->raid.endless;
    if (squad != 0 && player != NOBODY && --world->raid.squad_left[squad] == 0)
        formation_spawn_one(world, world->raid.squad_prize[squad], member->at);
}
