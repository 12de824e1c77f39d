// The six upgrades of rules 2, which follow its bosses. Their icons are actors, and a pointer picks
// by where those lie.
#include "game/modes/rocks/internal.h"

enum {
    PITCH_PIXELS_MAX = 104, // from one card to the next
    CARD_GAP_PIXELS = 4,

    AUTOLOADER_PERCENT = 150,
    WARHEADS_PERCENT = 45,
    LONG_BURN_PERCENT = 70,
    PERK_PERCENT_MAX = 400,
    STACK_MAX = 3,

    TAIL_SPREAD_ANGLE = DEGREES(14),
    FLARE_POD_TICKS = SECONDS(5),
};

static int pitch(const World *world)
{
    return int_min(world->playfield.width / ROCKS_OFFER_SIZE, PITCH_PIXELS_MAX);
}

static int left_of(const World *world, int place)
{
    return (world->playfield.width - ROCKS_OFFER_SIZE * pitch(world) + CARD_GAP_PIXELS) / 2 +
           place * pitch(world);
}

Vec rocks_rules_2_icon_at(const World *world, int place)
{
    return vec_pixels(left_of(world, place) + (pitch(world) - CARD_GAP_PIXELS) / 2,
                      world->playfield.height / 2 - RULES_2_ICON_RISE_PIXELS);
}

int rocks_rules_2_place_under(const World *world, int x)
{
    int place = 0;
    while (place + 1 < ROCKS_OFFER_SIZE && x >= left_of(world, place + 1))
        place++;
    return place;
}

void rocks_rules_2_deal(World *world)
{
    for (int place = 0; place < ROCKS_OFFER_SIZE; place++)
        actor_spawn(world, world->rocks.offer[place], rocks_rules_2_icon_at(world, place));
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

void rocks_rules_2_take(World *world, int number, int kind)
{
    FOR_EACH_ACTOR (Actor, upgrade, world)
        if (upgrade->kind == kind) {
            world_emit(world, EVENT_COLLECTED, upgrade, 0)->player = number;
            grant(world, kind, number);
        }
}

void rocks_rules_2_upgrades_step(World *world, Actor *ship, bool fired)
{
    Player *player = &world->players[ship->player];
    RocksPilot *pilot = &world->rocks.pilots[ship->player];
    for (int i = 0; fired && i < pilot->tail_guns; i++) {
        int turn = ANGLE_TURN / 2 + (2 * i - (pilot->tail_guns - 1)) * TAIL_SPREAD_ANGLE / 2;
        actor_launch(world, player->red ? KIND_RED_SHOT : KIND_SHOT, ship,
                     angle_add(ship->course.heading, turn), SHOT_SPEED);
    }
    if (player->flares < FLARES_MAX &&
        (pilot->flare_ticks += pilot->flare_pods) >= FLARE_POD_TICKS) {
        pilot->flare_ticks = 0;
        player->flares++;
    }
}
