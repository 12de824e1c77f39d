#include "platform/linux/kms/firmware_screen.h"

#include <fcntl.h>
#include <linux/fb.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

// Any other fb0 belongs to a KMS driver, or on a Pi is about to give way to one.
static bool is_firmwares(const struct fb_fix_screeninfo *memory)
{
    return strcmp(memory->id, "EFI VGA") == 0 || strcmp(memory->id, "VESA VGA") == 0;
}

static bool can_draw_in(const struct fb_var_screeninfo *mode)
{
    return mode->bits_per_pixel == 32 || (mode->bits_per_pixel == 16 && mode->green.length == 6);
}

bool firmware_screen_open(Scanout *scanout)
{
    Card card = {.path = "/dev/fb0", .verdict = CARD_HAS_SCREEN, .output.name = "Firmware"};
    card.fd = open(card.path, O_RDWR | O_CLOEXEC);
    struct fb_fix_screeninfo memory = {0};
    struct fb_var_screeninfo mode = {0};
    bool usable = card.fd >= 0 && ioctl(card.fd, FBIOGET_FSCREENINFO, &memory) == 0 &&
                  ioctl(card.fd, FBIOGET_VSCREENINFO, &mode) == 0 && is_firmwares(&memory) &&
                  can_draw_in(&mode);
    size_t size = (size_t)memory.line_length * mode.yres;
    void *pixels = usable ? mmap(NULL, size, PROT_WRITE, MAP_SHARED, card.fd, 0) : MAP_FAILED;
    if (pixels == MAP_FAILED) {
        card_close(&card);
        return false;
    }

    memset(pixels, 0, size);
    card.output.list.count = 1;
    card.output.list.modes[0] =
        (drmModeModeInfo){.hdisplay = (uint16_t)mode.xres, .vdisplay = (uint16_t)mode.yres};
    *scanout = (Scanout){
        .card = card,
        .mode = card.output.list.modes[0],
        .format = mode.bits_per_pixel == 16 ? PIXEL_RGB565 : PIXEL_XRGB8888,
        .buffers[0] = {.pixels = pixels, .size = size, .pitch = (int)memory.line_length},
        .always_shown = true,
    };
    return true;
}
