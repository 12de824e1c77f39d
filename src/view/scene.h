// What sets one game's picture apart from the others. Each has a folder, and a row in modes.def.
#pragma once

#include "audio/audio.h"
#include "view/effects/stars.h"
#include "view/view.h"

enum {
    SCENE_TIPS = 2
};

// Only `draw_backdrop` is required. Drawing is placed from the playfield's corner and clipped to
// it, except in `draw_surround` and `draw_hud`, where `playfield` is on the canvas.
struct Scene {
    // The backdrop is the whole picture: no shared actors, effects, sounds or HUD.
    bool self_contained;
    const char *controls[HINT_PAUSE]; // what each HintControl does; NULL for one not to be named
    const char *tips[SCENE_TIPS];     // each is said once, in a quiet moment

    void (*start)(View *view, const World *world);
    void (*step)(View *view, const World *world, const ViewOptions *options);
    // For a game in space. While its bodies are opaque, they are drawn once and kept.
    Sky (*sky)(const View *view, const World *world);
    // Over COLOUR_VOID and the sky. It does not shake.
    void (*draw_backdrop)(const View *view, const World *world, Canvas *canvas);
    // Flames, glows and shadows of the game's own, just before the actor's sprite.
    void (*draw_under)(const View *view, const World *world, Canvas *canvas, const Actor *actor,
                       Point at);
    // Beams and the like: over enemies and explosions, and under ships and hostile fire.
    void (*draw_over)(const View *view, const World *world, Canvas *canvas);
    // What surrounds the playfield and depends only on the mode and its rules, so it is drawn once
    // and kept. With this, the backdrop must be opaque.
    void (*draw_surround)(const World *world, const ViewOptions *options, Canvas *canvas,
                          Rect playfield);
    // In place of hud_draw: over the backdrop and under the actors.
    void (*draw_hud)(const View *view, const World *world, const ViewOptions *options,
                     Canvas *canvas, Rect playfield);
    // The words that go with `draw_hud`, over the actors.
    void (*draw_words)(const World *world, const ViewOptions *options, Canvas *canvas,
                       const WordLayout *layout);
    // In place of the banner, over everything. `area` is on the canvas.
    void (*draw_message)(const View *view, const World *world, Canvas *canvas, Rect area);
    // Moves words off the field, where the scene has room beside it.
    void (*place_words)(WordLayout *layout, const ViewOptions *options);
    // Adjusts where a pointer is on the field, for things that only the picture lays out.
    Point (*point)(const World *world, Point at);
    // What a kind breaks into; without this, everything is metal.
    Shard (*shard)(int kind);
    // While there is no boss.
    Tune (*tune)(const World *world);
};

// The scene's own state, as a pointer to `Type`, which may be const. It is zero at view_start.
#define SCENE_STATE(Type, view)                                                                    \
    ((void)sizeof(struct {                                                                         \
         _Static_assert(sizeof(Type) <= SCENE_STATE_BYTES, "raise SCENE_STATE_BYTES");             \
         char unused;                                                                              \
     }),                                                                                           \
     (__typeof__(Type) *)(view)->scene_state)

const Scene *scene_for(int rules, ModeId mode);

static inline Shard scene_shard(const Scene *scene, int kind)
{
    return scene->shard ? scene->shard(kind) : SHARD_METAL;
}

#define MODE(id, game, scene, ...) extern const Scene scene; // NOLINT(*-redundant-declaration)
#include "game/modes/modes.def"
#undef MODE
extern const Scene v1_rocks_scene, v1_raid_scene, v1_evade_scene;
