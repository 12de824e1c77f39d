// The records of the saved data that hold a Progress: rows of `sections` in saved.c.
#pragma once

#include "app/data/saved.h"

void saved_put_medals(ByteWriter *writer, const Saved *saved);
bool saved_get_medal(ByteReader *body, Saved *saved, const char *name);
void saved_put_reach(ByteWriter *writer, const Saved *saved);
bool saved_get_reach(ByteReader *body, Saved *saved, const char *name);
void saved_put_stage_bests(ByteWriter *writer, const Saved *saved);
bool saved_get_stage_bests(ByteReader *body, Saved *saved, const char *name);
