// What is shown between waves: the cards of an upgrade, and the ending.
#include "gfx/draw.h"
#include "view/banner.h"
#include "view/hints.h"
#include "view/light.h"
#include "view/palette.h"
#include "view/rocks/internal.h"

enum {
    TITLE_RISE_PIXELS = 22, // above the cards
    NAME_DROP_PIXELS = 45,
    DESCRIPTION_DROP_PIXELS = 58,
    TIMER_DROP_PIXELS = 6, // below them
    ARROW_PIXELS = 4,

    TALLY_FROM_TICKS = SECONDS(2),
    TALLY_UNTIL_TICKS = ENDING_TICKS - SECONDS(1),
    TALLY_ROWS = 5,
    FIREWORK_TICKS = 22,
    FIREWORK_SPARKS = 24,
    FIREWORK_PIXELS = 30,
};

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
                  paint_additive(colour, chosen ? 80 : 24 + light_pulse(world->tick, 40, 20)));
        draw_outline(canvas, rect_inset(card, inset), paint_solid(chosen ? COLOUR_WHITE : colour));
        draw_outline(canvas, rect_inset(card, inset + 1), paint_solid(colour));
        int aside = is_on(world, 1 - number, place) * (2 * number - 1) * 2 * ARROW_PIXELS;
        draw_arrow(canvas, (Point){rect_centre(card).x + aside, card.y + card.height + 1}, colour);
        inset += 2;
    }
}

static void draw_card(const World *world, Canvas *canvas, int place)
{
    const Kind *kind = &rocks_game.kinds[rocks_wave(world)->offer[place]];
    Rect card = rocks_card(world, place);
    bool picked = is_on(world, 0, place) || is_on(world, 1, place);
    draw_fill(canvas, card, paint_solid(COLOUR_NIGHT));
    draw_outline(canvas, card, paint_solid(COLOUR_SLATE));
    draw_picks(world, canvas, place, card);
    text_draw(canvas, (Point){rect_centre(card).x, card.y + NAME_DROP_PIXELS},
              (TextStyle){.align = ALIGN_CENTRE,
                          .colour = picked ? COLOUR_YELLOW : COLOUR_AMBER,
                          .shadow = true},
              kind->name);
    text_draw_wrapped(
        canvas,
        (Rect){card.x + 2, card.y + DESCRIPTION_DROP_PIXELS, card.width - 4,
               card.height - DESCRIPTION_DROP_PIXELS},
        (TextStyle){.align = ALIGN_CENTRE, .colour = picked ? COLOUR_WHITE : COLOUR_SILVER},
        kind->description);
    canvas_reserve(canvas, card);
}

void rocks_draw_cards(const View *view, const World *world, Canvas *canvas)
{
    if (world->rocks.phase != ROCKS_CHOOSING)
        return;
    for (int place = 0; place < ROCKS_OFFER_SIZE; place++)
        draw_card(world, canvas, place);
    Rect first = rocks_card(world, 0);
    int middle = world->playfield.width / 2;
    int ticks = world->rocks.phase_ticks;
    if (world->rocks.progress.ticks > 0)
        return;
    char how[HINT_TEXT_SIZE];
    hints_spell(view, ticks < CHOICE_DELAY_TICKS ? "PICK: {stick}" : "PICK: {stick}  TAKE: {fire}",
                how);
    int y = first.y + first.height + TIMER_DROP_PIXELS;
    int reach = (middle - first.x) * (CHOICE_TICKS - ticks) / CHOICE_TICKS;
    draw_fill(canvas, (Rect){middle - reach, y, 2 * reach, 2}, paint_solid(COLOUR_AMBER));
    text_draw(canvas, (Point){middle, y + 5},
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_MIST, .outline = true}, how);
}

// On a cramped screen it gives way to the gauges.
static void draw_choice_title(const World *world, Canvas *canvas, Rect playfield)
{
    static const char title[] = "CHOOSE ONE";
    int top = rocks_card(world, 0).y * playfield.height / world->playfield.height;
    int width = text_width(FONT_LARGE, title);
    Rect box = {rect_centre(playfield).x - width / 2, playfield.y + top - TITLE_RISE_PIXELS, width,
                text_height(FONT_LARGE)};
    if (canvas_find_room(canvas, &box, playfield, TITLE_RISE_PIXELS))
        text_draw(canvas, (Point){box.x, box.y},
                  (TextStyle){FONT_LARGE, ALIGN_LEFT, COLOUR_WHITE, .gradient = true,
                              .bottom = COLOUR_LIME},
                  title);
}

static void draw_tally(const World *world, Canvas *canvas, Rect area)
{
    int ticks = world->rocks.phase_ticks;
    if (world->rocks.phase != ROCKS_ENDING || ticks < TALLY_FROM_TICKS || ticks > TALLY_UNTIL_TICKS)
        return;
    const Player *one = &world->players[0];
    const Player *two = &world->players[1];
    const TallyRow rows[TALLY_ROWS] = {
        {"LURES", one->stats.lures + two->stats.lures},
        {"BEST CHAIN", int_max(one->stats.best_chain, two->stats.best_chain)},
        {"IN THE RED", (one->stats.red_ticks + two->stats.red_ticks) / TICKS_PER_SECOND, " s"},
        {"SHIPS HOME", world->rocks.ships_home},
        {"BONUS", world->rocks.ships_home * ENDING_POINTS_PER_SHIP},
    };
    banner_draw_tally(canvas, area, "SYSTEM CLEAR", rows, TALLY_ROWS, ticks - TALLY_FROM_TICKS);
}

void rocks_draw_interlude(const World *world, Canvas *canvas, Rect playfield, Rect safe_area)
{
    if (world->rocks.phase == ROCKS_CHOOSING)
        draw_choice_title(world, canvas, playfield);
    draw_tally(world, canvas, safe_area);
}

void rocks_step_interlude(View *view, const World *world, const ViewOptions *options)
{
    static const Colour colours[] = {COLOUR_AMBER, COLOUR_CYAN, COLOUR_PINK, COLOUR_LIME};
    int ticks = world->rocks.phase_ticks;
    if (world->rocks.phase != ROCKS_ENDING || ticks > TALLY_UNTIL_TICKS)
        return;
    if (ticks >= TALLY_FROM_TICKS && !options->silent)
        banner_sound_tally(TALLY_ROWS, ticks - TALLY_FROM_TICKS);
    if (ticks % FIREWORK_TICKS == 0) {
        int x = random_between(&view->effects.chance, 0, world->playfield.width);
        int y = random_between(&view->effects.chance, 0, world->playfield.height);
        Colour colour = colours[ticks / FIREWORK_TICKS % COUNT_OF(colours)];
        effects_sparks(&view->effects, vec_pixels(x, y), colour, FIREWORK_SPARKS);
        effects_ring(&view->effects, vec_pixels(x, y), colour, FIREWORK_PIXELS);
    }
}
