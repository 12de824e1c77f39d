# A game keeps its state in src/game/NAME/state.h, as a struct called NameState. This gathers
# them for World's union, so that a new game edits no shared header.

STATE_HEADERS := $(sort $(wildcard src/game/*/state.h))

BAKED_HEADERS += $(BAKED)/game_states.h

$(BAKED)/game_states.h: $(STATE_HEADERS) src/game/modes.def
	@mkdir -p $(@D)
	@echo $(STATE_HEADERS:src/game/%/state.h=%) | awk '{ \
	    for (i = 1; i <= NF; i++) { \
	        print "#include \"game/" $$i "/state.h\""; \
	        members = members " " toupper(substr($$i, 1, 1)) substr($$i, 2) "State " $$i ";" \
	    } \
	    print "#define GAME_STATES" members }' > $@
