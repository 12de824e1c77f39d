// A QEMU plugin. For each marked frame it counts instructions, the bytes of every load and store,
// and those bytes that would get past the ARM1176's data cache. At exit it prints a row of a table.
#include "bench/armv6/marks.h"
#include "bench/report.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// The little that is needed of QEMU's plugin interface, whose header Debian does not ship.
typedef struct Block Block;
typedef struct Instruction Instruction;
typedef void Translated(uint64_t id, Block *block);
typedef void Ran(unsigned cpu, void *data);
typedef void Accessed(unsigned cpu, uint32_t access, uint64_t address, void *data);
typedef void Called(uint64_t id, unsigned cpu, int64_t number, int64_t result);
typedef void Exited(uint64_t id, void *data);
enum {
    READS_NO_REGISTERS = 0,
    LOADS_AND_STORES = 3,
};
size_t qemu_plugin_tb_n_insns(const Block *block);
Instruction *qemu_plugin_tb_get_insn(const Block *block, size_t index);
bool qemu_plugin_mem_is_store(uint32_t access);
unsigned qemu_plugin_mem_size_shift(uint32_t access);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, Translated *callback);
void qemu_plugin_register_vcpu_tb_exec_cb(Block *block, Ran *callback, int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(Instruction *instruction, Accessed *callback, int flags,
                                      int kinds, void *data);
void qemu_plugin_register_vcpu_syscall_ret_cb(uint64_t id, Called *callback);
void qemu_plugin_register_atexit_cb(uint64_t id, Exited *callback, void *data);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

const int qemu_plugin_version = 1;

static const double INSTRUCTIONS_TARGET = 3e6;
static const double BYTES_TARGET = 4e6;
static char block_sizes[1024]; // a size travels as a pointer this far into it

static bool counting;
static uint64_t instructions, bytes, uncached_bytes;
static Samples frame_instructions, frame_bytes, frame_uncached_bytes;

// 16 KB, write-back, filled by reads only, replacing each way in turn.
enum {
    LINE_BYTES = 32,
    WAYS = 4,
    SETS = 128,
};

static struct {
    uint64_t lines[WAYS];
    bool dirty[WAYS];
    int victim;
} cache[SETS];

// Returns the bytes that this access moves to or from memory.
static unsigned pass_through_cache(uint64_t address, unsigned size, bool store)
{
    uint64_t line = address / LINE_BYTES;
    int set = (int)(line % SETS);
    for (int way = 0; way < WAYS; way++) {
        if (cache[set].lines[way] == line) {
            cache[set].dirty[way] |= store;
            return 0;
        }
    }
    if (store)
        return size;
    int way = cache[set].victim = (cache[set].victim + 1) % WAYS;
    bool written_back = cache[set].dirty[way];
    cache[set].lines[way] = line;
    cache[set].dirty[way] = false;
    return written_back ? 2 * LINE_BYTES : LINE_BYTES;
}

static void ran(unsigned cpu, void *size)
{
    (void)cpu;
    instructions += (const char *)size - block_sizes;
}

static void accessed(unsigned cpu, uint32_t access, uint64_t address, void *data)
{
    (void)cpu, (void)data;
    if (!counting)
        return;
    unsigned size = 1U << qemu_plugin_mem_size_shift(access);
    bytes += size;
    uncached_bytes += pass_through_cache(address, size, qemu_plugin_mem_is_store(access));
}

static void translated(uint64_t id, Block *block)
{
    (void)id;
    size_t size = qemu_plugin_tb_n_insns(block);
    qemu_plugin_register_vcpu_tb_exec_cb(block, ran, READS_NO_REGISTERS, &block_sizes[size]);
    for (size_t i = 0; i < size; i++)
        qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(block, i), accessed,
                                         READS_NO_REGISTERS, LOADS_AND_STORES, NULL);
}

static void called(uint64_t id, unsigned cpu, int64_t number, int64_t result)
{
    (void)id, (void)cpu, (void)result;
    if (number == MARK_FRAME_START) {
        instructions = bytes = uncached_bytes = 0;
        counting = true;
    } else if (number == MARK_FRAME_END) {
        samples_add(&frame_instructions, (double)instructions);
        samples_add(&frame_bytes, (double)bytes);
        samples_add(&frame_uncached_bytes, (double)uncached_bytes);
        counting = false;
    }
}

static void print_cells(const Samples *samples, double target)
{
    double worst = samples_percentile(samples, 99);
    printf(" %.2f | %.2f | %s |", samples_median(samples) / 1e6, worst / 1e6,
           worst <= target ? "met" : "**missed**");
}

static void exited(uint64_t id, void *data)
{
    (void)id, (void)data;
    print_cells(&frame_instructions, INSTRUCTIONS_TARGET);
    print_cells(&frame_bytes, BYTES_TARGET);
    printf(" %.2f |\n", samples_percentile(&frame_uncached_bytes, 99) / 1e6);
    fflush(stdout);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info, (void)argc, (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    qemu_plugin_register_vcpu_syscall_ret_cb(id, called);
    qemu_plugin_register_atexit_cb(id, exited, NULL);
    return 0;
}
