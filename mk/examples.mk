# The tutorial's programs. The first four need only libdrm and libevdev, and the last two also use
# src/core and src/gfx.

EXAMPLES     := $(patsubst docs/examples/%.c,$(BUILD)/examples/%,$(wildcard docs/examples/*.c))
GFX_EXAMPLES := $(filter %/5_sprite %/6_game,$(EXAMPLES))

$(EXAMPLES): $(BUILD)/examples/%: $(BUILD)/obj/docs/examples/%.o
	@mkdir -p $(@D)
	$(LINK) $(call package_libs,libdrm libevdev)

$(GFX_EXAMPLES): $(call objects_in,$(BUILD)/obj,$(call sources_in,src/core src/gfx) \
                                                $(filter $(BAKED)/sprite% $(BAKED)/trig% $(BAKED)/sheet%,$(BAKED_SOURCES)))

vm-programs: $(EXAMPLES)

.PHONY: examples example-programs example
example-programs: $(EXAMPLES)

examples: ## Build the tutorial's programs, in build/examples
	@scripts/need build
	@$(MAKE) --no-print-directory example-programs

example: examples ## Run one of them in a QEMU window (N=1 to 6)
	@scripts/need vm $(if $(DISPLAY)$(WAYLAND_DISPLAY),run-vm)
	CACHE='$(CACHE)' python3 tests/vm/run_example.py $(or $(N),1)
