#include "ui/compat/pf-compat.h"

#if !GTK_CHECK_VERSION(4, 12, 0)

/* A button with a mnemonic is named twice over, as "_Save Save". */
static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (&values[0]);

  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (widget)
      && GTK_IS_LABEL (gtk_button_get_child (widget)))
    pf_compat_set_accessible_name (widget,
                                   gtk_label_get_text (GTK_LABEL (gtk_button_get_child (widget))));
  return TRUE;
}

#endif

void
pf_compat_init (void)
{
#if !GTK_CHECK_VERSION(4, 12, 0)
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
#endif
}

void
pf_compat_announce (GtkWidget *widget, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* Screen readers also speak the description of a widget that has the focus, or gets it. */
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus =
      root != NULL && !gtk_widget_get_focusable (widget) ? gtk_root_get_focus (root) : NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (focus != NULL ? focus : widget),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, message, -1);
#endif
}

void
pf_compat_set_accessible_name (GtkWidget *widget, const char *name)
{
  /* On newer toolkits a button's own label wins for as long as this relation stands. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* It is the button inside that takes the focus. */
  if (GTK_IS_MENU_BUTTON (widget))
    pf_compat_set_accessible_name (gtk_widget_get_first_child (widget), name);
}

GdkRGBA
pf_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

void
pf_compat_load_css (GtkCssProvider *provider, const char *css)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string (provider, css);
#else
  gtk_css_provider_load_from_data (provider, css, -1);
#endif
}
