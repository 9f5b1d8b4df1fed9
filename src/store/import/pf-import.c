#include "store/import/pf-import.h"

#include <glib/gi18n.h>

#include "core/pf-error.h"
#include "store/import/pf-overlap.h"
#include "store/pf-backup.h"
#include "store/pf-file.h"
#include "store/pf-folder.h"

/* A match that is in the library, or will be by the time a later arrival is written. */
struct _PfKnownMatch
{
  PfMatch *match;
  PfStored stored;
  guint claim; /* 1 + the last source that has it; a source's second copy is another match */
};

typedef struct
{
  PfImport *import;
  GHashTable *by_id;  /* PfKnownMatch */
  GHashTable *by_day; /* GPtrArray of them */
} Index;

static void
add_message (GPtrArray *messages, const char *path, const char *text)
{
  g_autoptr (GError) error = g_error_new_literal (PF_ERROR, PF_ERROR_INVALID, text);

  pf_file_prefix_error (&error, path);
  g_ptr_array_add (messages, g_strdup (error->message));
}

static void
add_arrival (PfImport *self, const PfMatch *match, gboolean from_table, guint source)
{
  PfArrival arrival = { pf_match_ref (match), PF_ARRIVAL_NEW, from_table, source };

  g_array_append_val (self->arrivals, arrival);
}

static void
read_table (
    PfImport *self, const char *path, GBytes *contents, const PfAnswers *answers, guint source)
{
  g_autoptr (PfTable) table = pf_table_read (contents, answers);

  self->unanswered |= table->unanswered;
  self->relevant |= table->relevant;
  if (table->error != NULL)
    add_message (table->unanswered != 0 ? self->questions : self->problems, path,
                 table->error->message);

  for (guint i = 0; i < table->bad_rows->len; i++)
    add_message (self->problems, path, table->bad_rows->pdata[i]);
  for (guint i = 0; i < table->notes->len; i++)
    add_message (self->notes, path, table->notes->pdata[i]);
  for (guint i = 0; i < table->matches->len; i++)
    add_arrival (self, table->matches->pdata[i], TRUE, source);
}

static gboolean
starts_with_brace (GBytes *contents)
{
  const char *data = g_bytes_get_size (contents) > 0 ? g_bytes_get_data (contents, NULL) : "";

  return data[strspn (data, " \t\r\n\357\273\277")] == '{';
}

static void
read_file (PfImport *self, const char *path, const PfAnswers *answers, guint source)
{
  gboolean is_json = pf_format_is_match_path (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (PfMatch) match = NULL;
  g_autoptr (GBytes) contents =
      pf_file_read (path, is_json ? PF_FORMAT_MAX_MIB : PF_TABLE_MAX_MIB, &error);

  if (contents == NULL)
    g_ptr_array_add (self->problems, g_strdup (error->message));
  else if (!is_json
           && (!starts_with_brace (contents)
               || g_bytes_get_size (contents) > PF_FORMAT_MAX_MIB << 20))
    read_table (self, path, contents, answers, source);
  else
    {
      match = pf_format_read (contents, &error);
      if (match != NULL)
        add_arrival (self, match, FALSE, source);
      else
        add_message (self->problems, path, error->message);
    }
}

/* Returns whether there was anything to read or to report. */
static gboolean
read_match_files (PfImport *self, const char *folder, guint source)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = pf_folder_list (folder, &error);

  if (names == NULL)
    g_ptr_array_add (self->problems, g_strdup (error->message));
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);

      read_file (self, path, NULL, source);
    }
  return names == NULL || names[0] != NULL;
}

/* The user may choose the folder that they backed up to, as well as the backup inside it. */
static void
read_folder (PfImport *self, const char *folder, guint source)
{
  g_autofree char *backup = pf_backup_find_newest (folder);
  gboolean found = backup != NULL && read_match_files (self, backup, source);

  if (found)
    add_message (self->notes, backup, _ ("This is the newest backup in the folder."));
  if (!read_match_files (self, folder, source) && !found)
    add_message (self->problems, folder, _ ("There are no match files in this folder."));
}

static void
free_known (gpointer data)
{
  PfKnownMatch *known = data;

  pf_match_unref (known->match);
  pf_stored_clear (&known->stored);
  g_free (known);
}

static GPtrArray *
get_day (Index *index, const PfMatch *match)
{
  gpointer day = GUINT_TO_POINTER (g_date_get_julian (&match->date));

  if (!g_hash_table_contains (index->by_day, day))
    g_hash_table_insert (index->by_day, day, g_ptr_array_new ());
  return g_hash_table_lookup (index->by_day, day);
}

static PfKnownMatch *
add_known (Index *index, const PfMatch *match)
{
  PfKnownMatch *known = g_new0 (PfKnownMatch, 1);

  known->match = pf_match_ref (match);
  g_ptr_array_add (index->import->known, known);
  g_ptr_array_add (get_day (index, match), known);
  if (!g_hash_table_contains (index->by_id, match->id))
    g_hash_table_insert (index->by_id, (gpointer) match->id, known);
  return known;
}

/* What cannot be read is nobody's twin, and is never written over. */
static void
read_library (Index *index)
{
  g_auto (GStrv) names = pf_folder_list (index->import->library, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      PfStored stored = { g_build_filename (index->import->library, names[i], NULL) };
      g_autoptr (PfMatch) match = pf_format_load (stored.path, &stored.contents, NULL);

      if (match != NULL)
        add_known (index, match)->stored = stored;
      else
        pf_stored_clear (&stored);
    }
}

static gboolean
equal_but_for_id (const PfMatch *a, const PfMatch *b)
{
  PfMatch renamed = *a;

  renamed.id = b->id;
  return pf_match_equal (&renamed, b);
}

static gboolean
claim (PfArrival *arrival, PfKnownMatch *known, PfArrivalKind kind)
{
  arrival->known = known;
  arrival->kind = kind;
  known->claim = arrival->source + 1;
  return TRUE;
}

/* A match file is the stored one's twin if it was kept beside another version of itself, or if the
 * stored one came by way of an export. */
static gboolean
is_twin (Index *index, const PfArrival *arrival, const PfMatch *stored)
{
  const PfMatch *match = arrival->match;

  if (g_hash_table_contains (index->by_id, match->id))
    return equal_but_for_id (match, stored);
  return match->time == stored->time && match->title == stored->title
         && pf_overlap_compare (match, stored) == PF_OVERLAP_SAME;
}

/* Claims a known match of the same day that overlaps by @overlap. */
static void
claim_by_scores (Index *index, PfArrival *arrival, PfOverlap overlap)
{
  GPtrArray *day = get_day (index, arrival->match);

  for (guint i = 0; i < day->len && arrival->known == NULL; i++)
    {
      PfKnownMatch *known = day->pdata[i];

      if (known->claim != arrival->source + 1
          && (arrival->from_table
                  ? pf_overlap_compare (arrival->match, known->match) == overlap
                  : overlap == PF_OVERLAP_SAME && is_twin (index, arrival, known->match)))
        claim (arrival, known,
               overlap == PF_OVERLAP_PARTLY ? PF_ARRIVAL_CONFLICT : PF_ARRIVAL_PRESENT);
    }
}

/* Sorts out the arrivals of one source, the surest likenesses first. */
static void
compare_source (Index *index, PfArrival *arrivals, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      PfKnownMatch *known = g_hash_table_lookup (index->by_id, arrivals[i].match->id);

      if (known != NULL
          && (arrivals[i].from_table || pf_match_equal (arrivals[i].match, known->match)))
        claim (&arrivals[i], known, PF_ARRIVAL_PRESENT);
    }

  for (PfOverlap overlap = PF_OVERLAP_SAME; overlap > PF_OVERLAP_NONE; overlap--)
    for (guint i = 0; i < count; i++)
      claim_by_scores (index, &arrivals[i], overlap);

  for (guint i = 0; i < count; i++)
    {
      PfArrival *arrival = &arrivals[i];
      PfKnownMatch *known = g_hash_table_lookup (index->by_id, arrival->match->id);

      if (arrival->known == NULL && known == NULL)
        claim (arrival, add_known (index, arrival->match), PF_ARRIVAL_NEW);
      else if (arrival->known == NULL)
        claim (arrival, known,
               pf_match_equal (arrival->match, known->match) ? PF_ARRIVAL_PRESENT
                                                             : PF_ARRIVAL_CONFLICT);
      index->import->counts[arrival->kind]++;
    }
}

static void
compare_with_library (PfImport *self)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_day =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  Index index = { self, by_id, by_day };
  PfArrival *arrivals = &g_array_index (self->arrivals, PfArrival, 0);

  read_library (&index);
  for (guint start = 0, end = 1; start < self->arrivals->len; end++)
    if (end == self->arrivals->len || arrivals[end].source != arrivals[start].source)
      {
        compare_source (&index, arrivals + start, end - start);
        start = end;
      }
}

static void
clear_arrival (gpointer data)
{
  pf_match_unref (((PfArrival *) data)->match);
}

PfImport *
pf_import_new (const char *library, const char *const *paths, const PfAnswers *answers)
{
  PfImport *self = g_new0 (PfImport, 1);

  self->library = g_strdup (library);
  self->arrivals = g_array_new (FALSE, FALSE, sizeof (PfArrival));
  g_array_set_clear_func (self->arrivals, clear_arrival);
  self->problems = g_ptr_array_new_with_free_func (g_free);
  self->questions = g_ptr_array_new_with_free_func (g_free);
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->known = g_ptr_array_new_with_free_func (free_known);

  for (guint i = 0; paths[i] != NULL; i++)
    if (g_file_test (paths[i], G_FILE_TEST_IS_DIR))
      read_folder (self, paths[i], i);
    else
      read_file (self, paths[i], answers, i);

  if (self->arrivals->len > 0)
    compare_with_library (self);
  return self;
}

void
pf_import_free (PfImport *self)
{
  g_array_unref (self->arrivals);
  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->questions);
  g_ptr_array_unref (self->notes);
  g_ptr_array_unref (self->known);
  g_free (self->library);
  g_free (self);
}

guint
pf_import_count_changes (const PfImport *self, PfConflictChoice choice)
{
  return self->counts[PF_ARRIVAL_NEW]
         + (choice != PF_CONFLICT_KEEP ? self->counts[PF_ARRIVAL_CONFLICT] : 0);
}

/* pf_folder_add() looks through the whole folder, which thousands of matches cannot each afford. */
static gboolean
write_new (PfImport *self, PfKnownMatch *known, GError **error)
{
  g_autofree char *name = pf_folder_name_file (known->match);

  known->stored.path = g_build_filename (self->library, name, NULL);
  if (!g_file_test (known->stored.path, G_FILE_TEST_EXISTS))
    return pf_stored_save (&known->stored, known->match, NULL, error);

  g_free (known->stored.path);
  known->stored.path = pf_folder_add (self->library, known->match, NULL, error);
  return known->stored.path != NULL;
}

static gboolean
write_update (const PfArrival *arrival, GError **error)
{
  PfKnownMatch *known = arrival->known;
  PfMatch *updated = arrival->from_table ? pf_overlap_merge (arrival->match, known->match, error)
                                         : pf_match_ref (arrival->match);

  if (updated == NULL)
    return FALSE;

  pf_match_unref (known->match);
  known->match = updated;
  return pf_stored_save (&known->stored, updated, NULL, error);
}

static gboolean
write_arrival (PfImport *self, const PfArrival *arrival, PfConflictChoice choice, GError **error)
{
  g_autofree char *path = NULL;

  if (arrival->kind == PF_ARRIVAL_NEW)
    return write_new (self, arrival->known, error);
  if (arrival->kind == PF_ARRIVAL_PRESENT || choice == PF_CONFLICT_KEEP)
    return TRUE;
  if (choice == PF_CONFLICT_UPDATE)
    return write_update (arrival, error);

  path = pf_folder_add (self->library, arrival->match, NULL, error);
  return path != NULL;
}

gboolean
pf_import_commit (PfImport *self, PfConflictChoice choice, GError **error)
{
  for (guint i = 0; i < self->arrivals->len; i++)
    if (!write_arrival (self, &g_array_index (self->arrivals, PfArrival, i), choice, error))
      return FALSE;
  return TRUE;
}
