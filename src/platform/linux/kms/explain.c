#include "platform/linux/kms/explain.h"

#include "platform/terminal.h"

#include <string.h>
#include <xf86drm.h>

static const struct {
    const char *cause, *cure;
} explanations[] = {
    [CARD_MISSING] = {"there is no such graphics card",
                      "See --list-devices for the cards there are"},
    [CARD_CANNOT_DISPLAY] = {"this device cannot drive a screen",
                             "See --list-devices for a card that can"},
    [CARD_NO_SCREEN] = {"no screen is connected", "Plug one in and switch it on"},
    [CARD_FORBIDDEN] = {"permission denied",
                        "Run 'sudo usermod -aG video,input,audio $USER' and log in again"},
    [CARD_BUSY] = {"another program, such as a desktop, is using the screen",
                   "Close it, or go to a text console with Ctrl+Alt+F3, or run heatlock-window"},
    [CARD_REFUSED_MODES] = {"the driver refused every video mode",
                            "It may be short of video memory; dmesg should say"},
};

static void explain_card(const Card *card, const DisplayOptions *options, FILE *out)
{
    if (card->verdict == CARD_MISSING && !options->card)
        fputs("no graphics card was found in /dev/dri. On a Raspberry Pi, put "
              "dtoverlay=vc4-kms-v3d in config.txt; on a PC, boot without nomodeset.\n",
              out);
    else
        terminal_line(out, "%s: %s. %s.", card->path, explanations[card->verdict].cause,
                      explanations[card->verdict].cure);
}

void explain_no_display(const Card *card, const DisplayOptions *options, bool will_wait)
{
    fputs(will_wait ? "heatlock: waiting for a screen: " : "heatlock: ", stderr);
    explain_card(card, options, stderr);
}

void explain_other_screen(const Card *card, const char *wanted)
{
    if (card->verdict == CARD_MAYBE_SCREEN)
        terminal_complain("no screen was sensed, so the picture is on %s. For HDMI, add "
                          "video=HDMI-A-1:1280x720@60D to the kernel's command line.",
                          card->output.name);
    else if (*wanted && card->verdict != CARD_HAS_SCREEN)
        terminal_complain("%s has no screen, so the picture is on %s. See --list-devices for the "
                          "connectors.",
                          wanted, card->output.name);
}

static void print_mode(VideoMode mode, FILE *out)
{
    fprintf(out, "%dx%d", mode.width, mode.height);
    if (mode.hertz)
        fprintf(out, "@%d", mode.hertz);
}

void explain_other_mode(const Card *card, const drmModeModeInfo *mode, VideoMode wanted)
{
    if (mode_matches(mode, wanted))
        return;
    fprintf(stderr, "heatlock: %s cannot show ", card->output.name);
    print_mode(wanted, stderr);
    fputs(", so it shows ", stderr);
    print_mode(mode_summary(mode), stderr);
    fputs(". See --list-devices for its modes.\n", stderr);
}

static void list_connector(const drmModeConnector *connector, bool used,
                           const DisplayOptions *options, FILE *out)
{
    char name[CONNECTOR_NAME_MAX];
    ModeList list;
    connector_name(connector, name);
    modes_rank(&list, connector->modes, connector->count_modes, options);
    fprintf(out, "  %s: %s, %s\n", name,
            connector->connection == DRM_MODE_CONNECTED      ? "connected"
            : connector->connection == DRM_MODE_DISCONNECTED ? "nothing plugged in"
                                                             : "cannot sense a screen",
            used ? "used as the screen" : "not used");
    for (int i = 0; i < list.count; i++) {
        fputs("    ", out);
        print_mode(mode_summary(&list.modes[i]), out);
        fprintf(out, "%s%s\n", list.modes[i].flags & DRM_MODE_FLAG_INTERLACE ? " interlaced" : "",
                used && i == list.chosen ? " (chosen)" : "");
    }
}

static void list_card(const Card *card, bool used, const DisplayOptions *options, FILE *out)
{
    drmVersion *driver = card->fd >= 0 ? drmGetVersion(card->fd) : NULL;
    const char *refusal = card_is_usable(card)
                              ? "another card comes first; choose this one with --card"
                              : explanations[card->verdict].cause;
    terminal_line(out, "%s (%s): %s%s", card->path, driver ? driver->name : "driver unknown",
                  used ? "used" : "not used: ", used ? "" : refusal);
    drmFreeVersion(driver);

    drmModeRes *resources = card->fd >= 0 ? drmModeGetResources(card->fd) : NULL;
    for (int i = 0; resources && i < resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, resources->connectors[i]);
        if (connector)
            list_connector(connector, used && connector->connector_id == card->output.connector,
                           options, out);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(resources);
}

void explain_devices(const DisplayOptions *options, FILE *out)
{
    Card best, card;
    probe_best_card(&best, options);
    card_close(&best);
    for (int i = 0; card_path(card.path, options, i); i++) {
        probe_card(&card, options);
        if (card.verdict != CARD_MISSING)
            list_card(&card, card_is_usable(&card) && strcmp(card.path, best.path) == 0, options,
                      out);
        card_close(&card);
    }
    if (!card_is_usable(&best)) {
        fputs("No screen: ", out);
        explain_card(&best, options, out);
    }
}
