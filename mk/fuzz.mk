# libFuzzer on each parser: tests/fuzz/fuzz_NAME.c, starting from the files in FUZZ_SEEDS_NAME.
# What it learns stays in build/fuzz/NAME-corpus, and a failing input lands in build/fuzz.

FUZZ         := build/fuzz
FUZZ_CC      ?= clang
FUZZ_SECONDS ?= 600
FUZZ_FLAGS   := -O1 -g -Itests -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_NAMES   := $(or $(ONLY),$(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c)))

FUZZ_SEEDS_settings := assets/heatlock.ini $(wildcard tests/samples/*.ini)
FUZZ_SEEDS_saved    := $(wildcard tests/samples/*.sav)
FUZZ_SEEDS_bindings := $(wildcard tests/samples/bindings*)
FUZZ_SEEDS_replay   := $(MODE_NAMES:%=$(FUZZ)/seeds/%.replay) $(wildcard tests/samples/*.replay)
FUZZ_SEEDS_state    := $(wildcard tests/samples/*.state)
FUZZ_SEEDS_stage    := $(wildcard assets/stages/*.txt tests/samples/stage-*)
FUZZ_SEEDS_waves    := $(wildcard assets/waves/*.txt assets/rocks/*.txt tests/samples/waves-* tests/samples/rocks-*)
FUZZ_SEEDS_text     := assets/heatlock.ini
FUZZ_SEEDS_helpers  := tests/fuzz/helper_lines.txt

$(eval $(call flavour,$(FUZZ)/obj,$$(FUZZ_CC) $$(FUZZ_FLAGS) -fsanitize=fuzzer-no-link))

$(FUZZ)/libheatlock.a: $(call objects_in,$(FUZZ)/obj,$(filter-out src/host/main.c,$(COMMON_SOURCES)))
	@rm -f $@
	@$(AR) rcsT $@ $^

$(FUZZ)/fuzz_%: $(FUZZ)/obj/tests/fuzz/fuzz_%.o $(FUZZ)/libheatlock.a
	@echo "  LD  $@"
	@$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $@ $^ $(call package_libs,$(COMMON_PACKAGES))

$(FUZZ)/seeds/%.replay: $(BUILD)/heatlock
	@mkdir -p $(@D)
	$< --headless --game $* --bot expert --seed 1 --ticks 200 --record $@

fuzz-replay: $(FUZZ_SEEDS_replay)

fuzz-%: $(FUZZ)/fuzz_%
	@mkdir -p $(FUZZ)/$*-corpus
	@cp $(FUZZ_SEEDS_$*) $(FUZZ)/$*-corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -close_fd_mask=2 -verbosity=0 \
	    -print_final_stats=1 -print_funcs=0 -artifact_prefix=$(FUZZ)/$*- $(FUZZ)/$*-corpus

.PHONY: fuzz fuzz-packages
fuzz-packages:
	@scripts/need build fuzz

fuzz: fuzz-packages $(FUZZ_NAMES:%=fuzz-%) ## Fuzz each parser for ten minutes (FUZZ_SECONDS, ONLY=name)
