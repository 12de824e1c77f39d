#include "host/files/mappings_file.h"

#include "host/files/folders.h"
#include "platform/controls/mappings/mappings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MISTAKES_TOLD_MAX = 3, // a file of something else has one on every line
    FILE_BYTES_MAX = 4 * 1024 * 1024,
};

typedef struct {
    NoticeBoard *notices;
    const char *name;
    int mistakes;
} Source;

static void tell(void *context, int line, const char *problem)
{
    Source *source = context;
    if (++source->mistakes <= MISTAKES_TOLD_MAX)
        notice_post(source->notices, "%s:%d: %s", source->name, line, problem);
}

static void add(Source source, const char *text, size_t size, MappingOrigin origin)
{
    pad_mappings_add(text, size, origin, tell, &source);
    if (source.mistakes > MISTAKES_TOLD_MAX)
        notice_post(source.notices, "%s: %d more lines were left out", source.name,
                    source.mistakes - MISTAKES_TOLD_MAX);
}

static void load_file(NoticeBoard *notices, const char *path, bool optional)
{
    Mapping text = {0};
    int error = storage_load(path, PIPE_REFUSED, &text);
    if (error == EFBIG || text.size > FILE_BYTES_MAX)
        notice_post(notices, "%s: a file of pad mappings holds at most %d bytes", path,
                    FILE_BYTES_MAX);
    else if (!error)
        add((Source){notices, path}, text.bytes, text.size, ORIGIN_FILE);
    else if (!optional || (error != ENOENT && error != ENOTDIR))
        notice_post(notices, "%s: cannot read the pad mappings: %s", path,
                    storage_error_text(error));
    storage_unload(&text);
}

static void load_beside(NoticeBoard *notices, const char *settings_path)
{
    const char *slash = strrchr(settings_path, '/');
    int folder_length = slash ? (int)(slash + 1 - settings_path) : 0;
    char path[STORAGE_PATH_MAX];
    if (storage_path(path, "%.*sgamecontrollerdb.txt", folder_length, settings_path) != 0)
        return;
    folders_find_owners_file(path, notices);
    load_file(notices, path, true);
}

void mappings_load(NoticeBoard *notices, const char *settings_path)
{
    pad_mappings_clear();
    char default_path[STORAGE_PATH_MAX];
    if (settings_path)
        load_beside(notices, settings_path);
    for (int rank = folders_settings_count() - 1; !settings_path && rank >= 0; rank--)
        if (folders_settings_file(rank, default_path))
            load_beside(notices, default_path);

    const char *file = getenv("SDL_GAMECONTROLLERCONFIG_FILE");
    if (file && *file)
        load_file(notices, file, false);
    const char *lines = getenv("SDL_GAMECONTROLLERCONFIG");
    if (lines)
        add((Source){notices, "SDL_GAMECONTROLLERCONFIG"}, lines, strlen(lines),
            ORIGIN_ENVIRONMENT);
}
