// The choice of one upgrade in three that follows a boss. The ships are brought below three cards.
// Whatever turns a ship picks a card, a button takes it, and so does running out of time.
#include "game/modes/rocks/internal.h"

#include <stddef.h>

enum {
    CARD_WIDTH_MAX = 100,
    CARD_HEIGHT = 84,
    CARD_GAP_PIXELS = 4,
    CARD_RISE_PIXELS = 54, // of its top, above the field's middle
    ICON_DROP_PIXELS = 23, // from its top
    DOCK_DROP_PIXELS = 68,
    DOCK_GAP_PIXELS = 40,
    DOCK_TURN = DEGREES(8),
    SPIN_PER_PLACE = 20, // 256ths of a turn
    FAREWELL_TICKS = 60, // from the last choice to the next wave

    AUTOLOADER_PERCENT = 150,
    WARHEADS_PERCENT = 45,
    LONG_BURN_PERCENT = 70,
    PERK_PERCENT_MAX = 400,
    STACK_MAX = 3,
};

Rect rocks_card(const World *world, int place)
{
    int pitch =
        int_min(world->playfield.width / ROCKS_OFFER_SIZE, CARD_WIDTH_MAX + CARD_GAP_PIXELS);
    int left = (world->playfield.width - ROCKS_OFFER_SIZE * pitch + CARD_GAP_PIXELS) / 2;
    return (Rect){left + place * pitch, world->playfield.height / 2 - CARD_RISE_PIXELS,
                  pitch - CARD_GAP_PIXELS, CARD_HEIGHT};
}

static Vec icon_at(const World *world, int place)
{
    Rect card = rocks_card(world, place);
    return vec_pixels(rect_centre(card).x, card.y + ICON_DROP_PIXELS);
}

static void add(int *value, int amount, int most)
{
    *value = int_min(*value + amount, most);
}

static void grant(World *world, int kind, int number)
{
    Perks *perks = &world->players[number].perks;
    RocksPilot *pilot = &world->rocks.pilots[number];
    switch (kind) {
    case ROCKS_TWIN_GUN:
        add(&pilot->barrels, 1, STACK_MAX);
        break;
    case ROCKS_AUTOLOADER:
        add(&perks->rack_percent, AUTOLOADER_PERCENT, PERK_PERCENT_MAX);
        break;
    case ROCKS_WARHEADS:
        add(&perks->blast_percent, WARHEADS_PERCENT, PERK_PERCENT_MAX);
        break;
    case ROCKS_TAIL_GUN:
        add(&pilot->tail_guns, 1, STACK_MAX);
        break;
    case ROCKS_FLARE_POD:
        add(&pilot->flare_pods, 1, STACK_MAX);
        break;
    case ROCKS_LONG_BURN:
        add(&perks->multiplier_time_percent, LONG_BURN_PERCENT, PERK_PERCENT_MAX);
        break;
    default:
        break;
    }
}

void rocks_choice_start(World *world)
{
    FOR_EACH_ACTOR (Actor, actor, world) {
        actor->gone |= actor->role != ROLE_SHIP;
        actor->arriving = 0; // a ship must not come out of hyperspace on a card
    }
    for (int place = 0; place < ROCKS_OFFER_SIZE; place++)
        actor_spawn(world, rocks_wave(world)->offer[place], icon_at(world, place));
    for (int number = 0; number < PLAYER_COUNT; number++) {
        RocksPilot *pilot = &world->rocks.pilots[number];
        pilot->place = ROCKS_OFFER_SIZE / 2;
        pilot->spin = 0;
        pilot->chosen = false;
    }
    world->rocks.progress = (RocksProgress){0};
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
    Vec icon = icon_at(world, world->rocks.pilots[ship->player].place);
    bool leaving = world->rocks.phase == ROCKS_ENDING;
    Angle goal = leaving ? ANGLE_UP : vec_angle(vec_sub(icon, dock));
    ship->course.heading = angle_approach(ship->course.heading, goal, DOCK_TURN);
    ship->velocity = (Vec){0};
    player->thrusting = leaving;
    player->salvo = (Salvo){0};
}

static int place_under(const World *world, int x)
{
    int place = 0;
    while (place + 1 < ROCKS_OFFER_SIZE && x >= rocks_card(world, place + 1).x)
        place++;
    return place;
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
    pilot->chosen = true;
    FOR_EACH_ACTOR (Actor, upgrade, world)
        if (upgrade->kind == rocks_wave(world)->offer[pilot->place]) {
            world_emit(world, EVENT_COLLECTED, upgrade, 0)->player = number;
            grant(world, upgrade->kind, number);
        }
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
