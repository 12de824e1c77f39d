# Tables and assets become C at build time, so the game is one file and needs no libm.
# The bakers run on the build machine, and every board shares what they write.

HOST_CC         ?= cc
HOST_PKG_CONFIG ?= pkg-config
HOST_CFLAGS     := -std=c17 -O2 -D_DEFAULT_SOURCE -Isrc
TOOLS           := build/tools
BAKED           := build/gen/baked

BAKED_SOURCES := $(BAKED)/trig_tables.c
BAKED_HEADERS :=

$(TOOLS)/%: src/tools/%.c
	@mkdir -p $(@D) $(BAKED)
	$(HOST_CC) $(HOST_CFLAGS) $(WARNINGS) -o $@ $(filter %.c,$^) $(TOOL_LIBS) -lm

$(addprefix $(TOOLS)/bake_,mappings sound sprites): src/core/words.c src/core/words.h src/tools/text_file.h

$(TOOLS)/bake_trig: src/core/trig_tables.h
$(BAKED)/trig_tables.c: $(TOOLS)/bake_trig
	$< > $@

include $(wildcard mk/bake/*.mk)
