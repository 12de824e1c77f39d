# Hearing and seeing the sounds without playing the game.

LISTEN_SOURCES := tests/listen/listen.c $(call sources_in,src/audio) src/core/angle.c \
                  $(BAKED)/scores.c $(BAKED)/trig_tables.c

$(BUILD)/listen: $(call objects_in,$(BUILD)/obj,$(LISTEN_SOURCES))
	$(LINK)

.PHONY: sounds
sounds: $(BUILD)/listen ## Write every effect and tune to build/sounds, as WAV and spectrogram
	@scripts/need media
	@mkdir -p build/sounds
	@for name in $$($<); do \
	    $< $$name | sox -t s16 -r 48000 -c 2 - build/sounds/$$name.wav && \
	    sox build/sounds/$$name.wav -n remix - spectrogram -z 80 -t $$name \
	        -o build/sounds/$$name.png || exit 1; \
	done
