# Bot games by the hundred, judged against the balance targets in docs/balance.md.

SEEDS ?= 100
TRIES ?= 3000

$(BUILD)/obj/tests/%.o: SOURCE_FLAGS += -Itests

$(BUILD)/balance: $(call objects_in,$(BUILD)/obj,$(call sources_in,tests/balance) $(PURE_SOURCES))
	$(LINK)

.PHONY: balance shortcuts
balance: $(BUILD)/balance ## Judge the games' balance by bot runs (SEEDS=100, GAME=rocks, BOTS=expert)
	@$< $(SEEDS) $(GAME) $(BOTS)

shortcuts: $(BUILD)/balance ## Search for strategies that never dodge, and keep the best (GAME=raid, TRIES=3000)
	@$< search $(GAME) $(TRIES)

# A target a mode, so that make can run them side by side.
BALANCE_TESTS := $(MODE_NAMES:%=test-balance-%)

.PHONY: test-balance $(BALANCE_TESTS)
test-balance: $(BALANCE_TESTS) ## The same on ten seeds, or four of Blitz's crowded games
$(BALANCE_TESTS): test-balance-%: $(BUILD)/balance
	@$< $(if $(filter blitz,$*),4,10) $*
