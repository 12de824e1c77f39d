// glibc has only had functions called stat since 2.33, and RetroPie's is 2.28. The linker takes
// these instead. On every board the kernel's structure is the same as glibc's.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef SYS_newfstatat
#define STAT_AT SYS_newfstatat
#else
#define STAT_AT SYS_fstatat64
#endif

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved
int stat(const char *restrict path, struct stat *restrict status)
{
    return (int)syscall(STAT_AT, AT_FDCWD, path, status, 0);
}

int lstat(const char *restrict path, struct stat *restrict status)
{
    return (int)syscall(STAT_AT, AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}

int fstat(int file, struct stat *status)
{
    return (int)syscall(STAT_AT, file, "", status, AT_EMPTY_PATH);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
