#include "platform/linux/kms/probe.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <xf86drm.h>

void connector_name(const drmModeConnector *connector, char name[CONNECTOR_NAME_MAX])
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(name, CONNECTOR_NAME_MAX, "%s-%u", type ? type : "Unknown",
             connector->connector_type_id);
}

typedef struct {
    uint32_t id;
    uint64_t value;
} Property;

// All zero if the connector has no such property.
static Property find_property(int fd, const drmModeConnector *connector, const char *name)
{
    Property found = {0};
    for (int i = 0; i < connector->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, connector->props[i]);
        if (property && strcmp(property->name, name) == 0)
            found = (Property){connector->props[i], connector->prop_values[i]};
        drmModeFreeProperty(property);
    }
    return found;
}

static int panel_rotation(int fd, const drmModeConnector *connector)
{
    // The panel is mounted normally, upside down, left side up or right side up.
    static const int degrees[] = {0, 180, 270, 90};
    uint64_t orientation = find_property(fd, connector, "panel orientation").value;
    return orientation < COUNT_OF(degrees) ? degrees[orientation] : 0;
}

// Pixels go from a CRTC through an encoder to the connector, and not all of them are wired to
// each other. The console's own CRTC is best: keeping it often avoids a blank second.
static uint32_t choose_crtc(int fd, const drmModeRes *resources, const drmModeConnector *connector)
{
    uint32_t chosen = 0;
    for (int i = 0; i < connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(fd, connector->encoders[i]);
        if (!encoder)
            continue;
        if (encoder->encoder_id == connector->encoder_id && encoder->crtc_id)
            chosen = encoder->crtc_id;
        for (int crtc = 0; !chosen && crtc < resources->count_crtcs; crtc++) {
            if (encoder->possible_crtcs & 1U << crtc)
                chosen = resources->crtcs[crtc];
        }
        drmModeFreeEncoder(encoder);
    }
    return chosen;
}

static bool is_built_in(const drmModeConnector *connector)
{
    uint32_t type = connector->connector_type;
    return type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_LVDS ||
           type == DRM_MODE_CONNECTOR_DSI;
}

static Verdict judge_connector(const drmModeConnector *connector, const DisplayOptions *options)
{
    if (!connector || connector->count_modes == 0 || connector->connection == DRM_MODE_DISCONNECTED)
        return CARD_NO_SCREEN;
    char name[CONNECTOR_NAME_MAX];
    connector_name(connector, name);
    if (options->connector && strcasecmp(name, options->connector) == 0)
        return CARD_HAS_SCREEN;
    if (connector->connection != DRM_MODE_CONNECTED)
        return CARD_MAYBE_SCREEN;
    if (is_built_in(connector))
        return CARD_HAS_PANEL;
    return options->connector ? CARD_HAS_OTHER_SCREEN : CARD_HAS_SCREEN;
}

static Verdict choose_output(Card *card, const drmModeRes *resources, const DisplayOptions *options)
{
    Verdict best = CARD_NO_SCREEN;
    for (int i = 0; i < resources->count_connectors && best != CARD_HAS_SCREEN; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, resources->connectors[i]);
        Verdict verdict = judge_connector(connector, options);
        uint32_t crtc = verdict > best ? choose_crtc(card->fd, resources, connector) : 0;
        if (crtc) {
            best = verdict;
            Output *output = &card->output;
            output->connector = connector->connector_id;
            output->crtc = crtc;
            output->dpms_property = find_property(card->fd, connector, "DPMS").id;
            output->rotation = panel_rotation(card->fd, connector);
            connector_name(connector, output->name);
            modes_rank(&output->list, connector->modes, connector->count_modes, options);
        }
        drmModeFreeConnector(connector);
    }
    return best;
}

void probe_card(Card *card, const DisplayOptions *options)
{
    card->fd = open(card->path, O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (card->fd < 0) {
        card->verdict = errno == EACCES || errno == EPERM ? CARD_FORBIDDEN : CARD_MISSING;
        return;
    }
    uint64_t has_dumb_buffers = 0;
    drmGetCap(card->fd, DRM_CAP_DUMB_BUFFER, &has_dumb_buffers);
    drmModeRes *resources = has_dumb_buffers ? drmModeGetResources(card->fd) : NULL;
    card->verdict = resources ? choose_output(card, resources, options) : CARD_CANNOT_DISPLAY;
    drmModeFreeResources(resources);

    // Only the master may show anything. Opening a card that has none makes us its master, which
    // needs no root. drmSetMaster would, so the way to try again is to open it again.
    if (card_is_usable(card) && !drmIsMaster(card->fd))
        card->verdict = CARD_BUSY;
}

void card_close(Card *card)
{
    int fd = card->fd;
    card->fd = -1;
    if (fd >= 0)
        close(fd);
}

bool card_path(char path[CARD_PATH_MAX], const DisplayOptions *options, int number)
{
    if (options->card)
        snprintf(path, CARD_PATH_MAX, "%s", options->card);
    else
        snprintf(path, CARD_PATH_MAX, "/dev/dri/card%d", number);
    return number < (options->card ? 1 : CARDS_MAX);
}

// Numbers follow the order in which drivers happened to load, and have gaps.
void probe_best_card(Card *card, const DisplayOptions *options)
{
    *card = (Card){.fd = -1};
    Card other = {0};
    for (int i = 0; card->verdict != CARD_HAS_SCREEN && card_path(other.path, options, i); i++) {
        probe_card(&other, options);
        if (i == 0 || other.verdict > card->verdict) {
            card_close(card);
            *card = other;
        } else {
            card_close(&other);
        }
    }
}

bool probe_is_unchanged(const Card *card, const DisplayOptions *options)
{
    drmModeConnector *connector = drmModeGetConnector(card->fd, card->output.connector);
    // A screen that was a guess or second best gives way to whatever has just been plugged in.
    // A DisplayPort link that has gone bad needs its mode set again.
    bool unchanged =
        judge_connector(connector, options) == CARD_HAS_SCREEN &&
        find_property(card->fd, connector, "link-status").value != DRM_MODE_LINK_STATUS_BAD;
    if (unchanged) {
        ModeList list;
        modes_rank(&list, connector->modes, connector->count_modes, options);
        unchanged = memcmp(&list, &card->output.list, sizeof list) == 0;
    }
    drmModeFreeConnector(connector);
    return unchanged;
}
