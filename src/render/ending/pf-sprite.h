/* The figures of the celebrations. */

#pragma once

#include <cairo.h>

typedef enum
{
  PF_SPRITE_BALL,
  PF_SPRITE_PIN,
  PF_SPRITE_TURKEY,
  PF_SPRITE_TROPHY,
  PF_SPRITE_STAR,
  PF_N_SPRITES
} PfSprite;

/* A square image of @size pixels, clear around the figure. Free with cairo_surface_destroy(). */
cairo_surface_t *pf_sprite_render (PfSprite sprite, int size);
