# Raspberry Pi 5. Its firmware is on the board, and its display and USB need a backported kernel.
ARCH         := arm64
TRIPLET      := aarch64-linux-gnu
CPU_FLAGS    := -mcpu=cortex-a76
EMULATOR     := qemu-aarch64 -cpu cortex-a76
KERNEL_SUITE := trixie-backports
KERNEL       := arm64
DEVICE_TREES := bcm2712-rpi-5-b.dtb bcm2712-d-rpi-5-b.dtb
OVERLAYS     := heatlock-buttons bcm2712d0
GPIO_LABEL   := rp1_gpio
