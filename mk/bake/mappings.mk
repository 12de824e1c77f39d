# Pad mappings: those inside this machine's SDL2, then our own. SDL2 keeps them as plain strings, and
# its own list of them drops some. SDL_MAPPINGS may name a gamecontrollerdb.txt instead.

SDL_MAPPINGS ?= $(firstword $(wildcard /usr/lib/*/libSDL2-2.0.so.0 /usr/lib*/libSDL2-2.0.so.0))

BAKED_SOURCES += $(BAKED)/mappings.c

$(TOOLS)/bake_mappings: $(addprefix src/platform/controls/mappings/,parse.c mappings.h)

$(BAKED)/sdl_mappings.txt: $(SDL_MAPPINGS)
	@mkdir -p $(@D)
	@cat /dev/null $(SDL_MAPPINGS) | tr '\0' '\n' | \
	    LC_ALL=C grep -aoE '([0-9a-fA-F]{32}|xinput),[^,]*,.*:.*' > $@ || \
	    echo "No pad mappings of SDL2 are built in. Install SDL2, or set SDL_MAPPINGS." >&2

$(BAKED)/mappings.c: $(BAKED)/sdl_mappings.txt assets/controllers.txt $(TOOLS)/bake_mappings
	cat $(filter %.txt,$^) | $(TOOLS)/bake_mappings > $@

FUZZ_SEEDS_mappings := assets/controllers.txt
