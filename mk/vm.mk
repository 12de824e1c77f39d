# The shipped binaries on real drivers: Debian's kernel in QEMU, and SDL2 under Xvfb.
# Screenshots go to build/screenshots.

.PHONY: test-vm test-window vm-programs

vm-programs: $(BUILD)/heatlock $(BUILD)/count_allocations.so $(BUILD)/replica \
             $(BUILD)/heatlock-window

test-vm: vm-programs ## The game on real drivers in QEMU (ONLY=word picks some files)
	@scripts/need vm
	CACHE='$(CACHE)' python3 -m unittest discover --verbose --start-directory tests/vm \
	    --pattern 'test_*$(ONLY)*.py'

test-window: $(BUILD)/heatlock $(BUILD)/heatlock-window ## heatlock-window under Xvfb, and `make run`
	@scripts/need xvfb
	python3 -m unittest discover --verbose --start-directory tests/vm --pattern 'desktop_*.py'

$(BUILD)/count_allocations.so: tests/vm/count_allocations.c
	@mkdir -p $(@D)
	$(CC) -Wall -O2 -shared -fPIC -o $@ $<

# Stands in for controllers that QEMU lacks.
$(BUILD)/replica: tests/vm/replica.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -o $@ $<
