# The shipped binaries on real drivers: Debian's kernel in QEMU, and SDL2 under Xvfb.
# Screenshots go to build/screenshots.

.PHONY: test-vm test-window walk vm-programs

vm-programs: $(BUILD)/heatlock $(BUILD)/count_allocations.so $(BUILD)/replica \
             $(BUILD)/heatlock-window

test-vm: vm-programs ## The game on real drivers in QEMU (ONLY=word picks some files)
	@scripts/need vm
	CACHE='$(CACHE)' python3 -m unittest discover --verbose --start-directory tests/vm \
	    --pattern 'test_*$(ONLY)*.py'

# `make test` runs the first of these, and `make test-more` the others.
FIRST_VM_TEST  := test_play
OTHER_VM_TESTS := $(filter-out $(FIRST_VM_TEST),$(basename $(notdir $(wildcard tests/vm/test_*.py))))

.PHONY: test-first-vm test-other-vm
test-first-vm: $(BUILD)/heatlock $(BUILD)/count_allocations.so
	@scripts/need vm
	cd tests/vm && CACHE='$(CACHE)' python3 -m unittest --verbose $(FIRST_VM_TEST)

test-other-vm: vm-programs
	@scripts/need vm
	cd tests/vm && CACHE='$(CACHE)' python3 -m unittest --verbose $(sort $(OTHER_VM_TESTS))

test-window: $(BUILD)/heatlock $(BUILD)/heatlock-window $(BUILD)/sdl_hands.so ## heatlock-window under Xvfb, and `make run`
	@scripts/need xvfb
	python3 -m unittest discover --verbose --start-directory tests/vm --pattern 'desktop_*.py'

walk: vm-programs $(BUILD)/sdl_hands.so ## Every screen and game by each device, in QEMU and in a window
	@scripts/need vm xvfb
	CACHE='$(CACHE)' python3 -m unittest discover --verbose --start-directory tests/vm \
	    --pattern walk.py -k '$(ONLY)'

$(BUILD)/sdl_hands.so: tests/vm/sdl_hands.c
	@mkdir -p $(@D)
	$(CC) -Wall -O2 -shared -fPIC -D_GNU_SOURCE $(call package_flags,sdl2) -o $@ $<

$(BUILD)/count_allocations.so: tests/vm/count_allocations.c
	@mkdir -p $(@D)
	$(CC) -Wall -O2 -shared -fPIC -o $@ $<

# Stands in for controllers that QEMU lacks.
$(BUILD)/replica: tests/vm/replica.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -o $@ $<

vm-programs: $(BUILD)/replica_mappings $(BAKED)/sdl_mappings.txt

$(BUILD)/replica_mappings: $(call objects_in,$(BUILD)/obj,tests/vm/replica_mappings.c $(BAKED)/mappings.c \
    $(call sources_in,src/platform/controls) src/platform/bindings.c src/platform/calibration.c src/platform/storage.c \
    src/platform/linux/evdev_nodes.c src/platform/linux/evdev_feedback.c src/core/bytes.c \
    src/core/checksum.c src/core/words.c src/platform/terminal.c)
	$(LINK) $(call package_libs,libevdev sdl2)

.PHONY: test-mappings
test-mappings: vm-programs ## Every pad mapping against SDL2, in QEMU (MAPPINGS=FILE adds a file's)
	@scripts/need vm
	CACHE='$(CACHE)' MAPPINGS='$(abspath $(MAPPINGS))' python3 tests/vm/replica_mappings.py

# Not in CI: these take long, on a second kernel whose virtual cards keep a vblank.
# Cirrus reads no EDID, and stays at 60 Hz.
RATES ?= 50 59.94 60 75

.PHONY: test-vblank test-latency
test-vblank: vm-programs ## The play and console tests on a real vblank (RATES='50 75' picks some)
	@scripts/need vm vblank
	cd tests/vm && for rate in $(RATES); do echo "At $$rate Hz:"; \
	    CACHE='$(CACHE)' HERTZ=$$rate python3 -m unittest --verbose test_play test_console || exit; \
	done

test-latency: $(BUILD)/heatlock $(BUILD)/stopwatch ## From key to screen, timed from outside the game
	@scripts/need vm vblank
	CACHE='$(CACHE)' python3 tests/vm/latency.py $(RATES)

$(BUILD)/stopwatch: tests/vm/stopwatch.c
	@mkdir -p $(@D)
	$(CC) -Wall $(CFLAGS) $(call package_flags,libdrm) -o $@ $< $(call package_libs,libdrm)
