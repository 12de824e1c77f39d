// A QEMU plugin. For each marked frame it counts instructions, and the bytes of every load and
// store. With PROFILE=N in the environment it also says which functions they went to, in frames
// from the Nth percentile up. With DCACHE=1, which is several times slower, it also counts the
// bytes that would get past the data cache.
#include "bench/armv6/cache.h"
#include "bench/armv6/marks.h"
#include "bench/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The little that is needed of QEMU's plugin interface, whose header Debian does not ship.
typedef struct Block Block;
typedef struct Instruction Instruction;
typedef void Translated(uint64_t id, Block *block);
typedef void Accessed(unsigned cpu, uint32_t access, uint64_t address, void *data);
typedef void Called(uint64_t id, unsigned cpu, int64_t number, uint64_t first, uint64_t second,
                    uint64_t third, uint64_t fourth);
enum {
    READS_NO_REGISTERS = 0,
    ADD_TO_COUNTER = 0,
    LOADS_AND_STORES = 3,
};
size_t qemu_plugin_tb_n_insns(const Block *block);
Instruction *qemu_plugin_tb_get_insn(const Block *block, size_t index);
const void *qemu_plugin_insn_data(const Instruction *instruction);
const char *qemu_plugin_insn_symbol(const Instruction *instruction);
bool qemu_plugin_mem_is_store(uint32_t access);
unsigned qemu_plugin_mem_size_shift(uint32_t access);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, Translated *callback);
void qemu_plugin_register_vcpu_tb_exec_inline(Block *block, int operation, void *counter,
                                              uint64_t amount);
void qemu_plugin_register_vcpu_mem_cb(Instruction *instruction, Accessed *callback, int flags,
                                      int kinds, void *data);
void qemu_plugin_register_vcpu_mem_inline(Instruction *instruction, int kinds, int operation,
                                          void *counter, uint64_t amount);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, Called *callback);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

const int qemu_plugin_version = 1;

enum {
    FUNCTIONS_MAX = 4096,
    PROFILE_MEMORY_FRAMES = 64,
    PROFILE_LINES = 48,
    CONDITION_ALWAYS = 0xe, // an ARM instruction's top four bits
};

typedef struct {
    const char *name;
    uint64_t instructions, bytes;
} Cost;

typedef struct {
    Samples instructions, bytes, uncached_bytes;
    double profiled_frames;
    Cost profile[FUNCTIONS_MAX];
} Row;

static bool counting, models_cache;
static int profile_percentile;        // 0 for no profile
static Cost functions[FUNCTIONS_MAX]; // since the frame started
static Cost frame[FUNCTIONS_MAX];     // when it ended
static int function_count;
static uint64_t uncached_bytes;
static Row rows[ROWS_MAX];

static Cost *function_named(const char *name)
{
    for (int i = 0; i < function_count; i++)
        if (functions[i].name == name)
            return &functions[i];
    require(function_count < FUNCTIONS_MAX, "the game", "has too many functions");
    functions[function_count].name = name;
    return &functions[function_count++];
}

static void accessed(unsigned cpu, uint32_t access, uint64_t address, void *function)
{
    (void)cpu;
    if (!counting)
        return;
    unsigned size = 1U << qemu_plugin_mem_size_shift(access);
    ((Cost *)function)->bytes += size;
    uncached_bytes += cache_pass(address, size, qemu_plugin_mem_is_store(access));
}

// The bytes that an ARM instruction moves in each of its accesses, if it makes any. A load or store
// of several registers makes one for each.
static unsigned access_bytes(uint32_t code)
{
    if ((code & 0x0c000000) == 0x04000000) // LDR, STR, LDRB, STRB
        return code & 0x00400000 ? 1 : 4;
    if ((code & 0x0e0000f0) == 0x000000b0 || (code & 0x0e1000f0) == 0x001000f0) // LDRH, STRH, LDRSH
        return 2;
    if ((code & 0x0e1000f0) == 0x001000d0) // LDRSB
        return 1;
    return (code & 0x0e000f00) == 0x0c000b00 ? 8 : 4; // a VFP double, or a word
}

// The bytes that a common load or store moves every time that it is reached; otherwise 0.
static unsigned certain_bytes(uint32_t code)
{
    if (code >> 28 != CONDITION_ALWAYS)
        return 0;
    if ((code & 0x0e000000) == 0x08000000) // LDM, STM
        return 4 * (unsigned)__builtin_popcount(code & 0xffff);
    if ((code & 0x0c000000) == 0x04000000) // LDR, STR, LDRB, STRB, but for the media instructions
        return (code & 0x02000010) == 0x02000010 ? 0 : access_bytes(code);
    return access_bytes(code) < 4 ? access_bytes(code) : 0;
}

// Counting is most of the emulator's work, so a block adds all that is certain in one go.
static void translated(uint64_t id, Block *block)
{
    (void)id;
    size_t size = qemu_plugin_tb_n_insns(block);
    const char *name = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(block, 0));
    Cost *function = function_named(name ? name : "(libraries)");
    uint64_t bytes = 0;
    for (size_t i = 0; i < size; i++) {
        Instruction *instruction = qemu_plugin_tb_get_insn(block, i);
        uint32_t code;
        memcpy(&code, qemu_plugin_insn_data(instruction), sizeof code);
        if (models_cache)
            qemu_plugin_register_vcpu_mem_cb(instruction, accessed, READS_NO_REGISTERS,
                                             LOADS_AND_STORES, function);
        else if (certain_bytes(code))
            bytes += certain_bytes(code);
        else
            qemu_plugin_register_vcpu_mem_inline(instruction, LOADS_AND_STORES, ADD_TO_COUNTER,
                                                 &function->bytes, access_bytes(code));
    }
    qemu_plugin_register_vcpu_tb_exec_inline(block, ADD_TO_COUNTER, &function->instructions, size);
    if (bytes)
        qemu_plugin_register_vcpu_tb_exec_inline(block, ADD_TO_COUNTER, &function->bytes, bytes);
}

static void add_cost(Cost *sum, const Cost *cost)
{
    *sum = (Cost){cost->name, sum->instructions + cost->instructions, sum->bytes + cost->bytes};
}

static void file_frame(Row *row)
{
    Cost total = {0};
    for (int i = 0; i < function_count; i++)
        add_cost(&total, &frame[i]);
    samples_add(&row->instructions, (double)total.instructions);
    samples_add(&row->bytes, (double)total.bytes);
    samples_add(&row->uncached_bytes, (double)uncached_bytes);
    if (!profile_percentile ||
        ((double)total.instructions < samples_percentile(&row->instructions, profile_percentile) &&
         (double)total.bytes < samples_percentile(&row->bytes, profile_percentile)))
        return;
    // What was once among the worst may be no longer, so older frames fade from the profile.
    for (int i = 0; i < function_count; i++) {
        row->profile[i].instructions -= row->profile[i].instructions / PROFILE_MEMORY_FRAMES;
        row->profile[i].bytes -= row->profile[i].bytes / PROFILE_MEMORY_FRAMES;
        add_cost(&row->profile[i], &frame[i]);
    }
    row->profiled_frames += 1 - row->profiled_frames / PROFILE_MEMORY_FRAMES;
}

static int dearer_first(const void *a, const void *b)
{
    const Cost *one = a, *other = b;
    uint64_t first = one->instructions + one->bytes, second = other->instructions + other->bytes;
    return (first < second) - (first > second);
}

static void print_profile(Row *row)
{
    qsort(row->profile, (size_t)function_count, sizeof(Cost), dearer_first);
    double scale = 1e3 * row->profiled_frames;
    for (const Cost *cost = row->profile; cost < row->profile + PROFILE_LINES; cost++)
        printf("%7.0f k instructions %5.0f kB  %s\n", (double)cost->instructions / scale,
               (double)cost->bytes / scale, cost->name);
}

static void print_cell(const Samples *samples, int percent, double limit)
{
    double value = samples_percentile(samples, percent);
    const char *stress = limit && value > limit ? "**" : "";
    printf(" %s%.2f%s |", stress, value / 1e6, stress);
}

// In instructions and in bytes, for the median, the 99th percentile and the worst; 0 for no limit.
static const double limits[][2][3] = {
    [BUDGET_USUAL] = {{1.7e6, 3e6, 4.5e6}, {0, 4e6, 6e6}},
    [BUDGET_SWARM] = {{0, 3.5e6, 5.25e6}, {0, 4.5e6, 6.75e6}},
};

static void print_row(Row *row, Budget budget, bool turned)
{
    static const int percents[] = {50, 99, 100};
    printf(" %d |", row->instructions.count);
    for (int bytes = 0; bytes < 2; bytes++)
        for (int i = 0; i < 3; i++)
            print_cell(bytes ? &row->bytes : &row->instructions, percents[i],
                       limits[budget][bytes][i] * (turned ? 1.2 : 1));
    if (models_cache)
        print_cell(&row->uncached_bytes, 99, 0);
    putchar('\n');
    if (profile_percentile)
        print_profile(row);
    fflush(stdout);
}

static void called(uint64_t id, unsigned cpu, int64_t number, uint64_t mark, uint64_t row,
                   uint64_t budget, uint64_t turned)
{
    (void)id, (void)cpu;
    if (number != MARK_CALL)
        return;
    counting = mark == MARK_START;
    if (mark == MARK_START) {
        for (int i = 0; i < function_count; i++)
            functions[i].instructions = functions[i].bytes = 0;
        uncached_bytes = 0;
    } else if (mark == MARK_END) {
        memcpy(frame, functions, (size_t)function_count * sizeof *frame);
    } else if (mark == MARK_FILE) {
        file_frame(&rows[row]);
    } else {
        print_row(&rows[row], (Budget)budget, turned);
    }
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info, (void)argc, (void)argv;
    const char *profile = getenv("PROFILE");
    profile_percentile = profile ? (int)strtol(profile, NULL, 10) : 0;
    require(profile_percentile >= 0 && profile_percentile <= 100, "PROFILE", "is no percentile");
    models_cache = getenv("DCACHE");
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    qemu_plugin_register_vcpu_syscall_cb(id, called);
    return 0;
}
