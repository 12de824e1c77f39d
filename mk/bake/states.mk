# A game keeps its state in src/game/NAME/state.h: NameState for the world and, if it needs one,
# NameActor for each actor. This gathers them for the two unions, so a new game edits neither.

STATE_HEADERS := $(sort $(wildcard src/game/*/state.h))

BAKED_HEADERS += $(BAKED)/game_states.h

$(BAKED)/game_states.h: $(STATE_HEADERS) mk/bake/states.mk
	@mkdir -p $(@D)
	@awk 'FNR == 1 { split(FILENAME, path, "/"); game = path[3]; \
	                 type = toupper(substr(game, 1, 1)) substr(game, 2); \
	                 print "#include \"game/" game "/state.h\""; \
	                 world = world " " type "State " game ";" } \
	      $$0 == "} " type "Actor;" { actor = actor " " type "Actor " game ";" } \
	      END { print "#define GAME_STATES" world; print "#define GAME_ACTOR_STATES" actor }' \
	    $(STATE_HEADERS) > $@
