// What a player must tell apart stays apart, by day and by night and to any eye.
// wrap: view_scene
#include "unit/unit.h"

#include "game/modes/raid/kinds.h"
#include "unit/arena.h"
#include "unit/view/vision.h"
#include "view/palette.h"
#include "view/scene.h"

enum {
    SIDE = 48, // of the square that is looked at
    // In CIE 1976 units.
    STANDS_OUT = 40,
    TOLD_APART = 25,
    // Pixels that stand out from the ground.
    SHOT_PIXELS_MIN = 12,
    BRACKET_PIXELS_MIN = 64,
};

// Space, a crimson sun, lava, grass, sea, ice and sand.
static const Colour grounds[] = {COLOUR_VOID, COLOUR_MAROON, 0xB8501E,   0x5A8A50,
                                 0x2F7FA8,    0xA8BCD8,      COLOUR_SAND};

static Canvas canvas, before;
static View view;
static Colour ground;

static void draw_ground(const View *shown, const World *world, Canvas *on)
{
    (void)shown;
    (void)world;
    canvas_clear(on, ground);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses this name
const Scene *__wrap_view_scene(const View *shown)
{
    static const Scene plain = {.draw_backdrop = draw_ground};
    (void)shown;
    return &plain;
}

static void draw(void)
{
    view_draw(&view, &arena, &(ViewOptions){canvas_bounds(&canvas), .bare = true}, &canvas);
}

static Actor *start(Colour colour)
{
    ground = colour;
    Actor *ship = arena_start(MODE_ROCKS, 1);
    arena.event_count = 0;
    canvas_init(&canvas, arena.field_width, arena.field_height);
    view_start(&view, &arena);
    draw();
    before = canvas;
    return ship;
}

typedef struct {
    int standing_out;
    Colour mean; // of all that changed
} Look;

static Look look_at(Point at, Vision vision)
{
    Look look = {0};
    int sums[3] = {0};
    int changed = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Point pixel = {at.x - SIDE / 2 + i % SIDE, at.y - SIDE / 2 + i / SIDE};
        Colour now = canvas_pixel(&canvas, pixel.x, pixel.y);
        Colour was = canvas_pixel(&before, pixel.x, pixel.y);
        if (now == was)
            continue;
        now = vision_see(vision, now);
        look.standing_out += vision_difference(now, vision_see(vision, was)) >= STANDS_OUT;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += (int)(now >> 8 * channel & 0xff);
        changed++;
    }
    for (int channel = 0; channel < 3; channel++)
        look.mean |= (Colour)(sums[channel] / int_max(changed, 1)) << 8 * channel;
    return look;
}

static void require(double value, int least, const char *what, Vision vision)
{
    if (value < least)
        fail_msg("%s: %.0f, under %d, on %06x with %s vision", what, value, least, ground,
                 vision_names[vision]);
}

static void compare_with_our_shots(const Kind *shot, Fixed speed)
{
    static const struct {
        int kind, player;
        const char *name;
    } ours[] = {{KIND_SHOT, 0, "first player's"},
                {KIND_SHOT, 1, "second player's"},
                {KIND_RED_SHOT, 0, "red"}};
    for (int place = 0; place < COUNT_OF(grounds); place++) {
        start(grounds[place]);
        Actor *hostile = arena_place(KIND_HOSTILE_SHOT, 40, 40);
        hostile->sprite = shot->sprite;
        hostile->course.speed = speed;
        for (int i = 0; i < COUNT_OF(ours); i++)
            arena_place(ours[i].kind, 100 + 60 * i, 40)->player = ours[i].player;
        draw();
        for (Vision vision = 0; vision < VISION_COUNT; vision++) {
            Look theirs = look_at((Point){40, 40}, vision);
            require(theirs.standing_out, 2 * SHOT_PIXELS_MIN, shot->name, vision);
            for (int i = 0; i < COUNT_OF(ours); i++) {
                Look own = look_at((Point){100 + 60 * i, 40}, vision);
                require(own.standing_out, SHOT_PIXELS_MIN, ours[i].name, vision);
                require(vision_difference(own.mean, theirs.mean), TOLD_APART, shot->name, vision);
            }
        }
    }
}

// Raid has every shot that a player with a gun meets.
TEST(our_shots_and_theirs_stand_out_and_differ)
{
    for (int kind = 0; kind < raid_kind_count; kind++)
        for (int speed = 1; speed <= 2 && raid_kind(kind)->role == ROLE_HOSTILE_SHOT; speed++)
            compare_with_our_shots(raid_kind(kind), FIXED(speed));
}

TEST(the_lock_bracket_stands_out)
{
    for (int place = 0; place < COUNT_OF(grounds); place++) {
        const Actor *ship = start(grounds[place]);
        arena_place(KIND_SEEKER_LIMITED, 40, 120)->target = actor_ref(&arena, ship);
        draw();
        for (Vision vision = 0; vision < VISION_COUNT; vision++)
            require(look_at(vec_round(ship->at), vision).standing_out, BRACKET_PIXELS_MIN,
                    "bracket", vision);
    }
}

TEST(a_ship_in_the_red_and_a_shooters_warning_stand_out)
{
    for (int place = 0; place < COUNT_OF(grounds); place++) {
        const Actor *ship = start(grounds[place]);
        Actor *shooter = arena_place(KIND_GAME_FIRST + PLAYER_COUNT, 60, 60);
        draw();
        before = canvas;
        arena.players[0].red = true;
        shooter->charging = WARNING_TICKS;
        draw();
        for (Vision vision = 0; vision < VISION_COUNT; vision++) {
            require(look_at(vec_round(ship->at), vision).standing_out, BRACKET_PIXELS_MIN / 2,
                    "red", vision);
            require(look_at((Point){60, 60}, vision).standing_out, BRACKET_PIXELS_MIN / 2,
                    "warning", vision);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_shots_and_theirs_stand_out_and_differ),
        cmocka_unit_test(the_lock_bracket_stands_out),
        cmocka_unit_test(a_ship_in_the_red_and_a_shooters_warning_stand_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
