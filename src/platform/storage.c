#include "platform/storage.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAPPING_BYTES_FIRST = 64 * 1024,
    LINKS_MAX = 40, // in a chain, as in the kernel
    LOCK_TRIES = 100,
    LOCK_PAUSE_MICROSECONDS = 20000,
};

const char *storage_error_text(int error)
{
    return error == STORAGE_IS_PIPE ? "It is a pipe, not a file" : strerror(error);
}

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

// Unless it fails, the caller closes `file`.
static int open_to_read(const char *path, PipePolicy pipes, size_t capacity, int *file)
{
    *file = open(path, O_RDONLY | O_CLOEXEC | (pipes == PIPE_REFUSED ? O_NONBLOCK : 0));
    if (*file < 0)
        return errno;
    struct stat status;
    int error = fstat(*file, &status) == 0 ? 0 : errno;
    if (!error && pipes == PIPE_REFUSED && S_ISFIFO(status.st_mode))
        error = STORAGE_IS_PIPE;
    // A file in /sys has no blocks, and claims a whole page however little it holds.
    if (!error && status.st_blocks > 0 && status.st_size > (off_t)capacity)
        error = EFBIG;
    if (error)
        close(*file);
    return error;
}

int storage_read_from(const char *path, PipePolicy pipes, void *bytes, size_t capacity,
                      size_t *size)
{
    *size = 0;
    int file;
    int error = open_to_read(path, pipes, capacity, &file);
    if (error)
        return error;
    error = read_all(file, bytes, capacity, size);
    close(file);
    return error;
}

int storage_read(const char *path, void *bytes, size_t capacity, size_t *size)
{
    return storage_read_from(path, PIPE_REFUSED, bytes, capacity, size);
}

void storage_unload(Mapping *mapping)
{
    if (mapping->bytes)
        munmap(mapping->bytes, mapping->capacity);
    *mapping = (Mapping){0};
}

// A pipe does not say how long it is, so the pages grow by a half whenever they are full.
static int grow(Mapping *mapping)
{
    size_t capacity = mapping->capacity + mapping->capacity / 2 + MAPPING_BYTES_FIRST;
    void *bytes =
        mapping->bytes
            ? mremap(mapping->bytes, mapping->capacity, capacity, MREMAP_MAYMOVE)
            : mmap(NULL, capacity, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED)
        return errno;
    mapping->bytes = bytes;
    mapping->capacity = capacity;
    return 0;
}

static int load_all(int file, Mapping *mapping)
{
    while (mapping->size <= MAPPING_BYTES_MAX) {
        int error = mapping->size == mapping->capacity ? grow(mapping) : 0;
        if (error)
            return error;
        ssize_t count =
            read(file, (char *)mapping->bytes + mapping->size, mapping->capacity - mapping->size);
        if (count == 0 || (count < 0 && errno != EINTR))
            return count ? errno : 0;
        mapping->size += count > 0 ? count : 0;
    }
    return EFBIG;
}

// Mapping the file itself would be shorter, but gives SIGBUS if somebody then rewrites it.
int storage_load(const char *path, PipePolicy pipes, Mapping *mapping)
{
    storage_unload(mapping);
    int file;
    int error = open_to_read(path, pipes, MAPPING_BYTES_MAX, &file);
    if (error)
        return error;
    error = load_all(file, mapping);
    close(file);
    if (error)
        storage_unload(mapping);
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
    // Opening a pipe that nobody reads would wait for ever.
    int file = open(path, O_WRONLY | O_CLOEXEC | O_NONBLOCK | flags, 0666);
    if (file < 0)
        return errno == ENXIO ? STORAGE_IS_PIPE : errno;
    fcntl(file, F_SETFL, flags);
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
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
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
static int rename_and_sync(const char *from, const char *to)
{
    return rename(from, to) == 0 ? sync_parent(to) : errno;
}

int storage_commit(const char *draft, const char *path)
{
    int error = sync_path(draft);
    return error ? error : rename_and_sync(draft, path);
}

// Unlike realpath, this also follows a link to a file that is yet to be made.
static int follow_links(const char *path, char target[STORAGE_PATH_MAX])
{
    int error = storage_path(target, "%s", path);
    for (int links = 0; !error && links < LINKS_MAX; links++) {
        char link[STORAGE_PATH_MAX + 1] = "", folder[STORAGE_PATH_MAX];
        if (readlink(target, link, STORAGE_PATH_MAX) < 0)
            return 0;
        memcpy(folder, target, sizeof folder);
        error = *link == '/' ? storage_path(target, "%s", link)
                             : storage_path(target, "%s/%s", dirname(folder), link);
    }
    return error ? error : ELOOP;
}

int storage_replace(const char *path, const void *bytes, size_t size)
{
    char target[STORAGE_PATH_MAX], draft[STORAGE_PATH_MAX];
    int error = follow_links(path, target);
    if (!error)
        error = storage_path(draft, "%s.new", target);
    if (error)
        return error;
    unlink(draft); // whatever has that name, a link or a pipe included, is not to be written to
    error = storage_write(draft, bytes, size);
    struct stat old;
    if (!error && stat(target, &old) == 0)
        chmod(draft, old.st_mode); // FAT has no permissions, and refuses
    if (!error)
        error = storage_commit(draft, target);
    if (error)
        unlink(draft);
    return error;
}

bool storage_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

int storage_delete(const char *path)
{
    return unlink(path) == 0 ? 0 : errno;
}

int storage_check_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 ? errno : S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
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

int storage_move(const char *path, const char *new_path)
{
    char target[STORAGE_PATH_MAX];
    int error = follow_links(path, target);
    return error ? error : rename_and_sync(target, new_path);
}

int storage_set_aside(const char *path, char new_path[STORAGE_PATH_MAX])
{
    char target[STORAGE_PATH_MAX];
    int error = follow_links(path, target);
    struct stat taken;
    for (int number = 1; !error; number++) {
        error = storage_path(new_path, "%s.kept-%d", target, number);
        if (!error && lstat(new_path, &taken) != 0)
            return rename_and_sync(target, new_path);
    }
    return error;
}

// The lock is on the folder itself, so there is no file for a crash to leave behind.
int storage_lock(const char *folder, int *lock)
{
    int held = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (held < 0)
        return errno;
    int error = EWOULDBLOCK;
    for (int tries = 0; error == EWOULDBLOCK && tries < LOCK_TRIES; tries++) {
        if (tries)
            usleep(LOCK_PAUSE_MICROSECONDS);
        error = flock(held, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    }
    if (error)
        close(held);
    else
        *lock = held;
    return error;
}

void storage_unlock(int lock)
{
    close(lock);
}

static bool same_inode(const char *path, const char *other, mode_t type)
{
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && (a.st_mode & S_IFMT) == type &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool storage_same_file(const char *path, const char *other)
{
    if (storage_exists(path))
        return same_inode(path, other, S_IFREG);
    // A file that is yet to be made is known by its name and its folder.
    char a[STORAGE_PATH_MAX], b[STORAGE_PATH_MAX];
    if (follow_links(path, a) || follow_links(other, b))
        return false;
    return strcmp(a, b) == 0 ||
           (strcmp(basename(a), basename(b)) == 0 && same_inode(dirname(a), dirname(b), S_IFDIR));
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
