// A whole game. Missiles chase the pointer, and cannot turn as sharply as you: make them collide.
// Click or press Space to play again. Chapter 6 explains it: docs/tutorial/6-game.md.
#include "console.h"

#include "core/pool.h"
#include "core/random.h"
#include "core/vec.h"
#include "gfx/present.h"
#include "gfx/sprite.h"
#include "gfx/text.h"

enum {
    MISSILES_MAX = 64,
    LAUNCH_TICKS = 45,
    SPEED = FIXED_RATIO(3, 2), // pixels a tick
    AGILITY = DEGREES(3),      // a tick
    BLAST_TICKS = 30,
    TICKS_A_FRAME = 3, // of the blast's animation
    SKY = 0x0a0a20,
};

typedef struct {
    Vec at;
    Angle heading;
    int blast_ticks; // 0 while it is flying
} Missile;

// All that the game is. It holds no pointers, so it could be saved or copied as it stands.
typedef struct {
    int width, height, tick, score;
    bool over;
    Vec ship;
    Random random;
    Pool pool;
    Missile missiles[MISSILES_MAX];
} Game;

static void start(Game *game, int width, int height)
{
    *game = (Game){.width = width, .height = height, .random = random_seeded(1)};
    pool_init(&game->pool, MISSILES_MAX);
}

// From a circle just outside the field, heading inwards. A full pool launches nothing.
static void launch(Game *game)
{
    int slot = pool_take(&game->pool);
    if (slot == POOL_NO_SLOT)
        return;
    Angle side = random_angle(&game->random);
    Vec middle = vec_pixels(game->width / 2, game->height / 2);
    game->missiles[slot] = (Missile){vec_add(middle, vec_polar(side, vec_length(middle))),
                                     angle_add(side, ANGLE_LEFT)};
}

// Turn the shorter way, by no more than the agility, and then move. That is all of guidance.
static void steer(Missile *missile, Vec target)
{
    Angle bearing = vec_angle(vec_sub(target, missile->at));
    missile->heading = angle_approach(missile->heading, bearing, AGILITY);
    missile->at.x += fixed_mul(SPEED, angle_cos(missile->heading));
    missile->at.y += fixed_mul(SPEED, angle_sin(missile->heading));
}

static int cell_of(const Missile *missile)
{
    return sheet_cell(SPRITE_SEEKER_LIMITED, missile->heading, 0);
}

static const Mask *mask_of(const Missile *missile)
{
    return &sheets[SPRITE_SEEKER_LIMITED].masks[cell_of(missile)];
}

static bool hits(const Missile *missile, const Mask *mask, Vec at)
{
    return !missile->blast_ticks &&
           mask_hits(mask_of(missile), vec_round(missile->at), mask, vec_round(at));
}

static void collide(Game *game, Missile *missile)
{
    game->over |= hits(missile, &sheets[SPRITE_SPARK_P1].masks[0], game->ship);
    FOR_EACH_SLOT (slot, &game->pool) {
        Missile *other = &game->missiles[slot];
        if (other != missile && !other->blast_ticks && hits(missile, mask_of(other), other->at)) {
            missile->blast_ticks = other->blast_ticks = 1;
            game->score += 100;
        }
    }
}

// The next state comes from the last and the pointer alone: no clock, and no device.
static void step(Game *game, Point pointer)
{
    game->ship = vec_pixels(pointer.x, pointer.y);
    if (game->tick++ % LAUNCH_TICKS == 0)
        launch(game);
    FOR_EACH_SLOT (slot, &game->pool) {
        Missile *missile = &game->missiles[slot];
        if (!missile->blast_ticks) {
            steer(missile, game->ship);
            collide(game, missile);
        } else if (++missile->blast_ticks == BLAST_TICKS) {
            pool_release(&game->pool, slot);
        }
    }
}

static void draw(const Game *game, Canvas *canvas)
{
    canvas_clear(canvas, SKY);
    sprite_draw(canvas, SPRITE_SPARK_P1, sheet_cell(SPRITE_SPARK_P1, 0, game->tick / TICKS_A_FRAME),
                vec_round(game->ship));
    FOR_EACH_SLOT (slot, &game->pool) {
        const Missile *missile = &game->missiles[slot];
        int blast = sheet_cell(SPRITE_BLAST_MEDIUM, 0, missile->blast_ticks / TICKS_A_FRAME);
        if (missile->blast_ticks)
            sprite_draw(canvas, SPRITE_BLAST_MEDIUM, blast, vec_round(missile->at));
        else
            sprite_draw(canvas, SPRITE_SEEKER_LIMITED, cell_of(missile), vec_round(missile->at));
    }
    text_printf(canvas, (Point){8, 8}, (TextStyle){FONT_LARGE, .colour = COLOUR_WHITE}, "%d",
                game->score);
    if (game->over)
        text_draw(canvas, (Point){game->width / 2, game->height / 4},
                  (TextStyle){FONT_LARGE, ALIGN_CENTRE, .colour = 0xff0000}, "GAME OVER");
}

int main(void)
{
    Screen screen = screen_open();
    Controls controls = controls_open(&screen);
    console_take();

    static Canvas canvas;
    static Presenter presenter;
    Layout layout;
    if (!layout_choose(&layout, screen.width, screen.height, 0, PIXELS_SQUARE))
        errx(1, "this screen is too small");
    canvas_init(&canvas, layout.canvas_width, layout.canvas_height);

    static Game game;
    start(&game, canvas.width, canvas.height);
    while (console_keep(&screen, &controls) && controls_read(&controls, &screen)) {
        if (!game.over)
            step(&game, (Point){controls.x * canvas.width / screen.width,
                                controls.y * canvas.height / screen.height});
        else if (controls_hold(&controls, BTN_LEFT) || controls_hold(&controls, KEY_SPACE))
            start(&game, canvas.width, canvas.height);
        draw(&game, &canvas);

        Surface back = {screen.buffers[screen.back].pixels,
                        screen.width,
                        screen.height,
                        screen.pitch,
                        PIXEL_XRGB8888,
                        screen.back};
        present(&presenter, &canvas, &layout, false, &back, &(Damage){0});
        screen_flip(&screen);
    }
    printf("You scored %d.\n", game.score);
    return 0;
}
