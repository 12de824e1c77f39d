# Heatlock. `make help` lists the targets; each file in mk/ holds one family of them.

VERSION := 1.2.0
# The PC's board had this name while it was only a virtual one.
ifeq ($(BOARD),qemu)
override BOARD := pc
endif
BUILD   := build$(if $(BOARD),/$(BOARD))
# Downloads that outlive `make clean`: guest kernels and sysroots.
CACHE   ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/heatlock

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:

# A board chooses the compiler and the assets come before what includes them; the rest is unordered.
FIRST_MK := $(wildcard mk/boards.mk) mk/assets.mk mk/build.mk mk/test.mk mk/media.mk
include $(FIRST_MK) $(filter-out $(FIRST_MK),$(wildcard mk/*.mk))

.PHONY: all test test-more clean help

all: $(BUILD)/heatlock ## Build build/heatlock, installing nothing

# Make reads the libraries' flags as it starts, so what follows an install is a make of its own.
test: ## Install what is missing; run the unit tests, the corpora, and the game on real drivers
	@scripts/need build unit
	@$(MAKE) --no-print-directory -j$$(nproc) all test-unit
	@$(MAKE) --no-print-directory test-cli test-first-vm

test-more: ## The rest of what CI runs: every driver, board and front end, and the balance
	@scripts/need build window unit
	@$(MAKE) --no-print-directory -j$$(nproc) all window test-rules
	@$(MAKE) --no-print-directory -j$$(nproc) --output-sync test-balance test-copy test-public PUBLIC_HOURS=1
	@scripts/need vm
	@$(MAKE) --no-print-directory -j$$(nproc) vm-programs
	@# An emulator keeps one processor busy, so two run side by side.
	@$(MAKE) --no-print-directory test-other-vm >build/vm.log 2>&1 & drivers=$$!; status=0; \
	    $(MAKE) --no-print-directory test-window test-libretro test-boards-ci || status=1; \
	    wait $$drivers || status=1; cat build/vm.log; exit $$status

clean: ## Remove everything built
	rm -rf build

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
