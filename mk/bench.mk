# Benchmarks. They link the very objects that ship; the peers are linked here and nowhere else.

BENCH         := $(BUILD)/bench
BENCH_PEERS   := pixman-1 sdl2
BENCH_SHIPPED := $(call objects_in,$(BUILD)/obj,$(PURE_SOURCES))
BENCH_FLAGS    = -Itests $(call package_flags,pixman-1)

$(eval $(call flavour,$(BENCH),$$(CC) $$(BOARD_FLAGS) $$(WARNINGS) $$(CFLAGS) $$(BENCH_FLAGS)))
build/lint/tests/bench/%: SOURCE_FLAGS += $(BENCH_FLAGS)

$(BENCH)/bench: $(BENCH_SHIPPED) \
    $(call objects_in,$(BENCH),$(wildcard tests/bench/*.c) tests/unit/gfx/play.c tests/unit/gfx/reference.c)
	$(LINK) $(call package_libs,$(BENCH_PEERS)) -lyuv

$(BENCH)/frames: $(call objects_in,$(BUILD)/obj,$(filter-out src/host/main.c,$(LINUX_SOURCES))) \
    $(call objects_in,$(BENCH),tests/bench/armv6/frames.c tests/bench/report.c tests/media/tour.c \
                               tests/unit/machine/rig.c tests/unit/machine/scratch.c)
	$(LINK) $(call package_libs,$(LINUX_PACKAGES))

$(BENCH)/nudge: $(call objects_in,$(BUILD)/obj,$(filter-out src/host/main.c,$(LINUX_SOURCES))) \
    $(call objects_in,$(BENCH),tests/bench/editor/nudge.c)
	$(LINK) $(call package_libs,$(LINUX_PACKAGES))

$(BENCH)/states: $(call objects_in,$(BUILD)/obj,$(filter-out src/host/main.c,$(LINUX_SOURCES))) \
    $(call objects_in,$(BENCH),tests/bench/states/save_and_load.c tests/bench/report.c)
	$(LINK) $(call package_libs,$(LINUX_PACKAGES))

$(BENCH)/counter.so: tests/bench/armv6/counter.c tests/bench/armv6/cache.c tests/bench/report.c
	@mkdir -p $(@D)
	@$(HOST_CC) $(HOST_CFLAGS) $(WARNINGS) -Itests -shared -fPIC -o $@ $^

.PHONY: bench bench-host bench-editor bench-states bench-armv6

bench: ## Time frames against pixman, libyuv and SDL2, and count ARMv6 instructions
	@scripts/need build window bench
	@$(MAKE) --silent bench-host bench-editor bench-states
	@$(MAKE) --silent bench-armv6 BOARD=pi-zero

# ONLY=frames, presenting, cold, sprites, masks, seekers or crowd runs one part.
bench-host: $(BENCH)/bench
	@$< $(ONLY)

bench-editor: $(BENCH)/nudge
	@$<

bench-states: $(BENCH)/states
	@$<

# ONLY=a game, swarm or menus runs one part, WAVE= one wave of a game, BOSS=1 from its boss, LIMIT=
# only so many seconds, and ROTATE=0 or 90 one way up. counter.c describes PROFILE and DCACHE.
bench-armv6: $(BENCH)/frames $(BENCH)/counter.so
	@echo
	@echo '| ARMv6 | Frames | Million instructions, median | 99th | worst | MB, median | 99th | worst |$(if $(DCACHE), 99th past the cache |)'
	@echo '|---|--:|--:|--:|--:|--:|--:|--:|$(if $(DCACHE),--:|)'
	@for part in $(or $(ONLY),$(MODE_NAMES) swarm menus); do for turn in $(or $(ROTATE),0 90); do \
	    ROTATE=$$turn $(BOARD_RUNNER) -plugin $(BENCH)/counter.so $< $$part || exit 1; \
	done; done
