#include "host/files/folders.h"

#include "core/integer.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SETTINGS_FILE "heatlock/heatlock.ini"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool personal(char path[STORAGE_PATH_MAX], const char *base_variable, const char *in_home,
                     const char *name)
{
    const char *base = variable(base_variable);
    const char *home = variable("HOME");
    if (base)
        return storage_path(path, "%s/%s", base, name) == 0;
    return home && storage_path(path, "%s/%s/%s", home, in_home, name) == 0;
}

static const char *shared_folders(void)
{
    const char *list = variable("XDG_CONFIG_DIRS");
    return list ? list : "/etc/xdg";
}

int folders_settings_count(void)
{
    int count = 3;
    for (const char *at = shared_folders(); *at; at++)
        count += *at == ':';
    return count;
}

bool folders_settings_file(int rank, char path[STORAGE_PATH_MAX])
{
    if (rank == 0)
        return personal(path, "XDG_CONFIG_HOME", ".config", SETTINGS_FILE);
    if (rank == folders_settings_count() - 1)
        return storage_path(path, "/etc/" SETTINGS_FILE) == 0;
    const char *folder = shared_folders();
    for (; rank > 1 && *folder; folder++)
        rank -= *folder == ':';
    int length = (int)strcspn(folder, ":");
    return length && storage_path(path, "%.*s/" SETTINGS_FILE, length, folder) == 0;
}

bool folders_data(char path[STORAGE_PATH_MAX])
{
    return personal(path, "XDG_DATA_HOME", ".local/share", "heatlock");
}

void folders_expand(const char *typed, char path[STORAGE_PATH_MAX])
{
    const char *home = variable("HOME");
    bool in_home = home && typed[0] == '~' && (typed[1] == '/' || !typed[1]);
    storage_path(path, "%s%s", in_home ? home : "", typed + in_home);
}

typedef struct {
    const char *wanted;
    char nearest[NAME_MAX + 1];
    NoticeBoard *notices;
} Search;

static bool stands_for(const char *name, const char *wanted)
{
    static const char endings[][sizeof ".txt"] = {".ini", ".txt", ".rtf"};
    size_t stem = strcspn(wanted, ".");
    if (strncasecmp(name, wanted, stem) != 0 || !name[stem])
        return false;
    for (const char *rest = name + stem; *rest; rest += strlen(*endings)) {
        bool known = false;
        for (int i = 0; i < COUNT_OF(endings); i++)
            known |= strncasecmp(rest, endings[i], strlen(*endings)) == 0;
        if (!known)
            return false;
    }
    return true;
}

// Ranks a file's name, lowest first: the exact name, then that name in another case, then the
// shortest.
static int distance(const char *name, const char *wanted)
{
    return !strcmp(name, wanted) ? 0 : !strcasecmp(name, wanted) ? 1 : (int)strlen(name);
}

static void consider(void *context, const char *folder, const char *name)
{
    (void)folder;
    Search *search = context;
    int further = distance(name, search->wanted) - distance(search->nearest, search->wanted);
    bool nearer = further ? further < 0 : strcmp(name, search->nearest) < 0;
    if (stands_for(name, search->wanted) && (!*search->nearest || nearer))
        snprintf(search->nearest, sizeof search->nearest, "%s", name);
}

static void tell_of_unread(void *context, const char *folder, const char *name)
{
    const Search *search = context;
    if (stands_for(name, search->wanted) && strcmp(name, search->nearest) != 0)
        notice_post(search->notices, "%s is not read, because %s is; keep one of them in %s", name,
                    search->nearest, folder);
}

void folders_find_owners_file(char path[STORAGE_PATH_MAX], NoticeBoard *notices)
{
    const char *slash = strrchr(path, '/');
    Search search = {.wanted = slash ? slash + 1 : path, .notices = notices};
    char folder[STORAGE_PATH_MAX];
    storage_path(folder, "%.*s", (int)(search.wanted - path), path);
    const char *listed = *folder ? folder : "./";
    storage_list(listed, "", consider, &search);
    if (!*search.nearest)
        return;
    if (notices)
        storage_list(listed, "", tell_of_unread, &search);
    storage_path(path, "%s%s", folder, search.nearest);
}
