# Pad mappings: those inside this machine's SDL2, then those of Debian's newest SDL3, then our own. SDL
# keeps them as plain strings, and its own list of them drops some. SDL_MAPPINGS may name a
# gamecontrollerdb.txt in place of SDL2, and its lines then beat SDL3's.

SDL_MAPPINGS ?= $(firstword $(wildcard /usr/lib/*/libSDL2-2.0.so.0 /usr/lib*/libSDL2-2.0.so.0))

BAKED_SOURCES += $(BAKED)/mappings.c

$(TOOLS)/bake_mappings: $(addprefix src/platform/controls/mappings/,parse.c mappings.h)

SDL3_MAPPINGS := assets/sdl3_mappings.txt
# The sed parts two mappings that a missing comma in SDL's source has joined.
FIND_MAPPINGS := tr '\0' '\n' | LC_ALL=C grep -aoE '([0-9a-fA-F]{32}|xinput),[^,]*,.*:.*' | \
    sed -E 's/(.)([0-9a-f]{32},)/\1\n\2/'

# Of the lines for one id, name and set of letters, only the last is kept.
$(BAKED)/sdl_mappings.txt: $(if $(filter %.txt,$(SDL_MAPPINGS)),$(SDL3_MAPPINGS)) $(SDL_MAPPINGS) $(SDL3_MAPPINGS)
	@mkdir -p $(@D)
	@cat $^ | $(FIND_MAPPINGS) | awk -F, '{ key = tolower($$1); \
	    for (i = 3; i <= NF; i++) if ($$i ~ /^(crc|hint|platform):/) key = key $$i; \
	    if (!(key in line)) order[++count] = key; line[key] = $$0 } \
	    END { for (i = 1; i <= count; i++) print line[order[i]] }' > $@

.PHONY: update-mappings
update-mappings: ## Copy the pad mappings of Debian unstable's SDL3 into assets/
	rm -rf $(BUILD)/sdl3
	CACHE='$(CACHE)' boards/scripts/fetch sid amd64 $(BUILD)/sdl3 libsdl3-0
	{ echo "# The pad mappings of Debian's $$(cut -d ' ' -f 1,2 $(BUILD)/sdl3/packages.txt), by Sam Lantinga and"; \
	  echo "# SDL's contributors: see SDL2-LICENSE.txt. Made by 'make update-mappings'; do not edit."; \
	  cat $(BUILD)/sdl3/usr/lib/*/libSDL3.so.0 | $(FIND_MAPPINGS); } > $(SDL3_MAPPINGS)

$(BAKED)/mappings.c: $(BAKED)/sdl_mappings.txt assets/controllers.txt $(TOOLS)/bake_mappings
	cat $(filter %.txt,$^) | $(TOOLS)/bake_mappings > $@

FUZZ_SEEDS_mappings := assets/controllers.txt
