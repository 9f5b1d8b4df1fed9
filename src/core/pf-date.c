#include "core/pf-date.h"

#include <glib/gi18n.h>
#include <langinfo.h>

char *
pf_date_to_iso (const GDate *date)
{
  return g_strdup_printf ("%04u-%02u-%02u", g_date_get_year (date), g_date_get_month (date),
                          g_date_get_day (date));
}

gboolean
pf_date_from_iso (GDate *date, const char *text)
{
  static const char shape[] = "0000-00-00";
  guint parts[3] = { 0 };

  for (guint i = 0, part = 0; i < sizeof shape; i++)
    if (shape[i] == '0' && g_ascii_isdigit (text[i]))
      parts[part] = parts[part] * 10 + g_ascii_digit_value (text[i]);
    else if (shape[i] == text[i])
      part++;
    else
      return FALSE;

  if (!g_date_valid_dmy (parts[2], parts[1], parts[0]))
    return FALSE;

  g_date_clear (date, 1);
  g_date_set_dmy (date, parts[2], parts[1], parts[0]);
  return TRUE;
}

/* The C library has no long date format, but its short one tells whether the month leads. */
static gboolean
month_comes_first (void)
{
  const char *format = nl_langinfo (D_FMT);

  return g_str_has_prefix (format, "%m") || g_str_has_prefix (format, "%D");
}

static char *
format_date (const GDate *date, const char *format)
{
  g_autoptr (GDateTime) noon = g_date_time_new_utc (g_date_get_year (date), g_date_get_month (date),
                                                    g_date_get_day (date), 12, 0, 0);

  return g_date_time_format (noon, format);
}

char *
pf_date_format_long (const GDate *date)
{
  /* Translators: a date, in the codes of g_date_time_format(). xgettext:no-c-format */
  const char *month_first = C_ ("long date, month first", "%A, %B %-d, %Y");
  /* Translators: a date, in the codes of g_date_time_format(). xgettext:no-c-format */
  const char *day_first = C_ ("long date, day first", "%A %-d %B %Y");

  return format_date (date, month_comes_first () ? month_first : day_first);
}

char *
pf_date_format_short (const GDate *date)
{
  /* Translators: a date, in the codes of g_date_time_format(). xgettext:no-c-format */
  const char *month_first = C_ ("short date, month first", "%b %-d, %Y");
  /* Translators: a date, in the codes of g_date_time_format(). xgettext:no-c-format */
  const char *day_first = C_ ("short date, day first", "%-d %b %Y");

  return format_date (date, month_comes_first () ? month_first : day_first);
}
