#include "machine/data/scores.h"

#include <string.h>

int scores_place_for(const ScoreTable *table, uint32_t score)
{
    int place = 0;
    while (place < TABLE_PLACES && table->places[place].score >= score)
        place++;
    return place;
}

int scores_insert(ScoreTable *table, const ScoreEntry *entry)
{
    int place = scores_place_for(table, entry->score);
    for (int i = TABLE_PLACES - 1; i > place; i--)
        table->places[i] = table->places[i - 1];
    if (place < TABLE_PLACES)
        table->places[place] = *entry;
    return place;
}

void scores_delete(ScoreTable *table, int place)
{
    for (; place < TABLE_PLACES - 1; place++)
        table->places[place] = table->places[place + 1];
    table->places[place] = (ScoreEntry){0};
}

int scores_find(const ScoreTable *table, uint32_t game_id)
{
    int place = 0;
    while (place < TABLE_PLACES && (!game_id || table->places[place].game_id != game_id))
        place++;
    return place;
}

int scores_place_to_sign(const ScoreTable *table, int player)
{
    int place = 0;
    while (place < TABLE_PLACES && table->places[place].signer != player + 1)
        place++;
    return place;
}

void scores_sign(ScoreTable *table, int player, const char *letters)
{
    for (ScoreEntry *entry = table->places; entry < table->places + TABLE_PLACES; entry++) {
        if (entry->signer == player + 1) {
            memset(entry->initials, '-', INITIALS_LENGTH);
            memcpy(entry->initials, letters, strnlen(letters, INITIALS_LENGTH));
        }
    }
}

void scores_stop_waiting(ScoreTable *table, int player)
{
    for (int place; (place = scores_place_to_sign(table, player)) < TABLE_PLACES;)
        table->places[place].signer = 0;
}

bool scores_enter(ScoreTable *table, ScoreEntry entry)
{
    int place = scores_find(table, entry.game_id);
    if (place < TABLE_PLACES) {
        const ScoreEntry *old = &table->places[place];
        if (old->score > entry.score || (old->score == entry.score && score_has_replay(old)))
            return false;
        memcpy(entry.initials, old->initials, sizeof entry.initials);
        scores_delete(table, place);
    }
    return scores_insert(table, &entry) < TABLE_PLACES;
}

bool score_is_valid(const ScoreEntry *entry)
{
    return strspn(entry->initials, INITIALS_ALPHABET) == strlen(entry->initials) &&
           entry->difficulty < DIFFICULTY_COUNT &&
           (entry->replay_slot < REPLAY_SLOTS || entry->replay_slot == NO_SLOT);
}

bool score_is_same_game(const ScoreEntry *a, const ScoreEntry *b)
{
    return a->score == b->score && a->wave == b->wave && a->difficulty == b->difficulty &&
           (a->replay_hash == b->replay_hash || !a->replay_hash || !b->replay_hash);
}
