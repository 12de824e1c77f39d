#include "host/reports.h"

#include <ctype.h>

// A spreadsheet would take "=1+1" for a formula and "007" for a number, even in quotes. An
// apostrophe in front is how it is told that a cell is text.
static void print_text(const char *text, FILE *out)
{
    bool is_plain = isalpha((unsigned char)*text) || *text & 0x80 || !*text;
    fputs(is_plain ? "\"" : "\"'", out);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', out);
        fputc(iscntrl((unsigned char)*text) ? ' ' : *text, out);
    }
    fputc('"', out);
}

static void print_counter(const Audit *audit, CounterId id, FILE *out)
{
    fprintf(out, "%s,%u,%u\n", counter_name(id, (char[COUNTER_NAME_MAX]){0}),
            audit_count(audit, id, SINCE_RESET), audit_count(audit, id, LIFETIME));
}

void audit_print_csv(const Saved *saved, FILE *out)
{
    const Audit *audit = &saved->audit;
    fputs("item,since_reset,lifetime\nvenue,", out);
    print_text(settings_text(&saved->settings, SETTING_VENUE), out);
    fprintf(out, ",\ncredits_held,%u,\n", audit->counts[COUNTER_CREDITS]);
    for (CounterId id = COUNTER_FIRST_AUDITED; id < COUNTER_TIMED_GAMES; id++)
        print_counter(audit, id, out);
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        fprintf(out, "mean_seconds/%s,%u,%u\n", modes[mode].name,
                audit_mean_seconds(audit, mode, SINCE_RESET),
                audit_mean_seconds(audit, mode, LIFETIME));
}
