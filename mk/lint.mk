# Linters. Stamps under build/lint/ keep a second run short.

ALL_FILES    = $(shell git ls-files --cached --others --exclude-standard)
C_FILES      = $(wildcard $(filter %.c %.h,$(ALL_FILES)))
with_shebang = $(shell grep -lIsE '^#!.*($(1))$$' $(filter-out %.c %.h %.md %.mk,$(ALL_FILES)))
SHELL_FILES  = $(sort $(filter %.sh,$(ALL_FILES)) $(call with_shebang,/sh|bash| sh))
PYTHON_FILES = $(sort $(filter %.py,$(ALL_FILES)) $(call with_shebang,python3))
TIDY_STAMPS := $(patsubst %,build/lint/%.tidy,$(call sources_in,src tests boards docs))

.PHONY: lint lint-format lint-links lint-tidy lint-scripts lint-warnings format

lint: lint-format lint-links lint-scripts lint-warnings lint-tidy ## Formatters, linters, warnings as errors, the manual's links

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-links:
	@scripts/check-links $(wildcard $(filter %.md,$(ALL_FILES)))

lint-tidy: $(TIDY_STAMPS)

build/lint/%.tidy: % .clang-tidy | $(BAKED_HEADERS)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) -Itests > $@ 2>&1 || { cat $@; exit 1; }

lint-scripts:
	@shellcheck --external-sources $(SHELL_FILES)
	@flake8 $(PYTHON_FILES) /dev/null
	@for file in $(filter-out tests/%,$(PYTHON_FILES)); do mypy --strict $$file || exit 1; done

$(eval $(call flavour,build/lint/obj,$$(CC) $$(WARNINGS) -Werror -O2))
lint-warnings: $(call objects_in,build/lint/obj,$(call sources_in,src boards docs))

format: ## Reformat all C files
	@clang-format -i $(C_FILES)
