#include "platform/storage.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

int storage_path(char path[STORAGE_PATH_MAX], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path, STORAGE_PATH_MAX, format, arguments);
    va_end(arguments);
    if (length < STORAGE_PATH_MAX)
        return 0;
    path[0] = '\0';
    return ENAMETOOLONG;
}

static int read_all(int file, char *bytes, size_t capacity, size_t *size)
{
    for (;;) {
        char excess;
        bool full = *size == capacity;
        ssize_t count = full ? read(file, &excess, 1) : read(file, bytes + *size, capacity - *size);
        if (count == 0)
            return 0;
        if (count < 0 && errno != EINTR)
            return errno;
        if (count > 0 && full)
            return EFBIG;
        *size += count > 0 ? count : 0;
    }
}

int storage_read(const char *path, void *bytes, size_t capacity, size_t *size)
{
    *size = 0;
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int error = read_all(file, bytes, capacity, size);
    close(file);
    return error;
}

static int write_all(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, bytes + done, size - done);
        if (count < 0 && errno != EINTR)
            return errno;
        done += count > 0 ? count : 0;
    }
    return 0;
}

static int write_file(const char *path, const void *bytes, size_t size, bool durable)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    int error = write_all(file, bytes, size);
    if (!error && durable && fsync(file) != 0)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return error;
}

int storage_write(const char *path, const void *bytes, size_t size)
{
    return write_file(path, bytes, size, false);
}

// A new name is only on the disk once the folder that holds it is.
static int sync_parent(const char *path)
{
    char copy[STORAGE_PATH_MAX];
    storage_path(copy, "%s", path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return errno;
    int error = fsync(folder) == 0 ? 0 : errno;
    close(folder);
    return error;
}

int storage_replace(const char *path, const void *bytes, size_t size)
{
    char draft[STORAGE_PATH_MAX];
    int error = storage_path(draft, "%s.new", path);
    if (!error)
        error = write_file(draft, bytes, size, true);
    if (!error && rename(draft, path) != 0)
        error = errno;
    if (!error)
        return sync_parent(path);
    unlink(draft);
    return error;
}

int storage_make_parents(const char *path)
{
    char folder[STORAGE_PATH_MAX];
    int error = storage_path(folder, "%s", path);
    for (size_t i = 1; !error && i < strlen(path); i++) {
        if (path[i] != '/')
            continue;
        folder[i] = '\0';
        if (mkdir(folder, 0777) == 0)
            error = sync_parent(folder);
        else if (errno != EEXIST)
            error = errno;
        folder[i] = '/';
    }
    return error;
}

int storage_set_aside(const char *path, char new_path[STORAGE_PATH_MAX])
{
    struct stat taken;
    int number = 0;
    do {
        if (storage_path(new_path, "%s.kept-%d", path, ++number))
            return ENAMETOOLONG;
    } while (lstat(new_path, &taken) == 0);
    return rename(path, new_path) == 0 ? sync_parent(path) : errno;
}

int storage_list(const char *folder, const char *suffix, StorageFound *found, void *context)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return errno;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name;
        size_t length = strlen(name);
        // Hidden names include the "._" twins that macOS leaves on a FAT card.
        if (name[0] != '.' && length > strlen(suffix) &&
            strcasecmp(name + length - strlen(suffix), suffix) == 0)
            found(context, folder, name);
    }
    closedir(listing);
    return 0;
}
