// Prints the rows behind docs/performance.md. With an argument, only the part of that name.
#include "bench/bench.h"
#include "bench/report.h"
#include "core/integer.h"

#include <string.h>

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"frames", bench_frames},   {"presenting", bench_presenting}, {"cold", bench_cold},
        {"sprites", bench_sprites}, {"masks", bench_masks},           {"seekers", bench_seekers},
        {"crowd", bench_crowd},
    };
    report_start();
    int count = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            count++;
        }
    }
    require(count > 0, argv[1],
            "is not frames, presenting, cold, sprites, masks, seekers or crowd");
    return 0;
}
