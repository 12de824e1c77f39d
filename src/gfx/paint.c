#include "gfx/paint.h"

#include "core/integer.h"
#include "gfx/pixel.h"

Paint paint_alpha(Colour colour, int opacity)
{
    return (Paint){pixel_scale(paint_solid(colour).argb, int_clamp(opacity, 0, OPAQUE))};
}

Paint paint_additive(Colour colour, int opacity)
{
    return (Paint){paint_alpha(colour, opacity).argb & ~ALPHA_BITS};
}

Colour colour_mix(Colour from, Colour to, int amount)
{
    return pixel_over(paint_alpha(to, amount).argb, from) & ~ALPHA_BITS;
}
