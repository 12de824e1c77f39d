# The card image: `make image BOARD=pi` writes build/pi/heatlock.img. docs/boards.md explains it.

IMAGE_BOARDS := $(patsubst boards/%/board.mk,%,$(shell grep -l '^KERNEL ' boards/*/board.mk))

.PHONY: image run-vm

image: $(if $(KERNEL),$(BUILD)/heatlock.img) ## A card image for BOARD=pi, pi5, pi-zero or pc
	$(if $(KERNEL),,$(error Name a board, as in "make image BOARD=pi". One of: $(IMAGE_BOARDS)))
	@echo "The image is $<. docs/flashing.md says how to put it on a card."

run-vm: ## Play the PC's image in a QEMU window
	@scripts/need run-vm
	@$(MAKE) --no-print-directory BOARD=pc image
	boards/pc/run build/pc/heatlock.img $(QEMU_FLAGS)

ifdef KERNEL
IMAGE         := $(BUILD)/image
BOOT          := $(IMAGE)/boot
KERNEL_ROOT   := $(CACHE)/kernel/$(KERNEL_SUITE)-$(ARCH)
BOARD_FILES   := $(shell find boards/$(BOARD) -type f)
BUILT_MODULES := $(patsubst %.c,$(KERNEL_ROOT)/built/%.ko,$(notdir $(BUILT_DRIVERS)))
# The packages of the sysroot that make-initramfs copies from.
IMAGE_PACKAGES := busybox-static libc6 libdrm2 libevdev2 libasound2 libasound2-data \
    libpng16-16 zlib1g bluez dbus-daemon libapparmor1 libaudit1 libbz2-1.0 libcap-ng0 libcap2 \
    libdbus-1-3 libdw1 libelf1 libexpat1 libgcc-s1 libgcrypt20 libglib2.0-0 libgpg-error0 liblz4-1 \
    liblzma5 libpcre2-8-0 libreadline8 libselinux1 libsystemd0 libtinfo6 libzstd1

export BOARD ARCH TRIPLET EMULATOR BOARD_RUNNER SYSROOT KERNEL_SUITE VERSION

# Each kind of machine names its BOARD_DOWNLOADS and BOARD_PACKAGES, and adds its own steps to the
# recipes below: finish_modules, fill_boot and finish_card.
include $(if $(DEVICE_TREES),boards/image/pi.mk,boards/$(BOARD)/image.mk)

$(IMAGE)/tools: scripts/packages/image.txt
	@scripts/need image
	@mkdir -p $(@D) && touch $@

$(KERNEL_ROOT)/release: | $(IMAGE)/tools
	@boards/scripts/kernel $(KERNEL_SUITE) $(ARCH) $(KERNEL) $(@D)

ifdef BUILT_DRIVERS
$(BUILT_MODULES) &: $(KERNEL_ROOT)/release
	boards/scripts/build-drivers $(KERNEL_ROOT) $(@D) $(BUILT_DRIVERS) $(BUILT_HEADERS)
endif

$(IMAGE)/modules.txt: $(KERNEL_ROOT)/release $(BUILT_MODULES) $(BOARD_DOWNLOADS) \
    $(filter %/board.mk %/modules.txt %/pack-drivers,$(BOARD_FILES)) \
    $(wildcard boards/image/modules*.txt boards/scripts/*-modules) | $(IMAGE)/tools
	@echo "  MOD $@"
	@boards/scripts/choose-modules $(KERNEL_ROOT) boards/$(BOARD) $(TREES) > $@
	@boards/scripts/gather-modules $(KERNEL_ROOT) $(IMAGE)/modules $(BUILT_MODULES) < $@
	@$(finish_modules)

$(BUILD)/supervisor: $(BUILD)/obj/boards/image/supervisor.o
	$(LINK)

$(BUILD)/pairing: $(call objects_in,$(BUILD)/obj,$(wildcard boards/image/pairing/*.c))
	$(LINK) $(call package_libs,libsystemd)

$(IMAGE)/initramfs $(IMAGE)/bluetooth.tar.gz &: $(BUILD)/heatlock $(BUILD)/supervisor \
    $(BUILD)/pairing $(IMAGE)/modules.txt $(BOARD_FILES) boards/scripts/make-initramfs \
    $(shell find boards/image/root boards/image/bluetooth-root -type f)
	boards/scripts/make-initramfs $(BUILD) $(RADIO_ROOT)

# Everything on the FAT partition.
$(BOOT)/packages.txt: $(IMAGE)/initramfs $(wildcard boards/image/boot/*) assets/heatlock.ini \
    boards/scripts/card-settings boards/scripts/list-packages
	@rm -rf $(BOOT) && mkdir -p $(BOOT)/stages
	@cp $(KERNEL_ROOT)/vmlinuz $(IMAGE)/initramfs $(IMAGE)/bluetooth.tar.gz $(BOOT)
	@boards/scripts/card-settings $(IMAGE)/root/etc/heatlock/heatlock.ini assets/heatlock.ini \
	    > $(BOOT)/heatlock.ini
	@$(fill_boot)
	@boards/scripts/list-packages $(BOOT) $(SYSROOT) '$(IMAGE_PACKAGES)' $(KERNEL_ROOT) 'linux-\S*' \
	    $(BOARD_PACKAGES)

$(BUILD)/heatlock.img: $(BOOT)/packages.txt boards/scripts/make-card
	boards/scripts/make-card $(BOOT) $@ $(LAYOUT)
	$(finish_card)

# Unzipped over a card's FAT partition, it leaves alone the files that an owner edits. It has
# no stages folder, even an empty one, because a Mac replaces a folder whole.
$(BUILD)/upgrade.zip: $(BOOT)/packages.txt
	@rm -f $@
	cd $(BOOT) && zip -qr $(abspath $@) . -x heatlock.ini config.txt cmdline.txt 'stages/*'
endif
