# The kept games of each version of the rules, and the checks that they are enough: docs/formats.md.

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
corpus-record: $(BUILD)/corpus-record ## Record unreleased rules' games where they are missing or outdated (RULES=N: those afresh)
	@$< $(RULES)

# The two checks below judge the main path, or with RULES=1 the frozen copy and the engine under it.
# Bots, replays, and what only menus and reports read are not rules.
GAME_FILES := $(sort $(shell find src/game -name '*.[ch]'))
NOT_RULES  := $(filter src/game/bots/% src/game/replay/% %/tactics.c $(foreach name,mode revisions setup,\
                %/$(name).c %/$(name).h),$(GAME_FILES))
FROZEN     := $(filter src/game/rules1/%,$(GAME_FILES))
ENGINE     := $(filter-out $(NOT_RULES),$(filter src/game/engine/% src/game/modes/range/%,$(GAME_FILES)))
ifeq ($(RULES),1)
JUDGED       := $(ENGINE) $(filter-out $(NOT_RULES),$(FROZEN))
JUDGED_LISTS := tests/corpus/rules-1/digests.txt
else
JUDGED       := $(filter-out $(NOT_RULES) $(FROZEN),$(GAME_FILES))
JUDGED_LISTS := $(filter-out tests/corpus/rules-1/%,$(CORPUS_LISTS))
endif
COVERED := build/covered
MUTANTS ?= 30
SEED    ?= 1

# Only the game is counted, so the rest may be the objects that ship.
$(eval $(call flavour,$(COVERED),$$(CC) -O0 --coverage))

$(COVERED)/corpus-play: $(call objects_in,$(COVERED),$(filter %.c,$(GAME_FILES))) \
    $(call objects_in,$(BUILD)/obj,$(filter-out $(GAME_FILES),$(CORPUS_PLAYER)))
	$(LINK) --coverage

.PHONY: corpus-coverage corpus-mutants

corpus-coverage: $(COVERED)/corpus-play ## Check that the corpus runs 95% of the lines of the rules (RULES=1)
	@find $(COVERED) -name '*.gcda' -delete
	@$< $(JUDGED_LISTS)
	@python3 tests/corpus/coverage.py $(COVERED) $(filter %.c,$(JUDGED))

corpus-mutants: $(call objects_in,$(BUILD)/obj,$(CORPUS_PLAYER)) ## Check that a changed constant breaks the corpus (MUTANTS=30, SEED=1, RULES=1)
	@python3 tests/corpus/mutants.py --compiler '$(CC) -std=c17 -O1 -D_GNU_SOURCE -Isrc -Itests -Ibuild/gen' \
	    --objects $^ --rules $(JUDGED) --lists $(JUDGED_LISTS) --count $(MUTANTS) --seed $(SEED) \
	    --only '$(MATCH)'
