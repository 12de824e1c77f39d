# Any 64-bit PC, by BIOS or UEFI, from a USB stick or a disk. `make run-vm` boots it in QEMU.
ARCH         := amd64
TRIPLET      := x86_64-linux-gnu
EMULATOR     := qemu-x86_64
KERNEL_SUITE := trixie
KERNEL       := amd64
# In MiB: where the FAT partition starts, where the data partition starts, and the end.
LAYOUT       := 4 372 468
