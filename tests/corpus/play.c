// corpus-play LIST...             checks each digests.txt
// corpus-play --list REPLAY...    prints one
#include "corpus/digest.h"

#include <stdio.h>
#include <string.h>

static int print_list(char **paths)
{
    for (; *paths; paths++) {
        char line[DIGEST_LINE_MAX];
        if (!digest_replay(*paths, line)) {
            fprintf(stderr, "%s does not open\n", *paths);
            return 1;
        }
        fputs(line, stdout);
    }
    return 0;
}

int main(int count, char **arguments)
{
    if (count < 2) {
        fputs("usage: corpus-play LIST... | --list REPLAY...\n", stderr);
        return 2;
    }
    if (strcmp(arguments[1], "--list") == 0)
        return print_list(arguments + 2);
    for (char **list = arguments + 1; *list; list++) {
        int played = digest_check_list(*list);
        if (played == 0)
            return 1;
        printf("%s: %d replays play as recorded\n", *list, played);
    }
    return 0;
}
