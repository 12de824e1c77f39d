# What a Pi's image has beyond a PC's: firmware, device trees and overlays.
# No image drives a panel or a HAT: Debian lacks their overlays, and our buttons take their pins.

FIRMWARE_ROOT := $(CACHE)/firmware
RADIO_ROOT    := $(CACHE)/bluetooth-firmware
TREES         := $(addprefix $(KERNEL_ROOT)/dtbs/,$(DEVICE_TREES))
OVERLAY_FILES := $(OVERLAYS:%=$(IMAGE)/%.dtbo)
# The start suits a card's erase blocks, and QEMU wants a power of two in all.
LAYOUT        := 4 160 256

$(FIRMWARE_ROOT)/packages.txt:
	@boards/scripts/fetch trixie arm64 $(@D) raspi-firmware

$(RADIO_ROOT)/packages.txt:
	@boards/scripts/fetch trixie arm64 $(@D) bluez-firmware firmware-realtek

$(IMAGE)/%.dtbo: boards/image/overlays/%.dts | $(IMAGE)/tools
	$(CC) $(BOARD_FLAGS) -E -P -x assembler-with-cpp -undef -DGPIO_LABEL=$(GPIO_LABEL) $< | \
	    dtc -q -O dtb -o $@

$(BOOT)/packages.txt: $(OVERLAY_FILES) boards/image/config.txt

BOARD_DOWNLOADS := $(RADIO_ROOT)/packages.txt $(if $(FIRMWARE),$(FIRMWARE_ROOT)/packages.txt)
BOARD_PACKAGES  := $(RADIO_ROOT) 'bluez-firmware firmware-realtek' \
    $(if $(FIRMWARE),$(FIRMWARE_ROOT) raspi-firmware)

define fill_boot
cp $(TREES) $(addprefix $(FIRMWARE_ROOT)/usr/lib/raspi-firmware/,$(FIRMWARE)) $(BOOT)
install -D -m 644 -t $(BOOT)/overlays $(OVERLAY_FILES)
cat boards/image/boot/cmdline.txt $(filter %/cmdline.txt,$(BOARD_FILES)) | \
    paste -s -d ' ' > $(BOOT)/cmdline.txt
sed 's/$$/\r/' boards/image/boot/README.txt boards/image/boot/README-pi.txt > $(BOOT)/README.txt
cp boards/image/boot/config.txt $(BOOT)
cat boards/image/config.txt $(filter %/config.txt,$(BOARD_FILES)) > $(BOOT)/heatlock-config.txt
$(if $(REPEATED_OPTIONS),{ printf '\n# What Linux cannot start without.\n'; \
    grep -E '^($(REPEATED_OPTIONS))[= ]' $(BOOT)/heatlock-config.txt; } >> $(BOOT)/config.txt)
endef
