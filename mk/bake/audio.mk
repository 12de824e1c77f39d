# The band comes first, because the tunes and jingles use its instruments.
BAND         := assets/music/band.txt
SOUND_ASSETS := $(BAND) $(filter-out $(BAND),$(sort $(wildcard assets/sounds/*.txt assets/music/*.txt)))

BAKED_SOURCES += $(BAKED)/scores.c

$(TOOLS)/bake_sound: src/tools/notation.c src/tools/notation.h src/audio/score.h src/audio/audio.h
$(BAKED)/scores.c: $(TOOLS)/bake_sound $(SOUND_ASSETS)
	$^ > $@
