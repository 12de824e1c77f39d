// A picture is painted from back to front: the backdrop, the gauges, a flash of light, scenery,
// trails, enemies, explosions, pickups and friendly fire, ships, brackets and marks, seekers,
// hostile shots, and last the words, which fade rather than cover a ship or a threat. On a field
// that is shrunk to fit, the gauges come just before the words.
#include "view/view.h"

#include "core/checksum.h"
#include "gfx/draw.h"
#include "view/actors/actors.h"
#include "view/actors/vents.h"
#include "view/effects/reactions.h"
#include "view/hud/banner.h"
#include "view/hud/hints.h"
#include "view/hud/hud.h"
#include "view/palette.h"
#include "view/sounds.h"

#include <string.h>

// A field too large for the screen is drawn here, then shrunk. Nothing in it outlasts a frame.
static Canvas oversized;

static void react_to_events(View *view, const World *world)
{
    for (int i = 0; i < world->event_count; i++)
        reactions_show(view, &world->events[i]);
    notices_step(&view->notices, world);
}

void view_start(View *view, const World *world)
{
    view->mode = world->mode;
    view->rules = world->rules;
    const Scene *scene = view_scene(view);
    memset(view->scene_state, 0, sizeof view->scene_state);
    effects_start(&view->effects);
    trails_start(&view->trails);
    screen_fx_start(&view->screen_fx);
    notices_start(&view->notices);
    memset(view->unused_controls, 0, sizeof view->unused_controls);
    if (scene->start)
        scene->start(view, world);
    if (!scene->self_contained)
        react_to_events(view, world);
}

static Rect field_on_canvas(const World *world, const Canvas *canvas)
{
    return canvas_fit(world->field_width, world->field_height, canvas_bounds(canvas));
}

static Rect playfield_on_canvas(const World *world, const Canvas *canvas)
{
    Rect area = field_on_canvas(world, canvas);
    return (Rect){area.x + world->playfield.x * area.width / world->field_width,
                  area.y + world->playfield.y * area.height / world->field_height,
                  world->playfield.width * area.width / world->field_width,
                  world->playfield.height * area.height / world->field_height};
}

static WordLayout lay_out_words(const View *view, const ViewOptions *options, Rect playfield)
{
    WordLayout layout = hud_layout(playfield, options->safe_area);
    if (view_scene(view)->place_words)
        view_scene(view)->place_words(&layout, options);
    if (options->shake)
        layout.playfield = rect_moved(layout.playfield, screen_fx_offset(&view->screen_fx));
    return layout;
}

// A newcomer's message stays up whatever passes under it, so that the first lessons can be read.
static bool message_gives_way(const View *view, const ViewOptions *options)
{
    return !options->hints || view->learned.games > NEWCOMER_GAMES;
}

// A step has no canvas, but a game that is being played has a field of the canvas's size.
static void note_faded_lesson(View *view, const World *world, const ViewOptions *options)
{
    Banner *banner = &view->notices.banner;
    if (!banner->lesson || !banner->ticks || !options->hints || !message_gives_way(view, options))
        return;
    WordLayout layout = lay_out_words(view, options, world->playfield);
    banner->faded_ticks += banner_detail_is_faded(banner, world, &layout);
}

void view_step(View *view, const World *world, const ViewOptions *options)
{
    const Scene *scene = view_scene(view);
    view->bare = options->bare;
    hints_take_options(view, world, options);
    if (scene->step)
        scene->step(view, world, options);
    if (scene->self_contained)
        return;
    effects_step(&view->effects, world->playfield.width, world->playfield.height);
    screen_fx_step(&view->screen_fx);
    trails_step(&view->trails, world);
    locks_step(&view->marks, world);
    react_to_events(view, world);
    note_faded_lesson(view, world, options);
    notices_follow_caption(&view->notices, &world->caption, options->hints ? &view->learned : NULL);
    if (options->hints)
        hints_step(view, world);
    reactions_follow_actors(view, world);
    if (!options->silent)
        sounds_play(world, scene);
}

static void draw_words(const View *view, const World *world, const ViewOptions *options,
                       Canvas *canvas, const WordLayout *layout)
{
    const Scene *scene = view_scene(view);
    if (options->bare || scene->self_contained)
        return;
    if (scene->draw_words)
        scene->draw_words(world, options, canvas, layout);
    hud_draw_words(view, world, options, canvas, layout);
    if (scene->draw_message)
        scene->draw_message(view, world, canvas, options->safe_area);
    else
        banner_draw(&view->notices.banner, world, canvas, layout, message_gives_way(view, options));
    notices_draw_labels(&view->notices, world, canvas, layout);
}

// From back to front. Hostile fire comes last, so that nothing ever hides it.
static void draw_action(const View *view, const World *world, Canvas *canvas,
                        const DrawLists *lists)
{
    actors_draw(view, world, canvas, lists, ROLE_SCENERY);
    trails_draw(&view->trails, canvas);
    effects_draw_smoke(&view->effects, canvas);
    actors_draw(view, world, canvas, lists, ROLE_ENEMY);
    effects_draw_fire(&view->effects, canvas);
    if (view_scene(view)->draw_over)
        view_scene(view)->draw_over(view, world, canvas);
}

static void draw_ships_and_fire(const View *view, const World *world, Canvas *canvas,
                                const DrawLists *lists)
{
    static const Role friends[] = {ROLE_PICKUP, ROLE_FLARE, ROLE_SHOT, ROLE_MISSILE, ROLE_SHIP};
    for (int i = 0; i < COUNT_OF(friends); i++)
        actors_draw(view, world, canvas, lists, friends[i]);
    vents_draw(world, canvas);
    locks_draw(&view->marks, world, canvas);
    actors_draw(view, world, canvas, lists, ROLE_SEEKER);
    actors_draw(view, world, canvas, lists, ROLE_HOSTILE_SHOT);
}

static Sky sky_of(const View *view, const World *world)
{
    return view_scene(view)->sky ? view_scene(view)->sky(view, world) : (Sky){0};
}

// These three take a canvas on which the field, at its own size, lies in `area`.
static void draw_sky_bodies(Sky sky, const World *world, Canvas *canvas, Rect area)
{
    Viewport whole = canvas_enter(canvas, area);
    canvas_enter(canvas, world->playfield);
    sky_draw_bodies(canvas, &sky);
    canvas->viewport = whole;
}

static void draw_back(const View *view, const World *world, Canvas *canvas, Rect area)
{
    const Scene *scene = view_scene(view);
    Viewport whole = canvas_enter(canvas, area);
    if (!scene->self_contained)
        canvas_enter(canvas, world->playfield);
    const Sky sky = sky_of(view, world);
    if (scene->sky)
        sky_draw_stars(canvas, &sky, world->playfield.width, world->playfield.height, world->tick);
    scene->draw_backdrop(view, world, canvas);
    canvas->viewport = whole;
}

static void draw_front(const View *view, const World *world, const ViewOptions *options,
                       Canvas *canvas, Rect area)
{
    if (view_scene(view)->self_contained)
        return;
    Viewport whole = canvas_enter(canvas, area);
    canvas_enter(canvas, world->playfield);
    if (options->flashes)
        screen_fx_draw_flash(&view->screen_fx, canvas,
                             (Rect){0, 0, world->playfield.width, world->playfield.height});
    if (options->shake)
        canvas_shift(canvas, screen_fx_offset(&view->screen_fx));
    DrawLists lists;
    actors_sort(&lists, world);
    draw_action(view, world, canvas, &lists);
    draw_ships_and_fire(view, world, canvas, &lists);
    canvas->viewport = whole;
}

static void draw_shrunk(const View *view, const World *world, const ViewOptions *options,
                        Canvas *canvas, Rect area)
{
    Canvas *field = &oversized;
    if (field->width != world->field_width || field->height != world->field_height)
        canvas_init(field, world->field_width, world->field_height);
    canvas_clear(field, COLOUR_VOID);
    draw_sky_bodies(sky_of(view, world), world, field, canvas_bounds(field));
    draw_back(view, world, field, canvas_bounds(field));
    draw_front(view, world, options, field, canvas_bounds(field));
    // The field's own margins are empty, and would erase the panels there.
    Rect live = options->bare ? area : view_live_area(view, world, canvas);
    Viewport whole = canvas_clip(canvas, live);
    canvas_shrink(canvas, area, field);
    canvas->viewport = whole;
}

static void draw_hud(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas)
{
    const Scene *scene = view_scene(view);
    if (scene->self_contained || options->bare)
        return;
    if (scene->draw_hud)
        scene->draw_hud(view, world, options, canvas, playfield_on_canvas(world, canvas));
    else
        hud_draw(world, options, canvas, options->safe_area);
}

static bool is_full_size(const World *world, Rect area)
{
    return area.width == world->field_width && area.height == world->field_height;
}

// Draws what lies under everything, or goes back to it if it is as it was.
static void start_picture(const View *view, const World *world, const ViewOptions *options,
                          Canvas *canvas, Rect area)
{
    const Scene *scene = view_scene(view);
    const bool surrounded = scene->draw_surround && !options->bare;
    const Rect playfield = playfield_on_canvas(world, canvas);
    const Sky sky = is_full_size(world, area) ? sky_of(view, world) : (Sky){0};
    const Rect places[] = {area, playfield, options->safe_area, options->covered};
    const uint32_t game = world->rules * MODE_COUNT + world->mode;
    const uint32_t name =
        checksum_add(checksum_add(game, places, sizeof places), &sky, sizeof sky) | 1;
    const bool keeps = surrounded || sky.opacity == OPAQUE;
    if (keeps && canvas_restore(canvas, name, surrounded ? playfield : (Rect){0}))
        return;
    canvas_clear(canvas, COLOUR_VOID);
    if (area.width < canvas->width || area.height < canvas->height)
        draw_outline(canvas, rect_inset(area, -1), paint_solid(COLOUR_DUSK));
    draw_sky_bodies(sky, world, canvas, area);
    if (surrounded)
        scene->draw_surround(world, options, canvas, playfield);
    if (keeps)
        canvas_keep(canvas, name);
}

void view_draw(const View *view, const World *world, const ViewOptions *options, Canvas *canvas)
{
    Rect area = rect_moved(field_on_canvas(world, canvas), options->pan);
    start_picture(view, world, options, canvas, area);
    if (!rect_is_empty(options->covered))
        canvas_reserve(canvas, options->covered);
    WordLayout layout = lay_out_words(view, options, playfield_on_canvas(world, canvas));
    if (is_full_size(world, area)) {
        // The action passes over the HUD: a score must never hide a missile.
        draw_back(view, world, canvas, area);
        draw_hud(view, world, options, canvas);
        draw_front(view, world, options, canvas, area);
    } else {
        draw_shrunk(view, world, options, canvas, area);
        draw_hud(view, world, options, canvas);
    }
    draw_words(view, world, options, canvas, &layout);
}

int view_fade(const World *world, Point pan, const Canvas *canvas, Rect box)
{
    WordLayout layout = {.playfield = rect_moved(playfield_on_canvas(world, canvas), pan)};
    return layout_fade(&layout, world, box);
}

Rect view_live_area(const View *view, const World *world, const Canvas *canvas)
{
    return view_scene(view)->draw_surround ? playfield_on_canvas(world, canvas)
                                           : canvas_bounds(canvas);
}

Point view_to_field(const World *world, Rect canvas, Point on_canvas)
{
    Rect area = canvas_fit(world->field_width, world->field_height, canvas);
    Point at = {(on_canvas.x - area.x) * world->field_width / area.width,
                (on_canvas.y - area.y) * world->field_height / area.height};
    const Scene *scene = scene_for(world->rules, world->mode);
    return scene->point ? scene->point(world, at) : at;
}
