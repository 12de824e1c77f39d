// Turns gamecontrollerdb.txt lines on standard input into the C table of built-in mappings.
#include "platform/controls/mappings/mappings.h"
#include "tools/text_file.h"

static void print_mapping(const PadMapping *mapping)
{
    printf("    {{");
    for (int i = 0; i < GUID_BYTES; i++)
        printf("%d,", mapping->guid[i]);
    printf("}, %d, %d, %d, {", mapping->crc, mapping->scope, mapping->has_nintendo_letters);
    for (int i = 0; i < PAD_POSITION_COUNT; i++)
        printf("{%d,%d},", mapping->sources[i].kind, mapping->sources[i].index);
    puts("}},");
}

int main(void)
{
    puts("#include \"platform/controls/mappings/mappings.h\"");
    puts("const PadMapping built_in_mappings[] = {");
    Words rest = text_file_read(stdin);
    for (int number = 1; rest.length > 0; number++) {
        char line[MAPPING_LINE_MAX];
        words_copy(words_next_line(&rest), line, sizeof line);
        PadMapping mapping;
        char problem[MAPPING_PROBLEM_MAX];
        MappingOutcome outcome = pad_mapping_parse(line, &mapping, problem);
        if (outcome == MAPPING_READ)
            print_mapping(&mapping);
        else if (outcome == MAPPING_BAD) // another release of SDL may know more than we do
            fprintf(stderr, "bake_mappings: left out line %d: %s\n", number, problem);
    }
    puts("};");
    puts("const int built_in_mapping_count = COUNT_OF(built_in_mappings);");
    return 0;
}
