# scripts/run builds for itself, because which program it needs depends on what screen it finds.

.PHONY: run

run: ## Install what is missing, build and play (ARGS='--game raid' passes flags on)
	@MAKE='$(MAKE)' scripts/run $(ARGS)
