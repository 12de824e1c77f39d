# What the PC's image has beyond a Pi's: boot loaders, drivers.squashfs and a mixer program.
#
# UEFI starts it through Debian's signed shim, GRUB and kernel, and it adds no boot entry. The
# graphics drivers are i915, xe, amdgpu, radeon and nouveau; firmware for Nvidia and AMD is most of
# the image's size. Other cards get /dev/fb0, which is at most 1024x768 from a BIOS, because
# Debian's kernel has no simpledrm and Secure Boot would refuse one that we built.

GRUB_ROOT         := $(CACHE)/grub
MIXER_ROOT        := $(CACHE)/mixer
PC_FIRMWARE_ROOT  := $(CACHE)/pc-firmware
GRUB_PACKAGES     := grub-pc-bin grub-efi-amd64-signed shim-signed
# The kernel's later fixes ask for files that only the backports of these have.
NEWER_FIRMWARE    := firmware-amd-graphics firmware-realtek firmware-mediatek
OTHER_FIRMWARE    := firmware-intel-graphics firmware-nvidia-graphics firmware-iwlwifi \
    firmware-atheros bluez-firmware

$(GRUB_ROOT)/packages.txt:
	@boards/scripts/fetch --with-dependencies trixie amd64 $(@D) libdevmapper1.02.1 liblzma5
	@boards/scripts/fetch trixie amd64 $(@D) grub-common $(GRUB_PACKAGES)

$(MIXER_ROOT)/packages.txt:
	@boards/scripts/fetch $(SYSROOT_SUITE) amd64 $(@D) alsa-utils

$(PC_FIRMWARE_ROOT)/packages.txt:
	@boards/scripts/fetch trixie amd64 $(@D) $(OTHER_FIRMWARE)
	@boards/scripts/fetch trixie-backports amd64 $(@D) $(NEWER_FIRMWARE)

BOARD_DOWNLOADS := $(addsuffix /packages.txt,$(GRUB_ROOT) $(MIXER_ROOT) $(PC_FIRMWARE_ROOT))
BOARD_PACKAGES  := $(GRUB_ROOT) '$(GRUB_PACKAGES)' $(MIXER_ROOT) alsa-utils \
    $(PC_FIRMWARE_ROOT) '$(NEWER_FIRMWARE) $(OTHER_FIRMWARE)'

define finish_modules
boards/pc/pack-drivers $(IMAGE)/modules $(PC_FIRMWARE_ROOT) $(IMAGE)/drivers.squashfs
install -D -t $(IMAGE)/modules/usr/bin $(MIXER_ROOT)/usr/bin/amixer
endef

define fill_boot
cp -R boards/pc/boot/EFI $(IMAGE)/drivers.squashfs $(BOOT)
sed -i "s|@CMDLINE@|$$(cat boards/image/boot/cmdline.txt)|" $(BOOT)/EFI/debian/grub.cfg
sed 's/$$/\r/' boards/image/boot/README.txt boards/pc/boot/README.txt > $(BOOT)/README.txt
sed 's/$$/\r/' boards/pc/boot/config.txt > $(BOOT)/config.txt
install -D $(GRUB_ROOT)/usr/lib/shim/shimx64.efi.signed $(BOOT)/EFI/BOOT/BOOTX64.EFI
cp $(GRUB_ROOT)/usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed $(BOOT)/EFI/BOOT/grubx64.efi
endef

$(BUILD)/heatlock.img: boards/pc/install-grub
finish_card = boards/pc/install-grub $(GRUB_ROOT) $@
