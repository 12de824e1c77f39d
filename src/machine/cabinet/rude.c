
#include "machine/data/scores.h"

#include <string.h>

// English only. Each word has a space on either side.
static const char words[] =
    " ASS ARS AZZ ANL COC COK COQ KOC KOK CNT KNT CUM KUM DIC DIK DIQ DIX DCK "
    "FAG FAP FCK FKU FKN FUC FUK FUQ FUX FU JAP JIZ KKK KYS NGR NIG "
    "NAZ PIS POO SEX SHT SUX TIT TWT VAG WOG WOP WTF XXX ";

// People write digits for the letters that they look like.
static char letter_for(char mark)
{
    static const char disguises[] = "013457V", letters[] = "OIEASTU";
    const char *at = strchr(disguises, mark);
    return (char)(at ? letters[at - disguises] : mark);
}

static bool is_listed(const char *initials, bool undisguised)
{
    char word[INITIALS_LENGTH + 3] = " ";
    size_t length = 1;
    for (int i = 0; i < INITIALS_LENGTH && initials[i]; i++)
        if (initials[i] != ' ' && initials[i] != '-')
            word[length++] = (char)(undisguised ? letter_for(initials[i]) : initials[i]);
    word[length] = ' ';
    return strstr(words, word);
}

bool initials_are_rude(const char *initials)
{
    return is_listed(initials, false) || is_listed(initials, true);
}
