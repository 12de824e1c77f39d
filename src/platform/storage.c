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
#include <sys/mman.h>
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

static int write_file(const char *path, int flags, const void *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (file < 0)
        return errno;
    int error = write_all(file, bytes, size);
    return close(file) != 0 && !error ? errno : error;
}

int storage_write(const char *path, const void *bytes, size_t size)
{
    return write_file(path, O_CREAT | O_TRUNC, bytes, size);
}

int storage_append(const char *path, const void *bytes, size_t size)
{
    return write_file(path, O_APPEND, bytes, size);
}

static int sync_path(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int error = fsync(file) == 0 ? 0 : errno;
    close(file);
    return error;
}

// A new name is only on the disk once the folder that holds it is.
static int sync_parent(const char *path)
{
    char copy[STORAGE_PATH_MAX];
    storage_path(copy, "%s", path);
    return sync_path(dirname(copy));
}

// The contents must reach the disk before the name does, or a cut could leave an empty file.
int storage_commit(const char *draft, const char *path)
{
    int error = sync_path(draft);
    if (error)
        return error;
    return rename(draft, path) == 0 ? sync_parent(path) : errno;
}

int storage_replace(const char *path, const void *bytes, size_t size)
{
    char draft[STORAGE_PATH_MAX];
    int error = storage_path(draft, "%s.new", path);
    if (!error)
        error = storage_write(draft, bytes, size);
    if (!error)
        error = storage_commit(draft, path);
    if (error)
        unlink(draft);
    return error;
}

static int map_file(int file, Mapping *mapping)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return errno;
    if (S_ISDIR(status.st_mode))
        return EISDIR;
    if (status.st_size > MAPPING_BYTES_MAX)
        return EFBIG;
    size_t size = (size_t)status.st_size;
    if (size == 0)
        return 0;
    // Populated now, so that the frames that read it later do not wait for the disk.
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file, 0);
    if (bytes == MAP_FAILED)
        return errno;
    *mapping = (Mapping){bytes, size};
    return 0;
}

int storage_map(const char *path, Mapping *mapping)
{
    if (mapping->size)
        munmap(mapping->bytes, mapping->size);
    *mapping = (Mapping){0};
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    int error = map_file(file, mapping);
    close(file);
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
