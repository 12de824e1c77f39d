# The libretro core. It needs only libc, of 2018 or later.

LIBRETRO_GLIBC := 2.28
# One for each processor: amd64, arm64, armhf and armel.
LIBRETRO_BOARDS := pc pi armhf pi-zero

# The front end is main, and the core has no thread and no libpng.
LIBRETRO_SOURCES := $(call sources_in,src/libretro) $(LIBRETRO_ONLY) \
    $(filter-out src/host/main.c src/host/screenshot.c src/platform/worker.c src/platform/thread.c,$(COMMON_SOURCES))

# libretro.h is the same for every processor, so a board takes the host's.
$(eval $(call flavour,$(BUILD)/pic,$$(CC) $$(BOARD_FLAGS) $$(WARNINGS) $$(CPPFLAGS) $$(CFLAGS) -fPIC \
    -fvisibility=hidden -ffunction-sections -fdata-sections -idirafter /usr/include))

.PHONY: libretro libretro-files test-libretro release-libretro

libretro: ## Build build/heatlock_libretro.so and its info file, for RetroArch (BOARD=NAME for a board)
	@scripts/need build libretro
	@$(MAKE) --no-print-directory libretro-files

libretro-files: $(BUILD)/heatlock_libretro.so $(BUILD)/heatlock_libretro.info

$(BUILD)/heatlock_libretro.so: $(call objects_in,$(BUILD)/pic,$(LIBRETRO_SOURCES))
	$(LINK) -shared -Wl,--version-script=src/libretro/exports.map,--gc-sections,--no-undefined \
	    -static-libgcc

$(BUILD)/heatlock_libretro.info: src/libretro/heatlock_libretro.info
	@mkdir -p $(@D)
	sed 's/@VERSION@/$(VERSION)/' $< > $@

test-libretro: $(BUILD)/heatlock ## The core, in RetroArch under Xvfb
	@scripts/need build libretro retroarch
	@$(MAKE) --no-print-directory -j$$(nproc) libretro-files
	scripts/check-core $(LIBRETRO_GLIBC) $(BUILD)/heatlock_libretro.so
	python3 -m unittest discover --verbose --start-directory tests/libretro

release-libretro: libretro
	scripts/check-core $(LIBRETRO_GLIBC) $(BUILD)/heatlock_libretro.so
	@rm -rf $(BUILD)/core && mkdir -p $(BUILD)/core $(RELEASE)
	$(or $(STRIP),strip) -o $(BUILD)/core/heatlock_libretro.so $(BUILD)/heatlock_libretro.so
	@cp $(BUILD)/heatlock_libretro.info LICENSE assets/SDL2-LICENSE.txt $(BUILD)/core
	cd $(BUILD)/core && zip -q $(abspath $(RELEASE))/heatlock-$(VERSION)-libretro-$(ARCH).zip *
