#include "platform/linux/sound_cards.h"

#include <errno.h>
#include <fcntl.h>
#include <sound/asound.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    CARDS_MAX = 32, // the kernel's usual limit
};

static bool starts_with(const void *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static void add_output(SoundCards *cards, OutputKind kind, const char *card_id, int number)
{
    if (cards->count == SOUND_OUTPUTS_MAX)
        return;
    SoundOutput *output = &cards->outputs[cards->count++];
    // vc4 takes only IEC958 subframes, which hdmi: makes from plain samples and plughw: does not.
    bool is_hdmi = kind == OUTPUT_PI_HDMI || kind == OUTPUT_PC_HDMI;
    snprintf(output->device, sizeof output->device, "%s:CARD=%.16s,DEV=%d",
             is_hdmi ? "hdmi" : "plughw", card_id, number);
    output->kind = kind;
    // A Pi 4 or 5 has vc4hdmi0 and vc4hdmi1; earlier ones have vc4hdmi alone.
    output->socket = strcmp(card_id, "vc4hdmi1") == 0 ? 2 : 1;
}

// The ELD is what a screen says about its speakers. With no screen it is empty.
static bool has_screen(int control, int device)
{
    struct snd_ctl_elem_info eld = {
        .id = {.iface = SNDRV_CTL_ELEM_IFACE_PCM, .device = device, .name = "ELD"}};
    return ioctl(control, SNDRV_CTL_IOCTL_ELEM_INFO, &eld) == 0 && eld.count > 0;
}

static void scan_card(SoundCards *cards, int control)
{
    struct snd_ctl_card_info card = {0};
    if (ioctl(control, SNDRV_CTL_IOCTL_CARD_INFO, &card) != 0)
        return;
    const char *id = (const char *)card.id;
    OutputKind kind = starts_with(card.driver, "vc4-hdmi")    ? OUTPUT_PI_HDMI
                      : starts_with(card.driver, "USB-Audio") ? OUTPUT_USB
                                                              : OUTPUT_BUILT_IN;
    bool listed = false;
    int device = -1, hdmi_count = 0;
    while (ioctl(control, SNDRV_CTL_IOCTL_PCM_NEXT_DEVICE, &device) == 0 && device >= 0) {
        struct snd_pcm_info pcm = {.device = device, .stream = SNDRV_PCM_STREAM_PLAYBACK};
        if (ioctl(control, SNDRV_CTL_IOCTL_PCM_INFO, &pcm) != 0)
            continue; // it only records, as a webcam does
        if (kind == OUTPUT_BUILT_IN && starts_with(pcm.id, "HDMI")) {
            // hdmi: counts a card's HDMI devices from 0, whatever the kernel numbers them.
            if (has_screen(control, device))
                add_output(cards, OUTPUT_PC_HDMI, id, hdmi_count);
            hdmi_count++;
        } else if (!listed) {
            add_output(cards, kind, id, device);
            listed = true;
        }
    }
}

void sound_cards_scan(SoundCards *cards)
{
    *cards = (SoundCards){0};
    for (int number = 0; number < CARDS_MAX; number++) {
        char path[32];
        snprintf(path, sizeof path, "/dev/snd/controlC%d", number);
        int control = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (control < 0) {
            cards->forbidden = cards->forbidden || errno == EACCES;
            continue;
        }
        scan_card(cards, control);
        close(control);
    }
}

// Best is the screen's own cable, then a card that someone chose to plug in, then the jack.
static int rank(const SoundOutput *output, const char *connector)
{
    char socket[SOUND_NAME_MAX];
    snprintf(socket, sizeof socket, "HDMI-A-%d", output->socket);
    switch (output->kind) {
    case OUTPUT_PI_HDMI:
        return strcmp(connector, socket) == 0 ? 3 : 0;
    case OUTPUT_PC_HDMI:
        return starts_with(connector, "HDMI") || starts_with(connector, "DP") ? 3 : 0;
    case OUTPUT_USB:
        return 2;
    default:
        return 1;
    }
}

const char *sound_cards_choose(const SoundCards *cards, const char *connector)
{
    const SoundOutput *best = NULL;
    for (const SoundOutput *output = cards->outputs; output < cards->outputs + cards->count;
         output++)
        if (!best || rank(output, connector) > rank(best, connector))
            best = output;
    return best ? best->device : "";
}
