#include "host/files/save_files.h"

#include "host/files/saved_merge.h"
#include "host/files/saved_v1.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define SEEN_PREFIX "seen/"

const char *const save_file_names[SAVE_FILE_COUNT] = {"heatlock2.sav", "heatlock2.sav.bak",
                                                      "heatlock.sav", "totals.sav", "unread.sav"};

void save_files_name(SaveFiles *save, const char *folder)
{
    for (SaveFileId id = 0; id < SAVE_FILE_COUNT; id++)
        storage_path(save->files[id].path, "%s/%s", folder, save_file_names[id]);
}

static int read_records(const char *path, Records *records)
{
    return storage_read(path, records->bytes, sizeof records->bytes, &records->size);
}

static SaveFileState read_file(SaveFile *file, bool mend, Records *scratch)
{
    file->read_error = *file->path ? read_records(file->path, scratch) : ENAMETOOLONG;
    if (file->read_error == ENOENT || file->read_error == ENOTDIR)
        return SAVE_FILE_MISSING;
    if (file->read_error)
        return SAVE_FILE_UNREADABLE;
    if (mend)
        records_mend(scratch);
    int version = records_version(scratch);
    file->checksum = records_checksum(scratch);
    if (version > RECORDS_VERSION)
        return SAVE_FILE_NEWER;
    if (version == 1)
        return saved_v1_convert(scratch, &file->records) ? SAVE_FILE_GOOD : SAVE_FILE_DAMAGED;

    records_copy(&file->records, scratch);
    ByteReader body = records_body(scratch);
    for (Record record; records_next(&body, &record);)
        continue;
    return version && !body.overrun ? SAVE_FILE_GOOD : SAVE_FILE_DAMAGED;
}

static uint32_t number_in(const Records *records, const char *prefix, const char *name)
{
    char whole[RECORD_TEXT_MAX];
    snprintf(whole, sizeof whole, "%s%s", prefix, name);
    ByteReader body = records_find(records, whole);
    return bytes_get(&body, 4);
}

// Whether a file has anything that the others lack.
static bool has_news(const SaveFiles *save, SaveFileId id)
{
    const SaveFile *file = &save->files[id];
    for (SaveFileId other_id = 0; other_id < SAVE_FILE_COUNT; other_id++) {
        const SaveFile *other = &save->files[other_id];
        if (other_id == id || !other->usable)
            continue;
        if (number_in(&other->records, SEEN_PREFIX, save_file_names[id]) == file->checksum ||
            (other_id < id && other->checksum == file->checksum))
            return false;
    }
    return file->usable;
}

static void keep_only_counters(Records *records, Records *scratch)
{
    ByteWriter writer = records_begin(scratch);
    Record record;
    for (ByteReader body = records_body(records); records_next(&body, &record);)
        if (strncmp(record.name, "count/", strlen("count/")) == 0)
            record_put(&writer, &record);
    records_finish(scratch, &writer);
    records_copy(records, scratch);
}

static void read_files(SaveFiles *save)
{
    SaveFile *end = save->files + SAVE_FILE_COUNT;
    for (SaveFile *file = save->files; file < end; file++) {
        file->state = read_file(file, false, &save->scratch);
        file->usable = file->state == SAVE_FILE_GOOD;
        file->kept_as[0] = '\0';
    }
    // What an earlier release left has no copy, but its checksum can undo one changed byte.
    for (SaveFile *file = save->files; file < end && !save_files_have_good_one(save); file++)
        if (file->state == SAVE_FILE_DAMAGED)
            file->usable = read_file(file, true, &save->scratch) == SAVE_FILE_GOOD;
}

void save_files_read(SaveFiles *save)
{
    read_files(save);
    if (save->files[SAVE_TOTALS].usable)
        keep_only_counters(&save->files[SAVE_TOTALS].records, &save->scratch);
    Records *contents = &save->contents;
    contents->size = 0;
    for (SaveFileId id = 0; id < SAVE_FILE_COUNT; id++) {
        SaveFile *file = &save->files[id];
        if (!has_news(save, id))
            continue;
        // The first release leads only if it has been started since a later one last was.
        bool leads = id == SAVE_FIRST_RELEASE && number_in(&file->records, "count/", "boots") >
                                                     number_in(contents, "count/", "boots");
        if (!contents->size)
            records_copy(contents, &file->records);
        else if (leads ? saved_join(&save->scratch, &file->records, contents)
                       : saved_join(&save->scratch, contents, &file->records))
            records_copy(contents, &save->scratch);
        else
            file->state = SAVE_FILE_NEWER; // only a later release's records could be so many
    }
}

// Lists a file in `written`, as one that it has taken in.
static bool note_seen(SaveFiles *save, SaveFileId id)
{
    if (save->files[id].state != SAVE_FILE_GOOD)
        return true;
    ByteWriter writer = records_begin(&save->scratch);
    ByteReader body = records_body(&save->written);
    char name[RECORD_TEXT_MAX];
    snprintf(name, sizeof name, SEEN_PREFIX "%s", save_file_names[id]);
    for (Record record; records_next(&body, &record);)
        if (strcmp(record.name, name) != 0)
            record_put(&writer, &record);
    size_t start = record_begin(&writer, "%s", name);
    bytes_put(&writer, save->files[id].checksum, 4);
    record_end_block(&writer, start);
    if (!records_finish(&save->scratch, &writer))
        return false;
    records_copy(&save->written, &save->scratch);
    return true;
}

// A file that we may not read is probably whole. Unless its copy stands in for it, it has to stay
// under a name that a later read will find.
static int move_aside_if_bad(SaveFiles *save, SaveFileId id)
{
    SaveFile *file = &save->files[id], *unread = &save->files[SAVE_UNREAD];
    bool forbidden = file->read_error == EACCES;
    if (!save_file_is_bad(file) || (forbidden && id > SAVE_COPY))
        return 0;
    bool has_room =
        !save_file_is_bad(unread) && strcmp(save->files[SAVE_MAIN].kept_as, unread->path) != 0;
    if (forbidden && !save_files_have_good_one(save) && has_room &&
        storage_move(file->path, unread->path) == 0) {
        memcpy(file->kept_as, unread->path, sizeof file->kept_as);
        return 0;
    }
    int error = storage_set_aside(file->path, file->kept_as);
    if (error)
        file->kept_as[0] = '\0';
    return error;
}

static int write_file(SaveFiles *save, SaveFileId id, bool *stored)
{
    SaveFile *file = &save->files[id];
    const Records *written = &save->written;
    int error = move_aside_if_bad(save, id);
    if (!error)
        error = storage_replace(file->path, written->bytes, written->size);
    // The last sync can fail with the file in place, and a change must not be applied twice.
    *stored |= !error || (read_records(file->path, &save->scratch) == 0 &&
                          save->scratch.size == written->size &&
                          memcmp(save->scratch.bytes, written->bytes, written->size) == 0);
    return error;
}

int save_files_write(SaveFiles *save, const Records *base, const Records *ours, bool *stored)
{
    *stored = false;
    // If the files have gone while the program ran, it writes all that it knows.
    const Records *theirs = &save->contents;
    if (!save_files_have_good_one(save) && saved_join(&save->scratch, base, theirs))
        theirs = &save->scratch;
    if (!saved_apply_changes(&save->written, theirs, base, ours))
        return EFBIG;
    for (SaveFileId id = SAVE_COPY; id < SAVE_FILE_COUNT; id++)
        if (!note_seen(save, id))
            return EFBIG;
    int main_error = write_file(save, SAVE_MAIN, stored);
    // The copy is then the newer, and says so.
    if (!*stored && !note_seen(save, SAVE_MAIN))
        return main_error;
    int copy_error = write_file(save, SAVE_COPY, stored);
    for (SaveFileId id = SAVE_FIRST_RELEASE; id < SAVE_FILE_COUNT; id++)
        move_aside_if_bad(save, id);
    return main_error ? main_error : copy_error;
}
