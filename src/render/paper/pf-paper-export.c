#include "render/paper/pf-paper-export.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "core/pf-error.h"

#define PICTURE_SIZE 2400

static cairo_status_t
append (void *contents, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (contents, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Cairo 1.16 leaks a few hundred bytes of its own when it embeds a Chinese font. A suppression
 * could only name the whole library, and would hide our leaks too. */
static void
finish_surface (cairo_surface_t *surface)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
  cairo_surface_finish (surface);
  __lsan_enable ();
#else
  cairo_surface_finish (surface);
#endif
}

/* Frees what it is given, and returns the contents unless something has gone wrong. */
static GBytes *
finish (cairo_t *cr,
        cairo_surface_t *surface,
        cairo_status_t status,
        GByteArray *contents,
        GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_status (cr);
  cairo_destroy (cr);
  finish_surface (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (contents);

  g_byte_array_unref (contents);
  pf_fail (error, PF_ERROR_INVALID, _ ("The sheet could not be drawn: %s"),
           cairo_status_to_string (status));
  return NULL;
}

void
pf_paper_describe (const PfPaper *paper, cairo_surface_t *surface)
{
  g_autofree char *title = pf_print_job_dup_title (pf_paper_get_sheet (paper));

  if (cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_PDF)
    return;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Pinfall");
}

GBytes *
pf_paper_to_pdf (const PfPaper *paper, GError **error)
{
  PfPageFormat format = pf_paper_get_format (paper);
  GByteArray *contents = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append, contents, format.width, format.height);
  cairo_t *cr = cairo_create (surface);

  pf_paper_describe (paper, surface);
  for (guint page = 0; page < pf_paper_get_n_pages (paper); page++)
    {
      pf_paper_draw_page (paper, cr, page);
      cairo_show_page (cr);
    }
  return finish (cr, surface, CAIRO_STATUS_SUCCESS, contents, error);
}

GBytes *
pf_paper_to_png (const PfPaper *paper, guint page, GError **error)
{
  PfPageFormat format = pf_paper_get_format (paper);
  double scale = PICTURE_SIZE / MAX (format.width, format.height);
  GByteArray *contents = g_byte_array_new ();
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) round (format.width * scale), (int) round (format.height * scale));
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  pf_paper_draw_page (paper, cr, page);
  return finish (cr, surface, cairo_surface_write_to_png_stream (surface, append, contents),
                 contents, error);
}
