// The cards of a choice, and the upgrades that each player already holds. The rules know only which
// of the three is picked, so the layout is free to change.
#include "gfx/draw.h"
#include "view/effects/light.h"
#include "view/hud/hints.h"
#include "view/palette.h"
#include "view/rocks/internal.h"

// Pixels.
enum {
    CARD_WIDTH_MAX = 132,
    CARD_WIDTH_WORDY = 86, // a narrower one has shorter words and margins
    CARD_HEIGHT = 100,
    CARD_GAP = 4,
    // From a card's top.
    BAND_HEIGHT = 18,
    ICON_DROP = 35,
    DESCRIPTION_DROP = 55,
    PARTNER_DROP = 88,
    // Rules 2 put their icons on the field themselves, and these cards fit round them.
    RULES_2_CARD_WIDTH_MAX = 100,
    CARD_RISE = RULES_2_ICON_RISE_PIXELS + ICON_DROP,

    TITLE_RISE = 20, // above the cards
    TIMER_DROP = 6,  // below them
    ARROW_PIXELS = 4,
    INVENTORY_GAP = 30, // from a waiting ship to the first icon that it holds
    INVENTORY_PITCH = 34,
    INVENTORY_DROP = 8,
    PARTNERS_GAP = 20,
};

static const Colour family_colours[FAMILY_COUNT] = {
    [FAMILY_HEAT] = COLOUR_MAROON,
    [FAMILY_VENT] = COLOUR_NAVY,
    [FAMILY_LURE] = COLOUR_VIOLET,
    [FAMILY_SALVO] = COLOUR_PINE,
};

// Upgrades of which one feeds the other. A card names the first such that its picker holds.
static const int pairs[][2] = {
    {ROCKS_FIREBRAND, ROCKS_WILDFIRE}, {ROCKS_FIREBRAND, ROCKS_CLUSTER},
    {ROCKS_FIREBRAND, ROCKS_POWDER},   {ROCKS_BACKDRAFT, ROCKS_CORONA},
    {ROCKS_BACKDRAFT, ROCKS_FIREBALL}, {ROCKS_BACKDRAFT, ROCKS_BAIT},
    {ROCKS_BACKDRAFT, ROCKS_WILDFIRE}, {ROCKS_BACKDRAFT, ROCKS_FIREBRAND},
    {ROCKS_QUAKE, ROCKS_BELLOWS},      {ROCKS_QUAKE, ROCKS_ECHO},
    {ROCKS_QUAKE, ROCKS_PURGE},        {ROCKS_QUAKE, ROCKS_LAST_GASP},
    {ROCKS_QUAKE, ROCKS_POWDER},       {ROCKS_TURNCOAT, ROCKS_BAIT},
    {ROCKS_TURNCOAT, ROCKS_BELLOWS},   {ROCKS_TURNCOAT, ROCKS_CLUSTER},
    {ROCKS_TURNCOAT, ROCKS_ECHO},      {ROCKS_TURNCOAT, ROCKS_PURGE},
    {ROCKS_BELLOWS, ROCKS_PURGE},      {ROCKS_BELLOWS, ROCKS_ECHO},
    {ROCKS_BAIT, ROCKS_LODESTONE},     {ROCKS_BAIT, ROCKS_INTERCEPT},
    {ROCKS_PAY_DIRT, ROCKS_LODESTONE}, {ROCKS_PAY_DIRT, ROCKS_AFTERBURN},
    {ROCKS_PAY_DIRT, ROCKS_CORONA},    {ROCKS_PAY_DIRT, ROCKS_SPOTTER},
    {ROCKS_PAY_DIRT, ROCKS_INTERCEPT}, {ROCKS_CLUSTER, ROCKS_ENCORE},
    {ROCKS_CLUSTER, ROCKS_INTERCEPT},  {ROCKS_POWDER, ROCKS_ENCORE},
};

static Rect card_at(const World *world, int place)
{
    int widest = world_has(world, UPGRADE_DRAFT) ? CARD_WIDTH_MAX : RULES_2_CARD_WIDTH_MAX;
    int pitch = int_min(world->playfield.width / ROCKS_OFFER_SIZE, widest + CARD_GAP);
    int left = (world->playfield.width - ROCKS_OFFER_SIZE * pitch + CARD_GAP) / 2;
    return (Rect){left + place * pitch, world->playfield.height / 2 - CARD_RISE, pitch - CARD_GAP,
                  CARD_HEIGHT};
}

Point rocks_point_at_card(const World *world, Point at)
{
    if (world->rocks.phase != ROCKS_CHOOSING || !world_has(world, UPGRADE_DRAFT))
        return at;
    int place = 0;
    while (place + 1 < ROCKS_OFFER_SIZE && at.x >= card_at(world, place + 1).x)
        place++;
    return (Point){rocks_pointer_for_card(world, place), at.y};
}

static bool is_on(const World *world, int number, int place)
{
    return player_is_in(&world->players[number]) && world->rocks.pilots[number].place == place;
}

static void draw_arrow(Canvas *canvas, Point tip, Colour colour)
{
    for (int row = 0; row < ARROW_PIXELS; row++)
        draw_fill(canvas, (Rect){tip.x - row, tip.y + row, 2 * row + 1, 1}, paint_solid(colour));
}

// Two players on one card each get a line of its frame.
static void draw_picks(const World *world, Canvas *canvas, int place, Rect card)
{
    int inset = 0;
    for (int number = 0; number < PLAYER_COUNT; number++) {
        if (!is_on(world, number, place))
            continue;
        Colour colour = light_of_player(number);
        bool chosen = world->rocks.pilots[number].chosen;
        draw_fill(canvas, card,
                  paint_additive(colour, chosen ? 80 : 14 + light_pulse(world->tick, 40, 14)));
        draw_outline(canvas, rect_inset(card, inset), paint_solid(chosen ? COLOUR_WHITE : colour));
        draw_outline(canvas, rect_inset(card, inset + 1), paint_solid(colour));
        int aside = is_on(world, 1 - number, place) * (2 * number - 1) * 2 * ARROW_PIXELS;
        draw_arrow(canvas, (Point){rect_centre(card).x + aside, card.y + card.height + 1}, colour);
        inset += 2;
    }
}

// The kind of an upgrade that this one would work with; 0 if there is none.
static int partner_of(const World *world, int number, int kind)
{
    for (int i = 0; i < COUNT_OF(pairs); i++)
        for (int side = 0; side < 2; side++)
            if (pairs[i][side] == kind && rocks_holds(world, number, pairs[i][1 - side]))
                return pairs[i][1 - side];
    return 0;
}

static void draw_partner(const World *world, Canvas *canvas, int place, Rect card)
{
    int first = is_on(world, 1, place) && !is_on(world, 0, place);
    for (int turn = 0; turn < PLAYER_COUNT; turn++) {
        int number = first ^ turn;
        int partner = partner_of(world, number, world->rocks.offer[place]);
        if (partner == 0 || !player_is_in(&world->players[number]))
            continue;
        text_printf(canvas, (Point){rect_centre(card).x, card.y + PARTNER_DROP},
                    (TextStyle){.align = ALIGN_CENTRE, .colour = light_pale_of_player(number)},
                    "%s %s", card.width >= CARD_WIDTH_WORDY ? "WITH" : "+",
                    rocks_game.kinds[partner].name);
        return;
    }
}

static void draw_card(const World *world, Canvas *canvas, int place)
{
    const Kind *kind = &rocks_game.kinds[world->rocks.offer[place]];
    Rect card = card_at(world, place);
    int middle = rect_centre(card).x;
    int margin = card.width >= CARD_WIDTH_WORDY ? 4 : 2;
    bool picked = is_on(world, 0, place) || is_on(world, 1, place);
    draw_fill(canvas, card, paint_solid(COLOUR_NIGHT));
    draw_fill(canvas, (Rect){card.x, card.y, card.width, BAND_HEIGHT},
              paint_solid(family_colours[kind->variant]));
    draw_outline(canvas, card, paint_solid(COLOUR_SLATE));
    draw_picks(world, canvas, place, card);
    Font font = card.width == CARD_WIDTH_MAX ? FONT_LARGE : FONT_SMALL;
    text_draw(canvas, (Point){middle, card.y + 1 + (BAND_HEIGHT - text_height(font)) / 2},
              (TextStyle){font, ALIGN_CENTRE, COLOUR_WHITE, .shadow = font == FONT_SMALL},
              kind->name);
    sprite_draw(canvas, kind->sprite, 0, (Point){middle, card.y + ICON_DROP});
    text_draw_wrapped(canvas,
                      (Rect){card.x + margin, card.y + DESCRIPTION_DROP, card.width - 2 * margin,
                             PARTNER_DROP - DESCRIPTION_DROP},
                      (TextStyle){.align = ALIGN_CENTRE,
                                  .colour = picked ? COLOUR_WHITE : COLOUR_MIST,
                                  .shadow = true},
                      kind->description);
    draw_partner(world, canvas, place, card);
    canvas_reserve(canvas, card);
}

// A player's upgrades line up outwards from the ship: to both sides in turn or, with a partner, to
// the player's own.
static void draw_inventory(const World *world, Canvas *canvas, int number)
{
    bool partnered = player_is_in(&world->players[1 - number]);
    int count = 0;
    for (int kind = ROCKS_UPGRADE_FIRST; kind < ROCKS_KIND_COUNT; kind++)
        count += rocks_holds(world, number, kind);
    int middle = world->playfield.width / 2;
    int from = INVENTORY_GAP + partnered * PARTNERS_GAP;
    int steps = int_max((partnered ? count : (count + 1) / 2) - 1, 1);
    int pitch = int_min(INVENTORY_PITCH, (middle - from - INVENTORY_PITCH / 2) / steps);
    int y = world->playfield.height / 2 + DOCK_DROP_PIXELS + INVENTORY_DROP;
    for (int kind = ROCKS_UPGRADE_FIRST, i = 0; kind < ROCKS_KIND_COUNT; kind++) {
        if (!rocks_holds(world, number, kind))
            continue;
        int way = 2 * (partnered ? number : i % 2) - 1;
        int out = from + pitch * (partnered ? i : i / 2);
        sprite_draw(canvas, rocks_game.kinds[kind].sprite, 0, (Point){middle + way * out, y});
        i++;
    }
}

void rocks_draw_cards(const View *view, const World *world, Canvas *canvas)
{
    if (world->rocks.phase != ROCKS_CHOOSING)
        return;
    for (int place = 0; place < ROCKS_OFFER_SIZE; place++)
        draw_card(world, canvas, place);
    for (int number = 0; number < PLAYER_COUNT; number++)
        if (player_is_in(&world->players[number]))
            draw_inventory(world, canvas, number);
    Rect first = card_at(world, 0);
    int middle = world->playfield.width / 2;
    int ticks = world->rocks.phase_ticks;
    if (world->rocks.progress.ticks > 0)
        return;
    char how[HINT_TEXT_SIZE];
    hints_spell(view, ticks < CHOICE_DELAY_TICKS ? "PICK: {stick}" : "PICK: {stick}  TAKE: {fire}",
                how);
    int y = first.y + first.height + TIMER_DROP;
    int reach = (middle - first.x) * (CHOICE_TICKS - ticks) / CHOICE_TICKS;
    draw_fill(canvas, (Rect){middle - reach, y, 2 * reach, 2}, paint_solid(COLOUR_AMBER));
    text_draw(canvas, (Point){middle, y + 5},
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_MIST, .outline = true}, how);
}

// On a cramped screen the title gives way to the gauges.
void rocks_draw_choice_title(const World *world, Canvas *canvas, Rect playfield)
{
    static const char title[] = "CHOOSE ONE";
    if (world->rocks.phase != ROCKS_CHOOSING)
        return;
    int top = card_at(world, 0).y * playfield.height / world->playfield.height;
    int width = text_width(FONT_LARGE, title);
    Rect box = {rect_centre(playfield).x - width / 2, playfield.y + top - TITLE_RISE, width,
                text_height(FONT_LARGE)};
    if (canvas_find_room(canvas, &box, playfield, TITLE_RISE))
        text_draw(canvas, (Point){box.x, box.y},
                  (TextStyle){FONT_LARGE, ALIGN_LEFT, COLOUR_WHITE, .gradient = true,
                              .bottom = COLOUR_LIME},
                  title);
}
