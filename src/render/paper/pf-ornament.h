/* The printer's ornaments, drawn as paths so that they need no font. Each is centred in its box,
 * and is left out when the pen is lifted. */

#pragma once

#include "render/paper/pf-pen.h"

/* A ball in front of three pins. */
void pf_ornament_emblem (PfPen *pen, PfRect box);

void pf_ornament_star (PfPen *pen, PfRect box);

/* A scalloped seal with two ribbons, and room for words in the square that is returned. */
PfRect pf_ornament_rosette (PfPen *pen, PfRect box);

/* A thick and a thin line just inside @box, with notched corners. */
void pf_ornament_border (PfPen *pen, PfRect box);
