#include "platform/controls/actions/binding_rules.h"

#include "platform/controls/actions/names.h"
#include "platform/terminal.h"

#include <string.h>

enum {
    ITEM_MAX = 100,
};

// Other names that people will try. The first two are for keys that the file has its own use for.
static const struct {
    const char *name;
    Control control;
} aliases[] = {
    {"comma", KEY_COMMA},     {"semicolon", KEY_SEMICOLON}, {"esc", KEY_ESC},
    {"return", KEY_ENTER},    {"ctrl", KEY_LEFTCTRL},       {"alt", KEY_LEFTALT},
    {"shift", KEY_LEFTSHIFT},
};

#define REFUSE(...) (snprintf(problem, BINDING_PROBLEM_MAX, __VA_ARGS__), false)

static const char *action_name(int action)
{
    return action == BINDING_SPIN ? "spin" : input_action_name(action);
}

static bool parse_key(const char *key, BindingRule *rule)
{
    for (int player = 0; player < PLAYER_COUNT; player++)
        for (int action = 0; action <= BINDING_SPIN; action++) {
            char name[ITEM_MAX];
            snprintf(name, sizeof name, "p%d_%s", player + 1, action_name(action));
            if (strcasecmp(key, name) == 0) {
                *rule = (BindingRule){.player = (uint8_t)player, .action = (uint8_t)action};
                return true;
            }
        }
    return false;
}

// Copies up to the next comma, with single spaces between the words and no double quotes, and
// returns what follows.
static const char *take_item(const char *text, char item[ITEM_MAX])
{
    int length = 0;
    for (bool gap = false; *text && *text != ','; text++) {
        bool no_break = strncmp(text, "\u00a0", 2) == 0;
        text += no_break;
        if (no_break || *text == ' ' || *text == '\t') {
            gap = length > 0;
        } else if (*text != '"' && length < ITEM_MAX - 2) {
            item[length] = ' ';
            length += gap;
            item[length++] = *text;
            gap = false;
        }
    }
    item[length] = '\0';
    return text + (*text == ',');
}

static Control find_control(const char *name)
{
    for (int i = 0; i < COUNT_OF(aliases); i++)
        if (strcasecmp(name, aliases[i].name) == 0)
            return aliases[i].control;
    return names_find(name);
}

static bool parse_item(char *item, BindingRule *rule, char *problem)
{
    char *on = strcasestr(item, " on ");
    const char *device = on ? on + strlen(" on ") : "";
    if (on)
        *on = '\0';
    int length = (int)strlen(device);
    if (length >= BINDING_DEVICE_MAX)
        return REFUSE("give at most %d bytes of the device's name", BINDING_DEVICE_MAX - 1);
    memset(rule->device, 0, sizeof rule->device);
    memcpy(rule->device, device, (size_t)length);

    rule->control = find_control(item);
    if (!rule->control)
        return REFUSE("no control is called '%.40s'; --show-input names each as it is pressed",
                      item);
    bool turns = rule->control >= CONTROL_KNOB && rule->control <= CONTROL_WHEEL;
    if (turns && rule->action != BINDING_SPIN)
        return REFUSE("'%.40s' can only be p1_spin or p2_spin", item);
    if (!turns && rule->action == BINDING_SPIN)
        return REFUSE("a spinner cannot be '%.40s'; use mouse x, mouse y, wheel or knob", item);
    return true;
}

// A pad's control can have a rule for each player, since each means their own pad.
static bool clash(const BindingRule *a, const BindingRule *b)
{
    bool shared = a->control <= KEYBOARD_LAST || control_is_click(a->control) ||
                  a->action == BINDING_SPIN || *a->device;
    return a->control == b->control && strcasecmp(a->device, b->device) == 0 &&
           (shared || a->player == b->player);
}

bool binding_rules_add(BindingRules *rules, int first, const char *key, const char *controls,
                       char problem[BINDING_PROBLEM_MAX])
{
    BindingRule rule;
    if (!parse_key(key, &rule))
        return REFUSE("unknown binding '%.40s'; use p1_ or p2_ and an action, such as p1_fire",
                      key);
    BindingRules grown = *rules;
    while (*controls) {
        char item[ITEM_MAX];
        controls = take_item(controls, item);
        if (!*item)
            continue;
        if (!parse_item(item, &rule, problem))
            return false;
        for (const BindingRule *old = grown.list + first; old < grown.list + grown.count; old++)
            if (clash(old, &rule) && (old->player != rule.player || old->action != rule.action))
                return REFUSE("'%.40s' is already p%d_%s; remove one", item, old->player + 1,
                              action_name(old->action));
        if (grown.count == BINDING_RULES_MAX)
            return REFUSE("there is room for %d bindings; remove some", BINDING_RULES_MAX);
        grown.list[grown.count++] = rule;
    }
    *rules = grown;
    return true;
}

static bool is_replaced(const BindingRules *rules, int index)
{
    for (int later = index + 1; later < rules->count; later++)
        if (clash(&rules->list[index], &rules->list[later]))
            return true;
    return false;
}

void binding_rules_print(const BindingRules *rules, FILE *out)
{
    for (int i = 0; i < rules->count; i++) {
        const BindingRule *rule = &rules->list[i];
        char name[CONTROL_NAME_MAX];
        names_control(&(Capabilities){0}, rule->control, name);
        if (rule->control == KEY_COMMA || rule->control == KEY_SEMICOLON)
            snprintf(name, sizeof name, "%s", aliases[rule->control == KEY_SEMICOLON].name);
        if (!is_replaced(rules, i))
            terminal_line(out, "p%d_%s = %s%s%s", rule->player + 1, action_name(rule->action), name,
                          *rule->device ? " on " : "", rule->device);
    }
}
