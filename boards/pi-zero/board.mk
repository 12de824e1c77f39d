# Raspberry Pi Zero, Zero W, 1 and Compute Module 1.
# Debian's armhf needs ARMv7, so this is armel, tuned for ARMv6.
# Its usbhid is built in, so the list of two-player encoders has to be in cmdline.txt.
ARCH          := armel
TRIPLET       := arm-linux-gnueabi
CPU_FLAGS     := -marm -march=armv6kz+fp -mtune=arm1176jzf-s -mfloat-abi=softfp
EMULATOR      := qemu-arm -cpu arm1176
KERNEL_SUITE  := bookworm
KERNEL        := rpi
DEVICE_TREES  := bcm2835-rpi-zero*.dtb bcm2835-rpi-a*.dtb bcm2835-rpi-b*.dtb bcm2835-rpi-cm1-io1.dtb
OVERLAYS      := heatlock-buttons heatlock-usb-host
FIRMWARE      := bootcode.bin start.elf fixup.dat
GPIO_LABEL    := gpio
# Drivers that Debian leaves out of this kernel.
BUILT_DRIVERS := drivers/input/keyboard/gpio_keys.c drivers/input/joystick/xpad.c

TESTS_NEED_SCREEN := yes
