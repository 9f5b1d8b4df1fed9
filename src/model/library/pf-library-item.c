#include "model/library/pf-library-item.h"

#include "store/pf-format.h"

struct _PfLibraryItem
{
  GObject parent_instance;

  char *path;
  PfSummary *summary;
  char *problem;
  guint8 digest[16]; /* of a readable file's contents */
  gboolean deleted;
};

G_DEFINE_FINAL_TYPE (PfLibraryItem, pf_library_item, G_TYPE_OBJECT)

static void
pf_library_item_finalize (GObject *object)
{
  PfLibraryItem *self = PF_LIBRARY_ITEM (object);

  g_free (self->path);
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

static void
take_match (PfLibraryItem *self, const PfMatch *match, GBytes *contents)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize size = sizeof self->digest;

  g_checksum_update (checksum, g_bytes_get_data (contents, NULL),
                     (gssize) g_bytes_get_size (contents));
  g_checksum_get_digest (checksum, self->digest, &size);
  self->summary = pf_summary_new (match);
}

PfLibraryItem *
pf_library_item_read (const char *path, gboolean deleted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (PfMatch) match = pf_format_load (path, &contents, &error);
  PfLibraryItem *self;

  /* A link to nowhere is still a file that cannot be read. */
  if ((g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT)
       || g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOTDIR))
      && !g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return NULL;

  self = g_object_new (PF_TYPE_LIBRARY_ITEM, NULL);
  self->path = g_strdup (path);
  self->deleted = deleted;
  if (match != NULL)
    take_match (self, match, contents);
  else
    self->problem = g_strdup (error->message);
  return self;
}

const char *
pf_library_item_get_path (PfLibraryItem *self)
{
  return self->path;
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
pf_library_item_same_contents (PfLibraryItem *a, PfLibraryItem *b)
{
  return memcmp (a->digest, b->digest, sizeof a->digest) == 0
         && g_strcmp0 (a->problem, b->problem) == 0;
}

int
pf_library_item_compare (PfLibraryItem *a, PfLibraryItem *b)
{
  int order = a->summary != NULL && b->summary != NULL
                  ? pf_summary_compare (a->summary, b->summary)
                  : (a->summary != NULL) - (b->summary != NULL);

  return order != 0 ? order : strcmp (b->path, a->path);
}
