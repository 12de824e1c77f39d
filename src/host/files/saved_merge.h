// Joins saves, record by record. The program never writes its whole state over the file: it applies
// what it has changed. So two copies can share a folder, and unknown records stay as they are.
#pragma once

#include "machine/data/records.h"

// Gives `theirs` with the changes that turned `base` into `ours`. False if that does not fit.
bool saved_apply_changes(Records *merged, const Records *theirs, const Records *base,
                         const Records *ours);

// Joins two saves whose common past is unknown: the best scores of both, every medal, and the
// higher of each counter. `first` has the credits, and decides anything else that both have.
bool saved_join(Records *merged, const Records *first, const Records *second);
