// The audit as a table for a spreadsheet.
#pragma once

#include "machine/data/saved.h"

#include <stdio.h>

// Three columns: the item, its count since the last reset, and its lifetime total.
void audit_print_csv(const Saved *saved, FILE *out);
