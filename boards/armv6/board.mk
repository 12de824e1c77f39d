# A Pi Zero or 1 under RetroPie, Batocera or Recalbox, which are ARMv6 with hard float. It is only
# for the libretro core. Debian's armhf start files and libgcc.a need ARMv7, so it links neither.
ARCH       := armhf
TRIPLET    := arm-linux-gnueabihf
CPU_FLAGS  := -marm -march=armv6kz+fp -mtune=arm1176jzf-s
CORE_ARCH  := armv6hf
CORE_FLAGS := -nostartfiles -shared-libgcc
# Debian's C library would not run on an emulated ARMv6 either.
EMULATOR   := qemu-arm -cpu cortex-a7
