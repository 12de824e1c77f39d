# Raspberry Pi Zero 2 W, 3, 4 and 400 and Compute Modules 3 and 4, in 64-bit mode.
# Debian has no driver for the line that cuts a 400's power, and lacks SYN43430A1.hcd, which the
# radio of some Zero 2 Ws needs. A Compute Module 4's IO board has only USB 2.
ARCH         := arm64
TRIPLET      := aarch64-linux-gnu
CPU_FLAGS    := -mcpu=cortex-a53
EMULATOR     := qemu-aarch64 -cpu cortex-a53
KERNEL_SUITE := trixie
KERNEL       := arm64
DEVICE_TREES := bcm2837-rpi-3-*.dtb bcm2837-rpi-zero-2-w.dtb bcm2711-rpi-4-b.dtb bcm2711-rpi-400.dtb \
                bcm2837-rpi-cm3-io3.dtb bcm2711-rpi-cm4-io.dtb
OVERLAYS     := heatlock-buttons heatlock-usb-host heatlock-radio-3a heatlock-radio-3b
FIRMWARE     := bootcode.bin start.elf fixup.dat start4.elf fixup4.dat
GPIO_LABEL   := gpio
# Debian leaves out the under-voltage sensor.
BUILT_DRIVERS := drivers/hwmon/raspberrypi-hwmon.c

TESTS_NEED_SCREEN := yes
