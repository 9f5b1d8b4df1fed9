#include "model/library/pf-library-item.h"

struct _PfLibraryItem
{
  GObject parent_instance;

  GStrv paths;
  PfSummary *summary;
  char *problem;
  guint64 digest;
  gboolean deleted;
  gboolean disputed;
};

G_DEFINE_FINAL_TYPE (PfLibraryItem, pf_library_item, G_TYPE_OBJECT)

static void
pf_library_item_finalize (GObject *object)
{
  PfLibraryItem *self = PF_LIBRARY_ITEM (object);

  g_strfreev (self->paths);
  g_free (self->problem);
  g_clear_pointer (&self->summary, pf_summary_free);

  G_OBJECT_CLASS (pf_library_item_parent_class)->finalize (object);
}

static void
pf_library_item_class_init (PfLibraryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pf_library_item_finalize;
}

static void
pf_library_item_init (PfLibraryItem *self)
{
}

PfLibraryItem *
pf_library_item_new (PfStored *stored, gboolean deleted)
{
  PfLibraryItem *self = g_object_new (PF_TYPE_LIBRARY_ITEM, NULL);
  guint n_others = stored->others != NULL ? g_strv_length (stored->others) : 0;

  self->paths = g_new0 (char *, n_others + 2);
  self->paths[0] = g_strdup (stored->path);
  for (guint i = 0; i < n_others; i++)
    self->paths[i + 1] = g_strdup (stored->others[i]);
  self->summary = g_steal_pointer (&stored->summary);
  self->problem = stored->error != NULL ? g_strdup (stored->error->message) : NULL;
  self->digest = stored->digest;
  self->deleted = deleted;
  self->disputed = stored->disputed;
  return self;
}

const char *const *
pf_library_item_get_paths (PfLibraryItem *self)
{
  return (const char *const *) self->paths;
}

const char *
pf_library_item_get_path (PfLibraryItem *self)
{
  return self->paths[0];
}

const PfSummary *
pf_library_item_get_summary (PfLibraryItem *self)
{
  return self->summary;
}

const char *
pf_library_item_get_problem (PfLibraryItem *self)
{
  return self->problem;
}

gboolean
pf_library_item_is_deleted (PfLibraryItem *self)
{
  return self->deleted;
}

gboolean
pf_library_item_is_disputed (PfLibraryItem *self)
{
  return self->disputed;
}

gboolean
pf_library_item_equal (PfLibraryItem *a, PfLibraryItem *b)
{
  return a->digest == b->digest && a->disputed == b->disputed
         && g_strcmp0 (a->problem, b->problem) == 0
         && g_strv_equal (pf_library_item_get_paths (a), pf_library_item_get_paths (b));
}

int
pf_library_item_compare (PfLibraryItem *a, PfLibraryItem *b)
{
  int order = a->summary != NULL && b->summary != NULL
                  ? pf_summary_compare (a->summary, b->summary)
                  : (a->summary != NULL) - (b->summary != NULL);

  return order != 0 ? order : strcmp (b->paths[0], a->paths[0]);
}
