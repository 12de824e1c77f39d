# Stages and waves are baked in as text. The game parses them as it would a player's file, and a
# replay stores them.

# $(call bake_text,NAME,FILES) joins the files, in the order of their names, into NAME_text and
# NAME_length.
define bake_text
BAKED_SOURCES += $$(BAKED)/$(1).c

$$(BAKED)/$(1).c: $(sort $(wildcard $(2))) mk/bake/stages.mk
	@mkdir -p $$(@D)
	@{ echo '#include "game/engine/setup.h"'; \
	   echo 'const unsigned char $(1)_text[] = {'; \
	   awk 1 $$(filter %.txt,$$^) | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'; \
	   echo '};'; \
	   echo 'const int $(1)_length = sizeof $(1)_text;'; \
	   echo '_Static_assert(sizeof $(1)_text <= SETUP_STAGE_TEXT_MAX, "too long");'; } > $$@
endef

$(eval $(call bake_text,raid_shipped,assets/stages/*.txt))
$(eval $(call bake_text,rocks_shipped,assets/rocks/*.txt))
$(eval $(call bake_text,rocks_rules_2,assets/rocks/rules-2/*.txt))
$(eval $(call bake_text,evade_shipped,assets/waves/*.txt))
$(eval $(call bake_text,blitz_shipped,assets/blitz/*.txt))
