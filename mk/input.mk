# What the input tests need in their guest. replica stands in for controllers that QEMU lacks.

vm-programs: $(BUILD)/replica $(BUILD)/heatlock-window

$(BUILD)/replica: tests/vm/replica.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -o $@ $<
