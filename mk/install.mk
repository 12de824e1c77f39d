# `make install` and `make uninstall`, with the usual PREFIX and DESTDIR.

PREFIX ?= /usr/local
# The game looks in /etc whatever the prefix, so a private prefix gets only the example.
SETTINGS_FILE := $(if $(filter /usr /usr/local,$(PREFIX)),/etc/heatlock/heatlock.ini)

# Debian keeps games apart, and bookworm's systemd units outside /usr.
BINDIR  ?= $(PREFIX)/bin
UNITDIR ?= $(PREFIX)/lib/systemd/system
MANDIR  := $(PREFIX)/share/man
DOCDIR  := $(PREFIX)/share/doc/heatlock
DATADIR := $(PREFIX)/share

APP_ID       := game.heatlock.Heatlock
MANUAL       := CHANGELOG.md $(wildcard docs/*.md)
DOCS         := assets/heatlock.ini assets/SDL2-LICENSE.txt LICENSE
HELPER_UNITS := $(wildcard boards/system/heatlock-*.service boards/system/heatlock-*.path)
DESKTOP_FILES := applications/$(APP_ID).desktop metainfo/$(APP_ID).metainfo.xml man/man6/heatlock-window.6 \
                 icons/hicolor/scalable/apps/heatlock.svg mime/packages/heatlock.xml

# $(call install_filled,FOLDER,NAME) installs standard input, with its @WORDS@ filled in.
install_filled = sed -e 's|@BINDIR@|$(BINDIR)|; s|@DOCDIR@|$(DOCDIR)|' \
                     -e 's|@VERSION@|$(VERSION)|; s|@APP_ID@|$(APP_ID)|' | \
                 install -D -m 644 /dev/stdin "$(DESTDIR)$(1)/$(2)"

.PHONY: install install-console install-desktop uninstall

install: install-console $(if $(wildcard $(BUILD)/heatlock-window),install-desktop) ## Install the game, its manual and its systemd unit (PREFIX, DESTDIR)

install-desktop: $(BUILD)/heatlock-window
	install -D -t "$(DESTDIR)$(BINDIR)" $<
	install -D -m 644 desktop/icon.svg "$(DESTDIR)$(DATADIR)/icons/hicolor/scalable/apps/heatlock.svg"
	install -D -m 644 desktop/mime.xml "$(DESTDIR)$(DATADIR)/mime/packages/heatlock.xml"
	< desktop/entry.desktop $(call install_filled,$(DATADIR),applications/$(APP_ID).desktop)
	< desktop/metainfo.xml $(if $(HOMEPAGE),sed 's|@HOMEPAGE@|$(HOMEPAGE)|',sed /@HOMEPAGE@/d) | \
	    $(call install_filled,$(DATADIR),metainfo/$(APP_ID).metainfo.xml)
	echo .so man6/heatlock.6 | $(call install_filled,$(MANDIR),man6/heatlock-window.6)

install-console: $(BUILD)/heatlock
	install -D -t "$(DESTDIR)$(BINDIR)" $<
	install -D -t "$(DESTDIR)$(PREFIX)/sbin" boards/system/heatlock-cabinet
	install -D -m 644 -t "$(DESTDIR)$(UNITDIR)" $(HELPER_UNITS)
	install -D -m 644 -t "$(DESTDIR)$(DOCDIR)" $(DOCS)
	@# The sources and the tutorial are not installed, so links to them become plain words.
	for page in $(MANUAL); do \
	    sed -E 's,\[([^]]*)\]\((\.\.|(docs/)?tutorial)/[^)]*\),\1,g' $$page | \
	    install -D -m 644 /dev/stdin "$(DESTDIR)$(DOCDIR)/$$page"; done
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
	    "$(DESTDIR)$(PREFIX)/sbin/heatlock-cabinet" \
	    $(foreach unit,heatlock.service $(notdir $(HELPER_UNITS)),"$(DESTDIR)$(UNITDIR)/$(unit)") \
	    $(foreach doc,$(notdir $(DOCS)) $(MANUAL),"$(DESTDIR)$(DOCDIR)/$(doc)") \
	    $(foreach file,$(DESKTOP_FILES),"$(DESTDIR)$(DATADIR)/$(file)") \
	    "$(DESTDIR)$(MANDIR)/man6/heatlock.6" "$(DESTDIR)$(MANDIR)/man8/heatlock-cabinet.8"
	@rmdir "$(DESTDIR)$(DOCDIR)/docs" "$(DESTDIR)$(DOCDIR)" $(if $(SETTINGS_FILE),"$(DESTDIR)/etc/heatlock") 2>/dev/null || true
