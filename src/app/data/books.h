// The owner's bookkeeping, and the credit in the machine.
#pragma once

#include "game/modes/mode.h"

#include <stdint.h>

// Saved by the names in saved.c.
typedef enum {
    BOOK_CREDITS,     // bought and not yet played
    BOOK_COINS_HELD,  // towards the next credit
    BOOK_HEADER_USED, // 1 once a button on the pin header has been pressed
    BOOK_COINS,
    BOOK_STARTS,
    BOOK_CONTINUES,
    BOOK_SECONDS_ON, // 32 bits of seconds last 136 years
    BOOK_SECONDS_PLAYED,
    BOOK_BOOTS,
    BOOK_GAMES, // and one after it for each further mode
    BOOK_COUNT = BOOK_GAMES + MODE_COUNT,
} BookId;

enum {
    CREDITS_MAX = 99
};

typedef struct {
    uint32_t counts[BOOK_COUNT];
} Books;

// Stops at the top rather than going round.
void books_count(Books *books, BookId id);
void books_take_coin(Books *books, int coins_per_credit);
// False if there is none.
bool books_spend_credit(Books *books);
// Clears the counters, but not what players have paid for.
void books_reset(Books *books);
