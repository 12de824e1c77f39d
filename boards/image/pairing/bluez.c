#include "bluez.h"

#include <stdio.h>
#include <string.h>

#define UUID_HID "00001124-0000-1000-8000-00805f9b34fb"
#define UUID_HID_OVER_GATT "00001812-0000-1000-8000-00805f9b34fb"

// Each of these reads a variant, and skips one that holds something else.
static bool read_flag(sd_bus_message *message)
{
    int flag = 0;
    if (sd_bus_message_read(message, "v", "b", &flag) < 0)
        sd_bus_message_skip(message, "v");
    return flag;
}

static int read_strength(sd_bus_message *message)
{
    int16_t strength = INT16_MIN;
    if (sd_bus_message_read(message, "v", "n", &strength) < 0)
        sd_bus_message_skip(message, "v");
    return strength;
}

static const char *read_text(sd_bus_message *message, const char *type)
{
    const char *text = "";
    if (sd_bus_message_read(message, "v", type, &text) < 0)
        sd_bus_message_skip(message, "v");
    return text;
}

static bool read_has_hid(sd_bus_message *message)
{
    bool found = false;
    sd_bus_message_enter_container(message, 'v', "as");
    sd_bus_message_enter_container(message, 'a', "s");
    for (const char *uuid; sd_bus_message_read(message, "s", &uuid) > 0;)
        found |= strcmp(uuid, UUID_HID) == 0 || strcmp(uuid, UUID_HID_OVER_GATT) == 0;
    sd_bus_message_exit_container(message);
    sd_bus_message_exit_container(message);
    return found;
}

// A name comes over the air, and goes to the game as part of one line.
static void copy_name(char name[REMOTE_NAME_MAX], const char *text)
{
    snprintf(name, REMOTE_NAME_MAX, "%s", text);
    for (; *name; name++) {
        if ((unsigned char)*name < ' ')
            *name = ' ';
    }
}

// The icon is BlueZ's own reading of the class or the appearance.
static void take_icon(Remote *remote, const char *icon)
{
    remote->claims_input = strncmp(icon, "input-", strlen("input-")) == 0;
    remote->claims_gamepad = strcmp(icon, "input-gaming") == 0;
}

static void read_remote_property(sd_bus_message *message, const char *key, Remote *remote)
{
    remote->answering |= strcmp(key, "RSSI") == 0;
    remote->classic |= strcmp(key, "Class") == 0;
    if (strcmp(key, "Alias") == 0)
        copy_name(remote->name, read_text(message, "s"));
    else if (strcmp(key, "Adapter") == 0)
        snprintf(remote->adapter, sizeof remote->adapter, "%s", read_text(message, "o"));
    else if (strcmp(key, "Icon") == 0)
        take_icon(remote, read_text(message, "s"));
    else if (strcmp(key, "RSSI") == 0)
        remote->strength = read_strength(message);
    else if (strcmp(key, "UUIDs") == 0)
        remote->offers_hid = read_has_hid(message);
    else if (strcmp(key, "Paired") == 0)
        remote->paired = read_flag(message);
    else if (strcmp(key, "Trusted") == 0)
        remote->trusted = read_flag(message);
    else if (strcmp(key, "Connected") == 0)
        remote->connected = read_flag(message);
    else
        sd_bus_message_skip(message, "v");
}

static void read_adapter_property(sd_bus_message *message, const char *key, Adapter *adapter)
{
    if (strcmp(key, "Powered") == 0)
        adapter->powered = read_flag(message);
    else if (strcmp(key, "Pairable") == 0)
        adapter->pairable = read_flag(message);
    else if (strcmp(key, "Discovering") == 0)
        adapter->discovering = read_flag(message);
    else
        sd_bus_message_skip(message, "v");
}

// Steps into a dictionary's next entry, and gives its key.
static bool enter_entry(sd_bus_message *message, const char *types, const char **key)
{
    return sd_bus_message_enter_container(message, 'e', types) > 0 &&
           sd_bus_message_read_basic(message, types[0], key) > 0;
}

static void read_interface(sd_bus_message *message, const char *path, const char *interface,
                           Radio *radio)
{
    bool is_adapter = strcmp(interface, BLUEZ_ADAPTER) == 0;
    bool is_remote = strcmp(interface, BLUEZ_DEVICE) == 0;
    Remote remote = {0};
    snprintf(remote.path, sizeof remote.path, "%s", path);
    if (is_adapter)
        snprintf(radio->adapter.path, sizeof radio->adapter.path, "%s", path);

    sd_bus_message_enter_container(message, 'a', "{sv}");
    for (const char *key; enter_entry(message, "sv", &key);
         sd_bus_message_exit_container(message)) {
        if (is_adapter)
            read_adapter_property(message, key, &radio->adapter);
        else if (is_remote)
            read_remote_property(message, key, &remote);
        else
            sd_bus_message_skip(message, "v");
    }
    sd_bus_message_exit_container(message);

    if ((remote.paired || remote.claims_input || remote.offers_hid) && radio->count < REMOTES_MAX)
        radio->remotes[radio->count++] = remote;
}

void bluez_read(sd_bus *bus, Radio *radio)
{
    *radio = (Radio){0};
    sd_bus_message *reply = NULL;
    if (sd_bus_call_method(bus, BLUEZ, "/", "org.freedesktop.DBus.ObjectManager",
                           "GetManagedObjects", NULL, &reply, "") < 0)
        return;
    sd_bus_message_enter_container(reply, 'a', "{oa{sa{sv}}}");
    for (const char *path; enter_entry(reply, "oa{sa{sv}}", &path);) {
        sd_bus_message_enter_container(reply, 'a', "{sa{sv}}");
        for (const char *interface; enter_entry(reply, "sa{sv}", &interface);) {
            read_interface(reply, path, interface, radio);
            sd_bus_message_exit_container(reply);
        }
        sd_bus_message_exit_container(reply);
        sd_bus_message_exit_container(reply);
    }
    sd_bus_message_unref(reply);
}

void bluez_set(sd_bus *bus, const char *path, const char *interface, const char *name, bool value)
{
    sd_bus_set_property(bus, BLUEZ, path, interface, name, NULL, "b", (int)value);
}

bool bluez_discover(sd_bus *bus, const Adapter *adapter, bool on)
{
    return sd_bus_call_method(bus, BLUEZ, adapter->path, BLUEZ_ADAPTER,
                              on ? "StartDiscovery" : "StopDiscovery", NULL, NULL, "") >= 0;
}

void bluez_remove(sd_bus *bus, const Remote *remote)
{
    sd_bus_call_method(bus, BLUEZ, remote->adapter, BLUEZ_ADAPTER, "RemoveDevice", NULL, NULL, "o",
                       remote->path);
}
