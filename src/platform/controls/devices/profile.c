#include "platform/controls/devices/device.h"

// A Wii Remote's camera, for one, reports the lights that it sees as four hats.
static bool is_only_wide_hats(const Capabilities *caps)
{
    return !caps_have_buttons(caps) && !caps_has_axis(caps, ABS_X) &&
           caps->axes[ABS_HAT0X].maximum > 1;
}

static void apply_mapping(DeviceProfile *profile, DeviceRole *role, const Capabilities *caps)
{
    // A pad's other nodes, for its touchpad or its media keys, have its id too.
    bool may_be_pad = role->stick == STICK_PAD || role->stick == STICK_ENCODER ||
                      (role->motion == MOTION_MOUSE && !role->keyboard && caps_button_count(caps) &&
                       !caps_has_key(caps, BTN_LEFT));
    if (!may_be_pad || !caps_have_buttons(caps) || caps->is_premapped)
        return;
    MappingMatch match = pad_mappings_find(caps);
    profile->has_misfit = match.has_misfit;
    if (!match.mapping)
        return;
    profile->origin = match.origin;
    profile->layout = pad_layout_make(match.mapping, caps);
    if (match.mapping->has_nintendo_letters)
        profile->letters = LETTERS_NINTENDO;
    role->stick = STICK_PAD;
}

DeviceRole profile_make(DeviceProfile *profile, const Capabilities *caps)
{
    DeviceRole role = caps_role(caps);
    *profile = (DeviceProfile){
        .letters = quirk_letters(caps),
        .knob = role.motion == MOTION_MOUSE ? quirk_knob(caps) : KNOB_NONE,
        .is_keyboard_encoder = quirk_is_keyboard_encoder(caps) || !caps_have_letters(caps),
        .is_x_arcade = quirk_is_x_arcade(caps),
        .is_arcade_board =
            quirk_is_encoder(caps) || quirk_is_keyboard_encoder(caps) || caps->is_built_in,
    };
    if (caps->is_sensor || caps->is_tv_remote)
        return role;
    if (role.refusal && control_set_count(&caps->keys, KEY_OK, KEY_SELECT)) // a remote's own keys
        return (DeviceRole){.keyboard = true};
    if (role.refusal && control_set_count(&caps->keys, KEY_VOLUMEDOWN, KEY_POWER))
        return (DeviceRole){0};
    if (!role.keyboard && role.stick != STICK_NONE && is_only_wide_hats(caps))
        return (DeviceRole){.refusal = "a sensor with no buttons"};
    if (caps_buttons_overflow(caps))
        role = (DeviceRole){.keyboard = role.keyboard,
                            .stick = caps_are_twin(caps) ? STICK_TWIN : STICK_ENCODER};
    if (profile->knob == KNOB_ANY_AXIS)
        role.motion = MOTION_SPINNER;
    apply_mapping(profile, &role, caps);
    return role;
}
