#include "machine/play/highlight.h"

#include <string.h>

enum {
    LINKS_MIN = 3,
    LEAD_IN_TICKS = SECONDS(2), // the least
    AFTERMATH_TICKS = SECONDS(1),
};

void highlight_start(Highlight *highlight)
{
    highlight->best = highlight->latest = (Chain){0};
    highlight->filming = highlight->playing = false;
    highlight->pan = (Point){0};
}

void highlight_keep_latest(Highlight *highlight)
{
    if (highlight->latest.links >= LINKS_MIN && highlight->latest.links > highlight->best.links) {
        // A full clip may have stopped before the chain.
        bool is_full = highlight->recent[highlight->older].length == CLIP_TICKS_MAX;
        highlight->kept = highlight->recent[highlight->older ^ is_full];
        highlight->best = highlight->latest;
    }
    highlight->latest = (Chain){0};
}

static void restart_older(Highlight *highlight, const World *world)
{
    Clip *clip = &highlight->recent[highlight->older];
    clip->world = *world;
    clip->length = 0;
    highlight->older ^= 1;
}

void highlight_film(Highlight *highlight, const World *world, const Command commands[PLAYER_COUNT])
{
    for (int clip = 0; clip < COUNT_OF(highlight->recent) && !highlight->filming; clip++)
        restart_older(highlight, world);
    highlight->filming = true;
    highlight->playing = false;

    highlight->quiet_ticks = int_min(highlight->quiet_ticks + 1, AFTERMATH_TICKS);
    for (const Player *player = world->players; player < world->players + PLAYER_COUNT; player++) {
        if (player->chain >= LINKS_MIN)
            highlight->quiet_ticks = 0;
        if (player->chain > highlight->latest.links)
            highlight->latest =
                (Chain){player->chain, (int)(player - world->players), player->chain_at};
    }
    // Where chains follow each other closely, there is no waiting for the aftermath.
    int age = highlight->recent[!highlight->older].length;
    if ((age >= LEAD_IN_TICKS && highlight->quiet_ticks == AFTERMATH_TICKS) ||
        (age >= 2 * LEAD_IN_TICKS && highlight->quiet_ticks > 0)) {
        highlight_keep_latest(highlight);
        restart_older(highlight, world);
    }
    for (Clip *clip = highlight->recent; clip < highlight->recent + COUNT_OF(highlight->recent);
         clip++)
        if (clip->length < CLIP_TICKS_MAX)
            memcpy(clip->commands[clip->length++], commands, sizeof *clip->commands);
}

// It plays in the world of a recent clip, so filming has to start afresh after it.
bool highlight_play(Highlight *highlight)
{
    World *world = &highlight->recent[0].world;
    if (highlight->playing && highlight->played_ticks < highlight->kept.length) {
        world_step(world, highlight->kept.commands[highlight->played_ticks++]);
        return true;
    }
    *world = highlight->kept.world;
    highlight->played_ticks = 0;
    highlight->latest = (Chain){0};
    highlight->playing = true;
    highlight->filming = false;
    return false;
}

const World *highlight_world(const Highlight *highlight)
{
    return &highlight->recent[0].world;
}
