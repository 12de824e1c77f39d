# The two programs. CC, CPPFLAGS, CFLAGS and LDFLAGS are the user's; ALSA=0 builds without sound.

CFLAGS     ?= -O2 -g
PKG_CONFIG ?= pkg-config
ALSA       ?= 1

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wvla -Wundef \
            -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wcast-qual \
            -Wno-missing-field-initializers $(if $(WERROR),-Werror)

COMMON_PACKAGES := libpng
LINUX_PACKAGES  := $(COMMON_PACKAGES) libdrm libevdev $(if $(filter 1,$(ALSA)),alsa)
WINDOW_PACKAGES := $(COMMON_PACKAGES) sdl2

# Library headers are system headers: our warnings are not their business.
package_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --silence-errors --cflags $(1)))
package_libs  = $(shell $(PKG_CONFIG) --libs $(1)) -pthread
sources_in    = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects_in    = $(patsubst %.c,$(1)/%.o,$(2))

MODE_NAMES := $(shell sed -n 's/.*\.name = "\([a-z_]*\)".*/\1/p' src/game/modes/modes.def)

PURE_SOURCES   := $(call sources_in,src/core src/gfx src/audio src/game src/view) $(BAKED_SOURCES)
LINUX_ONLY     := $(call sources_in,src/platform/linux)
WINDOW_ONLY    := $(call sources_in,src/platform/window)
LIBRETRO_ONLY  := $(call sources_in,src/platform/libretro)
COMMON_SOURCES := $(PURE_SOURCES) \
                  $(filter-out $(LINUX_ONLY) $(WINDOW_ONLY) $(LIBRETRO_ONLY), \
                               $(call sources_in,src/machine src/host src/platform))
LINUX_SOURCES  := $(COMMON_SOURCES) $(LINUX_ONLY)
WINDOW_SOURCES := $(COMMON_SOURCES) $(WINDOW_ONLY)

PACKAGE_FLAGS := $(foreach package,$(sort $(LINUX_PACKAGES) $(WINDOW_PACKAGES)), \
                   $(call package_flags,$(package)))
SOURCE_FLAGS  := -std=c17 -Isrc -Ibuild/gen -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
                 -DHEATLOCK_VERSION='"$(VERSION)"' -DHEATLOCK_ALSA=$(ALSA) $(PACKAGE_FLAGS)

# $(call flavour,DIRECTORY,COMPILER AND FLAGS) compiles any source into DIRECTORY that way.
define flavour
$(1)/%.o: %.c | $$(BAKED_HEADERS)
	@mkdir -p $$(@D)
	@echo "  CC  $$@"
	@$(2) $$(SOURCE_FLAGS) -MMD -MP -c -o $$@ $$<
-include $$(shell find $(1) -name '*.d' 2>/dev/null)
endef

$(eval $(call flavour,$(BUILD)/obj,$$(CC) $$(BOARD_FLAGS) $$(WARNINGS) $$(CPPFLAGS) $$(CFLAGS)))

LINK = @echo "  LD  $@"; $(CC) $(BOARD_FLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $^

$(BUILD)/heatlock: $(call objects_in,$(BUILD)/obj,$(LINUX_SOURCES))
	$(LINK) $(call package_libs,$(LINUX_PACKAGES))

$(BUILD)/heatlock-window: $(call objects_in,$(BUILD)/obj,$(WINDOW_SOURCES))
	$(LINK) $(call package_libs,$(WINDOW_PACKAGES))

.PHONY: window
window: $(BUILD)/heatlock-window ## Build build/heatlock-window, for a desktop
