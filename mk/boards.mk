# Cross builds. `make BOARD=NAME` reads boards/NAME/board.mk, fetches a compiler and Debian's
# libraries for it, and builds into build/NAME. Its tests run under qemu-user.

BOARDS := $(patsubst boards/%/board.mk,%,$(wildcard boards/*/board.mk))
export CACHE

ifdef BOARD
ifeq ($(filter $(BOARD),$(BOARDS)),)
$(error There is no board "$(BOARD)". Choose one of: $(BOARDS))
endif
include boards/$(BOARD)/board.mk

# The oldest release that the packages should install on.
SYSROOT_SUITE := bookworm
SYSROOT       := $(CACHE)/sysroot/$(SYSROOT_SUITE)-$(ARCH)-$(firstword $(shell cksum boards/sysroot.txt))
SYSROOT_LIBS  := $(SYSROOT)/usr/lib/$(TRIPLET)

CC         := $(TRIPLET)-gcc
AR         := $(TRIPLET)-ar
STRIP      := $(TRIPLET)-strip
PKG_CONFIG := env PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) PKG_CONFIG_LIBDIR=$(SYSROOT_LIBS)/pkgconfig \
              PKG_CONFIG_PATH= pkg-config
# A cross gcc prefers its own C library to the sysroot's, unless told each folder.
BOARD_FLAGS := $(CPU_FLAGS) --sysroot=$(SYSROOT) -B$(SYSROOT_LIBS) -L$(SYSROOT_LIBS) \
               -Wl,-rpath-link,$(SYSROOT_LIBS) \
               -isystem $(SYSROOT)/usr/include/$(TRIPLET) -isystem $(SYSROOT)/usr/include
# C never unwinds, and a debugger has -g. The tables would be a twentieth of the program.
BOARD_FLAGS += -fno-asynchronous-unwind-tables -fno-unwind-tables
BOARD_RUNNER := $(EMULATOR) -L $(SYSROOT) -E LD_LIBRARY_PATH=$(SYSROOT_LIBS)
# ASan does not run under qemu-user. UBSan needs no library when it traps.
SANITIZE := -fsanitize=undefined -fsanitize-undefined-trap-on-error

# pkg-config is asked while the makefiles are read, so the sysroot must come before any target.
# make builds a missing include first and then starts again.
include $(BUILD)/toolchain.mk $(SYSROOT)/ready.mk

$(BUILD)/toolchain.mk:
	@scripts/need build qemu-user $(if $(shell command -v $(CC)),,cross-$(ARCH))
	@mkdir -p $(@D) && touch $@

$(SYSROOT)/ready.mk:
	@scripts/need sysroot
	@boards/scripts/sysroot $(SYSROOT_SUITE) $(ARCH) $(@D)
	@touch $@
endif

# `make -s BOARD=pi print-BOARD_RUNNER` tells a script what a variable holds.
print-%:
	@echo '$($*)'
