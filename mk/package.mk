# Debian packages, and the folder of files that make a release.

# The boards whose builds are packaged, for amd64, arm64 and armhf.
DEB_BOARDS     := pc pi armhf
RELEASE        := build/release
MAINTAINER     ?= $(shell git log -1 --format='%an <%ae>')

# $(call for_boards,BOARDS,TARGETS)
for_boards = for board in $(1); do $(MAKE) --no-print-directory BOARD=$$board $(2) || exit; done

.PHONY: deb release release-image release-deb

deb: ## Debian packages for amd64, arm64 and armhf (BOARD=pc, pi or armhf for one)
	@$(call for_boards,$(or $(BOARD),$(DEB_BOARDS)),build/$$board/heatlock.deb)

release: ## Images, upgrades, packages, cores and checksums in build/release (RELEASE_URL=...)
	@rm -rf $(RELEASE) && mkdir -p $(RELEASE)
	@$(call for_boards,$(IMAGE_BOARDS),release-image)
	@$(call for_boards,$(DEB_BOARDS),release-deb)
	@$(call for_boards,$(LIBRETRO_BOARDS),release-libretro)
ifdef RELEASE_URL
	cp docs/screenshot.png $(RELEASE)/heatlock.png
	boards/scripts/os-list $(RELEASE) $(VERSION) '$(RELEASE_URL)' > $(RELEASE)/heatlock-os-list.json
else
	@echo "For Raspberry Pi Imager's list too, set RELEASE_URL to where these files will be."
endif
	cd $(RELEASE) && sha256sum heatlock* > SHA256SUMS && ls -l

ifdef BOARD
$(BUILD)/heatlock.deb: $(BUILD)/heatlock mk/install.mk assets/heatlock.ini boards/scripts/make-deb \
    $(wildcard boards/debian/* boards/system/*)
	@rm -rf $(BUILD)/deb
	@$(MAKE) --silent install DESTDIR=$(BUILD)/deb PREFIX=/usr BINDIR=/usr/games \
	    UNITDIR=/lib/systemd/system
	@VERSION=$(VERSION) ARCH=$(ARCH) TRIPLET=$(TRIPLET) MAINTAINER='$(MAINTAINER)' \
	    boards/scripts/make-deb $(BUILD)/deb $@

$(BUILD)/heatlock.img.xz: $(BUILD)/heatlock.img
	xz --keep --force --threads=0 $<

release-image: $(BUILD)/heatlock.img.xz $(BUILD)/upgrade.zip
	cp $< $(RELEASE)/heatlock-$(VERSION)-$(BOARD).img.xz
	cp $(BUILD)/upgrade.zip $(RELEASE)/heatlock-$(VERSION)-$(BOARD)-upgrade.zip

release-deb: $(BUILD)/heatlock.deb
	cp $< $(RELEASE)/heatlock_$(VERSION)_$(ARCH).deb
endif
