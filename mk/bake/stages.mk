# Raid's stages, in the order of their file names, as one text. The game parses it as it would a
# player's file, and a replay stores it.

STAGE_FILES := $(sort $(wildcard assets/stages/*.txt))

BAKED_SOURCES += $(BAKED)/stages.c

$(BAKED)/stages.c: $(STAGE_FILES)
	@mkdir -p $(@D)
	@{ echo '#include "game/raid/shipped.h"'; \
	   echo 'const unsigned char raid_shipped_text[] = {'; \
	   awk 1 $^ | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'; \
	   echo '};'; \
	   echo 'const int raid_shipped_length = sizeof raid_shipped_text;'; \
	   echo '_Static_assert(sizeof raid_shipped_text <= STAGE_TEXT_MAX, "stages too long");'; } > $@
