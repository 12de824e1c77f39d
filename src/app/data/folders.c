#include "app/data/folders.h"

#include <stdlib.h>
#include <string.h>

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
