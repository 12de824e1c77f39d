// Imitates the control nodes of real machines' sound cards.
// wrap: open64 ioctl close
#include "platform/linux/sound_cards.h"
#include "unit/unit.h"

#include <errno.h>
#include <sound/asound.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

enum {
    FIRST_FD = 1000,
    NODES = 12,
    DEVICES = 9,
};

typedef struct {
    const char *id, *driver;
    const char *playback[DEVICES]; // each device's name, by number
    int screen_on;                 // the device whose ELD is filled in
    bool forbidden, speakerless;
    const char *components;
} Card;

static const Card jack = {"Headphones", "bcm2835_headpho", {"bcm2835 Headphones"}};
static const Card only_hdmi = {"vc4hdmi", "vc4-hdmi", {"MAI PCM i2s-hifi-0"}};
static const Card hdmi0 = {"vc4hdmi0", "vc4-hdmi", {"MAI PCM i2s-hifi-0"}};
static const Card hdmi1 = {"vc4hdmi1", "vc4-hdmi", {"MAI PCM i2s-hifi-0"}};
static const Card speaker = {"Device", "USB-Audio", {"USB Audio"}};
static const Card webcam = {"Camera", "USB-Audio"};
static const Card pc = {
    "PCH", "HDA-Intel", {"Analog", "Digital", [3] = "HDMI 0", [7] = "HDMI 1", "HDMI 2"}, 7};

static const Card *const *machine;
static int open_count;
static SoundCards cards;

// NOLINTBEGIN(bugprone-reserved-identifier)
int __wrap_open64(const char *path, int flags, ...)
{
    (void)flags;
    int number = atoi(path + strlen("/dev/snd/controlC"));
    const Card *card = number < NODES ? machine[number] : NULL;
    if (!card || card->forbidden) {
        errno = card ? EACCES : ENOENT;
        return -1;
    }
    open_count++;
    return FIRST_FD + number;
}

int __wrap_close(int fd)
{
    assert_between(fd, FIRST_FD, FIRST_FD + NODES);
    open_count--;
    return 0;
}

int __wrap_ioctl(int fd, unsigned long request, void *argument)
{
    const Card *card = machine[fd - FIRST_FD];
    if (request == SNDRV_CTL_IOCTL_CARD_INFO) {
        struct snd_ctl_card_info *info = argument;
        snprintf((char *)info->id, sizeof info->id, "%s", card->id);
        snprintf((char *)info->driver, sizeof info->driver, "%s", card->driver);
        if (card->components)
            snprintf((char *)info->components, sizeof info->components, "%s", card->components);
    } else if (request == SNDRV_CTL_IOCTL_PCM_NEXT_DEVICE) {
        int *device = argument;
        *device = *device + 1 < DEVICES ? *device + 1 : -1;
    } else if (request == SNDRV_CTL_IOCTL_PCM_INFO) {
        struct snd_pcm_info *info = argument;
        if (!card->playback[info->device])
            return -1;
        snprintf((char *)info->id, sizeof info->id, "%s", card->playback[info->device]);
    } else {
        struct snd_ctl_elem_value *eld = argument;
        assert_int_equal(request, SNDRV_CTL_IOCTL_ELEM_READ);
        assert_string_equal((const char *)eld->id.name, "ELD");
        const uint8_t start[] = {0x10, 0, 8, 0, 0x6a, card->speakerless ? 0x04 : 0x14};
        if ((int)eld->id.device == card->screen_on)
            memcpy(eld->value.bytes.data, start, sizeof start);
    }
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)

static const char *choice(const Card *const nodes[NODES], const char *connector)
{
    machine = nodes;
    sound_cards_scan(&cards);
    assert_int_equal(open_count, 0);
    sound_cards_rank(&cards, connector);
    return cards.outputs[0].device;
}

TEST(a_pi_4_follows_the_socket_in_use_in_any_card_order)
{
    const Card *const orders[][NODES] = {{&jack, &hdmi0, &hdmi1}, {&hdmi1, NULL, &hdmi0, &speaker}};
    for (int i = 0; i < 2; i++) {
        assert_string_equal(choice(orders[i], "HDMI-A-1"), "hdmi:CARD=vc4hdmi0,DEV=0");
        assert_string_equal(choice(orders[i], "HDMI-A-2"), "hdmi:CARD=vc4hdmi1,DEV=0");
        assert_int_equal(cards.count, 3);
    }
}

TEST(a_pi_3_uses_hdmi_or_with_composite_the_jack)
{
    const Card *const nodes[NODES] = {&only_hdmi, &jack};
    assert_string_equal(choice(nodes, "HDMI-A-1"), "hdmi:CARD=vc4hdmi,DEV=0");
    assert_string_equal(choice(nodes, "Composite-1"), "plughw:CARD=Headphones,DEV=0");
}

TEST(without_hdmi_a_usb_speaker_beats_the_jack_and_a_microphone_is_no_output)
{
    const Card *const nodes[NODES] = {&jack, &webcam, &hdmi0, &speaker};
    assert_string_equal(choice(nodes, "DSI-1"), "plughw:CARD=Device,DEV=0");
    assert_int_equal(cards.count, 3);
}

TEST(a_pc_uses_the_hdmi_device_that_has_a_screen)
{
    const Card *const nodes[NODES] = {&pc};
    assert_string_equal(choice(nodes, "HDMI-A-1"), "hdmi:CARD=PCH,DEV=1");
    assert_string_equal(cards.outputs[0].fallback, "plughw:CARD=PCH,DEV=7");
    assert_string_equal(choice(nodes, "DP-2"), "hdmi:CARD=PCH,DEV=1");
    assert_string_equal(choice(nodes, "eDP-1"), "plughw:CARD=PCH,DEV=0");
    assert_int_equal(cards.count, 2);
}

TEST(a_wired_pad_comes_after_everything_else)
{
    const Card pad = {"Controller", "USB-Audio", {"USB Audio"}, .components = "USB054c:0ce6"};
    const Card *const nodes[NODES] = {&pad, &jack, &hdmi0};
    assert_string_equal(choice(nodes, "DSI-1"), "plughw:CARD=Headphones,DEV=0");
    assert_string_equal(cards.outputs[2].device, "plughw:CARD=Controller,DEV=0");
}

TEST(a_screen_without_speakers_gives_way_to_the_jack)
{
    Card monitor = only_hdmi;
    monitor.speakerless = true;
    const Card *const nodes[NODES] = {&monitor, &jack};
    assert_string_equal(choice(nodes, "HDMI-A-1"), "plughw:CARD=Headphones,DEV=0");
    monitor.screen_on = -1; // vc4 has not read the ELD yet
    assert_string_equal(choice(nodes, "HDMI-A-1"), "hdmi:CARD=vc4hdmi,DEV=0");
}

TEST(no_card_is_told_apart_from_no_permission)
{
    assert_string_equal(choice((const Card *[NODES]){0}, "HDMI-A-1"), "");
    assert_false(cards.forbidden);
    assert_string_equal(choice((const Card *[NODES]){&(Card){.forbidden = true}}, ""), "");
    assert_true(cards.forbidden);
}

TEST(more_cards_than_fit_are_left_out)
{
    const Card *nodes[NODES];
    for (int i = 0; i < NODES; i++)
        nodes[i] = &speaker;
    choice(nodes, "");
    assert_int_equal(cards.count, SOUND_OUTPUTS_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pi_4_follows_the_socket_in_use_in_any_card_order),
        cmocka_unit_test(a_pi_3_uses_hdmi_or_with_composite_the_jack),
        cmocka_unit_test(without_hdmi_a_usb_speaker_beats_the_jack_and_a_microphone_is_no_output),
        cmocka_unit_test(a_pc_uses_the_hdmi_device_that_has_a_screen),
        cmocka_unit_test(a_wired_pad_comes_after_everything_else),
        cmocka_unit_test(a_screen_without_speakers_gives_way_to_the_jack),
        cmocka_unit_test(no_card_is_told_apart_from_no_permission),
        cmocka_unit_test(more_cards_than_fit_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
