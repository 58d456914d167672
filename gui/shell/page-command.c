/* The part of a page's frame that gives the command line for what is on screen. */
#include "gui/shell/page-private.h"

#include "common/protocol/arguments.h"
#include "common/protocol/examples.h"

/* A problem that is as it was opened is named, and not spelled out. */
static void
name_origin (PonderPage *self, const PonderAction *action, JsonObject *params)
{
  PonderDocument *document = ponder_page_private (self)->document;
  const PonderOrigin *origin = ponder_document_origin (document);
  JsonObject *file = ponder_json_object (params, "file");
  g_autoptr (JsonObject) example = origin->example != NULL
                                       ? ponder_example_load (PONDER_PAGE_GET_CLASS (self)->module,
                                                              action, origin->example, NULL)
                                       : NULL;

  if (file == NULL || ponder_document_is_edited (document))
    return;
  if (example != NULL)
    json_object_set_string_member (params, "example", origin->example);
  else if (origin->path != NULL
           && g_strcmp0 (ponder_json_string (file, "text", NULL), ponder_document_text (document))
                  == 0)
    {
      json_object_remove_member (file, "text");
      json_object_set_string_member (file, "path", origin->path);
    }
}

void
ponder_page_copy_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PonderPage *self = PONDER_PAGE (widget);
  PonderRun *run = ponder_page_get_run (self);
  const PonderAction *action =
      ponder_run_is_check (run) ? ponder_run_action (run) : ponder_page_chosen_action (self);
  g_autoptr (JsonObject) params = ponder_run_is_check (run) ? ponder_page_make_check_params (self)
                                                            : ponder_page_make_params (self, NULL);
  g_autoptr (GError) error = NULL;

  if (params == NULL)
    return;
  if (run != NULL && !json_object_has_member (params, "seed"))
    json_object_set_int_member (params, "seed",
                                ponder_json_integer (ponder_run_params (run), "seed", 1));
  name_origin (self, action, params);

  g_autoptr (PonderRequest) request =
      ponder_request_new (PONDER_PAGE_GET_CLASS (self)->module, action, params, &error);
  if (request == NULL)
    {
      ponder_page_complain (self, error->message);
      return;
    }

  g_autofree char *command = ponder_arguments_write (request);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), command);
  ponder_toast (self, _ ("Copied the command"));
}
