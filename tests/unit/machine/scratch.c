#include "unit/machine/scratch.h"

#include "platform/storage.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[STORAGE_PATH_MAX];

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (*folder)
        remove_folder();
    else
        atexit(remove_folder);
    const char *temporary = getenv("TMPDIR");
    storage_path(folder, "%s/heatlock-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder))
        abort();
    return folder;
}

const char *scratch_path(const char *name)
{
    static char path[STORAGE_PATH_MAX];
    storage_path(path, "%s/%s", folder, name);
    return path;
}
