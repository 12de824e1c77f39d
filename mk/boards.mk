# Cross builds. `make BOARD=NAME` reads boards/NAME/board.mk, fetches a compiler and Debian's
# libraries for it, and builds into build/NAME. Its tests run under qemu-user.
#
# A board.mk sets these:
#   ARCH, TRIPLET, CPU_FLAGS      Debian's name for the architecture, the compiler's prefix and
#                                 its flags
#   EMULATOR                      the qemu-user command that runs its tests
#   KERNEL_SUITE, KERNEL          the release and flavour of linux-image-*; without them, no image
#   DEVICE_TREES, FIRMWARE        files from the kernel's package and from raspi-firmware
#   OVERLAYS                      files of boards/image/overlays to ship
#   GPIO_LABEL                    the device tree's label for the pin header's controller
#   BUILT_DRIVERS, BUILT_HEADERS  one-file drivers that Debian leaves out, and their private headers
#   REPEATED_OPTIONS              options of heatlock-config.txt that config.txt has too
#   TESTS_NEED_SCREEN             yes if QEMU's machine has only the firmware's frame buffer
#
# A modules.txt, config.txt, cmdline.txt, heatlock.ini, inittab or root beside it adds to its
# namesake under boards/image. A new architecture names its compiler's package in
# scripts/packages/cross-ARCH.txt. A board with DEVICE_TREES is laid out for the Pi's firmware by
# boards/image/pi.mk; any other has an image.mk that adds its boot loader, as boards/pc does.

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
# What only the libretro core calls, such as its save states, would be a tenth.
BOARD_FLAGS += -ffunction-sections -Wl,--gc-sections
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
