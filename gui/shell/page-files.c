/* The part of a page's frame that opens, pastes, saves and undoes. */
#include "gui/shell/page-private.h"

#include "common/base/files.h"
#include "common/protocol/examples.h"
#include "common/protocol/input.h"

/* After any change to the document. */
static void
show_document (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autofree char *subtitle = g_strconcat (ponder_document_is_edited (priv->document) ? "• " : "",
                                           ponder_document_origin (priv->document)->name, NULL);

  adw_window_title_set_subtitle (priv->title, subtitle);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.undo",
                                 ponder_document_can_move (priv->document, -1));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.redo",
                                 ponder_document_can_move (priv->document, 1));
  ponder_page_complain (self, NULL);
  ponder_page_show_earlier (self);
}

void
ponder_page_edited (PonderPage *self)
{
  g_autofree char *text = PONDER_PAGE_GET_CLASS (self)->write (self);

  if (!ponder_document_edit (ponder_page_private (self)->document, text))
    return;
  ponder_page_clear_run (self);
  show_document (self);
}

void
ponder_page_rearranged (PonderPage *self)
{
  PonderDocument *document = ponder_page_private (self)->document;
  g_autofree char *text = PONDER_PAGE_GET_CLASS (self)->write (self);
  g_autoptr (GRefString) before = g_ref_string_acquire (ponder_document_text (document));

  if (!ponder_document_edit (document, text))
    return;
  ponder_page_carry_earlier (self, before);
  show_document (self);
}

/* The page now shows a problem that came from elsewhere. */
static void
note_opened (PonderPage *self, const char *name, const char *path, const char *example)
{
  PonderDocument *document = ponder_page_private (self)->document;
  g_autofree char *text = PONDER_PAGE_GET_CLASS (self)->write (self);

  if (ponder_document_is_edited (document))
    ponder_toast (self, _ ("Undo brings back the problem that you were editing"));
  ponder_document_open (document, text, name, path, example);
  ponder_page_clear_run (self);
  show_document (self);
}

/* Takes over `reader`, which is NULL where `error` says why, and `error`. */
static gboolean
read_or_complain (PonderPage *self, PonderReader *reader, GError *error)
{
  gboolean was_read = reader != NULL && PONDER_PAGE_GET_CLASS (self)->read (self, reader, &error);

  if (!was_read)
    ponder_page_complain (self, error->message);
  for (guint i = 0; was_read && i < ponder_reader_warnings (reader)->len; i++)
    ponder_toast (self, ponder_reader_warnings (reader)->pdata[i]);
  g_clear_pointer (&reader, ponder_reader_free);
  g_clear_error (&error);
  return was_read;
}

static gboolean
read_text (PonderPage *self, const char *name, const char *text)
{
  GError *error = NULL;
  PonderReader *reader = ponder_reader_new_for_text (name, text, &error);

  return read_or_complain (self, reader, error);
}

void
ponder_page_take_text (PonderPage *self, const char *name, const char *text)
{
  if (read_text (self, name, text))
    ponder_page_edited (self);
}

/* Whether `path` would be a part of the page's problem, and not the whole of one. */
static gboolean
is_part (PonderPage *self, const char *path)
{
  PonderPageClass *class = PONDER_PAGE_GET_CLASS (self);

  return class->add_path != NULL && !g_str_has_suffix (path, strrchr (class->file_name, '.'));
}

static gboolean
add_part (PonderPage *self, const char *path)
{
  PonderPageClass *class = PONDER_PAGE_GET_CLASS (self);
  PonderDocument *document = ponder_page_private (self)->document;
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autoptr (GError) error = NULL;

  if (!class->add_path (self, absolute, &error))
    {
      ponder_page_complain (self, error->message);
      return FALSE;
    }

  /* With the user's own files in it, the problem no longer goes by an example's name. */
  g_autofree char *text = class->write (self);
  if (ponder_document_origin (document)->example != NULL
      && !g_str_equal (text, ponder_document_text (document)))
    note_opened (self, class->file_name, NULL, NULL);
  else
    ponder_page_edited (self);
  return TRUE;
}

char *
ponder_page_get_encoding (PonderPage *self)
{
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (JsonObject) options = ponder_form_read (priv->forms->pdata[priv->chosen], NULL);

  return g_strdup (ponder_json_string (options, "encoding", NULL));
}

gboolean
ponder_page_open_file (PonderPage *self, const char *path)
{
  if (is_part (self, path))
    return add_part (self, path);

  g_autofree char *encoding = ponder_page_get_encoding (self);
  g_autofree char *name = g_filename_display_basename (path);
  GError *error = NULL;
  g_autoptr (GBytes) contents = ponder_file_read (path, PONDER_INPUT_MAX_SIZE, &error);
  PonderReader *reader =
      contents != NULL ? ponder_reader_new (name, contents, encoding, &error) : NULL;

  if (!read_or_complain (self, reader, error))
    return FALSE;
  note_opened (self, name, path, NULL);
  return TRUE;
}

gboolean
ponder_page_type_can_open (GType type, const char *path)
{
  g_autoptr (PonderPage) page = g_object_ref_sink (g_object_new (type, NULL));

  /* Any text could be a part, so a faulty file of another page's would be taken for one. */
  if (is_part (page, path))
    return g_file_test (path, G_FILE_TEST_IS_DIR);
  return ponder_page_open_file (page, path);
}

gboolean
ponder_page_open_params (PonderPage *self, const PonderAction *action, JsonObject *params,
                         const char *folder, const char *name)
{
  static const char *const not_inherited[] = { "trace",      "threads", "memory_limit",
                                               "time_limit", "output",  "encoding" };
  PonderPagePrivate *priv = ponder_page_private (self);
  g_autoptr (JsonObject) own = ponder_json_copy (params);
  g_autoptr (JsonObject) before = NULL;
  g_autoptr (GError) error = NULL;
  guint index;

  /* These belong to one job, and the next should not inherit them unseen. */
  for (guint i = 0; i < G_N_ELEMENTS (not_inherited); i++)
    json_object_remove_member (own, not_inherited[i]);

  /* A check has the options of the solving action. */
  action = action->checks != NULL ? action->checks : action;

  /* The options come first, since a page may adjust them as it reads the problem. */
  if (g_ptr_array_find (priv->actions, action, &index))
    {
      before = ponder_form_read (priv->forms->pdata[index], NULL);
      gtk_drop_down_set_selected (GTK_DROP_DOWN (priv->action_chooser), index);
      ponder_form_fill (priv->forms->pdata[index], own, TRUE);
    }
  if (!PONDER_PAGE_GET_CLASS (self)->from_params (self, params, folder, &error))
    {
      if (before != NULL)
        ponder_form_fill (priv->forms->pdata[index], before, TRUE);
      ponder_page_complain (self, error->message);
      return FALSE;
    }

  /* A job shows its own copy of a file, which Save must not put over the file as it is now. */
  note_opened (self, name, NULL,
               ponder_json_member (ponder_json_object (params, "file"), "path") == NULL
                   ? ponder_json_string (params, "example", NULL)
                   : NULL);
  return TRUE;
}

void
ponder_page_open_example (PonderPage *self, const PonderAction *action, const char *name)
{
  g_autoptr (JsonObject) params =
      ponder_example_load (PONDER_PAGE_GET_CLASS (self)->module, action, name, NULL);
  const PonderExample *example = action->examples;

  g_return_if_fail (params != NULL);

  while (!g_str_equal (example->name, name))
    example++;
  json_object_set_string_member (params, "example", name);
  ponder_page_open_params (self, action, params, NULL, _ (example->title));
}

static void
to_params (PonderPage *self, const PonderAction *action, JsonObject *params)
{
  PonderDocument *document = ponder_page_private (self)->document;

  if (ponder_action_find_option (action, "file") == NULL)
    return;

  JsonObject *file = json_object_new ();
  const PonderOrigin *origin = ponder_document_origin (document);

  /* What is on screen, unless it is too long for a message. */
  if (origin->path != NULL
      && g_ref_string_length (ponder_document_text (document)) > PONDER_INPUT_MAX_COPIED
      && !ponder_document_is_edited (document))
    json_object_set_string_member (file, "path", origin->path);
  else
    json_object_set_string_member (file, "text", ponder_document_text (document));
  json_object_set_string_member (file, "name", origin->name);
  json_object_set_object_member (params, "file", file);
}

static gboolean
from_params (PonderPage *self, JsonObject *params, const char *folder, GError **error)
{
  JsonObject *file = ponder_json_object (params, "file");
  g_autoptr (PonderReader) reader =
      file != NULL ? ponder_params_open_input (params, "file", folder, error) : NULL;

  return file == NULL
         || (reader != NULL && PONDER_PAGE_GET_CLASS (self)->read (self, reader, error));
}

/* After a move to another version. */
static void
show_version (PonderPage *self)
{
  PonderDocument *document = ponder_page_private (self)->document;

  ponder_page_clear_run (self);
  if (read_text (self, ponder_document_origin (document)->name, ponder_document_text (document)))
    show_document (self);
}

const char *
ponder_page_show_unsaved (PonderPage *self)
{
  PonderDocument *document = ponder_page_private (self)->document;
  gboolean is_shown = ponder_document_is_edited (document);

  if (!ponder_document_return_to_edits (document))
    return NULL;
  if (!is_shown)
    show_version (self);
  return ponder_document_origin (document)->name;
}

static void
save_to (GtkWidget *widget, const char *path)
{
  PonderPage *self = PONDER_PAGE (widget);
  char *text = ponder_document_text (ponder_page_private (self)->document);
  g_autoptr (GError) error = NULL;

  if (!ponder_file_write (path, text, g_ref_string_length (text), PONDER_WRITE_DURABLE, &error))
    {
      ponder_page_complain (self, error->message);
      return;
    }
  ponder_document_mark_saved (ponder_page_private (self)->document, path);
  show_document (self);
  if (ponder_page_private (self)->after_save != NULL)
    ponder_page_private (self)->after_save (GTK_WINDOW (gtk_widget_get_root (widget)));
}

static void
on_overwrite_answered (PonderPage *self, const char *response)
{
  if (g_str_equal (response, "destroy"))
    save_to (GTK_WIDGET (self),
             ponder_document_origin (ponder_page_private (self)->document)->path);
}

static void
ask_to_overwrite (PonderPage *self, const char *name)
{
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changed since it was opened here."), name);
  AdwMessageDialog *dialog = ponder_question_new (self, _ ("Overwrite the File?"), body,
                                                  _ ("Keep It"), _ ("Overwrite"), NULL);

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_overwrite_answered), self,
                           G_CONNECT_SWAPPED);
}

static void
save (PonderPage *self, gboolean asks, void (*then) (GtkWindow *window))
{
  const PonderOrigin *origin = ponder_document_origin (ponder_page_private (self)->document);

  ponder_page_private (self)->after_save = then;
  if (!asks && ponder_document_is_outdated (ponder_page_private (self)->document))
    ask_to_overwrite (self, origin->name);
  else if (origin->path != NULL && !asks)
    save_to (GTK_WIDGET (self), origin->path);
  else
    ponder_choose_file (
        GTK_WIDGET (self),
        origin->path != NULL ? origin->name : PONDER_PAGE_GET_CLASS (self)->file_name, save_to);
}

void
ponder_page_save (PonderPage *self, void (*then) (GtkWindow *window))
{
  save (self, FALSE, then);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  save (PONDER_PAGE (widget), g_str_equal (action, "page.save-as"), NULL);
}

static void
on_file_chosen (GtkWidget *widget, const char *path)
{
  ponder_page_open_file (PONDER_PAGE (widget), path);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ponder_choose_file (widget, NULL, on_file_chosen);
}

static void
on_example (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *name;
  guint index;

  g_variant_get (parameter, "(u&s)", &index, &name);
  ponder_page_open_example (PONDER_PAGE (widget),
                            ponder_page_private (PONDER_PAGE (widget))->actions->pdata[index],
                            name);
}

static void
on_undo_or_redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PonderPage *self = PONDER_PAGE (widget);

  ponder_document_move (ponder_page_private (self)->document,
                        g_str_equal (action, "page.undo") ? -1 : 1);
  show_version (self);
}

static void
receive_text (PonderPage *self, const char *name, const char *text)
{
  if (PONDER_PAGE_GET_CLASS (self)->add_text != NULL)
    PONDER_PAGE_GET_CLASS (self)->add_text (self, text);
  else if (read_text (self, name, text))
    note_opened (self, name, NULL, NULL); /* so that Save does not put it over the last file */
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PonderPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL)
    receive_text (self, _ ("Pasted text"), text);
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_pasted,
                                 g_object_ref (widget));
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_set_text (
      gtk_widget_get_clipboard (widget),
      ponder_document_text (ponder_page_private (PONDER_PAGE (widget))->document));
  ponder_toast (widget, _ ("Copied the problem"));
}

static gboolean
on_drop (PonderPage *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value))
    {
      receive_text (self, _ ("Dropped text"), g_value_get_string (value));
      return TRUE;
    }

  /* It stops at a bad file, whose complaint the next would wipe away, and at a whole problem. */
  for (GSList *file = g_value_get_boxed (value); file != NULL; file = file->next)
    {
      const char *path = g_file_peek_path (file->data);
      if (path != NULL && (!ponder_page_open_file (self, path) || !is_part (self, path)))
        break;
    }
  return TRUE;
}

void
ponder_page_files_init (PonderPage *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

void
ponder_page_files_class_init (PonderPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  class->to_params = to_params;
  class->from_params = from_params;
  gtk_widget_class_install_action (widget_class, "page.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "page.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "page.save-as", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "page.example", "(us)", on_example);
  gtk_widget_class_install_action (widget_class, "page.undo", NULL, on_undo_or_redo);
  gtk_widget_class_install_action (widget_class, "page.redo", NULL, on_undo_or_redo);
  gtk_widget_class_install_action (widget_class, "page.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "page.paste", NULL, on_paste);
}
