#include "app/program.h"

int main(int argc, char **argv)
{
    static App app;
    return (int)program_run(&app, argc, argv);
}
