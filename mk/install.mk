# `make install` and `make uninstall`, with the usual PREFIX and DESTDIR.

PREFIX ?= /usr/local
# The game looks in /etc whatever the prefix, so a private prefix gets only the example.
SETTINGS_FILE := $(if $(filter /usr /usr/local,$(PREFIX)),/etc/heatlock/heatlock.ini)

# Debian keeps games apart, and bookworm's systemd units outside /usr.
BINDIR  ?= $(PREFIX)/bin
UNITDIR ?= $(PREFIX)/lib/systemd/system
MANDIR  := $(PREFIX)/share/man
DOCDIR  := $(PREFIX)/share/doc/heatlock

HELPER_UNITS := $(wildcard boards/system/heatlock-*.service boards/system/heatlock-*.path)

# $(call install_filled,FOLDER,NAME) installs standard input, with its @WORDS@ filled in.
install_filled = sed 's|@BINDIR@|$(BINDIR)|; s|@VERSION@|$(VERSION)|' | \
                 install -D -m 644 /dev/stdin "$(DESTDIR)$(1)/$(2)"

.PHONY: install uninstall

install: $(BUILD)/heatlock ## Install the game, its manual and its systemd unit (PREFIX, DESTDIR)
	install -D -t "$(DESTDIR)$(BINDIR)" $< $(wildcard $(BUILD)/heatlock-window)
	install -D -t "$(DESTDIR)$(PREFIX)/sbin" boards/system/heatlock-cabinet
	install -D -m 644 -t "$(DESTDIR)$(UNITDIR)" $(HELPER_UNITS)
	install -D -m 644 -t "$(DESTDIR)$(DOCDIR)" assets/heatlock.ini assets/SDL2-LICENSE.txt
	< boards/system/heatlock.service $(call install_filled,$(UNITDIR),heatlock.service)
	< boards/system/heatlock-cabinet.8 $(call install_filled,$(MANDIR),man8/heatlock-cabinet.8)
	awk -f boards/system/options.awk src/host/options.c boards/system/heatlock.6 | \
	    $(call install_filled,$(MANDIR),man6/heatlock.6)
ifneq ($(SETTINGS_FILE),)
	[ -e "$(DESTDIR)$(SETTINGS_FILE)" ] || \
	    install -D -m 644 assets/heatlock.ini "$(DESTDIR)$(SETTINGS_FILE)"
endif

uninstall: ## Remove what install put there, except edited settings and scores
	@[ -n "$(DESTDIR)" ] || [ ! "$(UNITDIR)/heatlock.service" -ef \
	    /etc/systemd/system/multi-user.target.wants/heatlock.service ] || \
	    "$(PREFIX)/sbin/heatlock-cabinet" off
ifneq ($(SETTINGS_FILE),)
	! cmp -s "$(DESTDIR)$(DOCDIR)/heatlock.ini" "$(DESTDIR)$(SETTINGS_FILE)" || \
	    rm "$(DESTDIR)$(SETTINGS_FILE)"
endif
	rm -f "$(DESTDIR)$(BINDIR)/heatlock" "$(DESTDIR)$(BINDIR)/heatlock-window" \
	    "$(DESTDIR)$(PREFIX)/sbin/heatlock-cabinet" "$(DESTDIR)$(DOCDIR)/heatlock.ini" \
	    $(foreach unit,heatlock.service $(notdir $(HELPER_UNITS)),"$(DESTDIR)$(UNITDIR)/$(unit)") \
	    "$(DESTDIR)$(DOCDIR)/SDL2-LICENSE.txt" \
	    "$(DESTDIR)$(MANDIR)/man6/heatlock.6" "$(DESTDIR)$(MANDIR)/man8/heatlock-cabinet.8"
	@rmdir "$(DESTDIR)$(DOCDIR)" $(if $(SETTINGS_FILE),"$(DESTDIR)/etc/heatlock") 2>/dev/null || true
