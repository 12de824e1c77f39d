#include "machine/cabinet/panel.h"

#include "machine/cabinet/lock.h"
#include "machine/cabinet/visit.h"
#include "machine/machine.h"

enum {
    VOLUME_SHOWN_TICKS = SECONDS(3) / 2,
    VOLUME_BAR_PIXELS = 100,
    HOLD_TICKS_MAX = SECONDS(3), // longer than it takes to ask for binding
};

static void change_volume(Machine *machine, int steps)
{
    machine->cabinet.volume_ticks -= machine->cabinet.volume_ticks > 0;
    if (!steps)
        return;
    visit_step_setting(machine, SETTING_VOLUME, steps);
    machine->cabinet.volume_ticks = VOLUME_SHOWN_TICKS;
    ui_cue(SOUND_LETTER);
}

// The button that is being held may have opened the menu on its way down.
static bool is_at_title(const Machine *machine)
{
    ScreenPart part = machine_screen(machine)->part;
    return part == PART_ATTRACT || (part == PART_MENU && machine->previous_part == PART_ATTRACT &&
                                    machine->screen_ticks <= HOLD_TICKS_MAX);
}

Route hotkeys_step(Machine *machine)
{
    const Hotkeys *hotkeys = &machine->input.hotkeys;
    change_volume(machine, hotkeys->volume_steps);
    // Every button gets pressed while the controls are being tested or bound.
    bool trying =
        machine_screen(machine)->part == PART_SERVICE && machine->route.screen != SCREEN_SERVICE;
    if (hotkeys->quit && !trying)
        machine->state = MACHINE_QUIT;
    if (hotkeys->power_off && *settings_text(&machine->saved.settings, SETTING_POWER_OFF_COMMAND))
        machine->state = MACHINE_POWER_OFF;

    if (machine->launch.replay || !is_at_title(machine) || lock_is_on(machine) ||
        !machine_setting(machine, SETTING_CHORDS))
        return STAY;
    if (hotkeys->pad_lacks_start)
        machine_say(machine,
                    "this pad's Start was not found; hold any button at the title to bind it");
    return hotkeys->pad_to_bind ? GO(SCREEN_PAD_SETUP) : STAY;
}

void hotkeys_draw(const Machine *machine, Canvas *canvas)
{
    if (!machine->cabinet.volume_ticks)
        return;
    int volume = machine_setting(machine, SETTING_VOLUME);
    Point centre = {rect_centre(machine->safe_area).x, machine->safe_area.y + 18};
    Rect bar = {centre.x - VOLUME_BAR_PIXELS / 2, centre.y + 4, VOLUME_BAR_PIXELS, 4};
    Rect panel = {bar.x - 8, centre.y - 14, bar.width + 16, 30};
    ui_fill(canvas, panel, INK_BLACK); // it may land on anything
    ui_panel(canvas, panel);
    ui_text(canvas, (Point){centre.x, centre.y - 8}, ALIGN_CENTRE, INK_TEXT, "VOLUME %d%%", volume);
    ui_fill(canvas, bar, INK_FAINT);
    bar.width = int_percent(bar.width, volume);
    ui_fill(canvas, bar, INK_GOLD);
}
