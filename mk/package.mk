# Debian packages, and the folder of files that make a release.

# The boards whose builds are packaged, for amd64, arm64 and armhf.
DEB_BOARDS     := pc pi armhf
RELEASE        := build/release
MAINTAINER     ?= $(shell git log -1 --format='%an <%ae>')

# $(call for_boards,BOARDS,TARGETS)
for_boards = for board in $(1); do $(MAKE) --no-print-directory BOARD=$$board $(2) || exit; done

.PHONY: deb debs release release-image release-deb

deb: ## Debian packages for amd64, arm64 and armhf (BOARD=pc, pi or armhf for one)
	@$(call for_boards,$(or $(BOARD),$(DEB_BOARDS)),debs)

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
# Only the window needs SDL, and only its headers and library: not all that it depends on.
SDL_ROOT := $(CACHE)/sysroot/$(SYSROOT_SUITE)-$(ARCH)-sdl
SDL_LIB  := $(SDL_ROOT)/usr/lib/$(TRIPLET)/libSDL2.so
$(SDL_LIB):
	@boards/scripts/fetch $(SYSROOT_SUITE) $(ARCH) $(SDL_ROOT) libsdl2-dev libsdl2-2.0-0
$(call objects_in,$(BUILD)/obj,$(WINDOW_ONLY)): | $(SDL_LIB)
$(BUILD)/obj/src/platform/window/%: SOURCE_FLAGS += \
    -isystem $(SDL_ROOT)/usr/include/SDL2 -isystem $(SDL_ROOT)/usr/include/$(TRIPLET)
$(BUILD)/heatlock-window: $(SDL_LIB)
$(BUILD)/heatlock-window: WINDOW_PACKAGES := $(COMMON_PACKAGES)
$(BUILD)/heatlock-window: private BOARD_FLAGS += -Wl,--allow-shlib-undefined

# The packages are a build of their own, with Debian's hardening.
HARDENED = BUILD=$(BUILD)/hardened \
    $(shell DEB_HOST_ARCH=$(ARCH) DEB_BUILD_MAINT_OPTIONS=hardening=+all DEB_CFLAGS_MAINT_STRIP=-g \
            dpkg-buildflags --export=cmdline)

# $(call make_deb,PACKAGE,TARGET THAT INSTALLS IT)
define make_deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) --silent $(HARDENED) $(2) DESTDIR=$(BUILD)/deb PREFIX=/usr BINDIR=/usr/games \
	    UNITDIR=/lib/systemd/system
	@VERSION=$(VERSION) ARCH=$(ARCH) TRIPLET=$(TRIPLET) MAINTAINER='$(MAINTAINER)' \
	    boards/scripts/make-deb $(1) $(BUILD)/deb $(BUILD)/$(1).deb
endef

debs:
	@scripts/need deb
	+$(call make_deb,heatlock,install-console)
	+$(call make_deb,heatlock-desktop,install-desktop)

$(BUILD)/heatlock.img.xz: $(BUILD)/heatlock.img
	xz --keep --force --threads=0 $<

release-image: $(BUILD)/heatlock.img.xz $(BUILD)/upgrade.zip
	cp $< $(RELEASE)/heatlock-$(VERSION)-$(BOARD).img.xz
	cp $(BUILD)/upgrade.zip $(RELEASE)/heatlock-$(VERSION)-$(BOARD)-upgrade.zip

release-deb: debs
	cp $(BUILD)/heatlock.deb $(RELEASE)/heatlock_$(VERSION)_$(ARCH).deb
	cp $(BUILD)/heatlock-desktop.deb $(RELEASE)/heatlock-desktop_$(VERSION)_$(ARCH).deb
endif
