#include "view/actors/hulls.h"

static const SpriteId looks[][HULL_COUNT] = {
    {SPRITE_SHIP_P1, SPRITE_EMBER_P1, SPRITE_FROST_P1},
    {SPRITE_SHIP_P2, SPRITE_EMBER_P2, SPRITE_FROST_P2},
    {SPRITE_RAID_SHIP_P1, SPRITE_RAID_EMBER_P1, SPRITE_RAID_FROST_P1},
    {SPRITE_RAID_SHIP_P2, SPRITE_RAID_EMBER_P2, SPRITE_RAID_FROST_P2},
    {SPRITE_SPARK_P1, SPRITE_SPARK_EMBER_P1, SPRITE_SPARK_FROST_P1},
    {SPRITE_SPARK_P2, SPRITE_SPARK_EMBER_P2, SPRITE_SPARK_FROST_P2},
};

SpriteId hull_sprite(SpriteId sprite, HullId hull)
{
    for (int i = 0; i < COUNT_OF(looks); i++)
        if (looks[i][HULL_LANCE] == sprite)
            return looks[i][hull];
    return sprite;
}
