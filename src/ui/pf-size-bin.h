/* Says when its child has to rearrange itself, and meanwhile lets the window be as narrow as a
 * phone whatever the child asks for. The oldest libadwaita has no breakpoints.
 *
 * Properties, both read-only: "narrow", for half a laptop's width, and "tiny", for a phone's. */

#pragma once

#include <adwaita.h>

#define PF_TYPE_SIZE_BIN (pf_size_bin_get_type ())
G_DECLARE_FINAL_TYPE (PfSizeBin, pf_size_bin, PF, SIZE_BIN, AdwBin)
