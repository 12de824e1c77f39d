# Bots and random button-mashing through every screen, under the unit tests' sanitizers.

SOAK_MINUTES ?= 1440
SOAK_SEED    ?= 1

$(UNIT)/soak: $(UNIT)/tests/soak/soak.o $(UNIT)/libheatlock.a
	@echo "  LD  $@"
	@$(CC) $(UNIT_FLAGS) -o $@ $^ $(call package_libs,$(LINUX_PACKAGES) cmocka) -lm

.PHONY: soak
soak: $(UNIT)/soak ## 24 game-hours through every menu, with flat memory (SOAK_MINUTES, SOAK_SEED)
	$< $(SOAK_MINUTES) $(SOAK_SEED)

# Ten hours under the sanitizers would take too long, so these two link the real program's objects.
PUBLIC_HOURS ?= 10

$(BUILD)/public $(BUILD)/copy: $(BUILD)/%: $(MEDIA)/obj/tests/soak/%.o $(RIG_OBJECTS)
	$(LINK) $(call package_libs,$(LINUX_PACKAGES))

.PHONY: test-public
test-public: $(BUILD)/public ## Random customers at a coin machine and a public one (PUBLIC_HOURS, SOAK_SEED)
	$< $(PUBLIC_HOURS) $(SOAK_SEED)

.PHONY: test-copy
test-copy: $(BUILD)/copy ## Copy the machine into a fresh process, on every screen, and compare pictures
	$<
