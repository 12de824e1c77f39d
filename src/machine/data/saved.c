// The bytes of heatlock2.sav. Numbers are little-endian, and sizes in bytes are in brackets. A text
// is a byte of length and its bytes; a block is two bytes of length and its bytes.
//
// The file is "HLSV", the version (2; it is 2), any number of records, and a CRC-32 of all that,
// which is judged first. A record is a text, which is its name, and a block:
//
//   scores/RULES/MODE        A block for each entry, best first: the initials (text), score (4),
//                            wave (2), difficulty (1), replay slot (1; 255 for a replay named by
//                            its hash), the replay's last hash (4; 0 for no replay), assists (1: 1
//                            for auto-fire, 2 for slow), marks (1: 1 for continued, 2 for rewound)
//                            and the id of the game and player (4). An earlier release's entry may
//                            end after the hash.
//   scores/house/RULES/MODE  The same, for a top ten that is waiting out a tournament.
//   tournament               Nothing: one is being held.
//   count/NAME               A counter's lifetime total (4).
//   count/at_reset/NAME      What it was at the last reset (4).
//   setting/KEY              The menu's value (text), whether the settings file had one (1), and
//                            that value (text).
//   hull_checked             Nothing: the hull setting is a real choice; see saved_check_hull.
//   initials/SEAT            The last signed by player 1 or 2 (text).
//   lesson_offered           Nothing: the first start's offer has been answered.
//   learned                  Games begun, up to 4 (1), and a checksum of each control used and
//                            lesson said (4), the latest first.
//   medal/KEY                Nothing: that medal has been won.
//   reach/MODE               The furthest wave (1), and a bit for each wave whose boss can be
//                            practised (4).
//   stage_bests              For each of the player's stages, a checksum of its text (4) and its
//                            best score (4).
//   seen/FILE                The checksum of a file that has been joined to this one (4). It is
//                            written by host/files/save_files.c.
//   bindings                 See platform/bindings.h.
#include "machine/data/saved.h"

#include "core/integer.h"
#include "game/rules/ruleset.h"

#include <string.h>

enum {
    // The bits of an entry's marks.
    MARK_CONTINUED = 1,
    MARK_REWOUND = 2,
    REACH_BYTES = 1 + 4,
    STAGE_BEST_BYTES = 4 + 4,
};

#define HOUSE_PREFIX "house/"
#define AT_RESET_PREFIX "at_reset/"

// What follows `prefix`, or NULL if the text does not start with it.
static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static const char *table_name(TableId id, char name[RECORD_TEXT_MAX])
{
    snprintf(name, RECORD_TEXT_MAX, "%d/%s", id.rules, modes[id.mode].name);
    return name;
}

bool saved_table_of(const char *record_name, TableId *table)
{
    const char *name = after(record_name, "scores/");
    if (name && after(name, HOUSE_PREFIX))
        name = after(name, HOUSE_PREFIX);
    for (int number = 0; name && number < TABLE_COUNT; number++) {
        *table = table_numbered(number);
        if (strcmp(name, table_name(*table, (char[RECORD_TEXT_MAX]){0})) == 0)
            return modes[table->mode].ranked && ruleset_has_mode(table->rules, table->mode) &&
                   top_ten_version(table->rules, table->mode) == table->rules;
    }
    return false;
}

static void put_score(ByteWriter *writer, const ScoreEntry *entry)
{
    size_t block = record_begin_block(writer);
    record_put_text(writer, entry->initials);
    bytes_put(writer, entry->score, 4);
    bytes_put(writer, entry->wave, 2);
    bytes_put(writer, entry->difficulty, 1);
    bytes_put(writer, entry->replay_slot, 1);
    bytes_put(writer, entry->replay_hash, 4);
    bytes_put(writer, entry->assists, 1);
    bytes_put(writer, (entry->continued ? MARK_CONTINUED : 0) | (entry->rewound ? MARK_REWOUND : 0),
              1);
    bytes_put(writer, entry->game_id, 4);
    record_end_block(writer, block);
}

bool saved_get_score(ByteReader *block, ScoreEntry *entry)
{
    char initials[RECORD_TEXT_MAX];
    record_get_text(block, initials);
    *entry = (ScoreEntry){0};
    snprintf(entry->initials, sizeof entry->initials, "%.*s", INITIALS_LENGTH, initials);
    entry->score = bytes_get(block, 4);
    entry->wave = (uint16_t)bytes_get(block, 2);
    entry->difficulty = (uint8_t)bytes_get(block, 1);
    entry->replay_slot = (uint8_t)bytes_get(block, 1);
    entry->replay_hash = bytes_get(block, 4);
    // Earlier releases' entries end sooner, and what they lack reads as zero.
    ByteReader rest = *block;
    entry->assists = (uint8_t)bytes_get(&rest, 1);
    uint32_t marks = bytes_get(&rest, 1);
    entry->continued = marks & MARK_CONTINUED;
    entry->rewound = marks & MARK_REWOUND;
    entry->game_id = bytes_get(&rest, 4);
    return !block->overrun && score_is_valid(entry);
}

static void put_table(ByteWriter *writer, const char *prefix, TableId id, const ScoreTable *table)
{
    if (!table->places[0].score)
        return;
    char name[RECORD_TEXT_MAX];
    size_t record = record_begin(writer, "scores/%s%s", prefix, table_name(id, name));
    for (int place = 0; place < TABLE_PLACES && table->places[place].score; place++)
        put_score(writer, &table->places[place]);
    record_end_block(writer, record);
}

static void put_tables(ByteWriter *writer, const Saved *saved)
{
    for (int number = 0; number < TABLE_COUNT; number++) {
        TableId id = table_numbered(number);
        put_table(writer, "", id, SAVED_TABLE(saved, id));
        put_table(writer, HOUSE_PREFIX, id, &saved->house_tables[id.rules - 1][id.mode]);
    }
}

static void get_table(Record *record, Saved *saved, const char *name)
{
    TableId id;
    if (!saved_table_of(record->name, &id))
        return;
    ScoreTable *table = after(name, HOUSE_PREFIX) ? &saved->house_tables[id.rules - 1][id.mode]
                                                  : SAVED_TABLE(saved, id);
    *table = (ScoreTable){0};
    while (record->body.at < record->body.size && !record->body.overrun) {
        ByteReader block = record_get_block(&record->body);
        ScoreEntry entry;
        if (saved_get_score(&block, &entry))
            scores_insert(table, &entry);
    }
}

static void put_counter(ByteWriter *writer, const char *prefix, CounterId id, uint32_t count)
{
    if (!count)
        return;
    char name[COUNTER_NAME_MAX];
    size_t record = record_begin(writer, "count/%s%s", prefix, counter_name(id, name));
    bytes_put(writer, count, 4);
    record_end_block(writer, record);
}

static void put_counters(ByteWriter *writer, const Saved *saved)
{
    for (CounterId id = 0; id < COUNTER_COUNT; id++) {
        put_counter(writer, "", id, saved->audit.counts[id]);
        put_counter(writer, AT_RESET_PREFIX, id, saved->audit.at_reset[id]);
    }
}

static void get_counter(Record *record, Saved *saved, const char *name)
{
    const char *at_reset = after(name, AT_RESET_PREFIX);
    uint32_t *counts = at_reset ? saved->audit.at_reset : saved->audit.counts;
    for (CounterId id = 0; id < COUNTER_COUNT && record->body.size == 4; id++)
        if (strcmp(at_reset ? at_reset : name, counter_name(id, (char[COUNTER_NAME_MAX]){0})) == 0)
            counts[id] = bytes_get(&record->body, 4);
}

// A setting's record has the service menu's choice, and what the settings file said at the time.
static void put_settings(ByteWriter *writer, const Saved *saved)
{
    const Settings *settings = &saved->settings;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!settings->menu[id].set)
            continue;
        size_t record = record_begin(writer, "setting/%s", setting_table[id].key);
        record_put_text(writer, settings->menu[id].text);
        bytes_put(writer, settings->overridden[id].set, 1);
        record_put_text(writer, settings->overridden[id].text);
        record_end_block(writer, record);
    }
}

static void get_setting(Record *record, Saved *saved, const char *name)
{
    Settings *settings = &saved->settings;
    char chosen[RECORD_TEXT_MAX], overridden[RECORD_TEXT_MAX];
    record_get_text(&record->body, chosen);
    bool was_in_file = bytes_get(&record->body, 1);
    record_get_text(&record->body, overridden);
    SettingId id = setting_find(NULL, name);
    // What the menu cannot change, such as the power-off command, only the file may say.
    if (record->body.overrun || id == SETTING_COUNT || !setting_table[id].label ||
        !setting_parse(id, chosen, &settings->menu[id]))
        return;
    settings->overridden[id] = (SettingValue){0};
    if (was_in_file)
        setting_parse(id, overridden, &settings->overridden[id]);
}

static void put_hull_checked(ByteWriter *writer, const Saved *saved)
{
    if (saved->settings.menu[SETTING_HULL].set && !saved->hull_unchecked)
        record_end_block(writer, record_begin(writer, "hull_checked"));
}

static void get_hull_checked(Record *record, Saved *saved, const char *name)
{
    (void)record;
    if (!*name)
        saved->hull_unchecked = false;
}

static void put_medals(ByteWriter *writer, const Saved *saved)
{
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        if (medal_is_in(saved->progress.medals, medal))
            record_end_block(writer, record_begin(writer, "medal/%s", medals[medal].key));
}

static void get_medal(Record *record, Saved *saved, const char *name)
{
    (void)record;
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        if (strcmp(name, medals[medal].key) == 0)
            saved->progress.medals |= 1U << medal;
}

static void put_reach(ByteWriter *writer, const Saved *saved)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        const Reach *reach = &saved->progress.reach[mode];
        if (reach->wave == 0)
            continue;
        size_t record = record_begin(writer, "reach/%s", modes[mode].name);
        bytes_put(writer, (uint32_t)reach->wave, 1);
        bytes_put(writer, reach->bosses, 4);
        record_end_block(writer, record);
    }
}

static void get_reach(Record *record, Saved *saved, const char *name)
{
    ModeId mode = mode_named(name);
    int wave = (int)bytes_get(&record->body, 1);
    uint32_t bosses = bytes_get(&record->body, 4) & ~1U; // there is no wave 0
    if (mode != MODE_COUNT && record->body.size == REACH_BYTES && wave >= 1 &&
        wave <= PRACTICE_WAVES_MAX)
        saved->progress.reach[mode] = (Reach){wave, bosses};
}

static void put_stage_bests(ByteWriter *writer, const Saved *saved)
{
    const StageBest *bests = saved->progress.stage_bests;
    if (bests[0].score == 0)
        return;
    size_t record = record_begin(writer, "stage_bests");
    for (int i = 0; i < STAGE_BESTS_MAX && bests[i].score > 0; i++) {
        bytes_put(writer, bests[i].checksum, 4);
        bytes_put(writer, bests[i].score, 4);
    }
    record_end_block(writer, record);
}

static void get_stage_bests(Record *record, Saved *saved, const char *name)
{
    int count = *name ? 0 : int_min((int)record->body.size / STAGE_BEST_BYTES, STAGE_BESTS_MAX);
    for (int i = 0; i < count; i++) {
        saved->progress.stage_bests[i].checksum = bytes_get(&record->body, 4);
        saved->progress.stage_bests[i].score = bytes_get(&record->body, 4);
    }
}

static void put_bindings(ByteWriter *writer, const Saved *saved)
{
    if (!saved->bindings.count)
        return;
    size_t record = record_begin(writer, "bindings");
    bindings_write(&saved->bindings, writer);
    record_end_block(writer, record);
}

static void get_bindings(Record *record, Saved *saved, const char *name)
{
    if (!*name)
        bindings_read(&saved->bindings, &record->body);
}

static void put_initials(ByteWriter *writer, const Saved *saved)
{
    for (int player = 0; player < PLAYER_COUNT; player++) {
        if (!*saved->profile.initials[player])
            continue;
        size_t record = record_begin(writer, "initials/%d", player + 1);
        record_put_text(writer, saved->profile.initials[player]);
        record_end_block(writer, record);
    }
}

static void get_initials(Record *record, Saved *saved, const char *name)
{
    char text[RECORD_TEXT_MAX];
    record_get_text(&record->body, text);
    int player = *name - '1';
    size_t length = strlen(text);
    if (player < 0 || player >= PLAYER_COUNT || name[1] || length > INITIALS_LENGTH ||
        strspn(text, INITIALS_ALPHABET) != length)
        return;
    memset(saved->profile.initials[player], 0, INITIALS_LENGTH + 1);
    memcpy(saved->profile.initials[player], text, length);
}

static void put_lesson_offered(ByteWriter *writer, const Saved *saved)
{
    if (saved->profile.lesson_offered)
        record_end_block(writer, record_begin(writer, "lesson_offered"));
}

static void get_lesson_offered(Record *record, Saved *saved, const char *name)
{
    (void)record;
    saved->profile.lesson_offered |= !*name;
}

static void put_learned(ByteWriter *writer, const Saved *saved)
{
    const Learned *learned = &saved->profile.learned;
    if (learned->games == 0 && learned->keys[0] == 0)
        return;
    size_t record = record_begin(writer, "learned");
    bytes_put(writer, (uint32_t)learned->games, 1);
    for (int i = 0; i < LEARNED_MAX && learned->keys[i]; i++)
        bytes_put(writer, learned->keys[i], 4);
    record_end_block(writer, record);
}

static void get_learned(Record *record, Saved *saved, const char *name)
{
    if (*name || record->body.size == 0)
        return;
    Learned *learned = &saved->profile.learned;
    *learned = (Learned){.games = (int)bytes_get(&record->body, 1)};
    for (int i = 0; i < int_min(((int)record->body.size - 1) / 4, LEARNED_MAX); i++)
        learned->keys[i] = bytes_get(&record->body, 4);
}

static void put_tournament(ByteWriter *writer, const Saved *saved)
{
    if (saved->tournament)
        record_end_block(writer, record_begin(writer, "tournament"));
}

static void get_tournament(Record *record, Saved *saved, const char *name)
{
    (void)record;
    saved->tournament |= !*name;
}

// `put` writes a record for each thing that is not at its default. `get` is given the rest of a
// record's name, and changes nothing for a record that it cannot use.
static const struct {
    const char *prefix;
    void (*put)(ByteWriter *writer, const Saved *saved);
    void (*get)(Record *record, Saved *saved, const char *name);
} sections[] = {
    {"scores/", put_tables, get_table},
    {"tournament", put_tournament, get_tournament},
    {"count/", put_counters, get_counter},
    {"setting/", put_settings, get_setting},
    {"hull_checked", put_hull_checked, get_hull_checked},
    {"medal/", put_medals, get_medal},
    {"reach/", put_reach, get_reach},
    {"stage_bests", put_stage_bests, get_stage_bests},
    {"initials/", put_initials, get_initials},
    {"lesson_offered", put_lesson_offered, get_lesson_offered},
    {"learned", put_learned, get_learned},
    {"bindings", put_bindings, get_bindings},
};

void saved_encode(const Saved *saved, Records *records)
{
    ByteWriter writer = records_begin(records);
    for (int i = 0; i < COUNT_OF(sections); i++)
        sections[i].put(&writer, saved);
    records_finish(records, &writer);
}

void saved_decode(Saved *saved, const Records *records)
{
    *saved = (Saved){.settings = saved->settings, .hull_unchecked = true};
    memset(saved->settings.menu, 0, sizeof saved->settings.menu);
    Record record;
    for (ByteReader body = records_body(records); records_next(&body, &record);) {
        for (int i = 0; i < COUNT_OF(sections); i++)
            if (after(record.name, sections[i].prefix))
                sections[i].get(&record, saved, after(record.name, sections[i].prefix));
    }
    saved->hull_unchecked &= saved->settings.menu[SETTING_HULL].set;
}

// Moves every score into the house's top tens, after those that equal it.
static void move_scores_to_house(Saved *saved)
{
    for (int number = 0; number < TABLE_COUNT; number++) {
        TableId id = table_numbered(number);
        ScoreTable *table = SAVED_TABLE(saved, id);
        for (int place = 0; place < TABLE_PLACES; place++)
            scores_insert(&saved->house_tables[id.rules - 1][id.mode], &table->places[place]);
        *table = (ScoreTable){0};
    }
}

void saved_start_tournament(Saved *saved)
{
    move_scores_to_house(saved);
    saved->tournament = true;
}

void saved_end_tournament(Saved *saved)
{
    move_scores_to_house(saved);
    memcpy(saved->tables, saved->house_tables, sizeof saved->tables);
    memset(saved->house_tables, 0, sizeof saved->house_tables);
    saved->tournament = false;
}

void saved_factory_reset(Saved *saved)
{
    Audit audit = saved->audit;
    audit_clear_credits(&audit);
    audit_reset(&audit);
    *saved = (Saved){.settings = saved->settings, .audit = audit};
    memset(saved->settings.menu, 0, sizeof saved->settings.menu);
}

TableId saved_next_table(const Saved *saved, int rules_in_force, TableId from, int direction)
{
    int number = table_number(from);
    for (;;) {
        number = int_wrap(number + direction, TABLE_COUNT);
        TableId id = table_numbered(number);
        if (modes[id.mode].ranked && ruleset_has_mode(id.rules, id.mode) &&
            (id.rules == top_ten_version(rules_in_force, id.mode) ||
             SAVED_TABLE(saved, id)->places[0].score))
            return id;
    }
}

// 0 for a top ten that has no scores to beat.
static int par_of(const Saved *saved, TableId id)
{
    return !saved->tournament && top_ten_is_current(id.rules, id.mode) ? modes[id.mode].par : 0;
}

static uint32_t score_to_beat(int par, int index)
{
    static const int percents_of_par[TABLE_PLACES] = {100, 80, 60, 50, 40, 30, 20, 15, 10, 5};
    return (uint32_t)(par / 100 * percents_of_par[index]);
}

void saved_standings(const Saved *saved, TableId id, Standing standings[TABLE_PLACES])
{
    const ScoreTable *table = SAVED_TABLE(saved, id);
    int filled = scores_place_for(table, 1), par = par_of(saved, id);
    // Where there is no room for all, those that come next after the best are shown.
    int unbeaten = 0;
    while (unbeaten < TABLE_PLACES && score_to_beat(par, unbeaten) > table->places[0].score)
        unbeaten++;
    int index = int_max(unbeaten - (TABLE_PLACES - filled), 0), end = index + TABLE_PLACES - filled;
    for (int row = 0, place = 0; row < TABLE_PLACES; row++) {
        uint32_t target = index < end ? score_to_beat(par, index) : 0;
        bool real = place < filled && table->places[place].score >= target;
        standings[row] =
            real ? (Standing){table->places[place].score, place} : (Standing){target, TABLE_PLACES};
        place += real;
        index += !real;
    }
}

uint32_t saved_next_to_beat(const Saved *saved, TableId id, uint32_t score)
{
    const ScoreEntry *places = SAVED_TABLE(saved, id)->places;
    bool is_full = places[TABLE_PLACES - 1].score > 0;
    int par = is_full ? 0 : par_of(saved, id);
    uint32_t next = 0;
    for (int i = 0; i < TABLE_PLACES; i++) {
        const uint32_t both[] = {places[i].score, score_to_beat(par, i)};
        for (int j = 0; j < COUNT_OF(both); j++)
            if (both[j] > score && (!next || both[j] < next))
                next = both[j];
    }
    return next;
}

bool saved_is_worth_signing(const Saved *saved, TableId id, const ScoreEntry *entry)
{
    // The two players of a game have ids that differ in the last bit.
    const ScoreEntry *earlier = SAVED_TABLE(saved, id)->places;
    for (int i = 0; i < PLAYER_COUNT && earlier->game_id >> 1 == entry->game_id >> 1; i++)
        earlier++;
    return entry->score >= score_to_beat(par_of(saved, id), TABLE_PLACES - 1) ||
           (earlier->score > 0 && entry->score > earlier->score);
}

bool saved_check_hull(Saved *saved)
{
    static const int medals_in_1_1[HULL_COUNT] = {[HULL_EMBER] = 8, [HULL_FROST] = 15};
    if (!saved->hull_unchecked)
        return false;
    saved->hull_unchecked = false;
    SettingValue *hull = &saved->settings.menu[SETTING_HULL];
    hull->set &= settings_number(&saved->settings, SETTING_ALL_HULLS) ||
                 medal_count(saved->progress.medals) >= medals_in_1_1[hull->number];
    return true;
}
