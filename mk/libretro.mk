# The libretro core, and the zips that put it in the menus of RetroPie, Batocera and Recalbox.

# RetroPie's. A board's core is linked against an older Debian's C library, so that it loads there.
# Mirrors no longer have that for armel, which none of these systems uses.
LIBRETRO_GLIBC := $(if $(filter armel,$(ARCH)),2.36,2.28)
LIBRETRO_SUITE := $(if $(filter armel,$(ARCH)),bookworm,bullseye)
# One for each processor: amd64, arm64, armhf, armv6hf and armel. The ports have all but the last.
PORT_BOARDS     := pc pi armhf armv6
LIBRETRO_BOARDS := $(PORT_BOARDS) pi-zero
PORT_SYSTEMS    := retropie batocera recalbox

CORE_ARCH  ?= $(or $(ARCH),native)
CORE_FLAGS ?= -static-libgcc
CORE_FILES := $(BUILD)/heatlock_libretro.so $(BUILD)/heatlock_libretro.info
PORT_ZIPS  := $(PORT_SYSTEMS:%=$(BUILD)/heatlock-%.zip)

# The front end is main, and takes the screenshots.
LIBRETRO_SOURCES := $(call sources_in,src/libretro) $(LIBRETRO_ONLY) \
    $(filter-out src/host/main.c src/host/screenshot.c,$(COMMON_SOURCES))
LIBRETRO_OBJECTS := $(call objects_in,$(BUILD)/pic,$(LIBRETRO_SOURCES))

ifdef BOARD
OLD_SYSROOT      := $(CACHE)/sysroot/$(LIBRETRO_SUITE)-$(ARCH)-libc
CORE_BOARD_FLAGS := $(subst $(SYSROOT),$(OLD_SYSROOT),$(BOARD_FLAGS))
$(LIBRETRO_OBJECTS): | $(OLD_SYSROOT)
$(OLD_SYSROOT):
	@$(if $(OLD_DEBIAN_MIRROR),DEBIAN_MIRROR=$(OLD_DEBIAN_MIRROR)) \
	    boards/scripts/sysroot $(LIBRETRO_SUITE) $(ARCH) $@ libc6-dev
endif

# libretro.h is the same for every processor, so a board takes the host's.
$(eval $(call flavour,$(BUILD)/pic,$$(CC) $$(CORE_BOARD_FLAGS) $$(WARNINGS) $$(CPPFLAGS) $$(CFLAGS) \
    -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections -idirafter /usr/include))

LINK_CORE = $(LINK) -shared -pthread $(CORE_FLAGS) \
    -Wl,--version-script=src/libretro/exports.map,--gc-sections,--no-undefined
LIBRETRO_TESTS := cd tests/libretro && python3 -m unittest --verbose

.PHONY: libretro libretro-files ports port-files check-core test-libretro test-netplay release-libretro

libretro: ## Build build/heatlock_libretro.so and its info file, for RetroArch (BOARD=NAME for a board)
	@scripts/need build libretro
	@$(MAKE) --no-print-directory libretro-files

ports: libretro ## Build build/heatlock-SYSTEM.zip for RetroPie, Batocera and Recalbox (BOARD=NAME)
	@$(MAKE) --no-print-directory port-files

libretro-files: $(CORE_FILES)
port-files: $(PORT_ZIPS)

$(BUILD)/heatlock_libretro.so: private BOARD_FLAGS := $(CORE_BOARD_FLAGS)
$(BUILD)/heatlock_libretro.so: $(LIBRETRO_OBJECTS)
	$(LINK_CORE)

$(BUILD)/heatlock_libretro.info: src/libretro/heatlock_libretro.info
	@mkdir -p $(@D)
	sed 's/@VERSION@/$(VERSION)/' $< > $@

# $(call copy_core,FOLDER)
copy_core = mkdir -p $(1) && cp $(CORE_FILES) LICENSE assets/SDL2-LICENSE.txt $(1) && \
            $(or $(STRIP),strip) $(1)/heatlock_libretro.so

$(BUILD)/heatlock-%.zip: PORT = $(BUILD)/ports/$*/roms/ports/heatlock
$(BUILD)/heatlock-%.zip: $(CORE_FILES) docs/screenshot.png $(shell find ports -type f)
	@rm -rf $@ $(BUILD)/ports/$* && mkdir -p $(BUILD)/ports && cp -R ports/$* $(BUILD)/ports
	@$(call copy_core,$(PORT))
	@cp ports/gamelist.xml $(PORT) && cp docs/screenshot.png $(PORT)/heatlock.png
	@touch $(PORT)/Heatlock.game
	cd $(BUILD)/ports/$* && zip -qr $(abspath $@) .

test-libretro: $(BUILD)/heatlock ## The core in RetroArch under Xvfb, and the ports' launchers
	@scripts/need build libretro retroarch
	@$(MAKE) --no-print-directory -j$$(nproc) port-files $(BUILD)/witness_libretro.so
	$(LIBRETRO_TESTS) test_host test_ports test_retroarch test_states

test-netplay: $(BUILD)/heatlock ## Netplay between two RetroArchs, and the same states on every processor (slow)
	@scripts/need build libretro retroarch netplay
	@$(MAKE) --no-print-directory -j$$(nproc) $(BUILD)/witness_libretro.so
	@$(call for_boards,$(LIBRETRO_BOARDS),check-core build/$$board/mash)
	$(LIBRETRO_TESTS) test_processors
	unshare --map-root-user --net sh -c 'ip link set lo up && $(LIBRETRO_TESTS) test_netplay'

# The core's own objects, with a log of what the front end has them do.
$(BUILD)/witness_libretro.so: $(LIBRETRO_OBJECTS) $(BUILD)/pic/tests/libretro/witness.o
	$(LINK_CORE) $(foreach name,program_open timeline_advance timeline_save timeline_load,-Wl,--wrap=$(name))

$(BUILD)/mash: $(BUILD)/pic/tests/libretro/mash.o $(BUILD)/heatlock_libretro.so
	$(LINK) -rdynamic

check-core: $(BUILD)/heatlock_libretro.so
	scripts/check-core $(LIBRETRO_GLIBC) $< $(CORE_ARCH)

release-libretro: ports
	@$(MAKE) --no-print-directory check-core
	@rm -rf $(BUILD)/core && mkdir -p $(RELEASE) && $(call copy_core,$(BUILD)/core)
	cd $(BUILD)/core && zip -q $(abspath $(RELEASE))/heatlock-$(VERSION)-libretro-$(CORE_ARCH).zip *
ifneq ($(filter $(BOARD),$(PORT_BOARDS)),)
	for system in $(PORT_SYSTEMS); do \
	    cp $(BUILD)/heatlock-$$system.zip $(RELEASE)/heatlock-$(VERSION)-$$system-$(CORE_ARCH).zip; \
	done
endif
