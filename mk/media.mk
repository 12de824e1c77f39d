# Pictures of the real game.

MEDIA       := build/media
SHEET_SIZES := 320x240 480x270 270x480
RIG_OBJECTS := $(call objects_in,$(MEDIA)/obj,tests/unit/machine/rig.c tests/unit/machine/scratch.c) \
               $(call objects_in,$(BUILD)/obj,$(filter-out src/host/main.c,$(LINUX_SOURCES)))

$(eval $(call flavour,$(MEDIA)/obj,$$(CC) -Wall -Itests $$(CFLAGS)))

$(MEDIA)/contact_sheet: $(MEDIA)/obj/tests/media/contact_sheet.o $(MEDIA)/obj/tests/media/tour.o \
    $(RIG_OBJECTS)
	$(LINK) $(call package_libs,$(LINUX_PACKAGES))

$(MEDIA)/screens-%.png: $(MEDIA)/contact_sheet
	@rm -rf $(MEDIA)/$*
	$< $* $(MEDIA)/$*
	@for sheet in $(MEDIA)/$*/*; do \
	    montage -label %t "$$sheet"/*.png -tile 6x -geometry +4+4 -background '#333' -fill white \
	        -font DejaVu-Sans "$(MEDIA)/$${sheet##*/}-$*.png" || exit 1; \
	done

.PHONY: contact-sheet media-packages
media-packages:
	@scripts/need build media

contact-sheet: media-packages $(SHEET_SIZES:%=$(MEDIA)/screens-%.png) ## Every screen, enemy and boss at three sizes, in build/media

.PHONY: animation
animation: media-packages $(MEDIA)/animation ## Remake the README's screenshot and animation
	@rm -rf $(MEDIA)/frames && mkdir $(MEDIA)/frames
	$(MEDIA)/animation $(MEDIA)/frames
	convert -delay 5 $(MEDIA)/frames/frame-*.png +dither -layers Optimize docs/play.gif
	montage $(MEDIA)/frames/still-*.png -tile 2x -geometry +1+1 -background black -depth 8 -strip \
	    docs/screenshot.png

$(MEDIA)/strips $(MEDIA)/animation: $(MEDIA)/%: $(MEDIA)/obj/tests/media/%.o \
    $(call objects_in,$(BUILD)/obj,$(PURE_SOURCES)) \
    $(call objects_in,$(MEDIA)/obj,tests/unit/view/bot_game.c tests/unit/view/vision.c)
	$(LINK) $(call package_libs,libpng) -lm

STRIP_CHOICES = $(foreach name,MODE WAVE WAVES FROM TO EVERY FRAMES ZOOM SIZE SEED BOT PLAYERS RULES HINTS, \
                  $(if $(filter command line,$(origin $(name))),$(name)=$($(name))))

.PHONY: strips colour-sheet
strips: $(MEDIA)/strips ## Frames from every wave and boss, in build/strips (MODE=, WAVE=, FROM=, TO=)
	@mkdir -p build/strips
	@$< build/strips $(STRIP_CHOICES)

colour-sheet: $(MEDIA)/strips ## The same under three kinds of colour blindness, in build/colour
	@mkdir -p build/colour
	@$< build/colour $(STRIP_CHOICES) VISIONS=1 FRAMES=3 EVERY=20 SIZE=320x240
