# A virtual PC, for trying the image without a board: `make run-vm`.
ARCH         := amd64
TRIPLET      := x86_64-linux-gnu
EMULATOR     := qemu-x86_64
KERNEL_SUITE := trixie
KERNEL       := amd64
