// A line of digests.txt gives a game's ticks and two running sums over every tick. One is of
// world_hash. The other is of what that leaves out, such as animation frames, shields, events,
// endings and the words of a stage. The sums hold no struct's layout, no number of a kind, sprite
// or event type, and none of the program's own words, so all of those may change. Playing needs no
// bot, so the bots may change too.
#include "corpus/digest.h"

#include "core/checksum.h"
#include "game/replay/replay.h"

#include <stdio.h>
#include <string.h>

static ByteReader records; // of the replay that was last opened

static ByteReader *reader_of(const uint8_t *bytes, size_t size)
{
    records = (ByteReader){.data = bytes, .size = size};
    return &records;
}

enum {
    FILE_BYTES_MAX = 1 << 20
};

// What is summed, and how, is as fixed as the replays are: digests.txt comes from the release.
static uint32_t mix(uint32_t sum, const int32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sum = (sum ^ (uint32_t)numbers[i]) * 0x9E3779B1U;
        sum ^= sum >> 15;
    }
    return sum;
}

#define MIX(sum, ...)                                                                              \
    mix(sum, (int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

// What a player sees or hears and world_hash leaves out. The numbers of kinds, sprites and event
// types are not summed, so that those lists may grow.
static uint32_t mix_shown(uint32_t sum, const World *world)
{
    sum = MIX(sum, world->over, world->boss_health_max, world->event_count);
    for (const Player *player = world->players; player < world->players + PLAYER_COUNT; player++)
        sum = MIX(sum, player->shield_ticks, player->mercy_ticks, player->gun_ticks,
                  player->multiplier_ticks, player->overheated, player->thrusting);
    FOR_EACH_ACTOR (const Actor, actor, world)
        sum = MIX(sum, actor->frame, actor->arriving, actor->charging, actor->flash,
                  actor->invulnerable, actor->player);
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        sum = MIX(sum, event->at.x, event->at.y, event->player, event->value);
    return sum;
}

// The world's hash and mix_shown were fixed with rules 1. This is what rules 2 added to the screen.
static uint32_t mix_shown_since_rules_2(uint32_t sum, const World *world)
{
    sum = MIX(sum, world->finished, world->endings, world->winner, world->overtime, world->truce);
    for (const Player *player = world->players; player < world->players + PLAYER_COUNT; player++)
        sum = MIX(sum, player->chain, player->red, player->locks, player->salvo.count,
                  player->gun_level);
    return sum;
}

// A new caption counts only if it quotes the replay's own stage or waves, which shows how they
// were read. The program's words may be reworded freely.
static uint32_t mix_quotation(uint32_t sum, const World *world, const Setup *setup)
{
    const Caption *caption = &world->caption;
    size_t length = strlen(caption->detail);
    if ((world->mode != MODE_RAID && world->mode != MODE_EVADE) || caption->shown_ticks != 1 ||
        length == 0 ||
        !memmem(setup->stage_text, (size_t)setup->stage_length, caption->detail, length))
        return sum;
    return MIX(sum, (int32_t)checksum_add(0, caption->title, strlen(caption->title)),
               (int32_t)checksum_add(0, caption->detail, length));
}

// The replay is good until the next call.
static bool open_file(const char *path, Replay *replay, Setup *setup)
{
    static uint8_t bytes[FILE_BYTES_MAX];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return replay_open(replay, setup, reader_of(bytes, size)) == REPLAY_OK;
}

int digest_rules_of(const char *path)
{
    static Setup setup;
    Replay replay;
    return open_file(path, &replay, &setup) ? setup.rules : 0;
}

bool digest_replay(const char *path, char line[DIGEST_LINE_MAX])
{
    static Setup setup;
    static World world;
    Replay replay;
    if (!open_file(path, &replay, &setup))
        return false;

    uint32_t hashes = 0;
    uint32_t shown = 0;
    world_start(&world, &setup);
    for (Command commands[PLAYER_COUNT];
         !replay.astray && replay_next(&replay, &records, commands);) {
        world_step(&world, commands);
        replay_check(&replay, &records, &world);
        hashes = MIX(hashes, (int32_t)world_hash(&world));
        shown = mix_shown(shown, &world);
        if (setup.rules >= 2)
            shown = mix_quotation(mix_shown_since_rules_2(shown, &world), &world, &setup);
    }
    snprintf(line, DIGEST_LINE_MAX, "%6u %08x %08x %s %s\n", world.tick, hashes, shown,
             replay.astray ? "astray" : "whole", path);
    return true;
}

static bool plays_as_listed(const char *listed)
{
    char path[DIGEST_LINE_MAX] = "";
    char played[DIGEST_LINE_MAX] = "it does not open\n";
    sscanf(listed, "%*s %*s %*s whole %255s", path);
    if (digest_replay(path, played) && strcmp(played, listed) == 0)
        return true;
    fprintf(stderr,
            "A kept game plays differently. If its rules are released, undo the change; if not, "
            "run `make corpus-record` (docs/formats.md).\nwas: %snow: %s",
            listed, played);
    return false;
}

int digest_check_list(const char *list_path)
{
    FILE *list = fopen(list_path, "r");
    if (!list) {
        perror(list_path);
        return 0;
    }
    int count = 0;
    bool same = true;
    for (char line[DIGEST_LINE_MAX]; same && fgets(line, sizeof line, list); count++)
        same = plays_as_listed(line);
    fclose(list);
    return same ? count : 0;
}
