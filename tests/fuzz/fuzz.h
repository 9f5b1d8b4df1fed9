/* What libFuzzer calls in each harness, once for every input. */

#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
