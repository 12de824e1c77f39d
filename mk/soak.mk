# Bots and random button-mashing through every screen, under the unit tests' sanitizers.

SOAK_MINUTES ?= 1440
SOAK_SEED    ?= 1

$(UNIT)/soak: $(UNIT)/tests/soak/soak.o $(UNIT)/libheatlock.a
	@echo "  LD  $@"
	@$(CC) $(UNIT_FLAGS) -o $@ $^ $(call package_libs,$(LINUX_PACKAGES) cmocka) -lm

.PHONY: soak
soak: $(UNIT)/soak ## 24 game-hours through every menu, with flat memory (SOAK_MINUTES, SOAK_SEED)
	$< $(SOAK_MINUTES) $(SOAK_SEED)
