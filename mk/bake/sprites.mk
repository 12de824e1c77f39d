# Sprite sheets: every assets/sprites/*/sheets.txt and the PNG files that it names.

SPRITE_LISTS    := $(sort $(wildcard assets/sprites/*/sheets.txt))
SPRITE_PICTURES := $(wildcard assets/sprites/*/*.png)

BAKED_HEADERS += $(BAKED)/sprite_ids.h
BAKED_SOURCES += $(BAKED)/sprite_sheets.c $(BAKED)/sprite_pixels.c

$(TOOLS)/bake_sprites: $(wildcard src/tools/sprites/*) src/gfx/packed_format.h
$(TOOLS)/bake_sprites: TOOL_LIBS = $(shell $(HOST_PKG_CONFIG) --cflags --libs libpng)

$(BAKED)/sprite_ids.h: $(TOOLS)/bake_sprites $(SPRITE_LISTS)
	@$< ids $(SPRITE_LISTS) > $@

$(BAKED)/sprite_sheets.c $(BAKED)/sprite_pixels.c: $(BAKED)/sprite_%.c: \
    $(TOOLS)/bake_sprites $(SPRITE_LISTS) $(SPRITE_PICTURES)
	@echo "  BAKE  $@"
	@$< $* $(SPRITE_LISTS) > $@

# A fifth of the masks' rows are the same as another frame's.
%/baked/sprite_sheets.o: SOURCE_FLAGS += -fmerge-all-constants
