#include "game/rules/revisions.h"

#include "core/integer.h"

#define IN_MODE(id) (1U << MODE_##id)
#define IN_ALL_MODES (~0U)

typedef enum {
    SAME_TOP_TEN,
    NEW_TOP_TEN, // scores from before and after cannot be compared
} TopTenEffect;

static const struct {
    int version;
    unsigned modes;
    TopTenEffect effect;
} revisions[] = {
    {RULES_1, IN_ALL_MODES, NEW_TOP_TEN},
    {RULES_2, IN_ALL_MODES, NEW_TOP_TEN},
#define REVISION(version, name, modes, effect, description) {version, modes, effect},
#include "game/rules/revisions.def"
#undef REVISION
};

#define REVISION(version, name, ...)                                                               \
    _Static_assert((version) <= RULES_VERSION, #name " is newer than the last row");
#include "game/rules/revisions.def"
#undef REVISION

int top_ten_version(int rules, ModeId mode)
{
    int version = int_clamp(modes[mode].since, RULES_1, rules);
    for (int i = 0; i < COUNT_OF(revisions); i++)
        if (revisions[i].version <= rules && revisions[i].effect == NEW_TOP_TEN &&
            revisions[i].modes >> mode & 1)
            version = int_max(version, revisions[i].version);
    return version;
}
