// Every core must have these. This one has no cheats or memory to show.
#include <libretro-common/libretro.h>

// NOLINTBEGIN(misc-unused-parameters)
#pragma GCC diagnostic ignored "-Wunused-parameter"

void retro_set_audio_sample(retro_audio_sample_t callback)
{
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned index, bool enabled, const char *code)
{
}

bool retro_load_game_special(unsigned game_type, const struct retro_game_info *info,
                             size_t num_info)
{
    return false;
}

unsigned retro_get_region(void)
{
    return RETRO_REGION_NTSC;
}

void *retro_get_memory_data(unsigned id)
{
    return NULL;
}

size_t retro_get_memory_size(unsigned id)
{
    return 0;
}
// NOLINTEND(misc-unused-parameters)
