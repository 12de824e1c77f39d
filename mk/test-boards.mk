# Tests of the images, the packages and the cross builds. They live in tests/boards.

BOARD_TESTS = cd tests/boards && PYTHONPATH=../vm python3 -m unittest --verbose

.PHONY: test-boards test-boards-ci test-cross-units measure-boards emulated-image

test-boards: all window test-cross-units ## Every image, package and cross build, emulated (slow)
	@scripts/need vm xvfb boards
	@$(call for_boards,$(IMAGE_BOARDS),emulated-image)
	@$(MAKE) --no-print-directory deb
	$(BOARD_TESTS)

test-boards-ci: all ## A Pi's boot and a PC's, and the same replay hashes on every processor
	@scripts/need vm
	@$(MAKE) --no-print-directory BOARD=pi emulated-image
	@$(MAKE) --no-print-directory -j$$(nproc) BOARD=pc image
	@$(call for_boards,armhf pi-zero,all)
	@$(MAKE) --no-print-directory BOARD=pi-zero test-unit ONLY=gfx/test_drawing
	@$(MAKE) --no-print-directory BOARD=pi-zero test-unit ONLY=gfx/test_present
	$(BOARD_TESTS) test_hashes test_helpers test_boot.Boot.test_raspi3b test_contents.Pi \
	    test_radio_address test_contents.ImagersList test_pc.Starts.test_secure_boot_reaches_the_game

test-cross-units: ## The unit tests on x86-64, arm64, armhf and ARMv6, under qemu-user
	@$(call for_boards,pc pi armhf pi-zero,test-unit)

measure-boards: ## Size, memory and start-up time of the pi and pc images, against their targets
	@scripts/need vm
	@$(MAKE) --no-print-directory BOARD=pi emulated-image build/pi/heatlock.img.xz
	@$(MAKE) --no-print-directory BOARD=pc build/pc/heatlock.img.xz
	cd tests/boards && PYTHONPATH=../vm python3 measure.py

emulated-image: $(BUILD)/heatlock.img $(BUILD)/upgrade.zip

# QEMU's Pis have no vc4, so the tests lend them a driver for the firmware's frame buffer.
ifdef TESTS_NEED_SCREEN
emulated-image: $(KERNEL_ROOT)/for-tests/simpledrm.ko
$(KERNEL_ROOT)/for-tests/simpledrm.ko: $(KERNEL_ROOT)/release
	boards/scripts/build-drivers $(KERNEL_ROOT) $(@D) drivers/gpu/drm/tiny/simpledrm.c
endif

# The PC's guest gets BlueZ's virtual controller, and a pad to put on it.
ifeq ($(BOARD),pc)
emulated-image: $(BUILD)/bluetooth_pad $(CACHE)/btvirt/packages.txt
$(BUILD)/bluetooth_pad: $(BUILD)/obj/tests/boards/bluetooth_pad.o
	$(LINK)
$(CACHE)/btvirt/packages.txt:
	@boards/scripts/fetch $(SYSROOT_SUITE) $(ARCH) $(@D) bluez-test-tools
endif
