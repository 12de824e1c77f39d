// ALSA's own parser on files as owners write them.
// wrap: snd_input_stdio_open
#include "platform/linux/alsa_default.h"
#include "unit/unit.h"

#include <alsa/asoundlib.h>

static const char *file_path, *file_text;

// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wrap_snd_input_stdio_open(snd_input_t **input, const char *path, const char *mode)
{
    (void)mode;
    return strcmp(path, file_path) == 0 ? snd_input_buffer_open(input, file_text, -1) : -ENOENT;
}

static bool is_set_by(const char *path, const char *text)
{
    unsetenv("ALSA_CARD");
    unsetenv("ALSA_PCM_CARD");
    setenv("HOME", "/home/pi", 1);
    file_path = path;
    file_text = text;
    return alsa_default_is_set();
}

TEST(a_default_is_found_however_it_is_written)
{
    assert_true(is_set_by("/etc/asound.conf", "defaults.pcm.card 0\ndefaults.ctl.card 0\n"));
    assert_true(is_set_by("/etc/asound.conf", "defaults.pcm.!card Headphones\n"));
    assert_true(is_set_by("/etc/asound.conf", "pcm.!default { type hw card Headphones }\n"));
    assert_true(is_set_by("/home/pi/.asoundrc", "pcm.!default \"plughw:1\"\r\n"));
}

TEST(a_file_that_sets_something_else_is_no_choice)
{
    assert_false(is_set_by("/etc/asound.conf", ""));
    assert_false(is_set_by("/etc/asound.conf", "# pcm.!default hw:1\npcm.mic { type hw card 1 }"));
    assert_false(is_set_by("/home/pi/.asoundrc", "defaults.pcm.dmix.rate 44100\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_default_is_found_however_it_is_written),
        cmocka_unit_test(a_file_that_sets_something_else_is_no_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
