// Preloaded into the game, this counts every allocation by any library or thread, and prints the
// total at exit.
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>

// NOLINTBEGIN(bugprone-reserved-identifier): glibc's names for the real ones
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
// NOLINTEND(bugprone-reserved-identifier)

static atomic_int allocations;

static void *counted(void *memory)
{
    allocations++;
    return memory;
}

void *malloc(size_t size)
{
    return counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size)
{
    return counted(__libc_calloc(count, size));
}

void *realloc(void *memory, size_t size)
{
    return counted(__libc_realloc(memory, size));
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return counted(__libc_memalign(alignment, size));
}

int posix_memalign(void **memory, size_t alignment, size_t size)
{
    *memory = aligned_alloc(alignment, size);
    return *memory ? 0 : ENOMEM;
}

__attribute__((destructor)) static void print_total(void)
{
    fprintf(stderr, "allocations: %d\n", allocations);
}
