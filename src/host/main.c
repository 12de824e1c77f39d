#include "host/program.h"
#include "platform/process.h"

int main(int argc, char **argv)
{
    static Host host;
    process_use_small_pages();
    return (int)program_run(&host, argc, argv);
}
