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
    $(addprefix tests/corpus/,record.c scripts.c pilot.c))
	$(LINK)
