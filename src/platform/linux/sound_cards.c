#include "platform/linux/sound_cards.h"

#include "core/integer.h"

#include <errno.h>
#include <fcntl.h>
#include <sound/asound.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    CARDS_MAX = 32, // the kernel's usual limit
    ELD_VERSION_BYTE = 0,
    ELD_FORMATS_BYTE = 5, // its high nibble counts the sound formats that the screen takes
};

// What a screen says about itself, in its ELD.
typedef enum {
    SCREEN_UNKNOWN, // there is none, or vc4 has not asked it yet
    SCREEN_SPEAKERLESS,
    SCREEN_TAKES_SOUND,
} Screen;

static bool starts_with(const void *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static Screen screen_on(int control, int device)
{
    struct snd_ctl_elem_value eld = {
        .id = {.iface = SNDRV_CTL_ELEM_IFACE_PCM, .device = device, .name = "ELD"}};
    const unsigned char *bytes = eld.value.bytes.data;
    if (ioctl(control, SNDRV_CTL_IOCTL_ELEM_READ, &eld) != 0 || !bytes[ELD_VERSION_BYTE])
        return SCREEN_UNKNOWN;
    return bytes[ELD_FORMATS_BYTE] >> 4 ? SCREEN_TAKES_SOUND : SCREEN_SPEAKERLESS;
}

static OutputKind kind_of(const struct snd_ctl_card_info *card)
{
    static const char *const pads[] = {
        "USB054c:05c4", "USB054c:09cc", "USB054c:0ba0", // DualShock 4s, and their receiver
        "USB054c:0ce6", "USB054c:0df2",                 // DualSense, and its Edge
        "USB18d1:9400",                                 // Stadia
    };
    for (int i = 0; i < COUNT_OF(pads); i++) {
        if (strstr((const char *)card->components, pads[i]))
            return OUTPUT_PAD;
    }
    return starts_with(card->driver, "vc4-hdmi")    ? OUTPUT_PI_HDMI
           : starts_with(card->driver, "USB-Audio") ? OUTPUT_USB
                                                    : OUTPUT_BUILT_IN;
}

static void name_device(char name[SOUND_NAME_MAX], const char *plugin, const char *card, int number)
{
    snprintf(name, SOUND_NAME_MAX, "%s:CARD=%.16s,DEV=%d", plugin, card, number);
}

static void scan_card(SoundCards *cards, int control)
{
    struct snd_ctl_card_info card = {0};
    if (ioctl(control, SNDRV_CTL_IOCTL_CARD_INFO, &card) != 0)
        return;
    const char *id = (const char *)card.id;
    bool listed = false;
    int device = -1, hdmi_count = 0;
    while (cards->count < SOUND_OUTPUTS_MAX &&
           ioctl(control, SNDRV_CTL_IOCTL_PCM_NEXT_DEVICE, &device) == 0 && device >= 0) {
        struct snd_pcm_info pcm = {.device = device, .stream = SNDRV_PCM_STREAM_PLAYBACK};
        if (ioctl(control, SNDRV_CTL_IOCTL_PCM_INFO, &pcm) != 0)
            continue; // it only records, as a webcam does
        Screen screen = screen_on(control, device);
        SoundOutput output = {.kind = kind_of(&card), .speakerless = screen == SCREEN_SPEAKERLESS};
        if (output.kind == OUTPUT_BUILT_IN && starts_with(pcm.id, "HDMI")) {
            output.kind = OUTPUT_PC_HDMI;
            // hdmi: counts a card's HDMI devices from 0, whatever the kernel numbers them.
            // alsa-lib does not define it for Intel's SOF cards.
            name_device(output.device, "hdmi", id, hdmi_count++);
            name_device(output.fallback, "plughw", id, device);
            if (screen != SCREEN_UNKNOWN)
                cards->outputs[cards->count++] = output;
        } else if (!listed) {
            // vc4 takes only IEC958 subframes, which hdmi: makes and plughw: does not.
            name_device(output.device, output.kind == OUTPUT_PI_HDMI ? "hdmi" : "plughw", id,
                        device);
            // A Pi 4 or 5 has vc4hdmi0 and vc4hdmi1; earlier ones have vc4hdmi alone.
            output.socket = strcmp(id, "vc4hdmi1") == 0 ? 2 : 1;
            cards->outputs[cards->count++] = output;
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

typedef enum {
    RANK_PAD,
    RANK_OTHER_SCREEN,
    RANK_SPEAKERLESS_SCREEN,
    RANK_BUILT_IN,
    RANK_USB, // someone chose to plug it in
    RANK_OWN_SCREEN,
    RANK_DEFAULT,
} Rank;

static Rank rank(const SoundOutput *output, const char *connector)
{
    char socket[SOUND_NAME_MAX];
    snprintf(socket, sizeof socket, "HDMI-A-%d", output->socket);
    Rank own = output->speakerless ? RANK_SPEAKERLESS_SCREEN : RANK_OWN_SCREEN;
    switch (output->kind) {
    case OUTPUT_PI_HDMI:
        return strcmp(connector, socket) == 0 ? own : RANK_OTHER_SCREEN;
    case OUTPUT_PC_HDMI:
        return starts_with(connector, "HDMI") || starts_with(connector, "DP") ? own
                                                                              : RANK_OTHER_SCREEN;
    case OUTPUT_DEFAULT:
        return RANK_DEFAULT;
    case OUTPUT_USB:
        return RANK_USB;
    case OUTPUT_PAD:
        return RANK_PAD;
    default:
        return RANK_BUILT_IN;
    }
}

void sound_cards_rank(SoundCards *cards, const char *connector)
{
    SoundOutput *outputs = cards->outputs;
    for (int i = 1; i < cards->count; i++) {
        SoundOutput moving = outputs[i];
        int at = i;
        for (; at > 0 && rank(&moving, connector) > rank(&outputs[at - 1], connector); at--)
            outputs[at] = outputs[at - 1];
        outputs[at] = moving;
    }
}
