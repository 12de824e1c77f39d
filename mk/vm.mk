# The shipped binaries on real drivers: Debian's kernel in QEMU, and SDL2 under Xvfb.
# What else a guest needs is made a prerequisite of vm-programs. Screenshots go to build/screenshots.

.PHONY: test-vm test-window vm-programs

vm-programs: $(BUILD)/heatlock

test-vm: vm-programs ## The game on real drivers in QEMU (ONLY=word picks some files)
	@scripts/need vm
	CACHE='$(CACHE)' python3 -m unittest discover --verbose --start-directory tests/vm \
	    --pattern 'test_*$(ONLY)*.py'
