# The kept games of each released ruleset, and the checks that they are enough: docs/replays.md.

CORPUS_LISTS   := $(wildcard tests/corpus/rules-*/digests.txt)
CORPUS_ENGINE  := $(call sources_in,src/core src/game) \
                  $(filter-out %/sprite_pixels.c %/scores.c,$(BAKED_SOURCES))
CORPUS_PLAYER  := $(CORPUS_ENGINE) tests/corpus/play.c tests/corpus/digest.c

$(BUILD)/obj/tests/corpus/%.o: SOURCE_FLAGS += -Itests
$(UNIT)/libheatlock.a: $(UNIT)/tests/corpus/digest.o

$(BUILD)/corpus-play: $(call objects_in,$(BUILD)/obj,$(CORPUS_PLAYER))
	$(LINK)

.PHONY: corpus
corpus: $(BUILD)/corpus-play ## Play every kept game, and compare each tick with its release
	@$(BOARD_RUNNER) $< $(CORPUS_LISTS)

$(BUILD)/corpus-record: $(call objects_in,$(BUILD)/obj,$(CORPUS_ENGINE) \
    $(addprefix tests/corpus/,record.c scripts.c pilot.c digest.c))
	$(LINK)

.PHONY: corpus-record
corpus-record: $(BUILD)/corpus-record ## Record the newest rules' corpus, as they are released
	@$<

# Rules 1 is its own folder, the Range, and the engine that every ruleset shares.
SHARED_RULES := $(addprefix src/game/,actor.c actor.h collision.c grid.c guidance.c heat_sense.c \
                  ships.c targets.c tick.c world.c world.h) $(wildcard src/game/range/*)
RULES_1      := $(SHARED_RULES) \
                $(filter-out %/tactics.c,$(sort $(shell find src/game/rules1 -name '*.[ch]')))
RULES_1_LIST := tests/corpus/rules-1/digests.txt
COVERED      := build/covered
MUTANTS      ?= 30
SEED         ?= 1

# Only the rules are counted, so the rest may be the objects that ship.
$(eval $(call flavour,$(COVERED),$$(CC) -O0 --coverage))

$(COVERED)/corpus-play: $(call objects_in,$(COVERED),$(filter %.c,$(RULES_1))) \
    $(call objects_in,$(BUILD)/obj,$(filter-out $(RULES_1),$(CORPUS_PLAYER)))
	$(LINK) --coverage

.PHONY: corpus-coverage corpus-mutants

corpus-coverage: $(COVERED)/corpus-play ## Check that the corpus runs 95% of the lines of rules 1
	@find $(COVERED) -name '*.gcda' -delete
	@$< $(RULES_1_LIST)
	@python3 tests/corpus/coverage.py $(COVERED) $(filter %.c,$(RULES_1))

corpus-mutants: $(call objects_in,$(BUILD)/obj,$(CORPUS_PLAYER)) ## Check that a changed constant breaks the corpus (MUTANTS=30, SEED=1)
	@python3 tests/corpus/mutants.py --compiler '$(CC) -std=c17 -O1 -D_GNU_SOURCE -Isrc -Itests -Ibuild/gen' \
	    --objects $^ --rules $(RULES_1) --list $(RULES_1_LIST) --count $(MUTANTS) --seed $(SEED)
