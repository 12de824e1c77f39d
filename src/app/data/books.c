#include "app/data/books.h"

void books_count(Books *books, BookId id)
{
    books->counts[id] += books->counts[id] < UINT32_MAX;
}

void books_take_coin(Books *books, int coins_per_credit)
{
    books_count(books, BOOK_COINS);
    books_count(books, BOOK_COINS_HELD);
    if (books->counts[BOOK_COINS_HELD] < (uint32_t)coins_per_credit)
        return;
    books->counts[BOOK_COINS_HELD] = 0;
    books->counts[BOOK_CREDITS] += books->counts[BOOK_CREDITS] < CREDITS_MAX;
}

bool books_spend_credit(Books *books)
{
    bool any = books->counts[BOOK_CREDITS] > 0;
    books->counts[BOOK_CREDITS] -= any;
    return any;
}

void books_reset(Books *books)
{
    for (BookId id = BOOK_COINS; id < BOOK_COUNT; id++)
        books->counts[id] = 0;
}
