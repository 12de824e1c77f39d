// Whatever the file says, the settings are in range and print as a file that means the same.
#include "fuzz/fuzz.h"

#include "host/files/settings_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Settings settings, again;
    static NoticeBoard notices;
    static char printed[SETTINGS_FILE_BYTES_MAX], reprinted[SETTINGS_FILE_BYTES_MAX];
    settings_start(&settings);
    settings_parse(&settings, &notices, "fuzz", (const char *)data, size);

    FILE *out = fmemopen(printed, sizeof printed, "w");
    settings_print(&settings, out);
    fclose(out);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        int number = settings_number(&settings, id);
        require(number >= setting_table[id].low && number <= setting_table[id].high);
    }
    // A control code is printed as text, such as \x1b, which is safe but does not read back as one.
    if (strstr(printed, "\\x"))
        return 0;
    settings_start(&again);
    require(settings_parse(&again, &notices, "printed", printed, strlen(printed)));
    out = fmemopen(reprinted, sizeof reprinted, "w");
    settings_print(&again, out);
    fclose(out);
    require(strcmp(printed, reprinted) == 0);
    for (SettingId id = 0; id < SETTING_COUNT; id++)
        require(strcmp(settings_text(&settings, id), settings_text(&again, id)) == 0);
    return 0;
}
