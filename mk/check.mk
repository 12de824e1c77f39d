# The architecture's rules, checked on the object files.

# With no floating-point registers, a float is either a compile error or a call to a helper.
NO_FPU := -O0 -mgeneral-regs-only $(if $(filter x86_64,$(shell uname -m)),-msoft-float)
$(eval $(call flavour,build/no-fpu,$$(CC) $$(NO_FPU)))

.PHONY: test-rules
CHECKED_OBJECTS := $(call objects_in,build/no-fpu,$(LINUX_SOURCES)) \
                   $(call objects_in,$(BUILD)/obj,$(LINUX_SOURCES) $(WINDOW_ONLY))

test-rules: $(CHECKED_OBJECTS) ## Check the layers and owned state, and that nothing allocates or uses floats
	@scripts/check-layers
	@scripts/check-symbols allocator $(filter $(BUILD)/obj/%,$^)
	@scripts/check-symbols float $(filter build/no-fpu/%,$^)
	@scripts/check-symbols system $(call objects_in,$(BUILD)/obj,$(PURE_SOURCES) $(call sources_in,src/machine))
	@scripts/check-statics $(filter $(BUILD)/obj/src/host/% $(BUILD)/obj/src/machine/% $(BUILD)/obj/src/view/%,$^)
