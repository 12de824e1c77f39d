#include "app/data/scores.h"

const char *const table_names[TABLE_COUNT] = {"rocks", "raid", "endless", "evade"};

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

int scores_free_replay_slot(const ScoreTable *table)
{
    unsigned taken = 0;
    for (int place = 0; place < TABLE_PLACES; place++)
        if (score_has_replay(&table->places[place]))
            taken |= 1U << table->places[place].replay_slot;
    return __builtin_ctz(~taken);
}
