#include "platform/linux/alsa_default.h"

#if HEATLOCK_ALSA

#include <alsa/asoundlib.h>
#include <limits.h>

// The file is read alone: merged with ALSA's own, "card 0" could not be told from no choice.
static bool file_sets_default(const char *folder, const char *name)
{
    char path[PATH_MAX];
    snd_input_t *input;
    snd_config_t *config;
    if (!folder || snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path ||
        snd_input_stdio_open(&input, path, "r") < 0)
        return false;
    bool sets = false;
    if (snd_config_top(&config) >= 0) {
        sets = snd_config_load(config, input) >= 0 &&
               (snd_config_search(config, "pcm.default", NULL) >= 0 ||
                snd_config_search(config, "defaults.pcm.card", NULL) >= 0 ||
                snd_config_search(config, "defaults.pcm.device", NULL) >= 0);
        snd_config_delete(config);
    }
    snd_input_close(input);
    return sets;
}

bool alsa_default_is_set(void)
{
    return getenv("ALSA_CARD") || getenv("ALSA_PCM_CARD") ||
           file_sets_default("/etc", "asound.conf") ||
           file_sets_default(getenv("HOME"), ".asoundrc") ||
           file_sets_default(getenv("HOME"), ".config/alsa/asoundrc") ||
           file_sets_default(getenv("XDG_CONFIG_HOME"), "alsa/asoundrc");
}

#endif
