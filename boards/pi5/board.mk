# Raspberry Pi 5. Its firmware is on the board, and its display and USB need a backported kernel.
# Debian's trees for it have no DMA controller, thermal zone or fan, so there is no HDMI sound, no
# temperature and no cooling. Adding `dmas` by overlay does not help: vc4 then waits for ever.
# Debian has no tree for the Pi 500 or Compute Module 5.
ARCH         := arm64
TRIPLET      := aarch64-linux-gnu
CPU_FLAGS    := -mcpu=cortex-a76
EMULATOR     := qemu-aarch64 -cpu cortex-a76
KERNEL_SUITE := trixie-backports
KERNEL       := arm64
DEVICE_TREES := bcm2712-rpi-5-b.dtb bcm2712-d-rpi-5-b.dtb
OVERLAYS     := heatlock-buttons bcm2712d0
GPIO_LABEL   := rp1_gpio
# Debian leaves out the serial port that the radio hangs on.
BUILT_DRIVERS := drivers/tty/serial/8250/8250_bcm7271.c
BUILT_HEADERS := drivers/tty/serial/8250/8250.h drivers/tty/serial/serial_mctrl_gpio.h
# Its boot loader is not promised to follow `include`, and cannot start Linux without these.
REPEATED_OPTIONS := kernel|initramfs|os_check
