#include "game/rules1/raid/formation.h"

#include "game/rules1/raid/internal.h"

enum {
    PICKUP_SPEED = FIXED_RATIO(3, 4), // fast enough to cross the tallest field in its lifetime
    // Each entry flies at a pace of its own, in the reference's range of 7 to 12.
    PACE_MIN = 7,
    PACE_DEFAULT = 9,
    PACE_MAX = 12,
    PACE_SPREAD_IN_FORMATION = 1, // less, so that what a stage places together stays together
    SQUAD_MIN = 5,                // members, for a prize when all are destroyed
};

static bool shape_has(V1Shape shape, int size, int column, int row)
{
    // From the middle, in half places.
    int x = int_abs(2 * column - (size - 1));
    int y = int_abs(2 * row - (size - 1));
    switch (shape) {
    case V1_SHAPE_RING:
        return x * x + y * y <= size * size && x * x + y * y > (size - 2) * (size - 2);
    case V1_SHAPE_SQUARE:
        return int_max(x, y) == size - 1;
    case V1_SHAPE_VEE:
        return int_min(column, size - 1 - column) == row;
    default:
        return true;
    }
}

void v1_formation_stamp(V1Entry *entry, V1Shape shape, int size)
{
    size = int_clamp(size, 1, V1_ENTRY_SIDE_MAX);
    entry->columns = (uint8_t)(shape == V1_SHAPE_COLUMN ? 1 : size);
    entry->rows = (uint8_t)(shape == V1_SHAPE_VEE ? (size + 1) / 2 : size);
    for (int row = 0; row < V1_ENTRY_SIDE_MAX; row++) {
        entry->marks[row] = 0;
        for (int column = 0; column < entry->columns && row < entry->rows; column++)
            if (size == 1 || shape_has(shape, size, column, row))
                entry->marks[row] |= (uint16_t)(1U << column);
    }
}

Point v1_formation_place(const V1Entry *entry, int column, int row)
{
    return (Point){entry->x + column * entry->gap - (entry->columns - 1) * entry->gap / 2,
                   (row - (entry->rows - 1)) * entry->gap};
}

static int member_count(const V1Entry *entry)
{
    int count = 0;
    for (int row = 0; row < entry->rows; row++)
        count += __builtin_popcount(entry->marks[row]);
    return count;
}

static Fixed speed_of(const World *world, int kind, int pace)
{
    if (kind < KIND_GAME_FIRST)
        return PICKUP_SPEED;
    Fixed speed = v1_raid_kinds[kind].guidance.top_speed;
    if (!v1_raid_takes_movement(kind))
        return speed;
    return int_percent(speed * pace / PACE_DEFAULT, world->tuning.enemy_speed_percent);
}

static Actor *spawn_member(World *world, int kind, Vec at, int pace)
{
    Actor *member = actor_spawn(world, kind, at);
    actor_set_course(member, ANGLE_DOWN, speed_of(world, kind, pace));
    // The world removes a pickup that is far off the field, so the upper rows wait their turn.
    if (member->role == ROLE_PICKUP && at.y < FIXED(-V1_ENTRANCE_PIXELS)) {
        member->arriving = (FIXED(-V1_ENTRANCE_PIXELS) - at.y) / PICKUP_SPEED;
        member->at.y += member->arriving * PICKUP_SPEED;
    }
    return member;
}

Actor *v1_formation_spawn_one(World *world, int kind, Vec at)
{
    Actor *actor = spawn_member(world, kind, at, PACE_DEFAULT);
    v1_movement_start(world, actor, V1_MOVE_USUAL, at, at.y);
    return actor;
}

static int open_squad(World *world, const V1Entry *entry)
{
    V1RaidState *state = &world->rules1.raid;
    if (!v1_raid_takes_movement(entry->kind) || member_count(entry) < SQUAD_MIN)
        return 0;
    state->newest_squad = state->newest_squad % (V1_RAID_SQUADS - 1) + 1;
    state->squad_left[state->newest_squad] = (uint8_t)member_count(entry);
    return state->newest_squad;
}

void v1_formation_spawn(World *world, const V1Entry *entry)
{
    if (v1_raid_is_boss(entry->kind)) {
        v1_boss_spawn(world, entry->kind);
        return;
    }
    int pace = member_count(entry) == 1
                   ? random_between(&world->random, PACE_MIN, PACE_MAX)
                   : PACE_DEFAULT + random_between(&world->random, 0, PACE_SPREAD_IN_FORMATION);
    int squad = open_squad(world, entry);
    Fixed bottom = FIXED(-V1_ENTRANCE_PIXELS);
    Fixed top = bottom + FIXED(v1_formation_place(entry, 0, 0).y);
    Vec centre = {FIXED(entry->x), (top + bottom) / 2};
    for (int row = 0; row < entry->rows; row++) {
        for (int column = 0; column < entry->columns; column++) {
            if (!v1_formation_has(entry, column, row))
                continue;
            Point place = v1_formation_place(entry, column, row);
            Vec at = {FIXED(place.x), bottom + FIXED(place.y)};
            Actor *member = spawn_member(world, entry->kind, at, pace);
            member->rules1.raid.member.squad = squad;
            v1_movement_start(world, member, (V1Movement)entry->movement, centre, top);
        }
    }
}

void v1_formation_member_ended(World *world, Actor *member, int player)
{
    int squad = member->rules1.raid.member.squad;
    if (squad != 0 && player != NOBODY && --world->rules1.raid.squad_left[squad] == 0)
        v1_formation_spawn_one(world, KIND_PICKUP_GEM, member->at);
}
