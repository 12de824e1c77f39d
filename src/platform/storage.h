// Whole files and folders. Every call here may block, so a running frame leaves them to the worker.
// Each returns 0 or an errno value.
#pragma once

#include <stddef.h>

enum {
    STORAGE_PATH_MAX = 1024,
    MAPPING_BYTES_MAX = 128 * 1024 * 1024,
};

// EFBIG if the file is longer than `capacity`.
int storage_read(const char *path, void *bytes, size_t capacity, size_t *size);

// Replaces the file so that a power cut at any moment leaves the old contents or the new.
// That holds on any file system whose rename is atomic, which FAT's is not.
int storage_replace(const char *path, const void *bytes, size_t size);

// For a file written in pieces: write the first, append the rest, and then commit it, which
// replaces `path` as safely as `storage_replace` does.
int storage_write(const char *path, const void *bytes, size_t size);
int storage_append(const char *path, const void *bytes, size_t size);
int storage_commit(const char *draft, const char *path);

// A long file, read into memory by the kernel. Mapping drops what was mapped before.
typedef struct {
    void *bytes;
    size_t size;
} Mapping;
int storage_map(const char *path, Mapping *mapping);

// Makes the folders that `path` is in.
int storage_make_parents(const char *path);

// Renames the file to PATH.kept-N, with the first N not taken, and gives that name.
int storage_set_aside(const char *path, char new_path[STORAGE_PATH_MAX]);

// Calls `found` for each name that ends in `suffix`, in any letter case and in no fixed order.
// The C library allocates here, so this is for start-up and the editor.
typedef void StorageFound(void *context, const char *folder, const char *name);
int storage_list(const char *folder, const char *suffix, StorageFound *found, void *context);

// Formats a path. ENAMETOOLONG, and an empty path, if it does not fit.
__attribute__((format(printf, 2, 3))) int storage_path(char path[STORAGE_PATH_MAX],
                                                       const char *format, ...);
