# 32-bit Raspberry Pi OS or Debian on a Pi 2 or later: a program and a package, but no image.
ARCH      := armhf
TRIPLET   := arm-linux-gnueabihf
CPU_FLAGS := -mcpu=cortex-a7 -mfpu=neon-vfpv4
EMULATOR  := qemu-arm -cpu cortex-a7
