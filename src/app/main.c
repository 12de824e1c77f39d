#include "app/program.h"
#include "platform/process.h"

int main(int argc, char **argv)
{
    static App app;
    process_use_small_pages();
    return (int)program_run(&app, argc, argv);
}
