#include "platform/controls/profile.h"

static bool has_buttons(const Traits *traits)
{
    return control_set_count(&traits->keys, CODE_MISC_FIRST, CODE_COUNT - 1) > 0;
}

static bool has_every_letter(const Traits *traits)
{
    const ControlSet *keys = &traits->keys;
    return control_set_count(keys, CODE_Q, CODE_P) + control_set_count(keys, CODE_A, CODE_L) +
               control_set_count(keys, CODE_Z, CODE_M) ==
           26;
}

// Such as a Wii Remote's camera, which reports the lights that it sees as four hats.
static bool is_only_wide_hats(const Traits *traits)
{
    return !has_buttons(traits) && !traits_has_axis(traits, AXIS_X) &&
           traits->axes[AXIS_HAT_X].maximum > 1;
}

static void apply_mapping(Profile *profile, DeviceRole *role, const Traits *traits)
{
    // A pad's other nodes, for its touchpad or its media keys, have its id too.
    bool may_be_pad = role->stick == STICK_PAD || role->stick == STICK_ENCODER ||
                      (role->motion == MOTION_MOUSE && !role->keyboard &&
                       traits_button_count(traits) && !traits_has_key(traits, CODE_MOUSE_LEFT));
    if (!may_be_pad || !has_buttons(traits) || traits->is_positioned)
        return;
    MappingMatch match = pad_mappings_find(traits);
    if (!match.mapping)
        return;
    profile->origin = match.origin;
    profile->layout = pad_layout_make(match.mapping, traits);
    if (match.mapping->has_nintendo_letters)
        profile->letters = LETTERS_NINTENDO;
    role->stick = STICK_PAD;
}

DeviceRole profile_make(Profile *profile, const Traits *traits)
{
    DeviceRole role = traits_role(traits);
    *profile = (Profile){
        .letters = known_letters(traits),
        .knob = role.motion == MOTION_MOUSE ? known_knob(traits) : KNOB_NONE,
        .is_keyboard_encoder = known_keyboard_encoder(traits) || !has_every_letter(traits),
        .is_x_arcade = known_x_arcade(traits),
    };
    if (traits->is_sensor || traits->is_tv_remote)
        return role;
    if (role.refusal && control_set_count(&traits->keys, CODE_VOLUME_DOWN, CODE_POWER))
        return (DeviceRole){0};
    if (!role.keyboard && role.stick != STICK_NONE && is_only_wide_hats(traits))
        return (DeviceRole){.refusal = "a sensor with no buttons"};
    if (traits_buttons_run_on(traits))
        role = (DeviceRole){.keyboard = role.keyboard,
                            .stick = traits_are_twin(traits) ? STICK_TWIN : STICK_ENCODER};
    if (profile->knob == KNOB_ANY_AXIS)
        role.motion = MOTION_SPINNER;
    apply_mapping(profile, &role, traits);
    return role;
}
