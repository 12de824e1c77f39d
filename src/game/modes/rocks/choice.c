// The choice of one upgrade in three. Whatever turns a ship picks one, a button takes it, and so
// does running out of time. Where the cards lie is the view's business: to the rules, a pointer
// picks by which third of the field it is in.
#include "game/modes/rocks/internal.h"

#include <string.h>

enum {
    WAVES_PER_CHOICE = 2,
    DOCK_GAP_PIXELS = 40,
    DOCK_TURN = DEGREES(8),
    DOCK_LEAN = DEGREES(40), // towards the card on either side
    SPIN_PER_PLACE = 20,     // 256ths of a turn
    FAREWELL_TICKS = 60,     // from the last choice to the next wave
};

// False once there are too few left that nobody holds.
static bool draw_offer(World *world)
{
    int deck[ROCKS_UPGRADE_COUNT];
    int count = 0;
    for (int kind = ROCKS_UPGRADE_FIRST; kind < ROCKS_KIND_COUNT; kind++)
        if (!rocks_holds(world, 0, kind) && !rocks_holds(world, 1, kind))
            deck[count++] = kind;
    if (count < ROCKS_OFFER_SIZE)
        return false;
    for (int place = 0; place < ROCKS_OFFER_SIZE; place++) {
        int drawn = random_between(&world->random, 0, --count);
        world->rocks.offer[place] = deck[drawn];
        deck[drawn] = deck[count];
    }
    return true;
}

bool rocks_choice_start(World *world)
{
    const RocksWave *wave = rocks_wave(world);
    if (wave->offer_count > 0)
        memcpy(world->rocks.offer, wave->offer, sizeof wave->offer);
    else if (!world_has(world, UPGRADE_DRAFT) || world->wave % WAVES_PER_CHOICE != 0 ||
             !draw_offer(world))
        return false;
    FOR_EACH_ACTOR (Actor, actor, world) {
        actor->gone |= actor->role != ROLE_SHIP;
        actor->arriving = 0; // a ship must not come out of hyperspace on a card
    }
    if (!world_has(world, UPGRADE_DRAFT))
        rocks_rules_2_deal(world);
    for (int number = 0; number < PLAYER_COUNT; number++) {
        RocksPilot *pilot = &world->rocks.pilots[number];
        pilot->place = ROCKS_OFFER_SIZE / 2;
        pilot->spin = 0;
        pilot->chosen = false;
    }
    world->rocks.progress = (RocksProgress){0};
    return true;
}

void rocks_hold_ship(World *world, Actor *ship)
{
    Player *player = &world->players[ship->player];
    bool partnered = player_is_in(&world->players[1 - ship->player]);
    int aside = partnered * (2 * ship->player - 1) * DOCK_GAP_PIXELS / 2;
    Vec dock = vec_pixels(world->playfield.width / 2 + aside,
                          world->playfield.height / 2 + DOCK_DROP_PIXELS);
    if (!vec_within(vec_sub(dock, ship->at), 0)) {
        world_emit(world, EVENT_HYPERSPACE, ship, 0);
        ship->at = dock;
        world_emit(world, EVENT_HYPERSPACE, ship, 1);
    }
    int place = world->rocks.pilots[ship->player].place;
    Angle to_card = world_has(world, UPGRADE_DRAFT)
                        ? angle_add(ANGLE_UP, (place - ROCKS_OFFER_SIZE / 2) * DOCK_LEAN)
                        : vec_angle(vec_sub(rocks_rules_2_icon_at(world, place), dock));
    bool leaving = world->rocks.phase == ROCKS_ENDING;
    ship->course.heading =
        angle_approach(ship->course.heading, leaving ? ANGLE_UP : to_card, DOCK_TURN);
    ship->velocity = (Vec){0};
    player->thrusting = leaving;
    player->salvo = (Salvo){0};
}

static int place_under(const World *world, int x)
{
    return world_has(world, UPGRADE_DRAFT) ? x * ROCKS_OFFER_SIZE / world->playfield.width
                                           : rocks_rules_2_place_under(world, x);
}

static void pick(World *world, const Player *player, RocksPilot *pilot)
{
    pilot->spin += player->command.spin;
    int place = pilot->place + pilot->spin / SPIN_PER_PLACE + player_pressed(player, ACTION_RIGHT) -
                player_pressed(player, ACTION_LEFT);
    pilot->spin %= SPIN_PER_PLACE;
    if (player->command.pointing)
        place = place_under(world, player->command.pointer_x);
    place = int_clamp(place, 0, ROCKS_OFFER_SIZE - 1);
    if (place != pilot->place)
        world_emit(world, EVENT_HEARTBEAT, NULL, place > pilot->place);
    pilot->place = place;
}

static void take(World *world, int number, RocksPilot *pilot)
{
    int kind = world->rocks.offer[pilot->place];
    pilot->chosen = true;
    if (!world_has(world, UPGRADE_DRAFT)) {
        rocks_rules_2_take(world, number, kind);
        return;
    }
    pilot->upgrades |= rocks_upgrade_bit(kind);
    Event *event =
        world_emit(world, EVENT_COLLECTED, actor_peek(world, world->players[number].ship), 0);
    event->kind = kind;
    event->player = number;
}

bool rocks_choice_step(World *world)
{
    int ticks = world->rocks.phase_ticks;
    bool waiting = false;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        const Player *player = &world->players[number];
        RocksPilot *pilot = &world->rocks.pilots[number];
        if (!player_is_in(player) || pilot->chosen)
            continue;
        pick(world, player, pilot);
        // Only a fresh press, and not at once: the trigger is still busy from the fight.
        bool pressed =
            player_pressed(player, ACTION_FIRE) || player_pressed(player, ACTION_MISSILE);
        if ((pressed && ticks >= CHOICE_DELAY_TICKS) || ticks >= CHOICE_TICKS)
            take(world, number, pilot);
        waiting |= !pilot->chosen;
    }
    if (waiting || ++world->rocks.progress.ticks < FAREWELL_TICKS)
        return false;
    FOR_EACH_ACTOR (Actor, upgrade, world)
        upgrade->gone |= rocks_has(upgrade->kind, ROCKS_IS_UPGRADE);
    return true;
}
