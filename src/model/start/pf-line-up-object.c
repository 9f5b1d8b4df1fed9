/* PfLineUp as an object: its list and its properties. */

#include "model/start/pf-line-up-private.h"

G_DEFINE_FINAL_TYPE (PfEntrant, pf_entrant, G_TYPE_OBJECT)

static void
draw_lot (PfEntrant *self)
{
  self->lot = g_random_int_range (0, G_MAXINT);
}

static void
pf_entrant_class_init (PfEntrantClass *klass)
{
}

static void
pf_entrant_init (PfEntrant *self)
{
  draw_lot (self);
}

static void pf_line_up_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PfLineUp,
                               pf_line_up,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      pf_line_up_list_model_init))

static GParamSpec *properties[N_PROPS];

void
pf_line_up_notify_all (PfLineUp *self)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static GType
pf_line_up_get_item_type (GListModel *list)
{
  return PF_TYPE_ENTRANT;
}

static guint
pf_line_up_get_n_items (GListModel *list)
{
  return PF_LINE_UP (list)->entrants->len;
}

static gpointer
pf_line_up_get_item (GListModel *list, guint position)
{
  const GPtrArray *entrants = PF_LINE_UP (list)->entrants;

  return position < entrants->len ? g_object_ref (entrants->pdata[position]) : NULL;
}

static void
pf_line_up_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = pf_line_up_get_item_type;
  iface->get_n_items = pf_line_up_get_n_items;
  iface->get_item = pf_line_up_get_item;
}

static void
pf_line_up_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PfLineUp *self = PF_LINE_UP (object);

  if (id <= PROP_NO_TAP)
    g_value_set_boolean (value, self->switches[id]);
  else if (id == PROP_SHARING)
    g_value_set_uint (value, self->shares.sharing);
  else
    g_value_set_uint (value, id == PROP_N_LANES ? self->shares.n_lanes : self->shares.n_teams);
}

static void
set_share (PfLineUp *self, guint id, guint value)
{
  PfShares *shares = &self->shares;

  if (id == PROP_N_LANES)
    shares->n_lanes = value;
  else if (id == PROP_N_TEAMS)
    shares->n_teams = value;
  else
    shares->sharing = value;

  shares->keep_lanes = FALSE;
  if (id == PROP_N_TEAMS || (id == PROP_SHARING && shares->n_teams > 1))
    shares->keep_teams = FALSE;
  for (guint i = 0; id == PROP_SHARING && i < self->entrants->len; i++)
    draw_lot (self->entrants->pdata[i]);
}

static void
pf_line_up_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PfLineUp *self = PF_LINE_UP (object);

  if (id > PROP_NO_TAP)
    set_share (self, id, g_value_get_uint (value));
  else
    self->switches[id] = g_value_get_boolean (value);

  for (guint i = 0; id == PROP_BUMPERS && i < self->entrants->len; i++)
    pf_line_up_get_entrant (self, i)->bowler.bumpers = self->switches[id];
  if (id == PROP_NO_TAP)
    pf_line_up_apply_no_tap (self);
  pf_line_up_refresh (self);
}

static void
pf_line_up_finalize (GObject *object)
{
  PfLineUp *self = PF_LINE_UP (object);

  g_object_unref (self->library);
  g_ptr_array_unref (self->entrants);
  pf_match_unref (self->preview);

  G_OBJECT_CLASS (pf_line_up_parent_class)->finalize (object);
}

static void
pf_line_up_class_init (PfLineUpClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = pf_line_up_get_property;
  object_class->set_property = pf_line_up_set_property;
  object_class->finalize = pf_line_up_finalize;

  properties[PROP_EVEN_ODDS] = g_param_spec_boolean ("even-odds", NULL, NULL, FALSE, flags);
  properties[PROP_FOR_FUN] = g_param_spec_boolean ("for-fun", NULL, NULL, FALSE, flags);
  properties[PROP_BUMPERS] = g_param_spec_boolean ("bumpers", NULL, NULL, FALSE, flags);
  properties[PROP_NO_TAP] = g_param_spec_boolean ("no-tap", NULL, NULL, FALSE, flags);
  properties[PROP_N_LANES] = g_param_spec_uint ("n-lanes", NULL, NULL, 1, PF_MAX_LANES, 1, flags);
  properties[PROP_N_TEAMS] =
      g_param_spec_uint ("n-teams", NULL, NULL, 1, PF_MAX_DRAWN_TEAMS, 1, flags);
  properties[PROP_SHARING] =
      g_param_spec_uint ("sharing", NULL, NULL, 0, PF_SHARING_BY_LOT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("changed", PF_TYPE_LINE_UP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pf_line_up_init (PfLineUp *self)
{
  self->entrants = g_ptr_array_new_with_free_func (g_object_unref);
}

PfLineUp *
pf_line_up_new (PfLibrary *library)
{
  PfLineUp *self = g_object_new (PF_TYPE_LINE_UP, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (library, "changed", G_CALLBACK (pf_line_up_refresh), self,
                           G_CONNECT_SWAPPED);
  pf_line_up_reset (self, NULL);
  return self;
}
