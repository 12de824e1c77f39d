# Unit tests: each tests/unit/test_*.c is a cmocka program, built under ASan and UBSan.
# Other files beside them are helpers that any test may call.

SANITIZE   ?= -fsanitize=address,undefined -fno-sanitize-recover=all
UNIT       := $(BUILD)/unit
UNIT_FLAGS := -O1 -g -fno-omit-frame-pointer -Itests $(SANITIZE)

UNIT_MAINS    := $(sort $(shell find tests/unit -name 'test_*.c'))
UNIT_HELPERS  := $(filter-out $(UNIT_MAINS),$(call sources_in,tests/unit)) tests/media/tour.c
UNIT_PROGRAMS := $(UNIT_MAINS:%.c=$(UNIT)/%)

$(eval $(call flavour,$(UNIT),$$(CC) $$(BOARD_FLAGS) -Wall $$(UNIT_FLAGS)))

$(UNIT)/libheatlock.a: \
    $(call objects_in,$(UNIT),$(filter-out src/host/main.c,$(LINUX_SOURCES)) $(UNIT_HELPERS))
	@rm -f $@
	@$(AR) rcsT $@ $^

# A test names the calls it replaces in a comment line: "// wrap: drmModePageFlip mmap".
wrapped_by = $(addprefix -Wl$(comma)--wrap=,$(shell sed -n 's|^// wrap: ||p' $(1)))
comma := ,

$(UNIT_PROGRAMS): $(UNIT)/%: $(UNIT)/%.o $(UNIT)/libheatlock.a
	@echo "  LD  $@"
	@$(CC) $(BOARD_FLAGS) $(UNIT_FLAGS) $(call wrapped_by,$*.c) -o $@ $^ \
	    $(call package_libs,$(LINUX_PACKAGES) cmocka) -lm

.PHONY: test-unit test-cli

# ONLY=guidance runs the tests whose path contains that word.
CHOSEN_UNITS := $(foreach test,$(UNIT_PROGRAMS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test)))

test-unit: $(CHOSEN_UNITS) ## Unit tests; needs no QEMU or sudo (ONLY=word picks some)
	@printf '%s\n' $^ | scripts/run-units $(BOARD_RUNNER)

test-cli: $(BUILD)/heatlock $(TOOLS)/bake_sound $(TOOLS)/bake_sprites ## The command line, headless, and the bakers
	python3 -m unittest discover --start-directory tests/cli
