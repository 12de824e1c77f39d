# A game keeps its state in src/game/modes/NAME/state.h: NameState for the world and, if it needs one,
# NameActor for each actor. This gathers them for the two unions, so a new game edits neither.

STATE_HEADERS := $(sort $(wildcard src/game/modes/*/state.h) src/game/rules1/state.h)

BAKED_HEADERS += $(BAKED)/game_states.h

$(BAKED)/game_states.h: $(STATE_HEADERS) mk/bake/states.mk
	@mkdir -p $(@D)
	@awk 'FNR == 1 { game = path[split(FILENAME, path, "/") - 1]; \
	                 type = toupper(substr(game, 1, 1)) substr(game, 2); \
	                 print "#include \"" substr(FILENAME, 5) "\""; \
	                 world = world " " type "State " game ";" } \
	      $$0 == "} " type "Actor;" { actor = actor " " type "Actor " game ";" } \
	      END { print "#define GAME_STATES" world; print "#define GAME_ACTOR_STATES" actor }' \
	    $(STATE_HEADERS) > $@
