// Whole files and folders. Every call here may block, so a running frame leaves them to the worker.
// Those that return an int give 0, an errno value or STORAGE_IS_PIPE.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    STORAGE_PATH_MAX = 1024,
    MAPPING_BYTES_MAX = 128 * 1024 * 1024,
    STORAGE_IS_PIPE = -1,
};

const char *storage_error_text(int error);

// A pipe may never end, and the worker would wait with it. So only what a user names on the
// command line may be one.
typedef enum {
    PIPE_REFUSED,
    PIPE_ALLOWED,
} PipePolicy;

// EFBIG if the file is longer than `capacity`. The first refuses a pipe.
int storage_read(const char *path, void *bytes, size_t capacity, size_t *size);
int storage_read_from(const char *path, PipePolicy pipes, void *bytes, size_t capacity,
                      size_t *size);

// A copy of a long file, in pages of its own. Loading drops what was there before.
typedef struct {
    void *bytes;
    size_t size, capacity;
} Mapping;
int storage_load(const char *path, PipePolicy pipes, Mapping *mapping);
void storage_unload(Mapping *mapping);

// Replaces the file so that a power cut at any moment leaves the old contents or the new.
// That holds on any file system whose rename is atomic, which FAT's is not.
// A symbolic link is followed, and the file keeps its permissions.
int storage_replace(const char *path, const void *bytes, size_t size);

// For a file written in pieces: write the first, append the rest, and then commit it, which
// replaces `path` as safely as `storage_replace` does.
int storage_write(const char *path, const void *bytes, size_t size);
int storage_append(const char *path, const void *bytes, size_t size);
int storage_commit(const char *draft, const char *path);

bool storage_exists(const char *path);
int storage_delete(const char *path);

// 0 if it is a folder.
int storage_check_folder(const char *path);
// Makes the folders that `path` is in.
int storage_make_parents(const char *path);

// Renames the file, or what it links to, over `new_path`.
int storage_move(const char *path, const char *new_path);
// Renames the file, or what it links to, to PATH.kept-N with the first N not taken.
int storage_set_aside(const char *path, char new_path[STORAGE_PATH_MAX]);

// Takes the folder for this process, until `storage_unlock` or its end, however that comes.
// EWOULDBLOCK if another still has it after two seconds.
int storage_lock(const char *folder, int *lock);
void storage_unlock(int lock);

// Whether writing to one would change the other, by whatever names they go.
bool storage_same_file(const char *path, const char *other);

// Calls `found` for each name that ends in `suffix`, in any letter case and in no fixed order.
// The C library allocates here, so this is for start-up and the editor.
typedef void StorageFound(void *context, const char *folder, const char *name);
int storage_list(const char *folder, const char *suffix, StorageFound *found, void *context);

// Formats a path. ENAMETOOLONG, and an empty path, if it does not fit.
__attribute__((format(printf, 2, 3))) int storage_path(char path[STORAGE_PATH_MAX],
                                                       const char *format, ...);
